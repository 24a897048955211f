"""A host who does not play, and a friend who waits for a seat."""

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, join_table, open_table, session_of
from tests.support.players import ok


def controls(host, part="Table"):
    host.get_by_role("button", name="Host controls").click()
    sheet = host.get_by_role("dialog", name="Host controls")
    sheet.get_by_role("radio", name=part).check()
    return sheet


def test_a_host_runs_the_night_from_a_phone_without_a_seat(new_page, server):
    host, friend = new_page(width=360, height=560), new_page(locale="es-ES", width=360, height=560)
    table = open_table(host, "holdem", {"seats": 2, "bots": 0, "turn_seconds": None, "deal_seconds": 0})
    path = f"/sessions/{table['id']}"
    controls(host, "People").get_by_role("button", name="Host without a seat").click()
    expect(host.get_by_text("You are hosting, without a seat.")).to_be_visible()
    ben, cyd = server.player("Ben"), server.player("Cyd")
    ben.join(table), cyd.join(table)
    host.get_by_role("button", name="Start the game").click()
    expect(host.locator(".curtain")).to_be_hidden()

    sheet = controls(host)
    sheet.get_by_label("Title").fill("<i>Friday</i>")
    host.keyboard.press("Enter")
    expect(host.locator("h1")).to_have_text("<i>Friday</i>")
    check_page(host)
    sheet.get_by_role("button", name="New invite").click()
    host.get_by_role("button", name="Replace it").click()
    link = host.get_by_label("Invite link", exact=True).input_value()
    assert table["invite_code"] not in link
    host.keyboard.press("Escape")

    friend.goto(link)
    friend.get_by_label("Tu nombre").fill("Dee")
    friend.get_by_role("button", name="Esperar asiento").click()
    expect(friend.get_by_text("El próximo asiento libre es tuyo.")).to_be_visible()
    expect(friend.get_by_role("button", name="Controles del anfitrión")).to_have_count(0)
    friend.get_by_role("button", name="Chat").click()
    friend.get_by_label("Mensaje").fill("hola")
    friend.keyboard.press("Enter")
    expect(host.locator(".chat li")).to_have_text("Dee hola")
    controls(host).get_by_role("switch", name="Chat").click()
    expect(friend.get_by_text("El chat está desactivado")).to_be_visible()
    friend.keyboard.press("Escape")

    allow(host, "status of 409")
    sheet.get_by_role("radio", name="Next round").check()
    apply = sheet.get_by_role("button", name="Change from the next round")
    sheet.get_by_label("Big blind", exact=True).fill("5000")
    apply.click()
    expect(sheet).to_contain_text("That is above every stack")
    sheet.get_by_label("Big blind", exact=True).fill("50")
    apply.click()
    expect(friend.locator(".table-side")).to_contain_text("Desde la próxima ronda: ciega grande de 50.")

    sheet = controls(host, "People")
    expect(sheet).to_contain_text("In line: 1")
    sheet.get_by_role("button", name="Make host: Dee").click()
    host.get_by_role("button", name="Make host", exact=True).click()
    expect(host.get_by_role("button", name="Host controls")).to_have_count(0)
    expect(friend.get_by_role("button", name="Controles del anfitrión")).to_be_visible()
    cyd.leave(table)
    expect(
        friend.locator("[data-action=sit_out]").or_(friend.locator("[data-action=fold]")).last
    ).to_be_attached()
    assert (session_of(friend)["host"], ok(ben.get(path))["view"]["big_blind"]) == (1, 50)


def test_a_player_tops_up_and_asks_for_more_time(new_page, server):
    page, ana = new_page(width=360, height=560), server.player("Ana")
    table = ana.open("holdem", seats=2, bots=0, turn_seconds=None, deal_seconds=0)
    join_table(page, table, "Ben")
    ana.act(table, "start")
    page.locator("[data-action=fold]").click()
    page.locator("[data-action=top_up]").click()
    page.get_by_role("button", name="Add the chips").click()
    expect(page.locator(".toast")).to_have_text("You ask for 10 more for the next hand.")

    ok(ana.patch(f"/sessions/{table['id']}", {"settings": {"turn_seconds": 120}}))
    ana.act(table, "fold")
    expect(page.locator("[data-action=fold]")).to_be_visible()
    more_time = page.get_by_role("button", name="More time")
    expect(more_time).to_be_hidden()
    page.clock.install()
    page.clock.fast_forward(110_000)
    more_time.click()
    expect(page.locator(".table-side")).to_contain_text("You take more time.")
    assert call(page, "GET", f"sessions/{table['id']}")["time_bank"] == 0
