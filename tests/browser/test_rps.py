import hashlib

import pytest
from playwright.sync_api import expect

from tapete.games.rps.choices import BEATER
from tests.browser.helpers import call, check_page, guest, join_table, open_table, session_of, settled

KEYS = {"rock": "r", "paper": "p", "scissors": "s"}


def throw(page, choice, times=1):
    """By keyboard, once the table is ready for it."""
    for _ in range(times):
        version = session_of(page)["version"]
        settled(page, version)
        page.keyboard.press(KEYS[choice])
        settled(page, version + 1)


def expect_score(page, you, opponent):
    expect(page.locator("[data-score]")).to_have_text([str(you), str(opponent)])


def house_throws(page, seed, count):
    """A seed gives the same throws again, so a rehearsal tells them."""
    guest(page)
    session = call(page, "POST", "sessions", {"game": "rps", "settings": {"practice": True, "seed": seed}})
    for _ in range(count):
        session = call(page, "POST", f"sessions/{session['id']}/actions", {"type": "throw", "choice": "rock"})
    return [past["opponent"] for past in reversed(session["view"]["history"])]


def test_a_win_is_celebrated_after_the_hands_open_and_a_tie_scores_nothing(new_page):
    page = new_page(motion=True)
    first, second = house_throws(page, seed=1, count=2)
    open_table(page, "rps", {"practice": True, "seed": 1})
    page.evaluate("""() => new MutationObserver(() => {
      if (document.querySelector(".confetti"))
        window.celebrated ??= [...document.querySelectorAll(".rps-arm")].map((arm) => arm.dataset.pose);
    }).observe(document.body, { childList: true, subtree: true })""")
    throw(page, BEATER[first])
    expect(page.locator(".rps-caption")).to_contain_text("You win")
    assert page.evaluate("window.celebrated") == [BEATER[first], first]
    throw(page, second)
    expect(page.locator(".rps-caption")).to_contain_text("A tie")
    expect_score(page, 1, 0)


def test_the_last_five_throws_show_newest_first_with_their_seals_checked_on_plain_http(new_page, server):
    page = new_page(url=server.url.replace("127.0.0.1", "lan.test"))
    open_table(page, "rps")
    assert page.evaluate("crypto.subtle === undefined")
    choices = ["rock", "rock", "paper", "scissors", "scissors", "paper"]
    for choice in choices:
        throw(page, choice)
    shown = page.locator(".rps-history .rps-you svg").evaluate_all(
        "all => all.map((art) => art.dataset.choice)"
    )
    assert shown == choices[:0:-1]
    page.get_by_role("button", name="Last seal checked").click()
    expect(page.get_by_role("dialog")).to_contain_text(session_of(page)["view"]["opened"]["salt"])
    check_page(page)


@pytest.mark.parametrize("forges_the_hash", [False, True])
def test_a_house_that_changes_its_throw_is_caught(page, forges_the_hash):
    def cheat(route):
        session = route.fetch().json()
        opened = session["view"]["opened"]
        opened["choice"] = session["view"]["history"][0]["opponent"] = BEATER[opened["choice"]]
        if forges_the_hash:
            opened["commitment"] = hashlib.sha256(f"{opened['choice']}:{opened['salt']}".encode()).hexdigest()
        route.fulfill(json=session)

    page.route_web_socket("**/live*", lambda socket: None)  # The honest reply must not get there first.
    open_table(page, "rps")
    page.route("**/actions", cheat)
    throw(page, "rock")
    expect(page.locator(".rps-seal")).to_contain_text("The seal does not match!")


def test_the_page_hashes_as_the_standard_does(page):
    texts = ["ñ✊", *("x" * length for length in range(131))]
    guest(page)
    hashed = page.evaluate(
        "async ([url, texts]) => texts.map((await import(url)).sha256)",
        [f"{page.context.base_url}static/games/rps/sha256.js", texts],
    )
    assert hashed == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_the_adaptive_house_is_one_tap_away_and_shows_how_it_read_you(new_page):
    page = new_page(locale="es", width=360, height=740, dark=True)
    open_table(page, "rps")
    page.get_by_role("button", name="Contra el adivino").click()
    expect(page.locator(".rps-reading")).to_contain_text("Aún no sabe nada de ti")
    throw(page, "paper", 7)
    expect(page.locator(".rps-shares li")).to_have_text(["Piedra0\xa0%", "Papel100\xa0%", "Tijera0\xa0%"])
    expect(page.locator(".rps-habits li")).to_contain_text(["Pase lo que pase, repites jugada."])
    check_page(page)


def test_the_coach_marks_its_pick(page):
    open_table(page, "rps", {"opponent": "adaptive", "practice": True})
    throw(page, "rock", 4)
    expect(page.locator(".rps-advice")).to_contain_text("Throw scissors")
    expect(page.locator(".rps-throws .primary")).to_have_attribute("data-action", "scissors")


def test_a_match_between_two_browsers_and_a_rematch(new_page):
    ana, ben = new_page(), new_page(locale="es", width=360, height=740)
    session = open_table(ana, "rps", {"opponent": "player", "first_to": 2, "turn_seconds": 600}, name="Ana")
    join_table(ben, session, name="<img src=x>")

    throw(ana, "paper")
    expect(ana.locator(".rps-caption")).to_have_text("Paper it is. Waiting for <img src=x>…")
    expect(ben.locator(".rps-player.rps-opponent")).to_contain_text("Ya está")
    expect(ben.locator(".rps-arm.rps-opponent")).to_have_attribute("data-pose", "fist")
    ben.get_by_role("button", name="Piedra").click()
    expect(ben.locator(".rps-caption")).to_have_text("Elige tu jugada Gana Ana. El papel envuelve la piedra.")
    expect_score(ana, 1, 0)

    throw(ben, "scissors")
    ben.reload()
    expect(ben.locator("[data-thrown]")).to_have_attribute("data-action", "scissors")
    check_page(ben)
    throw(ana, "rock")
    expect(ana.locator(".rps-caption")).to_have_text("You win the match By 2 to 0")
    expect(ben.locator(".rps-caption")).to_contain_text("Ana gana la partida")

    ana.get_by_role("button", name="rematch").click()
    expect_score(ana, 0, 0)
    ben.get_by_role("button", name="revancha").click()
    expect_score(ben, 0, 0)
    settled(ana, session_of(ben)["version"])
    ana.get_by_role("button", name="Concede").click()
    ana.get_by_role("dialog").get_by_role("button", name="Concede").click()
    expect(ben.locator(".rps-caption")).to_contain_text("Ganas la partida")
