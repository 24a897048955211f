"""What allows a change is checked as it is made, so another that gets in first cannot be missed."""

import pytest

from tapete.services.play.hosting import Adjustments
from tests.support.players import ok, refusal
from tests.support.tables import poker_night


def just_before_the_next_change(api, rival, *arguments):
    tables = api.room.tables

    async def overtaken(*given, **options):
        del tables.change
        await rival(*arguments)
        return await tables.change(*given, **options)

    tables.change = overtaken


@pytest.mark.parametrize("asks", ["for a seat", "by code", "to watch", "to leave"])
def test_a_player_whom_the_host_removes_at_that_moment_stays_out(api, asks):
    session, (ana, ben, _) = poker_night(api)
    path, code = f"/sessions/{session['id']}", session["invite_code"]
    just_before_the_next_change(api, api.room.hosting.remove, session["id"], ana.id, 1)
    reply = {
        "for a seat": lambda: ben.post(f"{path}/seats"),
        "by code": lambda: ben.post("/join", {"code": code}),
        "to watch": lambda: ben.post("/join", {"code": code, "watch": True}),
        "to leave": lambda: ben.delete(f"{path}/seats/me"),
    }[asks]()
    assert reply.status_code == {"for a seat": 404, "to leave": 204}.get(asks, 403)
    assert ana.read(session)["seats"][1]["leaving"]
    assert refusal(ben.post("/join", {"code": code})) == (403, "removed")


def test_a_stranger_gets_no_seat_at_a_table_that_is_unlisted_at_that_moment(api):
    session, (ana, *_) = poker_night(api)
    path, stranger = f"/sessions/{session['id']}", api.player()
    ok(ana.patch(path, {"listed": True}))
    just_before_the_next_change(
        api, api.room.hosting.adjust, session["id"], ana.id, Adjustments(listed=False)
    )
    assert refusal(stranger.post(f"{path}/seats")) == (404, "unknown_session")


def test_two_who_take_one_name_at_once_do_not_share_it_at_a_table(api):
    session, (ana, ben) = poker_night(api, ("Ana", "Ben"))
    just_before_the_next_change(api, api.room.renaming.rename, ana.id, "Zoe")
    ok(ben.patch("/me", {"name": "Zoe"}))
    assert [seat["name"] for seat in ana.read(session)["seats"]] == ["Zoe", "Ben"]
