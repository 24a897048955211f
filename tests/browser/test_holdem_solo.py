import tomllib

from playwright.sync_api import expect

from tapete.games.holdem.histories.writing import as_phhs_entry
from tests.browser.helpers import allow, check_page, open_table, session_of, settled
from tests.games.holdem.tables import history

NAME_HANDS = """async (hands) => {
  const { handName } = await import(new URL("static/games/holdem/wording.js", document.baseURI));
  return hands.map(([category, ...shown]) => {
    const seats = shown.map((ranks) => ({ hand: { category, ranks: [...ranks], cards: [] } }));
    return handName(seats[0].hand, { seats });
  });
}"""


def press(page, *keys):
    version = session_of(page)["version"]
    for key in keys:
        page.keyboard.press(key)
    settled(page, version + 1)
    return session_of(page)


def deal_until_offered(page, *types):
    """Checks and calls through hands, as the bots may end one before the player has a say."""
    session = session_of(page)
    while not any(offer["type"] in types for offer in session["legal_actions"]):
        session = press(page, "c" if session["view"]["street"] else "n")
    return session


def test_a_coached_hand_is_played_to_a_result_by_keyboard_and_downloaded(page):
    open_table(page, "holdem", {"seats": 3, "practice": True, "seed": 4})
    session = deal_until_offered(page, "raise")
    expect(page.locator(".holdem-coach")).to_contain_text("Your equity")
    check_page(page)

    page.keyboard.press("h")
    expect(page.locator(".holdem-ranks li")).to_have_count(9)
    page.keyboard.press("Escape")

    page.keyboard.press("t")
    page.keyboard.type("3")
    expect(page.locator("[data-action=raise]")).to_be_disabled()
    page.keyboard.press("Escape")
    page.keyboard.press("3")
    expect(page.locator("[data-action=raise]")).to_contain_text("All in")

    page.keyboard.press("d")
    expect(page.get_by_role("dialog")).to_contain_text("Call any bet to the end?")
    assert session_of(page)["version"] == session["version"]
    ended = press(page, "Enter")
    expect(page.locator(".holdem-result")).to_contain_text(f"{ended['view']['awards'][0]['chips']:,}")

    with page.expect_download() as download:
        page.get_by_role("link", name=f"Hand {ended['round']}").click()
    hand = tomllib.loads(download.value.path().read_text())
    assert any(action.endswith("".join(ended["view"]["hole_cards"])) for action in hand["actions"])


def test_the_set_up_panel_hosts_a_night(page):
    page.goto("")
    page.get_by_text("Host a poker night").first.click()
    page.get_by_label("Small blind", exact=True).fill("25")
    page.get_by_label("60 s").check()
    check_page(page)
    page.get_by_role("button", name="Open the table").click()
    settled(page)
    chosen = {"seats": 9, "bots": 0, "big_blind": 50, "turn_seconds": 60, "blinds_rise_every": None}
    assert session_of(page)["settings"].items() >= chosen.items()


def test_a_history_replays_with_live_equity_and_the_winning_cards_lifted(new_page):
    page = new_page(motion=True)
    page.goto("holdem/history")
    page.get_by_role("button", name="Try an example").click()
    for step in range(15):
        expect(page.locator(f".replay[data-step='{step}']")).to_be_attached()
        page.keyboard.press("ArrowRight")
        page.keyboard.press("Escape")  # Skips the animation.
    expect(page.locator("[data-seat='1'] .holdem-odds")).to_have_text("81%")  # 34 of the 42 rivers.
    page.keyboard.press("End")
    expect(page.locator(".holdem-result")).to_contain_text("Three of a kind")
    lifted = page.locator(".card.lifted").evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
    assert sorted(lifted) == ["6c", "6h", "6s", "9d", "Ah", "As", "Jh", "Kh"]  # With the side pot's.
    check_page(page)

    hands = [["two_pair", "A6Q"], ["straight", "5"], ["straight_flush", "A"], ["full_house", "Q7"]]
    hands += [["pair", "3AK8", "3A98", "2AKQ"], ["pair", "3AK8", "3AK8"], ["flush", "AQ942", "AQ842"]]
    assert page.evaluate(NAME_HANDS, hands) == [
        "Two pair, aces and sixes, queen kicker",
        "Straight, ace to five",
        "Royal flush",
        "Full house, queens full of sevens",
        "Pair of threes, king kicker",
        "Pair of threes, ace kicker",
        "Flush, ace high, won by the nine",
    ]


def test_an_uploaded_night_names_its_illegal_hand_in_spanish_and_plays_the_other(new_page):
    page = new_page(locale="es-ES")
    allow(page, "status of 422")
    heads_up = [history([9, 9], action, players=["<b>Ana</b>", "Bo"]) for action in ("p2 cbr 3", "p2 f")]
    night = "".join(as_phhs_entry(hand | {"hand": number}) for number, hand in enumerate(heads_up, start=1))
    page.goto("holdem/history")
    file = {"name": "night.phhs", "mimeType": "", "buffer": night.encode("utf-8-sig")}
    page.locator("input[type=file]").set_input_files(file)
    page.locator("[data-hand='1']").click()
    expect(page.get_by_role("alert").filter(has_text="«p2 cbr 3»")).to_contain_text("entre 4 y 9")
    page.get_by_label("Cuál de las 2 manos", exact=True).fill("2")
    page.keyboard.press("Tab")
    expect(page.locator(".replay[data-step='0']")).to_be_attached()
    page.keyboard.press("End")
    expect(page.locator(".holdem-result")).to_have_text("<b>Ana</b> gana 2Los demás no fueron")
