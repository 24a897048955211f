import pytest

from tapete.services.common.times import DAY
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal

pytestmark = sqlite_only


@pytest.fixture(params=["state = '{\"hand\": 1}'", "progress = 'x'", "settings = '[]'", "game = 'gone'"])
def damaged(api, request):
    """A player, their broken table and their healthy one, both listed."""
    ana = api.player("Anastasia")
    asked = {"game": "holdem", "settings": {"seats": 6, "bots": 0}, "listed": True}
    broken, healthy = (ok(ana.post("/sessions", asked))["id"] for _ in range(2))
    api.sql(f"UPDATE game_sessions SET {request.param}, version = 99 WHERE id = '{broken}'")
    return ana, broken, healthy


def test_a_broken_table_alone_is_reported_and_is_logged_once(api, damaged, caplog):
    ana, broken, healthy = damaged
    assert [table["id"] for table in ok(api.get("/tables"))["items"]] == [healthy]
    mine = ok(ana.get("/sessions?status=open"))
    assert ([table["id"] for table in mine["items"]], mine["broken"]) == ([healthy], [broken])
    assert refusal(ana.get(f"/sessions/{broken}")) == (500, "broken_session")
    assert refusal(api.player().get(f"/sessions/{broken}")) == (404, "unknown_session")
    api.advance(2 * DAY)
    assert [broken in line for line in api.differences()] == [True]
    assert caplog.text.count(broken) == 1


def test_its_player_can_rename_leave_and_delete_themself(api, damaged):
    ana, broken, healthy = damaged
    ok(ana.patch("/me", {"name": "Bea"}))
    assert ana.read({"id": healthy})["seats"][0]["name"] == "Bea"
    assert ana.delete(f"/sessions/{broken}/seats/me").status_code == 204
    assert ok(ana.get("/sessions?status=open"))["broken"] == []
    assert ana.delete("/me").status_code == 204
    stored = str(api.sql("SELECT progress FROM game_sessions"))
    assert "Anastasia" not in stored
    assert ana.id not in stored
