import csv
import io

import pytest

from tapete.services.common.times import DAY, HOUR, moment
from tapete.services.groups.challenges import challenges, saved_lists
from tests.ops.helpers import opened
from tests.support.players import ok, refusal

WORDS = "uno; one\ndos; two\ntres\ncuatro; four"
PASSWORD = "a long password"


@pytest.fixture
def api(sqlite):
    with opened(sqlite.fresh()) as api:
        yield api


def make(maker, words=WORDS, **settings):
    made = ok(maker.post("/challenges", {"game": "hangman", "settings": {"words": words, **settings}}))
    return f"/challenges/{made['id']}"


def enter(player, at, name=None):
    return ok(player.post(f"{at}/sessions", {"name": name}))


def give_up(player, session, count=1):
    for _ in range(count):
        if session["view"]["outcome"]:
            session = player.act(session, "next")
        session = player.act(session, "give_up")
    return session


def rows(maker, at, *fields):
    return [
        tuple(row[field] for field in fields) for row in ok(maker.get(f"/hangman{at}/results"))["entrants"]
    ]


def exported(maker, at):
    return list(csv.reader(io.StringIO(maker.get(f"/hangman{at}/results.csv").content.decode("utf-8-sig"))))[
        1:
    ]


def test_a_try_keeps_its_name_whatever_is_typed_later(api):
    teacher, computer = api.player(), api.player()
    first, second = make(teacher), make(teacher)
    session = enter(computer, first, "Ana")
    assert ok(computer.get("/me"))["name"] == "Ana"
    enter(computer, second, "Ben")
    ok(computer.patch("/me", {"name": "Cleo"}))
    assert enter(computer, first, "Dan")["id"] == session["id"]
    assert (exported(teacher, first)[0][0], rows(teacher, second, "name")) == ("Ana", [("Ben",)])
    assert computer.read(session)["seats"][0]["name"] == ok(computer.get(first))["try_name"] == "Ana"


def test_no_door_renames_an_account_and_a_pupil_may_use_a_reserved_name(api):
    teacher, host, pupil = api.player("Marta"), api.player(), api.player("Guest")
    ok(teacher.put("/me/password", {"password": PASSWORD}))
    at = make(teacher)
    give_up(teacher, enter(teacher, at, "test"))
    enter(teacher, make(host), "other")
    invited = ok(teacher.post("/join", {"code": host.open("holdem", bots=0)["invite_code"], "name": "Miss"}))
    listed = ok(host.post("/sessions", {"game": "holdem", "settings": {"bots": 0}, "listed": True}))
    seated = ok(teacher.post(f"/sessions/{listed['id']}/seats", {"name": "Profe"}))
    assert [table["seats"][1]["name"] for table in (invited, seated)] == ["Miss", "Profe"]
    assert ok(api.post("/login", {"name": "Marta", "password": PASSWORD}))["name"] == "Marta"

    pupil.act(enter(pupil, at, "Marta"), "guess_word", word="uno")
    assert ok(pupil.get("/me"))["name"] == "Guest"
    assert rows(teacher, at, "name", "by_maker", "counted") == [("test", True, False), ("Marta", False, True)]
    (hardest,) = ok(teacher.get(f"/hangman{at}/results"))["hardest"]
    assert (hardest["played"], hardest["average_misses"], ok(api.get(at))["entrants"]) == (1, 0, 1)
    assert [row[0] for row in exported(teacher, at)] == ["test (maker)", "Marta"]


def test_a_try_that_is_left_or_idle_waits_with_its_half_done_word(api):
    teacher, ana = api.player(), api.player()
    at = make(teacher)
    ana.leave(session := enter(ana, at))
    session = ana.act(ana.act(give_up(ana, enter(ana, at)), "next"), "guess_letter", letter="d")
    ana.leave(session)
    assert ok(ana.get("/sessions", status="open"))["items"] == []
    for days in (2, 40):
        api.advance(days * DAY)
    assert rows(teacher, at, "marks") == [("6---",)]
    assert enter(ana, at)["view"] == session["view"]
    assert len(ok(ana.get("/sessions", status="open"))["items"]) == 1


def test_a_try_that_an_earlier_release_finished_halfway_can_be_taken_up(api):
    teacher, ana = api.player(), api.player()
    at = make(teacher)
    give_up(ana, enter(ana, at))
    api.sql("UPDATE game_sessions SET status = 'finished', version = version + 1")
    assert give_up(ana, enter(ana, at), 3)["status"] == enter(ana, at)["status"] == "finished"


def test_a_deleted_pupils_row_stays_with_its_marks_until_the_challenge_goes(make_api):
    api = make_api()
    teacher, sly = api.player(), api.player("Sly")
    at = make(teacher)
    session = sly.act(sly.act(give_up(sly, enter(sly, at), 2), "next"), "hint")
    ok(sly.delete("/me"))
    api.restart()
    api.call(api.room.housekeeping.tidy)
    enter(api.player("Sly"), at)
    assert rows(teacher, at, "name", "marks") == [("", "66--"), ("Sly", "----")]
    assert exported(teacher, at)[0][0] == "(deleted player)"
    assert ok(teacher.get(f"{at}/results"))["entrants"][0]["player"]["id"] == ""
    assert refusal(teacher.patch(f"{at}/tries/{session['id']}", {"name": "Sly"})) == (409, "entrant_deleted")
    assert "Sly" not in str(api.sql(f"SELECT * FROM game_sessions WHERE id = '{session['id']}'"))
    assert api.differences() == []
    ok(teacher.delete(at))
    api.call(api.room.housekeeping.tidy)
    assert len(api.sql("SELECT id FROM game_sessions")) == 1


def test_a_closed_challenge_keeps_its_marks_takes_no_move_and_leaves_room(make_api, monkeypatch):
    monkeypatch.setattr(challenges, "MAX_CHALLENGES", 1)
    api = make_api()
    teacher, ana, late = api.player(), api.player(), api.player()
    at = make(teacher)
    session = give_up(ana, enter(ana, at))
    assert ok(teacher.patch(at, {"closed": True}))["closed"]
    assert (
        refusal(ana.send(session, "next"))
        == refusal(late.post(f"{at}/sessions"))
        == (409, "challenge_closed")
    )
    assert rows(teacher, at, "marks") == [("6---",)]
    other = make(teacher)
    assert refusal(teacher.patch(at, {"closed": False})) == (409, "too_many_challenges")

    assert refusal(teacher.patch(other, {"closes_at": moment(api.now - 1).isoformat()}))[0] == 422
    assert not ok(teacher.patch(other, {"closes_at": moment(api.now + HOUR).isoformat()}))["closed"]
    timed = enter(ana, other)
    api.advance(HOUR)
    assert refusal(ana.send(timed, "hint")) == (409, "challenge_closed")
    assert ok(teacher.patch(other, {"closed": False}))["closes_at"] is None
    ana.act(timed, "hint")


def test_shuffled_tries_are_marked_in_the_lists_order_and_hints_can_be_off(api):
    teacher = api.player()
    at = make(teacher)
    assert refusal(teacher.patch(at, {"settings": {"words": "cat"}}))[0] == 422
    assert refusal(teacher.patch(at, {"settings": {"hints": "no"}}))[0] == 422
    ok(teacher.patch(at, {"settings": {"shuffle": True, "hints": False}}))
    orders = set()
    for pupil in (api.player() for _ in range(3)):
        session = enter(pupil, at)
        assert refusal(pupil.send(session, "hint")) == (409, "illegal_action")
        for number in range(4):
            session = pupil.act(session, "next") if number else session
            move = (
                {"type": "guess_word", "word": "dos"}
                if session["view"]["clue"] == "two"
                else {"type": "give_up"}
            )
            session = pupil.act(session, **move)
            own = ok(pupil.get(f"/hangman{at}/words"))
            assert [len(own["words"]), own["words"][-1]["word"]] == [number + 1, session["view"]["word"]]
        orders.add(tuple(word["word"] for word in own["words"]))
        assert sorted(own["missed"].splitlines()) == ["CUATRO\tfour", "TRES", "UNO\tone"]
    assert len(orders) > 1
    assert rows(teacher, at, "marks", "finished") == [("6066", True)] * 3


def test_the_maker_corrects_a_name_strikes_a_row_and_grants_another_try(api):
    teacher, ana, clown = api.player(), api.player("ana"), api.player("Poo")
    at = make(teacher, "uno")
    first, joke = (give_up(player, enter(player, at))["id"] for player in (ana, clown))
    assert refusal(ana.post(f"{at}/tries/{first}/another")) == (404, "unknown_challenge")
    assert refusal(teacher.post(f"{make(teacher)}/tries/{first}/another")) == (404, "unknown_try")
    for _ in range(2):
        ok(teacher.post(f"{at}/tries/{first}/another"))
    assert ok(ana.get(at))["another_try"]
    second = ana.act(enter(ana, at, "Someone else"), "guess_word", word="uno")["id"]
    assert enter(ana, at)["id"] == second != first
    ok(teacher.patch(f"{at}/tries/{second}", {"name": "Ana Ruiz"}))
    ok(teacher.patch(f"{at}/tries/{joke}", {"struck": True}))
    assert rows(teacher, at, "name", "number", "marks", "counted", "another_try") == [
        ("Ana Ruiz", 1, "6", True, False),
        ("Poo", 1, "6", False, False),
        ("Ana Ruiz", 2, "0", False, False),
    ]
    assert [row[0] for row in exported(teacher, at)] == ["Ana Ruiz", "Ana Ruiz (try 2)"]
    ok(teacher.patch(f"{at}/tries/{first}", {"struck": True}))
    assert rows(teacher, at, "counted") == [(False,), (False,), (True,)]


def test_a_list_is_saved_edited_exported_and_goes_with_its_owner(make_api, monkeypatch):
    monkeypatch.setattr(saved_lists, "MAX_SAVED_LISTS", 1)
    api = make_api()
    teacher, asked = api.player(), {"title": "Números", "words": WORDS, "language": "es"}
    assert refusal(teacher.post("/hangman/lists", asked | {"words": "42"})) == (422, "no_playable_words")
    at = f"/hangman/lists/{ok(teacher.post('/hangman/lists', asked))['id']}"
    assert refusal(teacher.post("/hangman/lists", asked)) == (409, "too_many_lists")
    challenge = make(teacher, ok(teacher.get(at))["text"])
    ok(teacher.put(at, asked | {"words": "1. cinco - five"}))
    api.restart()
    api.call(api.room.housekeeping.tidy)
    saved = ok(teacher.get(at))
    assert (saved["words"], saved["text"], saved["language"]) == ("1. cinco - five", "CINCO\tfive", "es")
    assert [(each["title"], each["size"]) for each in ok(teacher.get("/hangman/lists"))["items"]] == [
        ("Números", 1)
    ]
    assert len(ok(teacher.get(f"/hangman{challenge}/results"))["words"]) == 4
    assert "cinco" in ok(teacher.get("/me/export"))["saved_lists"][0]["settings"]
    ok(teacher.delete("/me"))
    assert api.sql("SELECT id FROM lists") == api.sql("SELECT id FROM saved_lists") == []


def test_the_check_finds_a_try_with_no_row_and_a_saved_list_that_is_damaged(api):
    teacher = api.player()
    session = enter(api.player(), make(teacher))
    saved = ok(teacher.post("/hangman/lists", {"title": "Pets", "words": "cat"}))
    assert api.differences() == []
    api.sql("DELETE FROM challenge_tries")
    api.sql("UPDATE saved_lists SET settings = '{'")
    assert [found.partition(":")[0].split()[-1] for found in api.differences()] == [
        session["id"],
        saved["id"],
    ]
