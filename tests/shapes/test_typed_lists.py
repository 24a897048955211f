"""A typed list is stored once, as it was understood, for as long as something uses it."""

from random import Random

import orjson
import pytest
from sqlalchemy import text

from tapete.games.hangman import game as hangman
from tapete.store.connect import make_engine
from tapete.store.migrate import migrate
from tests.support.api import Api
from tests.support.players import ok

TYPED = "word;clue\r\n1. pingüino;Un ave\r\nr2d2\r\naño"
ENTRIES = [{"word": "PINGÜINO", "clue": "Un ave"}, {"word": "AÑO", "clue": None}]
SETTINGS = {"practice": False, "seed": None, "language": "es", "category": None, "difficulty": None}


def challenge(teacher, words=TYPED):
    return ok(teacher.post("/challenges", {"game": "hangman", "settings": {"words": words}}))


def enter(pupil, card):
    return ok(pupil.post(f"/challenges/{card['id']}/sessions"))


@pytest.fixture
def sqlite_api(sqlite):
    api = Api(sqlite.fresh())
    yield api
    api.close()


def test_one_list_serves_all_and_goes_with_the_last_of_them(api):
    teacher, pupil = api.player(), api.player()
    card = challenge(teacher)
    assert card["settings"]["words"] == teacher.open("hangman", words=TYPED)["settings"]["words"] == TYPED
    session = enter(pupil, card)
    assert "words" not in session["settings"]
    assert [orjson.loads(row[0])["entries"] for row in api.sql("SELECT entries FROM lists")] == [ENTRIES]
    exported = ok(teacher.get("/me/export"))["challenges"][0]
    assert orjson.loads(exported["settings"]) == card["settings"]

    ok(teacher.delete(f"/challenges/{challenge(teacher, 'otter')['id']}"))
    assert len(api.sql("SELECT id FROM lists")) == 1
    ok(teacher.delete("/me"))
    assert pupil.act(session, "give_up")["view"]["word"] == "PINGÜINO"
    ok(pupil.delete("/me"))
    assert api.sql("SELECT id FROM lists") == []
    assert api.player().open("hangman", words=TYPED)["settings"]["words"] == TYPED  # Though still cached.
    assert len(api.sql("SELECT id FROM lists")) == 1


def test_the_row_that_a_move_rewrites_is_small_whatever_the_list(sqlite_api):
    random = Random(0)
    words = "\n".join(f"{''.join(random.choices('abcdefgh', k=9))};{'clue ' * 7}" for _ in range(2000))
    ann = sqlite_api.player()
    moved = ann.act(ann.open("hangman", words=words), "guess_letter", letter="A")
    assert moved["settings"]["words"] == words
    assert len(str(sqlite_api.sql("SELECT * FROM game_sessions"))) < 2000


def test_housekeeping_drops_a_list_that_was_left_behind(sqlite_api):
    sqlite_api.player().open("hangman", words="otter")
    challenge(sqlite_api.player())
    sqlite_api.sql("DELETE FROM challenges")
    sqlite_api.call(sqlite_api.room.housekeeping.tidy)
    assert [tuple(row) for row in sqlite_api.sql("SELECT typed FROM lists")] == [('"otter"',)]


def test_lists_of_1_0_0_keep_their_words_whatever_the_reader_becomes(databases, monkeypatch, caplog):
    url = databases.empty()
    engine = make_engine(url)
    migrate(engine, "0001")
    settings = orjson.dumps(SETTINGS | {"mode": "normal", "words": TYPED}).decode()
    rows = {"a": settings[:-9], "b": settings, "c": "[]", "d": settings}
    with engine.connect() as connection:
        connection.execute(
            text("INSERT INTO players VALUES ('t', 'T', false, 0, 0, NULL, NULL, 0, 0, false)")
        )
        connection.execute(
            text("INSERT INTO challenges VALUES (:id, 't', 'hangman', '', 0, :settings)"),
            [{"id": id, "settings": each} for id, each in rows.items()],
        )
    engine.dispose()
    monkeypatch.setattr(hangman, "read_playable", None)

    api = Api(url)
    try:
        pupil = api.player()
        session = pupil.act(enter(pupil, {"id": "d"}), "give_up")
        assert (session["view"]["word"], session["view"]["clue"]) == tuple(ENTRIES[0].values())
        assert [
            (orjson.loads(a)["entries"], orjson.loads(b)) for _, a, b in api.sql("SELECT * FROM lists")
        ] == [(ENTRIES, TYPED)]
        untouched = api.sql("SELECT id, settings FROM challenges WHERE list_id IS NULL")
        assert dict(map(tuple, untouched)) == {"a": rows["a"], "c": rows["c"]}
        assert "challenges a cannot be read" in caplog.text
    finally:
        api.close()
