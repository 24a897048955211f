import csv
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal

DAY = 24 * 60 * 60


def word_of(player, session):
    return player.act(session, "give_up")["view"]["word"]


def challenge_of(maker, words, **settings):
    return ok(maker.post("/challenges", {"game": "hangman", "settings": {"words": words, **settings}}))


def enter(player, challenge):
    return ok(player.post(f"/challenges/{challenge['id']}/sessions"))


def test_a_word_is_played_to_a_win_and_counted_in_its_language(api):
    ana = api.player()
    session = ana.open("hangman", language="es", words="canción")
    for letter in "oxcan":
        session = ana.act(session, "guess_letter", letter=letter)
    assert session["view"]["pattern"] == ["C", "A", "N", "C", None, "Ó", "N"]
    assert refusal(ana.send(session, "guess_letter", letter="7")) == (409, "illegal_action")
    assert refusal(ana.send(session, "guess_letter", letter="ab"))[0] == 422
    assert ok(ana.get(f"/sessions/{session['id']}/advice"))["letters"] == [{"letter": "I", "odds": 1}]
    assert ana.act(session, "guess_letter", letter="í")["last_result"]["outcome"] == "won"
    spanish = ana.stats("hangman")["languages"]["es"]
    assert (spanish["win_rate"], spanish["misses"]) == (1, 1)


def test_ranked_rounds_go_on_their_languages_board_and_own_words_on_none(api):
    ana = api.player()
    word_of(ana, ana.open("hangman", language="es"))
    ana.act(ana.open("hangman", words="cat"), "guess_word", word="cat")
    assert ok(api.get("/leaderboards/hangman", board="en"))["items"] == []
    (row,) = ok(api.get("/leaderboards/hangman", board="es"))["items"]
    assert (row["played"], row["provisional"]) == (1, True)


def test_a_spared_word_stays_secret_and_is_the_next_ranked_word(api):
    ana = api.player()
    left = ana.open("hangman")
    ana.leave(left)
    assert ana.stats("hangman")["played"] == 0
    word = api.call(api.room.tables.read, left["id"]).state.word
    for path in ("", "/rounds", "/rounds/1"):
        assert f'"{word}"' not in ana.get(f"/sessions/{left['id']}{path}").text
    assert f'"{word}"' not in ana.get("/me/export").text
    ana.open("hangman")
    api.advance(400 * DAY)
    assert word_of(ana, ana.open("hangman")) == word


def test_many_game_sessions_offer_no_choice_of_word_and_never_play_one_twice(api):
    ana = api.player()
    with ThreadPoolExecutor(6) as pool:
        sessions = list(pool.map(lambda _: ana.open("hangman"), range(6)))
        words = list(pool.map(lambda session: word_of(ana, session), sessions))
    assert len({len(session["view"]["pattern"]) for session in sessions}) == 1
    assert len(set(words)) == 6
    for session, word in zip(sessions, words, strict=True):
        steps = ok(ana.get(f"/sessions/{session['id']}/rounds/1"))["steps"]
        assert [step["view"]["word"] for step in steps] == [None] * (len(steps) - 1) + [word]


def test_the_daily_word_is_the_same_across_zones_and_a_clock_change_with_one_try(api):
    def daily_word_at(*local_time, zone):
        api.now = datetime(*local_time, tzinfo=ZoneInfo(zone)).timestamp()
        player = api.player()
        return word_of(player, player.open("hangman", mode="daily"))

    # Madrid's clocks go forward at 02:00 on 31 March 2030.
    eve = daily_word_at(2030, 3, 31, 0, 59, zone="Europe/Madrid")
    word = daily_word_at(2030, 3, 31, 1, 30, zone="Europe/Madrid")
    assert word != eve
    assert word == daily_word_at(2030, 3, 30, 18, 30, zone="America/Mexico_City")
    assert word == daily_word_at(2030, 4, 1, 1, 59, zone="Europe/Madrid")

    ana = api.player()
    first = ana.act(ana.open("hangman", mode="daily"), "hint")
    assert ana.open("hangman", mode="daily")["view"] == first["view"]
    assert refusal(ana.get(f"/sessions/{first['id']}/advice"))[0] == 409
    ana.act(first, "guess_word", word=word)
    again = ana.open("hangman", mode="daily")
    assert (again["id"], again["ranked"], again["legal_actions"]) == (first["id"], False, [])
    share = f"/sessions/{first['id']}/rounds/1/share"
    assert not ana.post(share).is_success

    tomorrow = daily_word_at(2030, 4, 1, 2, 1, zone="Europe/Madrid")
    assert ana.post(share).is_success
    solved = ana.act(ana.open("hangman", mode="daily"), "guess_word", word=tomorrow)
    assert solved["view"]["daily"] == {"date": "2030-04-01", "streak": 2}


def test_an_upload_is_checked_line_by_line_and_its_clean_text_plays(calculators):
    saved = "Palabra;Pista\r\ncanción;Se canta\r\nR2D2;Un robot\r\n".encode("utf-16")
    checked = ok(calculators.post("/hangman/words/check", content=saved))
    assert checked["entries"] == [{"word": "CANCIÓN", "clue": "Se canta"}]
    assert checked["rejected"] == [
        {"line": 3, "text": "R2D2;Un robot", "reason": "has_digit", "character": None}
    ]
    assert checked["source"] == saved.decode("utf-16")
    assert calculators.player().open("hangman", words=checked["text"])["view"]["clue"] == "Se canta"


@pytest.mark.parametrize(
    ("data", "refused"),
    [
        (b"", (422, "empty_list")),
        (b"cat\n" * 2001, (422, "too_many_words")),
        (b"a" * 100_001, (422, "list_too_long")),
        (b"a" * 400_001, (413, "list_too_large")),
        (b"PK\x03\x04", (422, "not_text")),
    ],
    ids=range(5),
)
def test_an_upload_that_is_empty_too_long_or_no_text_is_refused_with_the_cause(calculators, data, refused):
    reply = calculators.post("/hangman/words/check", content=data)
    assert refusal(reply) == refused
    assert ("limit" in reply.json()) == ("too" in refused[1])


@pytest.mark.parametrize("path", ["/sessions", "/challenges"])
def test_such_a_list_is_refused_as_a_setting_too(calculators, path):
    ana = calculators.player()
    for words, code in (
        ("\n", "empty_list"),
        ("42", "no_playable_words"),
        ("cat\n" * 2001, "too_many_words"),
    ):
        assert refusal(ana.post(path, {"game": "hangman", "settings": {"words": words}})) == (422, code)


@sqlite_only
def test_the_local_category_is_offered_only_with_a_words_file(calculators, make_api, tmp_path):
    def categories(api):
        return {item["id"]: item["words"] for item in ok(api.get("/hangman/categories"))["items"]}

    assert "local" not in categories(calculators)
    asked = {"game": "hangman", "settings": {"category": "local"}}
    assert refusal(calculators.player().post("/sessions", asked)) == (422, "no_words")
    animals = ok(calculators.get("/hangman/categories/animals", language="es"))["words"]
    assert "PINGÜINO" in animals
    assert len(animals) == categories(calculators)["animals"]["es"]

    (tmp_path / "words.txt").write_text("quokka")
    api = make_api(words_file=tmp_path / "words.txt")
    assert categories(api)["local"] == {"en": 1, "es": 1}
    ana = api.player()
    assert word_of(ana, ana.open("hangman", category="local")) == "QUOKKA"


def test_a_challenges_maker_alone_sees_its_words_and_results(api):
    teacher = api.player()
    challenge = challenge_of(teacher, "año\n¿Qué tal?", language="es")
    ana, namesake, sly = api.player("Ana"), api.player("Ana"), api.player("=1,+1")

    session = enter(ana, challenge)
    assert "words" not in session["settings"]
    assert refusal(ana.get(f"/sessions/{session['id']}/advice"))[0] == 409
    ana.act(session, "guess_letter", letter="N")
    ana.act(session, "guess_word", word="año")
    ana.act(session, "next")
    assert ana.act(session, "give_up")["status"] == "finished"
    namesake.act(enter(namesake, challenge), "guess_word", word="año")
    enter(sly, challenge)

    path = f"/hangman/challenges/{challenge['id']}/results"
    results = ok(teacher.get(path))
    assert [word["word"] for word in results["hardest"]] == ["¿QUÉ TAL?", "AÑO"]
    first, second, _ = (entrant["name"] for entrant in results["entrants"])
    assert first != second
    assert list(csv.reader(io.StringIO(teacher.get(path + ".csv").content.decode("utf-8-sig")))) == [
        ["name", "finished", "played", "solved", "misses", "hints", "AÑO", "¿QUÉ TAL?"],
        [first, "yes", "2", "1", "7", "0", "1", "6"],
        [second, "no", "1", "1", "0", "0", "0", ""],
        ["'=1,'+1", "no", "0", "0", "0", "0", "", ""],
    ]
    assert teacher.get(path + ".csv", language="es").content.decode("utf-8-sig").splitlines()[:2] == [
        "nombre;terminado;jugadas;aciertos;fallos;ayudas;AÑO;¿QUÉ TAL?",
        f"{first};sí;2;1;7;0;1;6",
    ]
    assert [refusal(ana.get(path + ending))[0] for ending in ("", ".csv")] == [404, 404]


@sqlite_only
def test_a_class_of_35_plays_from_one_address_within_the_rate_limits(make_api):
    api = make_api(rate_limits=True)
    teacher = api.player()
    challenge = challenge_of(teacher, "gato")
    for _ in range(35):
        pupil = api.player()
        pupil.act(enter(pupil, challenge), "guess_word", word="gato")
    results = ok(teacher.get(f"/hangman/challenges/{challenge['id']}/results"))
    assert [entrant["finished"] for entrant in results["entrants"]] == [True] * 35


def test_a_pupil_who_leaves_and_comes_back_takes_up_one_place(api, monkeypatch):
    monkeypatch.setattr("tapete.services.groups.challenges.entrants.MAX_ENTRANTS", 2)
    teacher, restless, punctual, late = (api.player() for _ in range(4))
    challenge = challenge_of(teacher, "gato")
    for _ in range(3):
        restless.leave(enter(restless, challenge))
    session = enter(punctual, challenge)
    assert refusal(late.post(f"/challenges/{challenge['id']}/sessions")) == (409, "table_full")
    assert enter(punctual, challenge)["id"] == session["id"]
    assert ok(api.get(f"/challenges/{challenge['id']}"))["entrants"] == 2
