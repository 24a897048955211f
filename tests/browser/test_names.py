"""Results, logs and closing cards are told from what happened, under the names of that time."""

from playwright.sync_api import expect

from tapete.games.holdem.histories.writing import as_phhs_entry
from tests.browser.helpers import allow, call, check_page, join_table, open_table, session_of, settled
from tests.browser.players import visit_as
from tests.browser.test_blackjack_friends import overlap
from tests.browser.test_holdem_night import BOXES
from tests.games.holdem.tables import history
from tests.support.players import ok
from tests.support.tables import to_act

SEEDED = {"seed": 3, "practice": True}
KEYS = {
    "blackjack": (SEEDED, ["Enter"]),
    "hangman": ({"words": "ice cream"}, "czeiram"),
    "rps": (SEEDED, "rp"),
    "holdem": (SEEDED, ["Enter", "f"]),
}


def log_of(page):
    return page.get_by_role("group", name="Log of play").locator("li")


def night(server, names, **settings):
    players = [server.player(name) for name in names]
    session = players[0].open("holdem", seats=len(names), bots=0, turn_seconds=None, **settings)
    for player in players[1:]:
        player.join(session)
    return players[0].act(session, "start"), players


def fold_round(session, players):
    """Gives the winner. The table is then paused, so that no next hand is dealt."""
    host = players[0]
    ok(host.patch(f"/sessions/{session['id']}", {"paused": False}))
    for _ in players[1:]:
        player, seen = to_act(session, players)
        over = player.act(seen, "fold")
    ok(host.patch(f"/sessions/{session['id']}", {"paused": True}))
    return players[over["view"]["awards"][0]["winners"][0]]


def test_the_log_of_every_game_is_as_it_was_after_a_reload(page):
    for game, (settings, keys) in KEYS.items():
        open_table(page, game, settings)
        for key in keys:
            version = session_of(page)["version"]
            page.keyboard.press(key)
            settled(page, version + 1)
        told = log_of(page).all_inner_texts()
        assert len(told) >= len(keys), game
        page.reload()
        expect(log_of(page)).to_have_text(told)


def test_a_newcomer_in_the_winners_seat_is_not_told_that_they_won(page, server):
    session, players = night(server, ["Ana", "Ben", "Cyd"])
    join_table(page, session, "Dee", watch=True)
    winner = fold_round(session, players)
    winner.leave(session)
    ok(winner.patch("/me", {"name": "Somebody else"}))
    call(page, "POST", f"sessions/{session['id']}/seats")
    expect(page.locator(".table-name .badge")).to_have_text("Shared")
    plaque = page.locator(".holdem-result .plaque")
    expect(plaque).to_have_text(f"{winner.name} wins 20Everyone else folded")
    expect(plaque).to_have_class("plaque")
    told = [
        f"{winner.name} wins 20. Everyone else folded.",
        f"{winner.name} leaves the table.",
        "You sit down.",
    ]
    expect(log_of(page)).to_contain_text(told)

    winner.delete("/me")
    page.reload()
    expect(plaque).to_contain_text("Anonymous wins 20")
    expect(page.locator("main")).not_to_contain_text(winner.name)


def test_a_leaver_finds_every_place_the_hands_and_the_rematch(new_page, server):
    session, players = night(server, ["Ana", "Ben", "Cyd", "Dee"], blinds_rise_every=5)
    ana, ben, cyd, dee = players
    fold_round(session, players)
    page = new_page(width=360, height=560)
    visit_as(page, dee, f"table/{session['id']}")
    page.get_by_role("button", name="Table menu").click()
    expect(page.get_by_role("dialog").get_by_role("link", name="Download the hands")).to_be_visible()
    page.get_by_role("dialog").get_by_role("button", name="Leave").click()
    warning = page.get_by_role("dialog").filter(has_text="You give up the tournament")
    warning.get_by_role("button", name="Leave").click()
    row = page.get_by_role("link", name="You finished in place 4")
    expect(row).to_contain_text("In progress")

    ok(ana.patch(f"/sessions/{session['id']}", {"paused": False}))
    cyd.leave(session)
    ben.leave(session)
    ok(ben.post(f"/sessions/{session['id']}/rematch"))
    page.goto(f"history/{session['id']}")
    expect(page.locator(".past-places li")).to_have_text(["Ana", "Ben", "Cyd", "Dee"])
    with page.expect_download():
        page.get_by_role("link", name="Download the hands").click()
    page.goto("")
    expect(row).to_contain_text("Rematch offered")
    row.click()
    expect(page.locator(".holdem-places bdi")).to_have_text(["Ana", "Ben", "Cyd", "Dee"])
    check_page(page)
    page.get_by_role("button", name="Join the rematch").click()
    expect(page.get_by_text("Ana and Cyd have been asked to the rematch.")).to_be_visible()


def test_a_match_asks_for_each_throw_and_says_what_the_host_did(new_page, server):
    host, guest = new_page(width=360, height=560), new_page(locale="es-ES")
    session = open_table(host, "rps", {"opponent": "player", "first_to": 3, "turn_seconds": None}, "Ana")
    join_table(guest, session, "Ben")
    for page, choice in ((host, "rock"), (guest, "paper")):
        call(page, "POST", f"sessions/{session['id']}/actions", {"type": "throw", "choice": choice})
    expect(host.locator(".rps-caption")).to_have_text("Make your throw Ben wins. Paper wraps rock.")
    allow(guest, "status of 404")
    call(host, "DELETE", f"sessions/{session['id']}/seats/1")
    expect(host.locator(".rps-caption")).to_contain_text("The host removed Ben, so nobody wins")
    expect(guest.locator("#announcer")).to_contain_text("El anfitrión te ha sacado")
    guest.goto(f"table/{session['id']}")
    expect(guest.locator("main")).to_contain_text("El anfitrión te ha sacado")


def test_a_time_out_says_whose_it_was_and_what_another_costs(new_page, server):
    ana, ben = server.player("Ana"), server.player("Ben")

    def paused_after_her_first_miss(seconds):
        """None if the machine stalled, so that a clock ran out on Ben too."""
        session = ana.open("rps", opponent="player", first_to=3, turn_seconds=seconds)
        at = f"/sessions/{session['id']}"
        seen = ben.join(session)
        ben.post(f"{at}/actions", {"type": "throw", "choice": "rock", "turn": seen["turn"]})
        while not seen["last_result"] and seen["status"] == "playing":
            seen = ben.read(session, after=seen["version"], wait=30)
        ana.patch(at, {"paused": True})
        seen = ben.read(session)
        result = seen["last_result"] or {}
        return seen if seen["paused"] and (result.get("round"), result.get("outcome")) == (1, "won") else None

    session = next(filter(None, map(paused_after_her_first_miss, (2, 8, 30))))
    page = new_page(width=360, height=560)
    visit_as(page, ana, f"table/{session['id']}")
    warning = "You ran out of time. A second miss in a row loses the match"
    expect(page.locator(".rps-caption")).to_contain_text(warning)


def test_each_pot_is_told_with_its_winner_and_hand(new_page):
    betting = "p3 cbr 880, p4 cc, p1 cc, p2 cc, "
    betting += "p1 sm 9s9c, p2 sm AsAh, p3 sm KsKh, p4 sm QsQh, d db 2c7d9h, d db 3s, d db 4d"
    hand = history(
        [200, 600, 880, 900], betting, "9s9c AsAh KsKh QsQh", (0, 20), players=["Ana", "Ben", "Cyd", "Dee"]
    )
    page = new_page(width=360, height=560)
    page.goto("holdem/history")
    file = {"name": "pots.phhs", "mimeType": "", "buffer": as_phhs_entry(hand | {"hand": 1}).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".replay[data-step='0']")).to_be_attached()
    page.keyboard.press("End")
    expect(page.locator(".holdem-result")).to_contain_text("Main pot: Ana wins 800 · Three of a kind")
    sides = ["Side pot: Ben wins 1,200 · Pair", "Side pot: Cyd wins 560 · Pair"]
    expect(page.locator(".holdem-side-pots")).to_have_text(sides)
    taken = page.evaluate(BOXES, ".holdem-plate, .holdem-table .card")
    plaques = page.evaluate(BOXES, ".holdem-result .plaque, .holdem-further-pots")
    assert not any(overlap(plaque, other) for plaque in plaques for other in taken)
    expect(page.locator(".holdem-seat.winner .card.dimmed")).to_have_count(0)
    expect(page.locator(".holdem-stakes")).to_have_text("Big blind 20")
