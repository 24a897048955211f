"""A tournament from its set-up to its podium, as its director, its players and a television see it."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, guest, session_of, settled
from tests.support.players import ok

PHONE = {"width": 360, "height": 560}
UNHURRIED = {"level_seconds": 3000, "turn_seconds": 3600, "deal_seconds": 0}


def read(page, path):
    return call(page, "GET", path.lstrip("/"))


def open_controls(page, part="Play"):
    page.keyboard.press("k")
    sheet = page.get_by_role("dialog", name="Director’s controls")
    sheet.get_by_role("radio", name=part).check()
    return sheet


def set_up(director):
    director.goto("")
    director.get_by_role("link", name="Hold a tournament").click()
    director.get_by_label("How many play?", exact=True).fill("4")
    director.get_by_label("1 h").check()
    expect(director.locator(".proposal")).to_contain_text("Blinds start at 100/200 and rise every 5 min")
    director.get_by_label("Title").fill("<i>Friday</i>")
    director.get_by_label("I play too").uncheck()
    director.get_by_text("More options").click()
    director.get_by_label("Seats at a table", exact=True).fill("3")
    director.get_by_text("Edit the stack and the blinds").click()
    director.get_by_label("Level 2: Big blind").fill("150")
    director.get_by_label("Level 2: Small blind").fill("75")
    director.get_by_role("button", name="Get the link").click()
    expect(director.get_by_role("alert")).to_contain_text("Level 2: the big blind is lower")
    director.get_by_label("Level 2: Big blind").fill("210")
    check_page(director)
    director.get_by_role("button", name="Get the link").click()
    expect(director.locator("h1")).to_have_text("<i>Friday</i>")
    return f"/competitions/{director.url.rpartition('/')[2]}"


def test_a_player_is_followed_through_a_table_move_to_the_podium(new_page, server):
    director, ana = new_page(width=1440, height=900), new_page(locale="es-ES", dark=True, **PHONE)
    television = new_page(width=1920, height=1080)
    path = set_up(director)
    made = call(director, "PATCH", path[1:], {"settings": UNHURRIED})
    assert made["settings"]["levels"][1] == {"small_blind": 75, "big_blind": 210, "ante": 0}
    expect(director.get_by_role("button", name="Start play")).to_be_disabled()

    allow(ana, "status of 404"), allow(television, "status of 404")  # A code is first tried as a table's.
    television.goto(director.get_by_label("Invite link", exact=True).input_value())
    television.get_by_role("button", name="This screen is a television").click()
    ana.goto("")
    ana.get_by_label("Código de invitación").fill(made["invite_code"].lower())
    ana.keyboard.press("Enter")
    ana.get_by_label("Tu nombre").fill("Anna")
    check_page(ana)
    ana.keyboard.press("Enter")
    expect(ana.locator(".own-status")).to_contain_text("Ya estás dentro, como Anna.")
    ana.get_by_role("button", name="Cambiar nombre").click()
    ana.get_by_role("textbox", name="Tu nombre").fill("Ana")
    ana.keyboard.press("Enter")
    expect(ana.locator(".own-status")).to_contain_text("como Ana.")
    others = {name: server.player(name) for name in ("Ben", "Cyd", "Dee")}
    for other in others.values():
        ok(other.post(f"{path}/entries", {"code": made["invite_code"]}))
    expect(television.locator(".entrants li")).to_have_text(["Dee", "Cyd", "Ben", "Ana"])
    check_page(director)

    director.get_by_role("button", name="Start play").click()
    expect(ana.locator(".competition-strip")).to_contain_text(
        re.compile(r"Nivel 1 · \d+:\d\d.*Después: 75/210")
    )
    settled(ana)
    first = session_of(ana)
    ana.get_by_role("button", name="Menú de la mesa").click()
    expect(ana.locator(".menu")).to_contain_text("Abandonar")
    expect(ana.locator(".menu")).not_to_contain_text(re.compile("Invitar|Cuentas|Pausar|otra mesa"))
    ana.keyboard.press("Escape")

    sheet = open_controls(director)
    sheet.get_by_role("button", name="Next level").click()
    expect(television.locator(".level-board")).to_contain_text(re.compile("Level 2.*75/210.*4 of 4.*10,000"))
    sheet.get_by_role("button", name="Pause every table").click()
    expect(ana.locator(".curtain")).to_contain_text("hasta que quien dirige reanude")
    check_page(director), check_page(television)
    sheet.get_by_role("button", name="Resume play").click()

    # A leaver is folded only at their turn, and the draw may have given the first one to Ana.
    expect(ana.locator(".curtain")).to_be_hidden()
    if first["seat"] in first["waiting_for"]:
        call(ana, "POST", f"sessions/{first['id']}/actions", {"type": "call"})
    # The other table is in the middle of a hand, so it is Ana's that breaks.
    [rival] = [seat["name"] for seat in first["seats"] if seat["name"] != "Ana"]
    sheet.get_by_role("radio", name="People").check()
    sheet.get_by_role("button", name=f"Options for {rival}").click()
    director.get_by_role("button", name="Remove").click()
    director.get_by_role("dialog", name=f"Remove {rival}?").get_by_role("button", name="Remove").click()
    expect(ana.locator(".competition-strip")).to_contain_text("Has llegado a la mesa final.")
    assert first["id"] != session_of(ana)["id"] == read(ana, path)["your_sessions"][0]
    expect(ana.locator(".dock")).to_be_in_viewport(ratio=1)
    check_page(ana)
    ana.get_by_role("button", name="Clasificación").click()
    expect(ana.locator("dialog tbody tr").last).to_contain_text(f"{rival}Expulsión")

    del others[rival]
    third, second = others
    ok(others[third].delete(f"{path}/entries/me"))
    ok(others[second].delete(f"{path}/entries/me"))
    expect(ana.locator(".competition-podium h2")).to_have_text("Gana Ana")
    expect(ana.locator(".own-status")).to_contain_text("1.º de 4")
    expect(television.locator(".competition-podium bdi")).to_have_text(["Ana", second, third])
    check_page(ana)
    with ana.expect_download() as download:
        ana.get_by_role("link", name="Descargar CSV").click()
    assert "1,Ana,person" in download.value.path().read_text()

    director.get_by_role("link", name="Hold it again").click()
    expect(director.get_by_label("Level 2: Big blind")).to_have_value("210")
    expect(director.get_by_label("1 h")).to_be_hidden()
    director.get_by_role("button", name="Propose a new one").click()
    director.get_by_label("1 h").check()
    expect(director.get_by_label("Level 2: Big blind")).not_to_have_value("210")
    ana.goto("")
    expect(ana.locator(".table-list li")).to_have_text([re.compile("<i>Friday</i> Puesto 1.º de 4")])
    ana.get_by_role("link", name="Todas tus competiciones").click()
    expect(ana.locator("h1")).to_have_text("Tus competiciones")
    check_page(ana)


def test_a_seat_moves_to_another_phone_and_a_loser_may_rebuy(new_page, server):
    pages = {name: new_page(**PHONE) for name in ("Ana", "Ben")}
    for name, page in pages.items():
        guest(page, name)
    ana, ben = pages.values()
    levels = [{"small_blind": 10, "big_blind": 20}, {"small_blind": 100, "big_blind": 100}]
    settings = {"stack": 100, "levels": levels, "rebuys": 1, **UNHURRIED}
    settings |= {"table_size": 2, "late_entry_levels": 1, "payouts": [100]}
    made = call(ana, "POST", "competitions", {"game": "holdem", "format": "tournament", "settings": settings})
    path = f"competitions/{made['id']}"
    for page in pages.values():
        call(page, "POST", f"{path}/entries", {"code": made["invite_code"]})
        page.goto(path)
    ana.get_by_role("button", name="Start play").click()
    settled(ana), settled(ben)
    for name in ("Cyd", "Dee"):  # They sit at a second table, so that a loss at the first decides nothing.
        ok(server.player(name).post(f"/{path}/entries", {"code": made["invite_code"]}))

    open_controls(ana, "People").get_by_role("button", name="Options for Ben").click()
    ana.get_by_role("button", name="Move the seat to another device").click()
    link = ana.get_by_label("Seat link", exact=True).input_value()
    spare = new_page(**PHONE)
    spare.goto(link)
    check_page(spare)
    spare.get_by_role("button", name="Move my seat here").click()
    settled(spare)
    expect(ana.locator(".talk").last).to_contain_text("Ben’s seat is now played from another device.")
    expect(ben.locator(".status-line")).to_contain_text("Your seat is now played from another device.")
    allow(ben, "status of 404")
    ben.goto(link)
    ben.get_by_role("button", name="Move my seat here").click()
    expect(ben.get_by_role("alert")).to_contain_text("has been used")

    # From the next hand the blinds take a whole stack, so somebody soon has none.
    for _ in range(2):
        ana.keyboard.press("Escape")
    call(ana, "PATCH", path, {"level": 2})
    players = [ana, spare]
    while not (out := [page for page in players if read(page, path)["you"]["can_rebuy"]]):
        for page in players:
            for id in read(page, path)["your_sessions"]:
                table = read(page, f"sessions/{id}")
                if offers := {offer["type"] for offer in table["legal_actions"]}:
                    move = {"type": "check" if "check" in offers else "call", "turn": table["turn"]}
                    call(page, "POST", f"sessions/{id}/actions", move)
    [loser] = out
    expect(loser.locator(".status-line")).to_contain_text("Your chips are gone.")
    call(ana, "PATCH", path, {"level": 1})
    expect(loser.get_by_role("button", name="Rebuy")).to_be_in_viewport(ratio=1)
    loser.get_by_role("button", name="Rebuy").click()
    expect(loser.locator(".dock")).to_be_visible()
    expect(loser.locator(".status-line")).to_be_hidden()
    assert read(loser, path)["you"]["rebuys_left"] == 0
