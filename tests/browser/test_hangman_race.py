"""A live race: a projector and three phones."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, call, check_page, guest, settled

PHONE = {"width": 360, "height": 560}


def press(page, name):
    expect(page.locator("html[data-tap-guard]")).to_have_count(0)
    page.get_by_role("button", name=name, exact=True).click()


def guess(phone, letters):
    for letter in letters:
        phone.locator(f".hm-key[data-letter={letter}]:enabled").wait_for()
        phone.keyboard.press(letter)
        expect(phone.locator(f".hm-key[data-letter={letter}]")).not_to_have_attribute("data-mark", "new")


def test_a_projector_and_three_phones_race_through_a_reload_and_a_restart(new_page, own_server):
    server = own_server()
    projector = new_page(url=server.url, width=1440)
    guest(projector, "Teacher")
    call(projector, "POST", "hangman/lists", {"title": "Zoo", "words": "emu;It cannot fly\nyak;It is hairy"})
    projector.goto("hangman/race")
    projector.locator("summary:visible").click()
    projector.get_by_label("No limit").check()
    check_page(projector)
    press(projector, "Open the race")
    code = projector.locator(".race-code").inner_text()

    phones = [new_page(locale, url=server.url, **PHONE) for locale in ("en-US", "en-US", "es-ES")]
    ana, ben, cruz = phones
    for phone, name in zip(phones, ("Ana", "<b>Ben", "Cruz"), strict=True):
        phone.goto(f"join/{code}")
        field = phone.get_by_role("textbox")
        field.fill(name)
        expect(phone.locator("a[href]:visible")).to_have_count(0)
        expect(phone.locator("button[type=submit]")).to_have_text(re.compile("the race|la carrera"))
        field.press("Enter")
        expect(phone.locator(".race-arrivals .mine")).to_have_text(name)
    expect(projector.locator(".race-arrivals li")).to_have_text(["Ana", "<b>Ben", "Cruz"])
    check_page(projector)
    projector.keyboard.press("Enter")

    guess(ana, "EMU")
    guess(ben, "ZE")
    guess(cruz, "M")
    expect(ana.locator(".race-wait")).to_contain_text("2 are still guessing")
    expect(projector.locator(".race-progress li")).to_have_text(["Ana", "<b>Ben•1/3", "Cruz1/3"])
    expect(projector.locator(".race-clue")).to_have_text("It cannot fly")
    expect(projector.locator(".hm-tile.blank")).to_have_count(3)
    assert "emu" not in projector.locator("body").inner_text().lower()
    check_page(projector)

    check_page(cruz)

    ben.reload()
    settled(ben)
    expect(ben.locator(".hm-key[data-letter=Z]")).to_have_attribute("data-mark", "miss")
    for page in (projector, *phones):
        allow(page, LOST_CONNECTION)
    server.restart()
    guess(ben, "MU")
    expect(cruz.locator(".hm-table .hm-tile")).to_have_text(["", "M", ""])
    guess(cruz, "EU")
    standings = projector.locator(".race-standings li")
    expect(standings).to_have_text(["1Ana+1,5601,560", "2Cruz+1,5581,558", "3<b>Ben+1,4591,459"])
    expect(cruz.locator(".race-note")).to_contain_text("Tienes el puesto 2 de 3")

    check_page(cruz)
    projector.keyboard.press("r")
    press(projector, "<b>Ben")
    projector.get_by_label("Name in this race").fill("Ben")
    press(projector, "Rename")
    press(projector, "Cruz")
    allow(cruz, "status of 404")
    press(projector, "Remove")
    projector.get_by_role("dialog", name="Remove Cruz?").get_by_role("button", name="Remove").click()
    expect(cruz.get_by_role("heading", level=1)).to_have_text("Ya no estás en la carrera")
    cruz.goto(ana.url)
    expect(cruz.locator("main")).to_contain_text("anfitrión")
    expect(cruz.locator("a[href]:visible")).to_have_count(0)
    expect(projector.get_by_role("dialog")).to_have_count(1)
    press(projector, "Close")

    press(projector, "Next word")
    expect(projector.locator(".race-clue")).to_have_text("It is hairy")
    projector.keyboard.press("p")
    expect(ben.locator(".race-line")).to_have_text("The host has paused the race.")
    press(projector, "Resume")
    guess(ben, "YAK")
    press(projector, "Skip word")
    expect(projector.locator(".race-podium li")).to_have_text(
        [re.compile("Ben.*3,019"), re.compile("Ana.*1,560")]
    )
    expect(ana.locator(".race-line")).to_have_text("You are number 2 of 2, with 1,560 points.")
    expect(ana.locator("a[href]:visible")).to_have_count(0)
    check_page(ana)
    press(projector, "Results")
    expect(projector.locator(".hm-entrants tbody th button")).to_have_text(["Ana", "Ben", "Cruz"])
    check_page(projector)


def test_a_projector_shows_a_whole_class_of_long_names(new_page, server):
    projector = new_page(width=1280, height=720)
    guest(projector)
    asked = {"game": "hangman", "seated": False, "settings": {"seats": 60}}
    race = call(projector, "POST", "sessions", asked)
    with httpx.Client(base_url=f"{server.url}/api/v1/", trust_env=False) as http:
        for number in range(30):
            token = http.post("players", json={"name": f"Valeria Hernández Cruz {number}"}).json()["token"]
            headers = {"Authorization": f"Bearer {token}"}
            http.post("join", json={"code": race["invite_code"]}, headers=headers).raise_for_status()
    projector.goto(f"table/{race['id']}")
    expect(projector.locator(".race-arrivals li").nth(29)).to_be_in_viewport(ratio=1)
