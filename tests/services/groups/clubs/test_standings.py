import csv
import io
from collections import Counter
from random import Random

import pytest

from tapete.services.groups.clubs import adjustments, chart, seasons, totals
from tapete.services.scoring import club_scores
from tests.services.groups.clubs.driving import Club, begin_try, nets, solve
from tests.support.api import Api
from tests.support.players import ok, refusal


def adjust(club, player, points, game="rps", **fields):
    asked = {"member": player.id, "game": game, "points": points, "reason": "Brought cake"}
    return club.owner.post(f"{club.path}/adjustments", asked | fields)


def test_two_nights_add_up_to_their_ledgers_though_one_table_is_never_closed(api):
    club = Club(api)
    ana, ben, cyd = club.players
    first = club.table(rounds=2)
    club.hand(first)
    assert club.hand(first, all_in=True)["status"] == "finished"
    second = club.table(deal_seconds=60)
    club.hand(second)
    cyd.leave(second)

    expected = Counter(nets(ana, first))
    expected.update(nets(ana, second))
    assert any(expected.values())
    assert list(club.figures("chips").values()) == sorted(expected.values(), reverse=True)
    assert club.figures("chips", by=ben) == dict(expected)
    assert set(club.figures("played").values()) == {2}
    assert set(club.figures("rounds").values()) == {3}

    api.advance(60)  # The blinds of a hand in play are nobody's yet.
    assert club.figures("chips") == dict(expected)
    nights = club.get("/nights")["items"]
    assert [(each["id"], each["status"]) for each in nights] == [
        (second["id"], "playing"),
        (first["id"], "finished"),
    ]
    assert {each["player"]["name"]: each["chips"] for each in nights[1]["results"]} == nets(ana, first)
    assert api.differences() == []


def test_a_tournament_gives_its_own_points_and_no_chips_and_they_can_grow_with_the_field(api):
    club = Club(api, ["Ana", "Ben", "Cyd", "Dan"])
    path = club.tournament()
    assert club.figures("points") == {}
    final = club.play_out(path)["standings"]
    points = {each["player"]["name"]: each["score"] for each in final}
    assert club.figures("points") == pytest.approx(points, abs=0.01)
    assert club.figures("wins") == {each["player"]["name"]: each["place"] == 1 for each in final}
    assert set(club.figures("chips").values()) == {0}
    ok(club.owner.patch(f"{club.path}/seasons/1", {"points_by_field": True}))
    assert sum(club.figures("points").values()) == pytest.approx(40, abs=0.02)
    assert [each["place"] for each in club.get("/nights")["items"][0]["results"]][:1] == [1]
    assert api.differences() == []


@pytest.mark.parametrize("ended_early", [False, True])
def test_a_sit_and_go_counts_by_its_places(room, ended_early):
    club = Club(room)
    table = club.table(blinds_rise_every=5)
    if ended_early:
        ok(club.owner.post(f"/sessions/{table['id']}/end"))
    while (table := club.hand(table, all_in=not ended_early))["status"] != "finished":
        pass
    winner = max(table["seats"], key=lambda seat: seat["chips"])["name"]
    assert club.figures("points") == {"Ana": 0, "Ben": 0, "Cyd": 0} | {winner: 100}
    assert set(club.figures("chips").values()) == {0}
    assert club.get(f"/nights/{table['id']}")["kind"] == "sit_and_go"


def test_play_alone_against_house_bots_is_practice(api):
    club = Club(api, ["Ana", "Ben"])
    ana, ben = club.players
    for game in ("holdem", "rps"):
        ana.play_rounds(club.open(game, settings={}), 1, Random(1))
    table = club.table([ana], bots=1, blinds_rise_every=5)
    ok(ana.post(f"/sessions/{table['id']}/end"))
    assert club.hand(table, [ana])["status"] == "finished"
    path = club.tournament([ana], fill_to=2)
    ok(ana.post(f"{path}/end"))
    assert club.play_out(path, [ana])["standings"][0]["score"] > 0
    assert club.figures("played") == club.figures("played", "rps") == {}

    table = club.table(bots=1, deal_seconds=60)
    club.hand(table)
    together = {name: nets(ana, table)[name] for name in ("Ana", "Ben")}
    ben.leave(table)
    api.advance(60)
    assert club.hand(table, [ana], all_in=True)["last_result"]["round"] == 2
    assert nets(ana, table)["Ana"] != together["Ana"]
    assert club.figures("chips") == together
    assert club.figures("rounds") == {"Ana": 1, "Ben": 1}
    assert api.differences() == []


def test_a_league_gives_points_by_place_and_follows_a_later_disqualification(room):
    club = Club(room)
    ana, ben, cyd = club.players
    asked = {"game": "rps", "format": "league", "club": club.id, "settings": {"rounds": 2}}
    path = f"/competitions/{ok(ana.post('/competitions', asked))['id']}"
    for player in (ben, cyd):
        ok(player.post(f"{path}/entries"))
    (table,) = ok(ana.post(f"{path}/start"))["tables"]
    for _ in range(2):
        ben.act(table, "throw", choice="paper")
        cyd.act(table, "throw", choice="rock")
    assert club.attend(path)["status"] == "finished"
    assert club.figures("points", "rps") == {"Ben": 100, "Cyd": 0}
    assert club.get("/standings/rps")["figures"] == ["points"]
    ok(ana.delete(f"{path}/entries/{ben.id}"))
    assert club.figures("points", "rps") == {"Cyd": 100, "Ben": 0}


def test_words_come_from_races_and_from_the_one_try_that_counts(api):
    club = Club(api)
    ana, ben, cyd = club.players
    challenge = club.challenge()
    at = f"/challenges/{challenge['id']}"
    solve(ana, begin_try(ana, challenge), "cat", "dog")  # She wrote the list.
    solve(ben, first := begin_try(ben, challenge), "cat")
    ok(ana.post(f"{at}/tries/{first['id']}/another"))
    solve(ben, begin_try(ben, challenge), "cat", "dog")
    assert club.figures("rounds_won", "hangman") == {"Ben": 1}
    ok(ana.patch(f"{at}/tries/{first['id']}", {"struck": True}))
    assert club.figures("rounds_won", "hangman") == {"Ben": 2}

    race = club.open("hangman", settings={"seats": 5, "words": "owl"}, seated=False)
    for player in (ben, cyd):
        ok(player.post(f"/sessions/{race['id']}/seats"))
    ok(ana.post(f"/sessions/{race['id']}/start"))
    ben.act(race, "guess_letter", letter="z")
    for player in (cyd, ben):
        solve(player, race, "owl")
    assert club.figures("rounds_won", "hangman") == {"Ben": 3, "Cyd": 1}
    results = club.get(f"/nights/{race['id']}")["results"]
    assert [(each["place"], each["player"]["name"]) for each in results] == [(1, "Cyd"), (2, "Ben")]
    assert api.differences() == []
    ok(ana.delete(at))
    assert club.figures("rounds_won", "hangman") == {"Ben": 1, "Cyd": 1}
    assert set(club.figures("place", "hangman").values()) == {1}


def test_seasons_best_nights_a_night_left_out_and_adjustments(api, monkeypatch):
    monkeypatch.setattr(totals, "SCORES_AT_A_TIME", 1)
    monkeypatch.setattr(totals, "ROWS_AT_A_TIME", totals.ROWS_A_TOTAL)
    club = Club(api)
    ana, ben, cyd = club.players
    big = club.duel(ben, cyd, 3)
    club.duel(ben, cyd, 1)
    club.duel(cyd, ben, 2)

    def won(**params):
        return club.figures("rounds_won", "rps", **params)

    assert won() == {"Ben": 4, "Cyd": 2}
    ok(ana.patch(f"{club.path}/seasons/1", {"best_nights": 1}))
    assert (won(), won(season="all")) == ({"Ben": 3, "Cyd": 2}, {"Ben": 4, "Cyd": 2})
    assert ok(ana.patch(f"{club.path}/nights/{big['id']}", {"left_out": True}))["left_out"]
    assert list(won().items()) == [("Cyd", 2), ("Ben", 1)]

    waiting = club.open("rps", settings={"opponent": "player"})
    assert ok(ana.post(f"{club.path}/seasons", {"name": "Spring"}))["best_nights"] == 1
    assert club.get(f"/nights/{waiting['id']}")["season"] == 2
    assert won() == {}
    club.duel(ben, cyd, 2)
    given = ok(adjust(club, cyd, 2.5))
    assert list(club.figures("points", "rps").items()) == [("Cyd", 2.5), ("Ben", 0)]
    assert club.get("/adjustments", ben)["items"] == [given]
    assert (given["by"], given["reason"]) == ("Ana", "Brought cake")
    assert (won(season=1), won(season="all")) == ({"Cyd": 2, "Ben": 1}, {"Cyd": 2, "Ben": 3})
    ok(ana.delete(f"{club.path}/adjustments/{given['id']}"))
    assert club.get("/standings/rps")["figures"] == ["rounds_won"]
    assert [each["ended_at"] is None for each in club.get("/seasons")["items"]] == [True, False]
    assert api.differences() == []


def test_only_an_organiser_keeps_the_books_and_bad_requests_name_their_cause(room):
    club = Club(room)
    ana, ben, _ = club.players
    night = club.duel(ana, ben)
    for refused in (
        ben.post(f"{club.path}/seasons"),
        ben.patch(f"{club.path}/seasons/1", {"best_nights": 1}),
        ben.patch(f"{club.path}/nights/{night['id']}", {"left_out": True}),
        ben.post(f"{club.path}/adjustments", {"member": ben.id, "game": "rps", "points": 9, "reason": "Me"}),
    ):
        assert refusal(refused) == (403, "not_organiser")
    assert refusal(ana.get(f"{club.path}/standings/chess")) == (404, "unknown_game")
    assert refusal(ana.get(f"{club.path}/standings/rps", season=2)) == (404, "unknown_season")
    assert refusal(adjust(club, room.player(), 1)) == (404, "unknown_member")
    assert refusal(adjust(club, ben, 1, reason=" ")) == (422, "bad_reason")
    assert refusal(adjust(club, ben, 0))[0] == refusal(adjust(club, ben, 1, "chess"))[0] == 422
    elsewhere = Club(room, ["Dan"])
    assert refusal(elsewhere.owner.get(f"{elsewhere.path}/nights/{night['id']}")) == (404, "unknown_night")
    theirs = f"{elsewhere.path}/adjustments/{ok(adjust(club, ben, 1))['id']}"
    assert refusal(elsewhere.owner.delete(theirs)) == (404, "unknown_adjustment")


def test_seasons_nights_and_adjustments_are_refused_past_their_limits(room, monkeypatch):
    club = Club(room)
    for module, limit in (
        (seasons, "MAX_SEASONS"),
        (club_scores, "MAX_NIGHTS"),
        (adjustments, "MAX_ADJUSTMENTS"),
    ):
        monkeypatch.setattr(module, limit, 1)
    club.open()
    ok(adjust(club, club.owner, 1))
    assert refusal(club.owner.post("/sessions", {"game": "rps", "club": club.id})) == (409, "season_full")
    assert refusal(adjust(club, club.owner, 1)) == (409, "too_many_adjustments")
    assert refusal(club.owner.post(f"{club.path}/seasons")) == (409, "too_many_seasons")


def test_the_chart_ends_at_the_standings(room, monkeypatch):
    club = Club(room)
    ana, ben, cyd = club.players
    for winner, loser, throws in ((ben, cyd, 1), (cyd, ana, 2), (ben, cyd, 3), (ben, cyd, 2)):
        room.advance(60)
        club.duel(winner, loser, throws)
        if loser is ana:
            ok(adjust(club, cyd, 5))

    def lines(**params):
        return {
            each["player"]["name"]: each["values"]
            for each in club.get("/standings/rps/chart", **params)["lines"]
        }

    assert lines(figure="rounds_won") == {"Ben": [1, 1, 4, 6], "Cyd": [0, 2, 2, 2], "Ana": [0] * 4}
    assert lines()["Cyd"] == [0, 5, 5, 5]
    ok(ana.patch(f"{club.path}/seasons/1", {"best_nights": 2}))
    monkeypatch.setattr(chart, "MAX_NIGHTS_DRAWN", 2)
    assert lines(figure="rounds_won")["Ben"] == [1, club.figures("rounds_won", "rps")["Ben"]] == [1, 5]


def test_the_csv_keeps_names_as_text_and_losses_as_numbers(room):
    club = Club(room, ["=SUM(A1)", "Ben"])
    ok(adjust(club, club.owner, -2.5))
    for language, separator, points in (("en", ",", "-2.5"), ("es", ";", "-2,5")):
        text = club.owner.get(f"{club.path}/standings/rps/export.csv", language=language).text
        _, row = csv.reader(io.StringIO(text), delimiter=separator)
        assert row == ["1", "'=SUM(A1)", "0", "0", points, "0", "0", "0", points]


def test_reading_standings_again_reads_no_night_and_writes_nothing(room, monkeypatch):
    club = Club(room)
    club.duel(*club.players[:2])
    first = club.get("/standings/rps")
    monkeypatch.setattr(room.room.database, "write", None)
    monkeypatch.setattr(totals, "nights_of", None)
    assert club.get("/standings/rps") == first


def test_the_check_finds_each_kind_of_planted_difference(sqlite, tapete, capsys):
    api = Api(url := sqlite.fresh())
    club = Club(api)
    club.hand(table := club.table())
    club.play_out(club.tournament())
    club.get("/standings/holdem")
    assert api.differences() == []
    ben = "member_id = (SELECT id FROM club_members WHERE name = 'Ben')"
    for table_name, change, where, fault in (
        ("club_totals", "best_chips = best_chips {} 1", ben, "their holdem standing in season 1"),
        (
            "club_scores",
            "chips = chips {} 1",
            f"{ben} AND night_id = '{table['id']}'",
            "the rounds of player",
        ),
        ("club_scores", "points = points {} 1", f"{ben} AND place > 0", "should have {'place'"),
    ):
        api.sql(f"UPDATE {table_name} SET {change.format('+')} WHERE {where}")
        assert fault in api.differences()[0]
        api.sql(f"UPDATE {table_name} SET {change.format('-')} WHERE {where}")
    api.sql(f"DELETE FROM club_scores WHERE {ben}")
    api.close()
    with pytest.raises(SystemExit):
        tapete(url, "check")
    assert "has no score" in "".join(capsys.readouterr())
