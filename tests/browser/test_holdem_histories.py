import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.helpers import check_page

FILES = Path(__file__).parents[1] / "games/holdem/histories/files"


def upload(page, content):
    page.locator("input[type=file]").set_input_files({"name": "hands", "mimeType": "", "buffer": content})


def test_many_hands_open_as_a_list_and_cents_and_ten_unknown_stacks_are_drawn(new_page):
    page = new_page()
    page.goto("holdem/history")
    check_page(page)
    cash = (FILES / "pokerstars-cash.txt").read_bytes()
    upload(page, cash.replace(b"*** TURN", b"*** SECOND TURN") + cash * 50)
    expect(page.locator("[data-hand='1']")).to_contain_text("run twice")
    page.get_by_role("button", name="Later hands").click()
    expect(page.locator("[data-hand='51'] .hh-net")).to_have_text("+24.90")
    page.locator("[data-hand='51']").click()
    expect(page.locator("[data-seat='2'] .holdem-bet")).to_contain_text("0.50")
    page.keyboard.press("End")
    expect(page.locator("[data-seat='0'] .holdem-stack")).to_have_text("1,044.75")
    expect(page.locator(".hh-notes")).to_contain_text("rake of 2.")
    check_page(page)
    page.reload()
    expect(page.locator("[data-hand='51']")).to_have_attribute("aria-current", "true")
    expect(page.locator("[data-seat='2'] .holdem-bet")).to_contain_text("0.50")

    upload(page, (FILES / "run-twice.phh").read_bytes())
    expect(page.locator(".hh-notes")).to_contain_text("run more than once")
    page.keyboard.press("End")
    expect(page.locator(".replay-story")).to_contain_text(re.compile("Board 2 of 2: 2♠.*Pair of queens"))
    expect(page.locator(".holdem-board").get_by_role("img", name="jack of hearts")).to_be_visible()
    expect(page.locator(".holdem-earlier-boards").get_by_role("img", name="ace of hearts")).to_be_visible()
    check_page(page)

    # Only the second player's cards are in both hands, so the file is theirs.
    hand = (FILES / "run-twice.phh").read_text()
    folded = hand[: hand.index("actions")] + "actions = ['d dh p1 ????', 'd dh p2 7h2c', 'p2 f']"
    upload(page, f"[1]\n{hand}\n[2]\n{folded}".encode())
    expect(page.locator("[data-hand='2'] .hh-net")).to_have_text("\N{MINUS SIGN}1")
    page.locator("[data-hand='1']").click()
    expect(page.get_by_label("From the seat of")).to_have_value("1")

    upload(page, (FILES / "ten-players.phh").read_bytes().replace(b"1500", b"inf"))
    expect(page.locator(".holdem-stack")).to_have_text(["∞"] * 10)
    expect(page.locator(".hh-list")).to_be_hidden()
