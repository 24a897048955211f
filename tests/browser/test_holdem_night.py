from itertools import combinations

from playwright.sync_api import expect

from tests.browser.helpers import (
    LOST_CONNECTION,
    allow,
    call,
    check_page,
    join_table,
    open_table,
    session_of,
    settled,
)

BOXES = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  return { left, top, right, bottom, name: each.className, seat: each.closest("[data-seat]")?.dataset.seat };
})"""


def cards_on(page, place):
    return page.locator(f"{place} .card").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")


def move(page, type):
    """Press a move's button, and give the version that it made."""
    before = session_of(page)["version"]
    page.locator(f"[data-action={type}]").click()
    settled(page, before + 1)
    return session_of(page)["version"]


def test_three_players_play_hands_through_a_reload_and_a_restart(new_page, own_server):
    server = own_server()
    ana, bo, cy = pages = [new_page(url=server.url, width=360, height=740) for _ in range(3)]
    session = open_table(ana, "holdem", {"seats": 3, "bots": 0, "turn_seconds": 600}, name="Ana")
    join_table(bo, session, "Bo")
    join_table(cy, session, "Cy")
    call(ana, "POST", f"sessions/{session['id']}/actions", {"type": "start"})

    bo.get_by_label("Amount to bet").and_(bo.locator("input")).fill("75")
    version = move(bo, "raise")
    hands = [session_of(page)["view"]["hole_cards"] for page in pages]
    for page, hand in zip(pages, hands, strict=True):
        allow(page, LOST_CONNECTION)
        settled(page, version)
        assert sorted(cards_on(page, ".holdem-seats")) == sorted([*hand, *["back"] * 4])

    cy.reload()
    expect(cy.locator("[data-action=call]")).to_contain_text("65")
    assert cards_on(cy, ".own") == hands[2]
    expect(cy.get_by_role("group", name="Log of play").locator("li").last).to_have_text("Bo raises to 75.")
    move(cy, "call")
    move(ana, "call")

    server.restart()
    ana.get_by_role("button", name="Check or fold").click()
    cy.get_by_role("button", name="½ pot").click()
    cy.locator("[data-action=bet]").click()
    expect(bo.locator("[data-action=call]")).to_contain_text("113")
    expect(bo.locator("[data-seat='0'] .holdem-remark")).to_have_text("Fold")
    assert cards_on(bo, ".own") == hands[1]
    settled(cy, move(bo, "fold"))

    # The table deals the second hand by itself, and they play it to a showdown.
    move(cy, "fold")
    ana.get_by_role("button", name="All in").click()
    move(ana, "raise")
    call(ana, "POST", f"sessions/{session['id']}/end")
    version = move(bo, "call")
    for page in pages:
        settled(page, version)
        assert len(cards_on(page, ".holdem-board")) == 5
        assert page.locator(".holdem-table .card.lifted").count() >= 5
        assert cards_on(page, "[data-seat='0']") == session_of(ana)["view"]["hole_cards"]
    assert sorted(seat["chips"] for seat in session_of(cy)["seats"]) in ([0, 2150, 3850], [1925, 1925, 2150])


def test_nine_seats_fit_a_phone_and_a_desktop_without_overlap(page, server):
    session = open_table(page, "holdem", {"seats": 9, "bots": 0, "turn_seconds": 600}, name="<img src=x>")
    guests = [server.player(f"A rather long name {number}") for number in range(8)]
    for guest in guests:
        guest.join(session)
    call(page, "POST", f"sessions/{session['id']}/actions", {"type": "start"})
    guests[0].act(session, "raise", amount=1250)
    for guest in guests[1:]:
        version = guest.act(session, "call")["version"]
    settled(page, version)
    expect(page.locator(".own .holdem-name")).to_have_text("<img src=x>")
    check_page(page)
    for width, height in [
        (320, 520),
        (320, 568),
        (360, 740),
        (568, 320),
        (740, 360),
        (768, 1024),
        (1440, 900),
    ]:
        page.set_viewport_size({"width": width, "height": height})
        parts = page.evaluate(
            BOXES, ".holdem-plate, .holdem-cards, .holdem-bet, .holdem-board[role], .holdem-pot"
        )
        [stage] = page.evaluate(BOXES, ".stage")
        for part in parts:
            assert stage["left"] <= part["left"] < part["right"] <= stage["right"], (width, part)
            assert stage["top"] <= part["top"] < part["bottom"] <= stage["bottom"], (width, part)
        for one, other in combinations(parts, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
            tucked = one["seat"] is not None and one["seat"] == other["seat"] and "bet" not in other["name"]
            assert tucked or min(across, down) <= 1, (width, one, other)


def test_a_press_that_began_on_a_small_call_does_not_call_a_big_raise(page, server):
    rival = server.player()
    session = rival.open("holdem", seats=2, bots=0, turn_seconds=600)
    join_table(page, session)
    settled(page, rival.act(session, "start")["version"])
    page.locator("[data-action=call]").hover()
    page.mouse.down()
    call(page, "POST", f"sessions/{session['id']}/actions", {"type": "call"})  # As from another tab.
    raised = rival.act(session, "raise", amount=900)
    expect(page.locator("[data-action=call]")).to_contain_text("880")
    expect(page.locator(".holdem-controls.settling")).to_have_count(0)
    page.mouse.up()
    settled(page, raised["version"])
    assert session_of(page)["version"] == raised["version"]


def test_a_tournament_takes_no_latecomer_and_ends_with_its_champion(page, server):
    session = open_table(page, "holdem", {"seats": 3, "bots": 0, "blinds_rise_every": 5}, name="Ana")
    rival = server.player()
    rival.join(session)
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator(".curtain")).to_be_hidden()
    expect(page.get_by_role("button", name="Add a bot")).to_have_count(0)
    rival.leave(session)
    expect(page.locator(".curtain h2")).to_have_text("You win the tournament")
    expect(page.locator(".holdem-places li").first).to_contain_text("Ana")
