"""What the shell promises at the table of every game, on a small phone."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, guest, open_table, session_of, settled
from tests.support.players import random_action

# Short timers wait to be let go, so that two taps are quick ones however slow the machine is.
HOLD_SHORT_TIMERS = """() => {
  const [start, held] = [window.setTimeout, []];
  window.setTimeout = (work, delay) => (delay <= 450 ? -held.push(work) : start(work, delay));
  window.letGo = () => {
    window.setTimeout = start;
    for (const work of held) work();
  };
}"""

COACHED = {"practice": True, "seed": 2976}


@pytest.fixture
def phone(new_page):
    return new_page(width=360, height=560, has_touch=True)


def moves_sent(page):
    sent = []
    page.on(
        "request", lambda request: request.url.endswith("/actions") and sent.append(request.post_data_json)
    )
    return sent


def drawn(page, version):
    expect(page.locator(f".play-area[aria-busy=false][data-version='{version}']")).to_be_attached()


@pytest.mark.parametrize(
    ("game", "settings", "first", "across", "second"),
    [
        ("blackjack", COACHED, "bet", 0.3, "hit"),
        ("hangman", COACHED, "next", 0.15, "hint"),
        ("holdem", COACHED | {"seats": 6}, "next", 0.1, "fold"),
        ("rps", {}, "rock", 0.5, "throw"),
    ],
)
def test_a_second_tap_makes_no_move_and_a_later_one_does(phone, game, settings, first, across, second):
    session = open_table(phone, game, settings)
    if game == "hangman":
        call(phone, "POST", f"sessions/{session['id']}/actions", {"type": "give_up"})
        phone.reload()
        settled(phone)
    version, sent = session_of(phone)["version"], moves_sent(phone)
    box = phone.locator(f"[data-action={first}]").bounding_box()
    spot = (box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
    phone.evaluate(HOLD_SHORT_TIMERS)
    phone.touchscreen.tap(*spot)
    drawn(phone, version + 1)
    phone.touchscreen.tap(*spot)
    assert session_of(phone)["version"] == version + 1
    assert len(sent) == 1

    phone.evaluate("letGo()")
    settled(phone)
    phone.touchscreen.tap(*spot)
    settled(phone, version + 2)
    assert sent[1]["type"] == second


def test_quick_taps_on_neighbouring_letters_and_quick_keys_are_all_played(phone):
    version = open_table(phone, "hangman", {"words": "question"})["version"]
    phone.evaluate(HOLD_SHORT_TIMERS)
    for letter in "STU":
        phone.locator(f"[data-letter={letter}]").tap()
    phone.keyboard.type("qe")
    drawn(phone, version + 5)
    assert sorted(session_of(phone)["view"]["guessed"]) == sorted("STUQE")


@pytest.mark.parametrize(
    ("game", "settings", "key", "advice", "panel", "rule"),
    [
        ("blackjack", COACHED, "Enter", ".bj-tip[data-tone=advice]", "Coach", "Late surrender"),
        ("hangman", COACHED, None, ".hm-odds", None, "English"),
        ("holdem", COACHED, "Enter", ".holdem-coach-line b", "Coach", "10/20"),
        ("rps", {"practice": True, "opponent": "adaptive"}, None, ".rps-advice", "How it read you", "reader"),
    ],
)
def test_advice_is_asked_for_again_and_what_matters_is_one_labelled_tap_away(
    phone, game, settings, key, advice, panel, rule
):
    allow(phone, "status of 503", "net::ERR_")
    phone.route("**/advice", lambda route: route.fulfill(status=503), times=1)
    open_table(phone, game, settings)
    if key:
        phone.keyboard.press(key)
    expect(phone.locator(advice).first).to_be_visible()

    bar, sheet = phone.locator(".table-bar"), phone.get_by_role("dialog")
    if panel:
        bar.get_by_role("button", name=panel, exact=True).tap()
        expect(sheet.locator(".panel")).to_be_in_viewport()
        phone.keyboard.press("Escape")
        expect(sheet).to_have_count(0)
        expect(phone.locator(".table-side .panel").first).to_be_visible()
    if game in ("blackjack", "holdem"):
        phone.locator(advice).tap()
        expect(sheet.locator(".panel .bar-chart")).to_be_in_viewport()
        phone.keyboard.press("Escape")
    bar.locator("[data-caption=Rules]").tap()
    expect(sheet.locator(".table-rules")).to_contain_text(rule)
    expect(sheet.locator(".table-rules")).to_be_in_viewport(ratio=1)
    phone.keyboard.press("Escape")

    phone.context.set_offline(True)
    expect(phone.locator(".connection")).to_be_in_viewport()
    phone.locator(".connection").evaluate("(banner) => banner.getAnimations()[0]?.finish()")
    banner = phone.locator(".connection").bounding_box()
    assert banner["y"] + banner["height"] <= phone.locator(".stage").bounding_box()["y"]


# A game's name, one of its entries, and a table that is nearly of that entry's kind.
ENTRIES = [
    ("Blackjack", "Practise counting cards", "blackjack", {"practice": True, "preset": "maverick"}),
    ("Blackjack", "Play with the coach", "blackjack", {"practice": True, "rules": {"surrender": False}}),
    ("Hangman", "Word of the day", "hangman", {"category": "food"}),
    ("Texas Hold'em", "Heads-up with a bot", "holdem", {"seats": 2, "blinds_rise_every": 3}),
    ("Rock-Paper-Scissors", "Play the mind reader", "rps", {"opponent": "adaptive", "first_to": 5}),
]


def choose(page, name, entry):
    page.get_by_role("button", name=f"More ways to play {name}").click()
    page.get_by_role("dialog").get_by_role("button", name=entry).click()
    settled(page)
    session = session_of(page)
    page.go_back()
    return session["id"]


def test_each_entry_resumes_its_own_kind_and_unfinished_games_say_which_they_are(phone):
    guest(phone)
    others = [call(phone, "POST", "sessions", {"game": game, "settings": near}) for *_, game, near in ENTRIES]
    for game in ("blackjack", "hangman", "holdem", "rps"):
        call(phone, "POST", "sessions", {"game": game})
    phone.goto("")
    expect(phone.locator(".tile .badge")).to_have_text(["In progress"] * 4)
    chosen = [choose(phone, name, entry) for name, entry, *_ in ENTRIES]
    assert len({*chosen, *(other["id"] for other in others)}) == 2 * len(ENTRIES)
    assert [choose(phone, name, entry) for name, entry, *_ in ENTRIES] == chosen

    for id, (_, entry, *_) in zip(chosen, ENTRIES, strict=True):
        expect(phone.locator(f"[href='table/{id}']")).to_contain_text(entry)
    expect(phone.locator(f"[href='table/{others[0]['id']}']")).to_contain_text("Practice · Maverick")
    expect(phone.locator(f"[href='table/{chosen[2]}']")).to_contain_text(re.compile(r"day · \w+ \d+ ·"))
    check_page(phone)

    # Only the server knows whether that word is still today's.
    with phone.expect_request(lambda request: request.method == "POST" and request.url.endswith("/sessions")):
        choose(phone, "Hangman", "Word of the day")


def test_a_move_after_the_password_was_changed_elsewhere_says_that_you_were_logged_out(phone, server):
    allow(phone, "status of 401")
    elsewhere = server.player("Changer")
    elsewhere.put("/me/password", {"password": "the first one"})
    call(phone, "POST", "login", {"name": "Changer", "password": "the first one"})
    open_table(phone, "rps")
    elsewhere.put("/me/password", {"current_password": "the first one", "password": "the second one"})
    phone.keyboard.press("r")
    expect(phone.locator(".toast")).to_contain_text("You were logged out")
    expect(phone.get_by_label("Password", exact=True).first).to_be_visible()


# Gives every seat the button and a wide bet, and names the seats where the one lies on the other.
COVERED_BETS = """() => {
  const bet = document.querySelector(".holdem-bet:has(.chip-stack)").cloneNode(true);
  bet.querySelector("b").textContent = "12,500";
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((each) => {
    if (each.matches(".holdem-bet")) each.replaceChildren(...bet.cloneNode(true).children);
    each.hidden = false;
    return [each.closest(".holdem-seat").dataset.spot, each.getBoundingClientRect()];
  });
  const [bets, buttons] = [boxes(".holdem-bet"), boxes(".holdem-dealer")];
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return buttons.flatMap(([spot, button]) =>
    bets.filter(([, box]) => meet(button, box)).map(([owner]) => `${spot} on ${owner}`));
}"""


@pytest.mark.parametrize("seats", [6, 9])
def test_the_dealer_button_covers_no_bet(phone, seats):
    version = open_table(phone, "holdem", COACHED | {"seats": seats})["version"]
    phone.keyboard.press("Enter")
    settled(phone, version + 1)
    for height in (560, 740):
        phone.set_viewport_size({"width": 360, "height": height})
        assert phone.evaluate(COVERED_BETS) == []


@pytest.mark.parametrize("game", ["blackjack", "rps", "holdem"])
def test_the_way_on_from_a_finished_table_is_on_a_phones_screen(new_page, server, game):
    page, rival = new_page(locale="es-ES", width=360, height=560), server.player()
    shared = {"rps": {"opponent": "player"}, "holdem": {"seats": 2, "bots": 0}}.get(game, {"seats": 2})
    session = open_table(page, game, shared | {"rounds": 1}, name="Ana")
    path = f"sessions/{session['id']}"
    if rival.join(session)["status"] == "waiting":
        call(page, "POST", f"{path}/start")
    random = Random(1)
    while (seen := rival.read(session))["status"] != "finished":
        if seen["legal_actions"]:
            rival.act(session, **random_action(seen["legal_actions"], random))
        else:
            call(page, "POST", f"{path}/actions", random_action(session_of(page)["legal_actions"], random))
    settled(page, seen["version"])
    expect(page.get_by_role("button", name="Revancha")).to_be_in_viewport(ratio=1)


COUNT_MEASURING = """() => {
  const measure = Element.prototype.getBoundingClientRect;
  window.measured = 0;
  Element.prototype.getBoundingClientRect = function () { measured++; return measure.call(this); };
}"""


@pytest.mark.parametrize(("game", "moves"), [("blackjack", ["bet", "stand"]), ("holdem", ["next", "fold"])])
def test_without_motion_a_round_is_not_laid_out_for_each_card(page, game, moves):
    open_table(page, game, {"practice": True, "seed": 2976})
    page.evaluate(COUNT_MEASURING)
    for move in moves:
        version = session_of(page)["version"]
        page.locator(f"[data-action={move}]").click()
        settled(page, version + 1)
    assert session_of(page)["last_result"]
    assert page.evaluate("measured") == 0
