from tapete.services.accounts.passwords import FREE_TRIES
from tapete.services.accounts.tokens import DEVICE_LINK_SECONDS
from tapete.store.models import Player
from tests.support.players import Visitor, ok, refusal
from tests.support.tables import ledger, play_out, poker_night, throws

PASSWORD = "correct horse"
OWN_PAGE = {"Origin": "http://testserver"}


def with_password(api, name):
    player = api.player(name)
    ok(player.put("/me/password", {"password": PASSWORD}))
    return player


def log_in(api, name, password=PASSWORD):
    return api.post("/login", {"name": name, "password": password})


def test_a_guest_needs_nothing_and_no_secret_is_stored_as_it_is(api):
    guest = ok(api.post("/players"))
    assert guest["name"]
    assert ok(Visitor(api.http, guest["token"]).get("/me"))["id"] == guest["id"]
    with_password(api, "Ana")
    stored = str(api.sql("SELECT * FROM tokens") + api.sql("SELECT * FROM players"))
    assert guest["token"] not in stored
    assert PASSWORD not in stored
    assert "$argon2id$" in stored


def test_names_are_tidied_or_refused(api):
    assert api.player("  Jose\u0301   María ").name == "José María"
    assert api.player("<img src=x>").name == "<img src=x>"
    for name in ("", "   ", "x" * 33, "a" + "\u0301\u0323" * 20_000, "a\x07", "a\u202eb", "\u3164"):
        assert refusal(api.post("/players", {"name": name})) == (422, "bad_name"), name


def test_a_new_name_shows_at_open_tables_and_on_the_boards(api):
    ana = api.player("Ana")
    session = throws(api, ana, "w")
    ok(ana.patch("/me", {"name": "Anita"}))
    assert ana.read(session)["seats"][0]["name"] == "Anita"
    assert ana.read(session)["turn"] == session["turn"]
    assert ok(api.get("/leaderboards/rps"))["items"][0]["player"]["name"] == "Anita"


def test_only_a_password_reserves_a_name_in_any_case_or_form(api):
    earlier = api.player("José")
    owner = with_password(api, "JOSÉ")
    for name in ("josé", "Jose\u0301", "Ｊosé", "Jo\u200dsé"):
        assert refusal(api.post("/players", {"name": name})) == (409, "name_taken"), name
        assert refusal(api.player().patch("/me", {"name": name})) == (409, "name_taken"), name
        assert ok(log_in(api, name))["id"] == owner.id
    assert refusal(earlier.put("/me/password", {"password": PASSWORD})) == (409, "name_taken")
    ok(owner.patch("/me", {"name": "Pepe"}))
    assert ok(log_in(api, "pepe"))["id"] == owner.id
    ok(earlier.put("/me/password", {"password": PASSWORD}))


def test_changing_a_password_needs_the_old_one_and_logs_out_other_devices(api):
    ana = with_password(api, "Ana")
    phone = Visitor(api.http, ok(log_in(api, "Ana"))["token"])
    program = Visitor(api.http, ok(ana.post("/me/tokens"))["token"])
    change = {"password": "battery staple"}
    assert refusal(ana.put("/me/password", change)) == (403, "wrong_password")
    assert refusal(ana.put("/me/password", {"password": "short", "current_password": PASSWORD})) == (
        422,
        "bad_password",
    )
    ok(ana.put("/me/password", change | {"current_password": PASSWORD}))
    assert [visitor.get("/me").status_code for visitor in (ana, phone, program)] == [200, 401, 200]
    assert refusal(log_in(api, "Ana")) == refusal(log_in(api, "Nobody")) == (401, "wrong_password")
    ok(log_in(api, "Ana", "battery staple"))


def test_guessing_slows_one_account_and_no_other(api):
    with_password(api, "Ana")
    with_password(api, "Ben")
    assert {log_in(api, "Ana", "guess").status_code for _ in range(FREE_TRIES)} == {401}
    slowed = log_in(api, "Ana")
    assert refusal(slowed) == (429, "login_slowed")
    ok(log_in(api, "Ben"))
    api.advance(int(slowed.headers["retry-after"]))
    ok(log_in(api, "Ana"))
    assert log_in(api, "Ana", "guess").status_code == log_in(api, "Ana", "guess").status_code == 401


def test_api_tokens_are_shown_once_and_revoked_only_by_their_owner(api):
    ana = api.player()
    made = ok(ana.post("/me/tokens", {"label": "My bot"}))
    program = Visitor(api.http, made.pop("token"))
    assert ok(program.get("/me/tokens"))["items"] == [made]
    assert refusal(api.player().delete(f"/me/tokens/{made['id']}")) == (404, "unknown_token")
    ok(ana.delete(f"/me/tokens/{made['id']}"))
    assert program.get("/me").status_code == 401
    ok(ana.post("/logout"))
    assert ana.get("/me").status_code == 401


def test_a_move_link_works_once_for_a_while_and_keeps_the_seat(api):
    session, (ana, *_) = poker_night(api, turn_seconds=None)
    link = ok(ana.post("/me/move-links"))
    assert link["url"] == f"http://testserver/move#{link['code']}"
    assert Visitor(api.http, link["code"]).get("/me").status_code == 401
    moved = Visitor(api.http, ok(api.post("/move", {"code": link["code"]}))["token"])
    assert ok(moved.get(f"/sessions/{session['id']}"))["view"] == session["view"]
    late = ok(ana.post("/me/move-links"))
    api.advance(DEVICE_LINK_SECONDS + 1)
    for code in (link["code"], late["code"], ana.token):
        assert refusal(api.post("/move", {"code": code})) == (404, "unknown_move_link")


def test_the_cookie_goes_only_to_the_rooms_pages_and_works_only_from_them(api):
    for headers in ({}, {"Origin": "http://elsewhere.example"}):
        assert "set-cookie" not in api.post("/players", headers=headers).headers
    cookie = api.post("/players", headers=OWN_PAGE).headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie  # Or it would not work at a plain-HTTP address.
    for headers in (
        {"Origin": "http://elsewhere.example"},
        {"Origin": "http://testserver:81"},
        {"Origin": "null"},
        OWN_PAGE | {"Sec-Fetch-Site": "same-site"},
    ):
        assert refusal(api.post("/sessions", {"game": "rps"}, headers=headers)) == (403, "foreign_origin")
    ok(api.post("/sessions", {"game": "rps"}, headers=OWN_PAGE))
    ok(api.post("/logout", headers=OWN_PAGE))
    assert ok(api.get("/room"))["player"] is None


def test_my_data_downloads_whole(api):
    session, (ana, *_) = poker_night(api)
    ok(ana.post(f"/sessions/{session['id']}/chat", {"text": "hola"}))
    throws(api, ana, "wl")
    data = ok(ana.get("/me/export"))
    assert (data["player"]["name"], data["chat"][0]["text"], data["transfers"][0]["chips"]) == (
        "Ana",
        "hola",
        2000,
    )
    assert [round["outcome"] for round in data["rounds"]] == ["lost", "won"]
    assert (len(data["sessions"]), data["stats"]["rps"]["played"]) == (2, 2)
    assert ok(api.player().get("/me/export"))["rounds"] == []


def test_deleting_me_leaves_an_anonymous_seat_and_no_trace_of_the_name(api):
    session, players = poker_night(api, ("Zacarías", "Ben", "Cyd"))
    gone, ben, cyd = players
    at = f"/sessions/{session['id']}"
    ok(gone.put("/me/password", {"password": PASSWORD}))
    ok(gone.post(f"{at}/chat", {"text": "a secret remark"}))
    throws(api, gone, "w", opponent="adaptive")
    api.run_out(play_out(session, players))
    shared = ok(gone.post(f"{at}/rounds/1/share"))

    ok(gone.delete("/me"))
    play_out(session, [ben, cyd])
    assert gone.get("/me").status_code == log_in(api, "Zacarías").status_code == 401
    assert (
        api.get(f"/replays/{shared['code']}").status_code
        == api.get(f"/players/{gone.id}/stats").status_code
        == 404
    )
    assert ok(api.get("/leaderboards/rps", board="adaptive"))["items"] == []
    assert {seat["name"] for seat in ok(ben.get(f"{at}/rounds/1"))["seats"]} == {None, "Ben", "Cyd"}
    assert sum(line["net"] for line in ledger(ben, session)["lines"]) == 0
    everything = str([api.sql(f"SELECT * FROM {table}") for table in Player.metadata.tables])
    assert "Zacarías" not in everything
    assert "a secret remark" not in everything
    assert api.differences() == []
