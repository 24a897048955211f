"""Live updates arrive once and in order, by whatever way is open."""

from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, join_table, settled

OPENING = ["Rival sits down.", "You sit down.", "Play begins."]


def refuse_sockets(page):
    page.context.route_web_socket("**/live*", lambda socket: socket.close())


def match(server, page):
    rival = server.player("Rival")
    table = rival.open("rps", opponent="player", turn_seconds=None)
    join_table(page, table, "Ana")
    return rival, f"/sessions/{table['id']}"


def is_long_poll(request):
    return "wait=25" in request.url


def test_without_a_socket_the_long_poll_tells_each_event_once(page, server):
    refuse_sockets(page)
    with page.expect_request(is_long_poll):
        rival, path = match(server, page)
    for paused in (True, False, True, False):
        version = rival.patch(path, {"paused": paused}).json()["version"]
    settled(page, version)
    expect(page.get_by_role("group", name="Log of play").locator("li")).to_have_text(
        OPENING + ["The table is paused.", "Play resumes."] * 2
    )


def test_seven_tabs_on_the_long_poll_leave_room_for_a_move(new_page, server):
    page = new_page(width=320, height=480)
    refuse_sockets(page)
    rival, path = match(server, page)
    tabs = [page, *(page.context.new_page() for _ in range(6))]
    held = set()
    page.context.on("request", lambda request: is_long_poll(request) and held.add(request))
    page.context.on("requestfinished", lambda request: held.discard(request))
    page.context.on("requestfailed", lambda request: held.discard(request))
    for tab in tabs[1:]:
        with tab.expect_request(is_long_poll):
            tab.goto(page.url)
    with tabs[-2].expect_request(lambda request: "wait=0" in request.url):
        pass
    assert len(held) <= 1

    rival.post(f"{path}/actions", {"type": "throw", "choice": "rock"})
    page.keyboard.press("p")
    for tab in tabs:
        expect(tab.locator("#announcer")).to_contain_text("You win")


def test_a_table_says_that_the_server_is_gone_and_catches_up_when_it_is_back(new_page, own_server):
    server = own_server()
    page = new_page(url=server.url)
    allow(page, LOST_CONNECTION)
    rival, path = match(server, page)
    server.kill()
    expect(page.get_by_text("Connection lost").first).to_be_visible()
    server.start()
    rival.patch(path, {"paused": True})
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(page.locator(".connection")).to_be_hidden()
    expect(page.get_by_role("group", name="Log of play").locator("li")).to_have_text(
        [*OPENING, "The table is paused."]
    )
