"""Muting and reporting."""

from tapete.services.accounts import mutes
from tapete.services.admin.moderation import reports
from tapete.services.common.times import DAY
from tapete.store.models import Player
from tests.services.admin.operating import ban, chat, items, listed_table, operator, say
from tests.support.players import ok, refusal
from tests.support.tables import poker_night


def report_line(player, session, line, **more):
    return player.post("/reports", {"session_id": session["id"], "version": line["version"], **more})


def test_a_mute_is_for_its_maker_alone(api, monkeypatch):
    session, (ana, ben, cyd) = poker_night(api)
    say(ana, session, "noise")
    say(cyd, session, "hello")
    for _ in range(2):
        ok(ben.put(f"/me/mutes/{ana.id}", None))
    assert [chat(each, session) for each in (ben, ana)] == [["hello"], ["hello", "noise"]]
    assert items(ben, "/me/mutes", "name") == ["Ana"]
    assert refusal(ben.put(f"/me/mutes/{ben.id}", None))[0] == 409
    assert refusal(ben.put("/me/mutes/x", None)) == (404, "unknown_player")
    monkeypatch.setattr(mutes, "MAX_MUTES", 1)
    assert refusal(ben.put(f"/me/mutes/{cyd.id}", None)) == (409, "too_many_mutes")
    ok(ben.delete(f"/me/mutes/{ana.id}"))
    assert chat(ben, session) == ["hello", "noise"]


def test_a_report_keeps_its_text_when_its_author_goes_and_nothing_else_of_them_stays(api):
    olga = operator(api)
    session, (rude, ben, cyd) = poker_night(api, ("Rudolf", "Ben", "Cyd"))
    line = say(rude, session, "an insult")
    for _ in range(2):
        ok(report_line(ben, session, line, reason="Uncalled for"))
    ok(rude.post("/reports", {"player_id": cyd.id, "reason": "Rudolf objects"}))
    ok(rude.put(f"/me/mutes/{ben.id}", None))
    ok(ben.put(f"/me/mutes/{rude.id}", None))
    ok(olga.delete(f"/admin/players/{rude.id}/name"))

    export = rude.get("/me/export")
    parts = ("reports_made", "reports_received", "operator_actions_received")
    assert [[row["text"] for row in ok(export)[part]] for part in parts] == [
        ["Cyd"],
        ["an insult"],
        ["Rudolf"],
    ]
    assert [row["muted_id"] for row in ok(export)["mutes"]] == [ben.id]
    assert "Uncalled" not in export.text

    ok(rude.delete("/me"))
    made, received = items(olga, "/admin/reports")
    assert (received["text"], received["player"], received["reporter"]["name"]) == ("an insult", None, "Ben")
    assert (made["reporter"], made["reason"], items(ben, "/me/mutes")) == (None, None, [])
    assert (
        "rudolf" not in str([api.sql(f"SELECT * FROM {table}") for table in Player.metadata.tables]).lower()
    )
    ok(olga.post(f"/admin/reports/{received['id']}/close"))
    assert items(olga, "/admin/reports", "id") == [made["id"]]


def test_an_action_closes_the_reports_that_it_answers(api):
    olga, host, rude, other = operator(api), api.player(), api.player("Plain"), api.player()
    ok(rude.put("/me/password", {"password": "a long password"}))
    race = listed_table(host, game="hangman", seats=5)
    ok(host.patch(f"/sessions/{race['id']}", {"chat": True}))
    rude.join(race, name="Rude racer")
    lines = [say(rude, race, text) for text in ("one", "two", "three")]
    for reporter in (host, other):
        ok(reporter.post("/reports", {"player_id": rude.id, "session_id": race["id"]}))
        for line in lines:
            ok(report_line(reporter, race, line))

    def queue():
        return set(items(olga, "/admin/reports", "text"))

    assert queue() == {"Rude racer", "one", "two", "three"}
    ok(olga.post(f"/admin/reports/{items(olga, '/admin/reports', 'id')[0]}/close"))
    ok(olga.delete(f"/admin/sessions/{race['id']}/chat/{lines[0]['version']}"))
    assert queue() == {"Rude racer", "two"}
    ok(olga.delete(f"/admin/players/{rude.id}/name"))
    assert queue() == {"two"}
    ban(olga, rude)
    assert (queue(), len(items(olga, "/admin/reports", closed=True))) == (set(), 8)
    api.now += 91 * DAY
    api.call(api.room.housekeeping.tidy)
    assert items(olga, "/admin/reports", closed=True) == []


def test_reports_are_refused_for_what_cannot_be_seen_and_past_their_limits(sqlite_api, monkeypatch):
    api = sqlite_api
    session, (ana, ben, cyd) = poker_night(api)
    line = say(ana, session, "private")
    assert refusal(report_line(api.player(), session, line)) == (404, "unknown_session")
    assert refusal(report_line(ben, session, {"version": 999})) == (404, "unknown_chat_line")
    assert refusal(report_line(ana, session, line))[0] == 409
    assert refusal(ben.post("/reports", {})) == (422, "malformed")
    monkeypatch.setattr(reports, "MAX_OPEN_REPORTS_PER_PLAYER", 1)
    monkeypatch.setattr(reports, "MAX_OPEN_REPORTS", 2)
    for player in (ben, cyd):
        ok(report_line(player, session, line))
    assert refusal(ben.post("/reports", {"player_id": ana.id})) == (409, "too_many_reports")
    assert refusal(ana.post("/reports", {"player_id": ben.id})) == (409, "reports_full")
