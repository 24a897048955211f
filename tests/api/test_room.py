"""Settings, rate limits, and the files of the pages."""

import mimetypes
from urllib.robotparser import RobotFileParser

from tapete.api import rates
from tests.ops.helpers import opened
from tests.support.players import ok, refusal
from tests.support.tables import poker_night


def test_games_lists_presets_that_can_be_played(api):
    games = ok(api.get("/games"))["items"]
    assert [game["id"] for game in games] == ["blackjack", "hangman", "rps", "holdem"]
    assert list(games[0]["presets"]) == ["casino", "classic", "maverick"]
    ana = api.player()
    for game in games:
        assert "practice" in game["settings_schema"]["properties"]
        for settings in game["presets"].values():
            assert ana.open(game["id"], **settings)["game"] == game["id"]
    assert ok(api.http.get("/healthz")) == {"status": "ok"}


def test_a_game_can_be_switched_off(make_api):
    api = make_api(games="hangman, rps")
    assert (
        ok(api.get("/room"))["games"]
        == [game["id"] for game in ok(api.get("/games"))["items"]]
        == ["hangman", "rps"]
    )
    assert refusal(api.player().post("/sessions", {"game": "holdem"})) == (422, "unknown_game")
    assert api.post("/holdem/equity", {"hands": ["AsAh", "KdKc"]}).status_code == 404
    assert api.get("/leaderboards/holdem").status_code == 404


def test_registration_can_be_closed(make_api):
    api = make_api(registration="closed")
    assert refusal(api.post("/players")) == (403, "registration_closed")
    assert ok(api.get("/room"))["registration_open"] is False


def test_the_public_url_is_the_base_of_links_and_gives_the_sub_path(make_api):
    api = make_api(public_url="https://games.example/arcade/")
    session = api.player().open("rps", opponent="player")
    assert session["invite_url"] == f"https://games.example/arcade/join/{session['invite_code']}"
    for path in ("/arcade", "/arcade/table/x", "/table/x"):
        assert '<base href="/arcade/"' in api.http.get(path).text
    made = api.http.post("/arcade/api/v1/players", headers={"Origin": "https://games.example"})
    assert {"Path=/arcade", "Secure"} < set(made.headers["set-cookie"].split("; "))


def test_only_the_set_origins_may_call_from_a_browser(make_api):
    api = make_api(cors_origins="https://bots.example")

    def allowed(origin):
        asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
        reply = api.request("OPTIONS", "/sessions", headers=asking | {"Origin": origin})
        assert "access-control-allow-credentials" not in reply.headers
        return reply.headers.get("access-control-allow-origin")

    assert (allowed("https://bots.example"), allowed("https://other.example")) == (
        "https://bots.example",
        None,
    )


def test_a_class_joins_from_one_address_with_typing_mistakes(make_api):
    api = make_api(rate_limits=True)
    tables = [api.player(f"Host {n}").open("holdem", seats=9, bots=0) for n in range(5)]
    for n in range(35):
        pupil = api.player(f"Pupil {n}")
        for _ in range(3):
            assert pupil.post("/join", {"code": "FIG-OWL-48"}).status_code == 404
        assert pupil.join(tables[n % 5])["seat"] is not None


def test_a_flood_is_slowed_for_its_sender_alone(make_api):
    api = make_api(rate_limits=True)
    session, (ana, ben, _) = poker_night(api)

    def say(player):
        return player.post(f"/sessions/{session['id']}/chat", {"text": "spam"})

    assert {say(ana).status_code for _ in range(rates.CHAT.burst)} == {201}
    slowed = say(ana)
    assert refusal(slowed) == (429, "rate_limited")
    ok(say(ben))
    api.advance(int(slowed.headers["retry-after"]))
    assert [say(ana).status_code for _ in range(2)] == [201, 429]


def test_pages_revalidate_under_a_policy_with_no_inline_code(calculators):
    http = calculators.http
    for path in ("/", "/docs", "/table/anything", "/static/shell/types.js", "/openapi.json"):
        reply = http.get(path)
        assert (reply.status_code, reply.headers["cache-control"]) == (200, "no-cache")
        assert http.get(path, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304
    policy = http.get("/").headers["content-security-policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    for path in ("/static/none.js", "/static/shell", "/static/%2e%2e/package.json", "/static//etc/passwd"):
        assert refusal(http.get(path)) == (404, "not_found"), path


def test_files_are_compressed_and_typed_whatever_the_system_says(sqlite):
    mimetypes.add_type("text/plain", ".js")
    with opened(sqlite.fresh(), base_path="/arcade") as api:
        for path in ("/static/games/index.js", "/arcade/static/games/index.js"):
            reply = api.http.get(path)
            assert reply.headers["content-type"].startswith("text/javascript")
            assert (reply.headers["content-encoding"], reply.headers["vary"]) == ("gzip", "Accept-Encoding")
            assert reply.content == api.http.get(path, headers={"Accept-Encoding": "identity"}).content
        assert "content-security-policy" in api.http.get("/static/index.html").headers


def test_crawlers_get_a_robots_file_and_no_page_in_place_of_another_file(calculators):
    reply = calculators.http.get("/robots.txt")
    assert reply.headers["content-type"].startswith("text/plain")
    (robots := RobotFileParser()).parse(reply.text.splitlines())
    assert [robots.can_fetch("*", path) for path in ("/docs", "/join/FIG-OWL-48")] == [True, False]
    for path in ("/sitemap.xml", "/.well-known/security.txt"):
        assert refusal(calculators.http.get(path)) == (404, "not_found")


def test_a_link_too_long_for_a_qr_code_is_refused_and_not_cut_short(calculators):
    ana = calculators.player()
    path = f"/sessions/{ana.open('rps', opponent='player')['id']}/invite.svg"
    assert refusal(ana.request("GET", path, headers={"Host": "a" * 1000})) == (422, "malformed")
