from random import Random

from tapete.services.admin import housekeeping, personal_data
from tapete.services.admin.erasure import batches
from tapete.services.admin.erasure import players as erasure
from tapete.services.common.times import DAY
from tapete.store.models import Player
from tests.support.api import Api
from tests.support.players import ok
from tests.support.server import wait_until

HISTORY = ("game_sessions", "members", "moves", "rounds", "transfers", "results", "statistics", "memories")


def rows_left(api):
    return sum(api.sql(f"SELECT count(*) FROM {table}")[0][0] for table in (*HISTORY, "players"))


def everything(api):
    return str([api.sql(f"SELECT * FROM {table}") for table in Player.metadata.tables])


async def nothing(*_):
    pass


def test_the_name_goes_at_once_and_the_history_in_batches_that_outlast_a_restart(api, monkeypatch):
    gone = api.player("Zacarías")
    gone.play_rounds(gone.open("blackjack"), 10, Random(1))
    monkeypatch.setattr(batches, "BATCH", 4)
    monkeypatch.setattr(erasure, "BATCHES_AT_ONCE", 1)
    with monkeypatch.context() as stopped:
        stopped.setattr(erasure.Erasure, "finish", nothing)
        ok(gone.delete("/me"))
        assert api.sql("SELECT name FROM players") == [("",)]
        assert (gone.get("/me").status_code, api.get(f"/players/{gone.id}/stats").status_code) == (401, 404)
        assert ok(api.get("/leaderboards/blackjack"))["items"] == []
        while api.sql("SELECT count(*) FROM results")[0][0] == 10:
            before = rows_left(api)
            api.call(api.room.erasure.erase, gone.id)
            assert 0 < before - rows_left(api) <= 12
            assert api.differences() == []
    assert rows_left(api)
    api.restart()
    wait_until(lambda: not rows_left(api), "the history is gone")


def test_an_unreadable_table_neither_stops_a_deletion_nor_keeps_the_name(api):
    gone = api.player("Zacarías")
    gone.open("holdem", bots=0)
    gone.open("blackjack")
    api.sql("UPDATE game_sessions SET state = '[', version = version + 1")
    ok(gone.delete("/me"))
    assert api.sql("SELECT game FROM game_sessions") == [("holdem",)]
    assert api.sql("SELECT * FROM players") == []
    assert "Zacarías" not in everything(api)


def test_an_export_is_the_same_in_slices_of_any_size(api, monkeypatch):
    player = api.player()
    for number in range(3):
        session = player.play_rounds(player.open("blackjack"), 1, Random(1))
        ok(player.post(f"/sessions/{session['id']}/rounds/1/share"))
        ok(player.post("/challenges", {"game": "hangman", "settings": {"words": "uno"}}))
        shared = player.open("holdem", bots=0)
        ok(player.post(f"/sessions/{shared['id']}/chat", {"text": f"line {number}"}))
    whole = ok(player.get("/me/export"))
    parts = ("sessions", "transfers", "chat", "shared_links", "challenges", "rounds")
    assert [len(whole[part]) for part in parts] == [6, 6, 3, 3, 3, 3]
    monkeypatch.setattr(personal_data, "ROWS_AT_A_TIME", 2)
    monkeypatch.setattr(personal_data, "CHALLENGES_AT_A_TIME", 1)
    assert ok(player.get("/me/export")) == whole


def test_idle_guests_go_soon_after_a_start(sqlite, monkeypatch):
    api = Api(sqlite.fresh(), keep_guests_days=30)
    try:
        api.player()
        monkeypatch.setattr(housekeeping, "FIRST_SECONDS", 0)
        api.restart(down_for=31 * DAY)
        wait_until(lambda: not rows_left(api), "the guest is gone")
    finally:
        api.close()
