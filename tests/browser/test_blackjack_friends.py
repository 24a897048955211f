import re
import sys
from itertools import combinations

from playwright.sync_api import expect

from tests.browser.helpers import call, check_page, guest, join_table, session_of, settled
from tests.browser.test_holdem_night import BOXES, move
from tests.support.players import Player

DEAL = "8888T85 6 88889A6 T"
# Each friend's plays, and the cards that they bring.
FRIENDS = {
    "Bartholomew Longname": ("split split double stand stand", "8 3T 2 T"),
    "Cy": ("split stand stand", "T 9"),
    "Dee": ("split split split stand stand hit stand", "88 T 9 3T T"),
    "Eve": ("hit", "T"),
    "Fay": ("stand", ""),
    "Gus": ("double", "T"),
}
SHOE = DEAL + "2 9" + "".join(cards for _, cards in FRIENDS.values()) + "2"


def overlap(one, other):
    return all(
        min(one[b], other[b]) - max(one[a], other[a]) > 1 for a, b in (("left", "right"), ("top", "bottom"))
    )


def test_seven_friends_split_on_a_small_phone(new_page, own_server):
    server = own_server(command=(sys.executable, "-m", "tests.browser.stacked_shoe"), test_shoe=SHOE)
    ana = new_page(url=server.url, width=360, height=560)
    guest(ana, "Ana")
    ana.goto("")
    ana.locator("[data-game=blackjack] .tile-more").click()
    ana.get_by_role("button", name="With friends").click()
    ana.get_by_label("No limit").check()
    ana.get_by_role("button", name="Open the table").click()
    expect(ana.locator(".waiting-room")).to_be_visible()
    session = session_of(ana)
    friends = [Player(server.http, name) for name in FRIENDS]
    for friend in friends:
        friend.join(session)
    move(ana, "start")
    for friend in friends[:4]:
        friend.act(session, "bet", amount=100)
    move(ana, "bet")
    expect(ana.locator(".bj-moves .action-note")).to_have_text("Waiting for Fay and Gus")
    for friend in friends[4:]:
        friend.act(session, "bet", amount=20)
    for play in ("split", "stand", "stand", "sit_out"):
        move(ana, play)
    for friend in friends:
        for play in FRIENDS[friend.name][0].split():
            version = friend.act(session, play)["version"]

    settled(ana, version)
    expect(ana.locator(".bj-banner")).to_contain_text("Lost 100 chips")
    expect(ana.locator(".bj-tip")).to_contain_text("“Double” was better")
    expect(ana.get_by_role("group", name="Dee", exact=True).locator(".bj-total")).to_have_text(
        ["18", "17", "21", "18"]
    )
    hands = ana.evaluate(BOXES, ".bj-seat .bj-fan")
    assert len(hands) == 14
    assert not any(overlap(*pair) for pair in combinations(hands, 2))
    assert all(hand["left"] >= 0 and hand["right"] <= 360 for hand in hands)
    heights = [hand["bottom"] - hand["top"] for hand in hands]
    assert min(heights[:2]) > 1.5 * max(heights[2:]) > 40
    check_page(ana)

    ana.get_by_role("button", name="Top up").click()
    ana.get_by_role("button", name="Add the chips").click()
    expect(ana.locator("[data-own] .bj-purse")).to_have_text("1,000")
    settled(ana)
    move(ana, "come_back")

    luz = new_page(url=server.url, locale="es-ES", width=1440, height=900)
    join_table(luz, session, "Luz", watch=True)
    expect(luz.locator(".bj-seat .bj-fan")).to_have_count(14)
    expect(luz.get_by_text("Gus · 40 fichas ganadas.")).to_be_attached()
    expect(luz.locator(".bj-coach")).to_have_count(0)

    call(ana, "POST", f"sessions/{session['id']}/end")
    expect(ana.locator(".ledger tbody tr")).to_have_count(7)
    take = call(ana, "GET", f"sessions/{session['id']}/ledger")["house_take"]
    expect(ana.locator(".ledger tfoot th")).to_have_text(["The dealer", "Total"])
    expect(ana.locator(".ledger tfoot [data-sign]")).to_have_text([re.compile(f"{abs(take)}$"), "0"])
    expect(ana.locator(".dock")).to_be_hidden()
    expect(ana.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
