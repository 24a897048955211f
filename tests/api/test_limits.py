"""Limits at their edge and one past it. Where the edge takes thousands of requests, the limit is lowered."""

import io
from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest

from tapete import workbook
from tapete.api import rates
from tapete.api.bodies import MAX_BODY_BYTES
from tapete.games.holdem.histories import listing, pokerstars, reading
from tapete.games.holdem.odds.range_text import MAX_NAMED_COMBOS, MAX_RANGE_CHARACTERS
from tapete.services.common.times import DAY
from tapete.services.groups.classes.roster_reader import MAX_ROSTER_COLUMNS, MAX_ROSTER_LINES
from tapete.services.groups.competitions.directing import MAX_DAYS_AHEAD
from tapete.services.groups.competitions.league import settings as league
from tapete.services.groups.competitions.tournament import settings as tournament
from tests.ops.helpers import opened
from tests.services.groups.clubs.driving import Club
from tests.services.groups.competitions.driving import Night
from tests.support.players import ok, refusal

GROUPS = "tapete.services.groups"
TOURNAMENT = {"game": "holdem", "format": "tournament"}
LEAGUE = {"game": "rps", "format": "league"}
CHALLENGE = {"game": "hangman", "settings": {"words": "cat"}}
TEXT = {"Content-Type": "text/plain"}
PHH = """variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [200, 200]
actions = ["d dh p1 AsAh", "d dh p2 ????", "p2 f"]
"""
STARS = """PokerStars Hand #1: Hold'em No Limit (1/2)
Table 'Vega' 6-max Seat #1 is the button
Seat 1: Ana (200 in chips)
Seat 2: Ben (200 in chips)
Ana: posts small blind 1
Ben: posts big blind 2
Ana: folds
Ben collected 2 from pot
"""


def holds(send, limit, status, cause):
    """`send` takes a size. Past the limit, the refusal has that status and those words."""
    ok(send(limit))
    past = send(limit + 1)
    assert refusal(past)[0] == status
    assert cause in past.json()["detail"]


@pytest.mark.parametrize(
    ("asked", "setting", "limit"),
    [
        (TOURNAMENT, "level_seconds", tournament.MAX_SECONDS),
        (TOURNAMENT, "break_seconds", tournament.MAX_SECONDS),
        (TOURNAMENT, "turn_seconds", tournament.MAX_SECONDS),
        (TOURNAMENT, "fill_to", tournament.MAX_ENTRANTS),
        (LEAGUE, "rounds", league.MAX_ROUNDS),
        (LEAGUE, "tables_at_once", league.MAX_TABLES_AT_ONCE),
    ],
)
def test_a_competitions_settings(calculators, asked, setting, limit):
    ana = calculators.player()
    holds(lambda n: ana.post("/competitions", asked | {"settings": {setting: n}}), limit, 422, setting)


def test_a_tournaments_levels_and_start(calculators):
    ana = calculators.player()

    def with_levels(count):
        levels = [{"small_blind": 1, "big_blind": 2}] * count
        return ana.post("/competitions", TOURNAMENT | {"settings": {"levels": levels}})

    def starting_in(seconds):
        starts_at = datetime.fromtimestamp(calculators.now + seconds, UTC).isoformat()
        return ana.post("/competitions", TOURNAMENT | {"starts_at": starts_at})

    holds(with_levels, tournament.MAX_LEVELS, 422, "levels")
    holds(starting_in, MAX_DAYS_AHEAD * DAY, 422, "within a year")


def entering(api, made, **options):
    path = f"/competitions/{made['id']}/entries"
    return lambda _: api.player(bot=True).post(path, {"code": made["invite_code"], **options})


def test_a_competitions_entrants_watchers_and_tables(api, monkeypatch):
    monkeypatch.setattr(api.room.competitions.stored.formats["league"], "max_entrants", 3)
    monkeypatch.setattr(f"{GROUPS}.competitions.entering.MAX_WATCHERS", 1)
    monkeypatch.setattr(f"{GROUPS}.competitions.league.running.MAX_TABLES", 2)
    ana = api.player()
    made = ok(ana.post("/competitions", LEAGUE))
    enter = entering(api, made)
    ok(enter(1))
    ok(enter(2))
    holds(enter, 3, 409, "full, with 3 entrants")
    holds(entering(api, made, watch=True), 1, 409, "1 watchers")
    pairings = ok(ana.post(f"/competitions/{made['id']}/start"))["league"]["pairings"]
    assert sorted(each["status"] for each in pairings) == ["playing", "playing", "waiting"]


def test_the_more_tables_of_house_bots_the_longer_each_rests(api):
    deep = {"stack": 10**6, "levels": [{"small_blind": 1, "big_blind": 2}], "bot_level": "easy"}
    night = Night(api, 1, fill_to=12, table_size=2, **deep)
    for seconds, hands in ((2.9, 1), (0.2, 2)):
        night.advance(seconds)
        assert max(table["round"] for table in night.tables()) == hands


def test_a_players_entries_and_kept_challenges(api, monkeypatch):
    monkeypatch.setattr(f"{GROUPS}.competitions.entering.MAX_OPEN_ENTRIES", 1)
    monkeypatch.setattr(f"{GROUPS}.challenges.challenges.MAX_KEPT_CHALLENGES", 1)
    ana, ben = api.player(), api.player()

    def enter_another(_):
        made = ok(ana.post("/competitions", LEAGUE))
        return ben.post(f"/competitions/{made['id']}/entries", {"code": made["invite_code"]})

    holds(enter_another, 1, 409, "in 1 competitions")
    holds(lambda _: ana.post("/challenges", CHALLENGE), 1, 409, "1 challenges")


def test_the_line_for_a_seat_and_the_tries_at_a_challenge(api, monkeypatch):
    monkeypatch.setattr("tapete.services.play.seating.MAX_IN_LINE", 1)
    monkeypatch.setattr(f"{GROUPS}.challenges.entrants.MAX_TRIES", 1)
    ana = api.player()
    table, challenge = ana.open("blackjack", seats=2), ok(ana.post("/challenges", CHALLENGE))
    api.player().join(table)

    def line_up(_):
        (watcher := api.player()).join(table, watch=True)
        return watcher.post(f"/sessions/{table['id']}/line")

    holds(line_up, 1, 409, "1 are in line")
    holds(lambda _: api.player().post(f"/challenges/{challenge['id']}/sessions"), 1, 409, "1 tries")


def test_a_clubs_names_and_figures(calculators):
    club = Club(calculators, ["Ana"])
    ana, season = club.owner, f"{club.path}/seasons/1"

    def adjust(**fields):
        award = {"member": ana.id, "game": "rps", "points": 1, "reason": "Cake"}
        return ana.post(f"{club.path}/adjustments", award | fields)

    holds(lambda n: ana.patch(club.path, {"name": "x" * n}), 80, 422, "80 characters")
    holds(lambda n: ana.patch(season, {"name": "x" * n}), 80, 422, "80 characters")
    holds(lambda n: ana.patch(season, {"best_nights": n}), 1000, 422, "best_nights")
    holds(lambda n: adjust(points=n), 1_000_000, 422, "points")
    holds(lambda n: adjust(points=-n), 1_000_000, 422, "points")
    holds(lambda n: adjust(reason="x" * n), 200, 422, "200 characters")


def test_of_too_many_nights_columns_or_hands_the_latest_are_taken(calculators, monkeypatch):
    monkeypatch.setattr(f"{GROUPS}.clubs.finding.MAX_LIVE_SHOWN", 1)
    monkeypatch.setattr("tapete.api.routes.classes.MAX_EXPORTED_COLUMNS", 1)
    monkeypatch.setattr("tapete.api.games.holdem_review.MAX_NIGHT_HANDS", 1)
    group = Club(calculators, ["Ana"], "class")
    for title in ("Earlier", "Later"):
        ok(group.owner.post("/challenges", CHALLENGE | {"title": title, "club": group.id}))
    assert [night["title"] for night in group.get()["live"]] == ["Later"]
    sheet = group.owner.get(f"/classes/{group.id}/grid.csv").text
    assert ("Earlier" in sheet, "Later" in sheet) == (False, True)

    club = Club(calculators, ["Ana", "Ben"])
    table = club.table()
    club.hand(table)
    club.hand(table)
    review = ok(club.owner.get(f"/holdem/sessions/{table['id']}/review", wait=20))
    assert (review["first"], review["last"]) == (2, 2)


def test_the_rates_of_reports_reviews_downloads_and_large_files(sqlite):
    with opened(sqlite.fresh(), rate_limits=True) as api:
        ana, ben, address = api.player(), api.player(), "testclient"
        large = PHH + "\n" * MAX_BODY_BYTES
        for rate, who, send in (
            (rates.REPORTS, address, lambda _: ana.post("/reports", {"player_id": ben.id})),
            (rates.REVIEWS, ana.id, lambda _: ana.post("/holdem/drills/questions", {"drill": "mistakes"})),
            (rates.EXPORTS, ana.id, lambda _: ana.get("/me/export")),
            (
                rates.LARGE_FILES,
                address,
                lambda _: api.post("/holdem/replay/list", content=large, headers=TEXT),
            ),
        ):
            api.app.state.rates.spend(rate, who, rate.burst - 1)
            holds(send, rate.burst, 429, rate.what)


def test_a_rosters_lines_and_columns(calculators):
    group = Club(calculators, ["Ana"], "class")

    def check(text):
        return group.owner.post(f"/classes/{group.id}/roster/check", {"text": text})

    holds(lambda n: check("Ana\n" * n), MAX_ROSTER_LINES, 413, "1,000 lines")
    holds(lambda n: check(("\t".join("a" * n) + "\n") * 2), MAX_ROSTER_COLUMNS, 413, "100 columns")


def test_a_ranges_characters_and_hands(calculators):
    def read(text):
        return calculators.post("/holdem/range", {"range": text})

    holds(lambda n: read("AA".ljust(n)), MAX_RANGE_CHARACTERS, 422, "30000 characters")
    holds(lambda n: read("any " * 7 + "AsKd " * (n - 7 * 1326)), MAX_NAMED_COMBOS, 422, "10,000 hands")


def test_a_hand_historys_hands_lines_and_lists(calculators, monkeypatch):
    def replay(text, more=""):
        return calculators.post(f"/holdem/replay{more}", content=text, headers=TEXT)

    def with_lines(count):  # Below its heading.
        return replay(STARS + "Cyd joins the table\n" * (count - STARS.count("\n") + 1))

    def list_of(count):
        return replay("".join(f"[{n}]\n{PHH}" for n in range(count)), "/list")

    holds(
        lambda n: replay(STARS + "POKERSTARS GAME #1:\n" * (n - 1)), reading.MAX_HANDS, 413, "100,000 hands"
    )
    holds(with_lines, pokerstars.MAX_LINES, 413, "2,000 lines")
    monkeypatch.setattr(listing, "MAX_LISTED_CHARACTERS", 3 * len(f"[1]\n{PHH}"))
    holds(list_of, 3, 413, "KB in all")
    monkeypatch.setattr(listing, "MAX_LISTED_ACTIONS", 6)
    holds(list_of, 2, 413, "6 actions in all")


def altered_workbook(part, before, added):
    book, plain, altered = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.active["A1"] = "cat"
    book.save(plain)
    with ZipFile(plain) as source, ZipFile(altered, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            xml = source.read(name).decode()
            archive.writestr(name, xml.replace(before, added + before) if name == f"xl/{part}.xml" else xml)
    return altered.getvalue()


def check_words(api, content):
    return api.post("/hangman/words/check", content=content, headers=TEXT)


def test_a_workbook_with_the_longest_list_and_many_columns_is_read(calculators):
    words = ("".join(chr(ord("a") + int(digit)) for digit in f"{n:04}") for n in range(1999))
    rows = (f'<row><c t="str"><v>{word}</v></c>{"<c/>" * 25}</row>' for word in words)
    content = altered_workbook("worksheets/sheet1", "</sheetData>", "".join(rows))
    assert len(ok(check_words(calculators, content))["entries"]) == 2000


@pytest.mark.parametrize(
    ("part", "before", "element", "count", "refused"),
    [
        ("worksheets/sheet1", "</row>", "<c/>", workbook.MAX_ELEMENTS, 413),
        ("styles", "</cellXfs>", "<xf/>", workbook.MAX_ELEMENTS // 10, 413),
        ("workbook", "</sheets>", '<sheet name="A" sheetId="1" r:id="rId1"/>', 15_000, 413),
        ("styles", "<styleSheet", '<!DOCTYPE a [<!ENTITY b "c">]>', 1, 422),
    ],
)
def test_a_small_workbook_that_is_much_work_is_refused(calculators, part, before, element, count, refused):
    assert refusal(check_words(calculators, altered_workbook(part, before, element * count)))[0] == refused
