"""A league from its set-up to its podium, as its director and a person among programs see it."""

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, session_of, settled
from tests.support.players import ok


def test_a_person_is_led_from_pairing_to_pairing_and_the_director_rules(new_page, server):
    director, ana = (
        new_page(width=1440, height=900),
        new_page(locale="es-ES", dark=True, width=360, height=560),
    )
    director.goto("competitions/new?game=rps")
    director.get_by_label("I approve each entry").check()
    director.get_by_label("I play too").uncheck()
    director.get_by_text("More options").click()
    director.get_by_label("Exact number of throws", exact=True).fill("1")
    director.get_by_label("Closing time").fill("2001-01-01T10:00")
    allow(director, "status of 422")
    director.get_by_role("button", name="Get the link").click()
    expect(director.get_by_role("alert")).to_contain_text("The closing time must be still to come")
    director.get_by_label("Closing time").fill("")
    director.get_by_role("button", name="Get the link").click()
    expect(director.locator("h1")).to_have_text("League")
    path = f"/competitions/{director.url.rpartition('/')[2]}"
    made = call(director, "PATCH", path[1:], {"settings": {"turn_seconds": 3600}})

    expect(director.locator("code", has_text="tapete bot")).to_contain_text(
        f"--server {server.url.rstrip('/')} --join {made['invite_code']}"
    )

    allow(ana, "status of 404")  # A code is first tried as a table's.
    ana.goto(f"join/{made['invite_code']}")
    ana.get_by_label("Tu nombre").fill("Ana")
    ana.keyboard.press("Enter")
    expect(ana.locator(".own-status")).to_contain_text("espera la aprobación")
    programs = [server.player(name, bot=True) for name in ("<b>Ben</b>", "Cyd")]
    for program in programs:
        ok(program.post(f"{path}/entries", {"code": made["invite_code"]}))
    expect(director.get_by_role("button", name="Start play")).to_be_disabled()
    for name in ("Ana", "<b>Ben</b>", "Cyd"):
        director.get_by_role("button", name=f"Approve: {name}").click()
    expect(director.get_by_text("Waiting for your approval")).to_be_hidden()
    director.get_by_role("button", name="Start play").click()

    def programs_throw(table):
        for program in programs:
            if table in ok(program.get(path))["your_sessions"]:
                program.act({"id": table}, "throw", choice="rock")

    def ana_wins():
        settled(ana)
        programs_throw(session_of(ana)["id"])
        ana.get_by_role("button", name="Papel").click()

    expect(ana.locator(".competition-strip")).to_contain_text("1 de 1 tirada")
    ana_wins()
    expect(ana.locator(".competition-strip")).to_contain_text("siguiente cruce")
    ana_wins()
    expect(ana.get_by_text("Has jugado todos tus cruces")).to_be_visible()
    ana.get_by_role("button", name="Mesas y detalles").click()
    expect(ana.locator(".league-board h2")).to_have_text("Cruces terminados: 2 de 3")
    expect(ana.locator(".competition-standings .own")).to_contain_text("+1±")
    check_page(ana)
    programs_throw(*ok(programs[0].get(path))["your_sessions"])

    expect(ana.locator(".competition-podium h2")).to_have_text("Gana Ana")
    with ana.expect_download() as download:
        ana.get_by_role("link", name="Descargar mis tiradas").click()
    assert ["paper" in line for line in download.value.path().read_text().splitlines()] == [True, True]
    expect(director.get_by_role("link", name="Download everyone’s throws")).to_be_visible()
    director.get_by_role("button", name="Cyd v Ana: −1").click()
    director.get_by_role("button", name="Disqualify Cyd").click()
    director.get_by_role("dialog", name="Disqualify Cyd").get_by_role("button", name="Disqualify Cyd").click()
    expect(director.get_by_role("button", name="Cyd v <b>Ben</b>: −1, Disqualified")).to_be_visible()
    check_page(director)
    director.get_by_role("button", name="Ana v <b>Ben</b>").click()
    director.get_by_role("button", name="Replay this pairing").click()
    director.get_by_role("dialog", name="Replay this pairing").get_by_role(
        "button", name="Replay this"
    ).click()
    expect(director.locator(".league-board h2")).to_have_text("Pairings finished: 2 of 3")

    director.get_by_role("link", name="Television").click()
    name = director.locator(".television-side bdi", has_text="Ben")
    assert name.evaluate("(name) => name.scrollWidth <= name.clientWidth"), "The name is cut short"
    check_page(director)
