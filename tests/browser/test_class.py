"""A teacher, and two pupils who take turns at one computer."""

import re

from playwright.sync_api import expect

from tests.browser.helpers import LOST_CONNECTION, allow, call, check_page, guest, session_of, settled
from tests.browser.test_hangman import upload
from tests.browser.test_hangman_race import PHONE, guess, press


def type_code(page, code):
    page.get_by_label("Your code").fill(code)
    page.keyboard.press("Enter")


def test_a_teacher_and_two_pupils_on_one_computer(new_page):
    teacher, computer = new_page(), new_page(**PHONE)
    allow(computer, "status of 40[14]", LOST_CONNECTION)
    guest(teacher, "Ms Vega")
    ours, other = (call(teacher, "POST", "clubs", {"name": name, "kind": "class"}) for name in ("4B", "4C"))
    home = f"classes/{ours['id']}"
    teacher.goto(home)
    upload(teacher, "Class 4B\n1. García, Ana\n2. <b>Ben\n3. García, Ana\n4. Cruz".encode("cp1252"))
    expect(teacher.get_by_text("3 pupils to add. 2 lines are left out.")).to_be_visible()
    check_page(teacher)
    teacher.get_by_label("Name from line 5").fill("Cruz P.")
    press(teacher, "Add to the class")
    expect(teacher.locator(".class-pupils bdi")).to_have_text(["Ana García", "<b>Ben", "Cruz P."])
    check_page(teacher)
    teacher.get_by_role("link", name="Print the slips").click()
    expect(teacher.locator(".class-slips li")).to_have_count(3)
    check_page(teacher)
    anas, bens, _ = teacher.locator(".class-slips .class-code").all_inner_texts()

    teacher.get_by_role("link", name="Set a word list").click()
    teacher.locator("textarea").fill("emu")
    teacher.get_by_role("switch", name="4C").check()
    press(teacher, "Set it for 2 classes")
    expect(teacher.locator(".class-open")).to_contain_text("Not begun: the whole class")
    assert len(call(teacher, "GET", f"clubs/{other['id']}")["live"]) == 1
    (challenge,) = call(teacher, "GET", f"clubs/{ours['id']}")["live"]

    # Ana comes by the challenge's link, to a browser that has an account.
    owner = guest(computer, "Librarian")
    computer.goto(f"challenge/{challenge['id']}")
    type_code(computer, "2222 2222")
    expect(computer.get_by_role("alert")).to_contain_text("nobody’s")
    check_page(computer)
    type_code(computer, anas.lower())
    expect(computer.get_by_role("heading", name="You play as Ana García")).to_be_visible()
    expect(computer.get_by_role("button", name="Start")).to_be_in_viewport(ratio=1)
    press(computer, "Start")
    settled(computer)
    guess(computer, "ZEMU")
    computer.goto("leaderboards")
    expect(computer).to_have_url(re.compile(f"{home}$"))
    expect(computer.locator(".class-tasks")).to_contain_text("1 of 1 solved")
    expect(computer.locator("#masthead a, #colophon a")).to_have_count(0)
    check_page(computer)
    cookies = {cookie["name"]: cookie["expires"] for cookie in computer.context.cookies()}
    assert cookies["tapete_pupil"] == -1 < cookies["tapete_token"]  # It goes when the browser closes.
    expect(teacher.locator(".class-open")).to_contain_text("Not begun: <b>Ben and Cruz P.")
    expect(teacher.locator(".class-hardest b")).to_have_text(re.compile("emu", re.IGNORECASE))
    (tried,) = call(teacher, "GET", f"hangman/challenges/{challenge['id']}/results")["entrants"]
    call(teacher, "POST", f"challenges/{challenge['id']}/tries/{tried['id']}/another")
    computer.reload()
    expect(computer.locator(".class-tasks")).to_contain_text("You have another try")
    press(computer, "Next pupil")
    expect(computer.get_by_label("Your code")).to_be_empty()

    # Ben comes by a race's link.
    teacher.get_by_role("link", name="Live race").click()
    teacher.locator("input[type=radio][value=own]").check()
    teacher.locator("textarea").fill("yak")
    press(teacher, "Open the race")
    computer.goto(f"join/{teacher.locator('.race-code').inner_text()}")
    type_code(computer, bens)
    press(computer, "Join the race")
    expect(teacher.locator(".race-arrivals li")).to_have_text(["<b>Ben"])
    press(teacher, "Leave")  # The race stays hers.
    teacher.get_by_role("dialog").get_by_role("button", name="Leave").click()
    teacher.locator(".class-open").get_by_role("link", name="Race").click()
    expect(teacher.locator(".race-code")).to_be_visible()
    assert session_of(teacher)["host"] is None
    press(teacher, "Start")
    guess(computer, "YA")
    computer.keyboard.press("K")
    press(computer, "Back to my class")
    expect(computer.locator(".class-tasks li")).to_contain_text(["Not begun", "1 of 1 solved"])
    teacher.goto(home)
    rows = teacher.locator(".class-grid tbody tr")
    expect(rows).to_have_text(["Ana García–1/1100%", "<b>Ben1/1–100%", "Cruz P.–––"])
    check_page(teacher)

    # A new code signs him out, and the browser is its owner's again.
    teacher.get_by_role("link", name="Pupils and codes").click()
    for name in ("Options for <b>Ben", "Replace the code", "Replace the code"):
        press(teacher, name)
    expect(teacher.locator("dialog .class-code")).not_to_have_text(bens)
    expect(computer.get_by_text("You have been signed out.")).to_be_visible()
    assert call(computer, "GET", "me")["id"] == owner["id"]
