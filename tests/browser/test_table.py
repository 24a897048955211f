"""What the table page does for every game, tried on the simplest."""

from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, call, open_table, session_of, settled

# Timers that wait to be let go, so that a test can look at the middle of an animation.
HOLD_TIMERS = "() => { window.setTimeout = () => 0; }"


def figure(page, label):
    return page.locator(".record .figures > div", has=page.get_by_text(label, exact=True)).locator("dd")


def test_the_record_and_the_log_wait_for_the_animation_which_a_tap_skips(new_page):
    page = new_page(motion=True)
    sockets = []
    page.on("websocket", sockets.append)
    open_table(page, "rps")
    page.evaluate(HOLD_TIMERS)
    with page.expect_response("**/actions"):
        page.keyboard.press("r")
    assert session_of(page)["last_result"]
    expect(page.locator(".play-area")).to_have_attribute("aria-busy", "true")
    expect(figure(page, "Played")).to_have_text("0")
    expect(page.locator(".scroller li")).to_have_count(0)

    page.locator(".stage").click()
    expect(figure(page, "Played")).to_have_text("1")
    expect(page.locator("#announcer")).to_contain_text(page.locator(".scroller li").last.inner_text())
    assert not sockets


def test_an_action_whose_reply_is_lost_is_sent_again_and_played_once(page):
    session = open_table(page, "rps")
    allow(page, LOST_CONNECTION)
    turns = []

    def lose_the_first_reply(route):
        turns.append(route.request.post_data_json["turn"])
        reply = route.fetch(headers=route.request.all_headers() | {"sec-fetch-site": "same-origin"})
        return route.abort() if len(turns) == 1 else route.fulfill(response=reply)

    page.route("**/actions", lose_the_first_reply)
    page.keyboard.press("r")
    expect(figure(page, "Played")).to_have_text("1")
    expect(page.locator(".connection")).to_be_hidden()
    assert turns == [session["turn"]] * 2
    assert len(session_of(page)["view"]["history"]) == 1


def test_a_press_meant_for_an_old_turn_is_not_played_on_a_new_one(page):
    session = open_table(page, "rps")
    allow(page, "status of 409")
    elsewhere = call(page, "POST", f"sessions/{session['id']}/actions", {"type": "throw", "choice": "paper"})
    page.keyboard.press("r")
    expect(page.locator(".toast")).to_contain_text("that move was not played")
    settled(page, elsewhere["version"])
    assert [throw["you"] for throw in session_of(page)["view"]["history"]] == ["paper"]


def test_the_coach_is_one_tap_away_and_leaving_a_round_asks_first(page):
    ranked = open_table(page, "holdem", {"seats": 2})
    page.get_by_role("button", name="Play with the coach").click()
    expect(page.locator(".table-name .badge")).to_have_text("Practice")
    assert session_of(page)["coached"]

    page.go_back()
    expect(page.locator(".table-name .badge")).to_have_text("Unranked")
    while not (session := session_of(page))["waiting_for"]:
        call(page, "POST", f"sessions/{session['id']}/actions", {"type": "next"})
    page.reload()
    settled(page)
    page.get_by_role("button", name="Table menu").click()
    page.get_by_role("button", name="Leave the table").click()
    question = page.get_by_role("dialog", name="Leave this table?")
    expect(question).to_contain_text("in the middle of a round")
    question.get_by_role("button", name="Leave the table").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pull up a chair.")
    assert call(page, "GET", f"sessions/{ranked['id']}")["status"] == "finished"
