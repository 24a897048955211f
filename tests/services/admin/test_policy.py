"""Invite only, what guests may do, and the notice."""

from tests.ops.helpers import at, opened
from tests.services.admin.operating import ban, chat, items, listed_table, operator, say
from tests.services.groups.competitions.driving import Night
from tests.support.players import ok, refusal


def admits(api, invite):
    reply = api.post("/players", {"invite": invite})
    assert reply.is_success or refusal(reply) == (403, "invite_needed")
    return reply.is_success


def test_a_change_holds_at_once_on_another_server(api):
    olga = operator(api)
    with opened(api.settings.database_url) as there:
        assert admits(there, None)
        ok(olga.patch("/admin/policy", {"invite_only": True, "notice": " We stop at <b>ten</b>. "}))
        assert not admits(there, None)
        assert ok(there.get("/room"))["notice"]["text"] == "We stop at <b>ten</b>."
        assert ok(there.get("/room/policy")).items() < ok(there.get("/room")).items()
        ok(at(there, olga).patch("/admin/policy", {"invite_only": False}))
    assert admits(api, None)
    assert ok(api.get("/room"))["notice"]
    assert refusal(olga.patch("/admin/policy", {"notice": "x" * 501})) == (422, "bad_notice")
    assert ok(olga.patch("/admin/policy", {"notice": None}))["notice"] is None
    assert items(olga, "/admin/log", "text")[:2] == [None, "invite_only=false"]


def test_any_link_that_brings_someone_in_is_an_invite_while_it_is_open(api):
    olga, ana, night = operator(api), api.player(), Night(api, 2)
    table = ana.open("rps", opponent="player")
    challenge = ok(ana.post("/challenges", {"game": "hangman", "settings": {"words": "cat"}}))
    seat = ok(night.director.post(f"{night.path}/entries/{night.players[0].id}/seat-link"))
    club = ok(ana.post("/clubs", {"name": "Fridays"}))
    room = ok(olga.patch("/admin/policy", {"invite_only": True}))
    invites = [
        room["invite_url"] + "&utm_source=chat",
        room["invite_code"].lower(),
        table["invite_url"] + "?fbclid=x",
        table["invite_code"],
        challenge["url"],
        club["invite_url"],
        night.code,
        seat["url"],
    ]
    assert [invite for invite in invites if not admits(api, invite)] == []
    assert not any(admits(api, each) for each in (None, "", "FIG-OWL-0000", table["id"], night.id, "?#/"))
    assert room["invite_code"] not in api.get("/room").text

    ok(olga.post("/admin/policy/invite"))
    ana.leave(table)
    ok(ana.post(f"/clubs/{club['id']}/invite"))
    ok(ana.patch(f"/challenges/{challenge['id']}", {"closed": True}))
    ok(night.director.post(f"{night.path}/end"))
    night.play_hand(night.tables()[0])
    assert night.read()["status"] == "finished"
    assert [invite for invite in invites if admits(api, invite)] == []


def test_a_banned_players_link_lets_nobody_in(sqlite_api):
    api = sqlite_api
    olga, rude, friend = operator(api), api.player(), api.player()
    table = listed_table(rude)
    friend.join(table)
    challenge = ok(rude.post("/challenges", {"game": "hangman", "settings": {"words": "cat"}}))
    ok(olga.patch("/admin/policy", {"invite_only": True}))
    ban(olga, rude)
    assert not admits(api, table["invite_code"])
    assert not admits(api, challenge["url"])


def test_guests_can_be_kept_from_listing_tables_and_from_chatting_at_listed_ones(api):
    olga, guest, member = operator(api), api.player(), api.player()
    ok(member.put("/me/password", {"password": "a long password"}))
    private, listed = listed_table(guest), listed_table(member)
    ok(olga.patch("/admin/policy", {"guests_list_tables": False, "guests_chat_at_listed": False}))
    assert items(api, "/tables", "id") == [listed["id"]]
    for refused in (
        guest.post("/sessions", {"game": "rps", "settings": {"opponent": "player"}, "listed": True}),
        guest.patch(f"/sessions/{private['id']}", {"listed": True}),
    ):
        assert refusal(refused) == (403, "guest_cannot_list")
    assert refusal(guest.post(f"/sessions/{listed['id']}/chat", {"text": "hi"})) == (403, "guest_cannot_chat")
    guest.join(listed)
    say(guest, private, "among friends")
    say(member, listed, "welcome")
    ok(guest.put("/me/password", {"password": "a long password"}))
    say(guest, listed, "thanks")
    assert chat(member, listed) == ["thanks", "welcome"]
