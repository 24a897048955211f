"""Files as sites and programs write them, each with the result that it must give."""

import json
from pathlib import Path

import pytest

from tapete.engine.refusals import Malformed
from tapete.games.holdem.histories.decisions import decisions_in_file
from tapete.games.holdem.histories.listing import list_file
from tapete.games.holdem.histories.replay import replay_file
from tests.games.holdem.tables import replayed

FILES = Path(__file__).with_name("files")
CASH = (FILES / "pokerstars-cash.txt").read_text("utf-8")
CASH_NET = (24.35, 24.9, -0.75, -0.5, -50)
CHECKED_DOWN = "p2 cbr 50, p1 cc, d db 2c7d9h, d db Kd, d db 3d"


def from_file(name):
    return replay_file((FILES / name).read_bytes())


def ohh(stacks, *rounds, wins=None, button=None, **fields):
    """A round is its cards, then actions such as "0 Post SB 0.05", parted by commas."""

    def action(written):
        player, *words = written.split()
        last = words[-1]
        more = {"amount": float(last)} if "." in last else {"cards": last.split("-")} if "-" in last else {}
        return {"player_id": int(player), "action": " ".join(words[:-1] if more else words), **more}

    def round(written):
        cards, *actions = written.split(", ")
        street = "Flop" if cards else "Preflop"
        return {"street": street, "cards": cards.split(), "actions": [*map(action, actions)]}

    paid = [{"player_id": id, "win_amount": won} for id, won in (wins or {}).items()]
    players = [
        {"id": id, "seat": id + 1, "name": f"P{id}", "starting_stack": s} for id, s in enumerate(stacks)
    ]
    hand = {"game_type": "Holdem", "dealer_seat": button or len(stacks), "big_blind_amount": 0.1}
    hand |= {"players": players, "rounds": [*map(round, rounds)], "pots": [{"rake": 0, "player_wins": paid}]}
    return json.dumps({"ohh": hand | fields}).encode()


def gains(content):
    hand = replay_file(content)
    return dict(zip(hand.players, hand.net, strict=True))


@pytest.mark.parametrize(
    ("name", "stacks"),
    [
        ("cents.phh", (39.85, 20.85, 62.75)),
        ("cents-in-one-stack.phh", (396, 316.4)),
        ("ten-players.phh", (1490, 1480, *[1500] * 7, 1530)),
        ("bomb-pot.phh", (110, 95, 95)),
        ("fenced.phh", (198, 202)),
        ("pokerstars.txt", (9.95, 8.3, 12.3)),
        ("ggpoker.txt", (9.95, 8.3, 12.3)),
        ("pokerstars-tournament.txt", (13180, 0, 160, 29900)),
        ("run-twice.phh", (100, 100)),
        ("one-hand.ohh", (201, 199)),
        ("two-hands.ohh", (201, 199)),
        ("showdown-rival-unknown.phh", None),
    ],
)
def test_a_file_gives_its_stacks_and_whole_amounts_stay_integers(name, stacks):
    assert repr(from_file(name).finishing_stacks) == repr(stacks)


def test_unknown_stacks_have_gains_but_no_total_and_no_largest_raise():
    hand = from_file("inf-stacks.phh")
    assert (hand.net, hand.finishing_stacks) == ((-1, -2, 3), (None, None, None))
    assert (hand.decisions[1].min_raise_to, hand.decisions[1].max_raise_to) == (10, None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_pokerstars_with_odd_names_dead_blinds_a_side_pot_a_muck_and_rake(encoding):
    hand = replay_file(f"Hand #1\n{CASH}".replace("\n", "\r\n").encode(encoding))
    assert hand.players == ("Ana: folds", "Bo [x] (2)", "Peña", "New one", "Ana")
    assert (hand.net, hand.rake, hand.hero, hand.known_seats) == (CASH_NET, 2, 1, (0, 1, 4))
    assert [award.shares for award in hand.steps[-1].view.awards] == [(3705,), (7435,)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("€", "Rs. "),
        ("all-in", "all in"),
        ("Peña: checks ", "Peña: checks (disconnect)"),
        ("Peña: checks ", "Peña: checks  (timed out)"),
        ("Seat 1: Ana", "Seat 1:  Ana"),
        ("PokerStars Zoom Hand #200000000001:  Hold'em No Limit", "POKERSTARS GAME #2: HOLD'EM NO LIMIT"),
        ("Zoom Hand #200000000001:", "Home Game Hand #2: {Omaha 24/7 }"),
        ("Away: sits out", "Zed joins the table at seat #7\nZed: is sitting out\nAna is disconnected"),
    ],
)
def test_other_ways_in_which_pokerstars_text_is_written(old, new):
    assert old in CASH
    hand = replay_file(CASH.replace(old, new).encode())
    assert (hand.net, hand.known_seats) == (CASH_NET, (0, 1, 4))


@pytest.mark.parametrize(
    ("old", "new", "code", "words"),
    [
        ("€74.35 from", "€70.35 from", "payouts_differ", "pot of 113.4"),
        ("Bo [x] (2) collected", "Ana collected", "payouts_differ", r"cards give to .*Bo \[x\]"),
        ("Ana: calls €37.85 and is all-in\n", "", "illegal_action", "Ana's turn"),
        ("Ana: calls €10.15", "Ana: calls €10", "illegal_action", "costs 10.15"),
        ("€1,020.40", "€1.020", "invalid_history", "1.020 is not a clear amount"),
        ("Hold'em No Limit", "Omaha Pot Limit", "unsupported_variant", "Omaha Pot Limit"),
        ("Hold'em No Limit", "6+ Hold'em No Limit", "unsupported_variant", r"6\+ Hold'em"),
        ("*** TURN", "*** SECOND TURN", "unsupported_feature", "double board"),
        ("Ana: mucks hand", "Bo [x] (2) cashed out the hand for €3", "unsupported_feature", "cash-out"),
        ("Ana: mucks hand", "Ana cashed out the hand for €300", "unsupported_feature", "cash-out"),
        (
            "pair of Aces\n",
            "pair (pot not awarded as player cashed out)\n",
            "unsupported_feature",
            "cash-out",
        ),
        ("Ana: mucks hand", "Ana: Pays Cashout Risk (€3)", "unsupported_feature", "cash-out"),
        ("Ana: mucks hand", "Ana: Pays All-in Insurance premium (€3)", "unsupported_feature", "insurance"),
        ("Ana: mucks hand", "Ana: tips the dealer €1", "invalid_history", "tips the dealer"),
        ("Away: sits out", "STP added: €5", "unsupported_feature", "adds to the pot"),
        ("37.85 and is all-in", "37.85 and has reached the cap", "unsupported_feature", "cap"),
        (
            "Hold'em No Limit",
            "{No Limit Hold'em Club} Hold'em Limit",
            "unsupported_variant",
            "'Hold'em Limit'",
        ),
        ("Hold'em No Limit", "Fusion Pot Limit", "unsupported_variant", "'Fusion Pot Limit'"),
        ("PokerStars Zoom", "CoinPoker", "unreadable_history", "CoinPoker format"),
    ],
)
def test_pokerstars_that_cannot_be_paid_rightly_is_refused_by_name(old, new, code, words):
    with pytest.raises(Malformed, match=words) as refusal:
        replay_file(CASH.replace(old, new).encode())
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ((FILES / "pokernow.csv").read_bytes(), "PokerNow format.*Bring"),
        ((FILES / "run-twice.phh").read_bytes().replace(b", 'd db 9d'", b""), "run twice.*Choose"),
        (b"", "empty.*Bring"),
        (b"Mano n.\xc2\xba 1 de PokerStars: Hold'em", "in English"),
        (ohh([1, 1], game_type="Omaha", bet_limit={"bet_type": "PL"}), "pot-limit Omaha"),
    ],
    ids=range(5),
)
def test_what_is_not_supported_is_named(content, words):
    with pytest.raises(Malformed, match=words):
        replay_file(content)


def run_twice(second, **wins):
    """The side pot of 74.35 was Kings' on the first board, and the main pot of 37.05 Aces'."""
    text = CASH.replace("*** TURN", "*** FIRST TURN").replace("*** RIVER", "*** FIRST RIVER")
    turn, river = second.split()
    again = f"*** SECOND TURN *** [2c 7d 9h] [{turn}]\n*** SECOND RIVER *** [2c 7d 9h {turn}] [{river}]\n"
    names = {"kings": "Ana: folds", "aces": "Bo [x] (2)", "queens": "Ana"}
    paid = "".join(f"{names[who]} collected €{won} from pot\n" for who, won in wins.items())
    played = text[: text.index("*** SHOW DOWN")] + again
    shown = "Ana: folds: shows [Kh Kd]\nAna: shows [Qh Qd]\nBo [x] (2): shows [Ah Ad]\n"
    return f"{played}{shown}{paid}*** SUMMARY ***\nTotal pot €113.40 | Rake €2\n".encode()


def test_each_run_of_the_board_takes_half_of_each_pot():
    hand = replay_file(run_twice("Qs 4c", kings=37.18, aces=18.53, queens=55.69))
    assert (hand.net, hand.notes) == ((-12.82, 6.38, -0.75, -0.5, 5.69), ("run_twice",))
    assert [award.chips for award in hand.steps[-1].view.awards] == pytest.approx([3705, 7435], abs=2)
    assert hand.other_boards == (("2c", "7d", "9h", "Qs", "4c"),)
    assert [(run.view.board[3], run.best, run.view.awards) for run in hand.runs] == [
        ("Js", (1,), ()),
        ("Qs", (4,), ()),
    ]
    assert [(award.winners, award.hand) for award in hand.steps[-1].view.awards] == [
        ((1, 4), None),
        ((0, 4), None),
    ]


@pytest.mark.parametrize(("second", "code"), [("Qs 4c", "payouts_differ"), ("Js 4c", "duplicate_card")])
def test_a_second_board_is_checked_like_the_first(second, code):
    with pytest.raises(Malformed) as refusal:
        replay_file(run_twice(second, kings=74.35, aces=37.05))
    assert refusal.value.code == code


def test_a_cash_out_is_paid_in_place_of_the_pot_to_winner_and_loser():
    sold = "Bo [x] (2) cashed out the hand for €30.10 | Cash Out Fee €0.30\nAna cashed out the hand for €9"
    hand = replay_file(CASH.replace("Bo [x] (2) collected €37.05 from main pot", sold).encode())
    assert (hand.net, hand.rake, hand.notes) == ((24.35, 17.95, -0.75, -0.5, -41), 2, ("cashed_out",))
    assert (hand.cash_outs, hand.finishing_stacks[1]) == ((None, 30.1, None, None, 9), 30.1)


def test_a_cap_ends_the_betting_and_leaves_the_rest_of_a_stack_alone():
    text = (FILES / "pokerstars-river.txt").read_text().replace("($8.40 in", "($20 in")
    hand = replay_file(text.replace("is all-in", "has reached the $8.40 cap").encode())
    assert (hand.finishing_stacks, hand.notes) == ((9.95, 27.69, 3.75), ("capped",))


def test_ohh_with_a_straddle_a_dead_blind_and_a_seat_that_was_not_dealt_in():
    posts = ", 0 Post SB 0.05, 1 Post BB 0.1, 2 Straddle 0.2, 0 Post Dead 0.05, 0 Post Extra Blind 0.05"
    hand = ohh([9] * 5, f"{posts}, 4 Fold, 0 Fold, 1 Raise 0.9, 2 Fold", wins={1: 0.55})
    assert gains(hand) == {"P0": -0.15, "P1": 0.35, "P2": -0.2, "P4": 0}


def test_a_site_may_fold_a_player_early_and_allow_a_small_raise():
    betting = ", 0 Post SB 0.05, 1 Post BB 0.1, 2 Raise 0.5, 1 Fold, 0 Raise 0.55, 2 Fold"
    assert gains(ohh([9] * 3, betting, wins={0: 1.1})) == {"P0": 0.6, "P1": -0.1, "P2": -0.5}


@pytest.mark.parametrize("straddle", [0.1, 0.2])
def test_a_straddle_from_a_player_who_has_posted_is_what_it_adds_or_the_whole_bet(straddle):
    posts = f", 0 Post SB 0.05, 1 Post BB 0.1, 2 Post Extra Blind 0.1, 2 Straddle {straddle}"
    hand = ohh([9] * 3, f"{posts}, 0 Raise 0.95, 1 Fold, 2 Fold", wins={0: 0.5})
    assert gains(hand) == {"P0": 0.3, "P1": -0.1, "P2": -0.2}


def test_a_small_blind_may_make_up_a_big_blind_that_was_all_in_for_less():
    betting = ", 0 Post SB 0.05, 1 Post BB 0.03, 2 Fold, 0 Call 0.05"
    hand = ohh([9, 0.03, 9], betting, "2c 7d 9h", "Js", "3d", wins={1: 0.06})
    assert gains(hand) == {"P0": -0.03, "P1": 0.03, "P2": 0}


def test_a_player_of_whom_no_more_is_told_has_folded_only_if_the_pot_agrees():
    betting = ", 0 Post SB 0.05, 1 Post BB 0.1, 2 Raise 0.3, 1 Fold"
    hand = replay_file(ohh([9] * 3, betting, wins={2: 0.25}))
    assert (hand.net, hand.notes) == ((-0.05, -0.1, 0.15), ("fold_assumed",))
    with pytest.raises(Malformed, match=r"pot of 0\.25"):
        replay_file(ohh([9] * 3, betting, wins={2: 0.7}))


def test_a_dead_button_and_a_dead_small_blind():
    hand = ohh(
        [9] * 3, ", 1 Post BB 0.1, 2 Call 0.1, 0 Fold, 1 Check", "2c 7d 9h, 1 Bet 0.1, 2 Fold", button=7
    )
    assert gains(hand) == {"P1": 0.1, "P2": -0.1, "P0": 0}


@pytest.mark.parametrize(("wins", "net"), [({0: 0.13, 1: 0.12}, 0.03), ({0: 0.12, 1: 0.13}, 0.02)])
def test_an_odd_cent_goes_where_the_site_put_it(wins, net):
    betting = ", 2 Post SB 0.05, 0 Post BB 0.1, 1 Call 0.1, 2 Fold, 0 Check"
    board = [f"{cards}, 0 Check, 1 Check" for cards in ("As Ks Qs", "Js", "Ts")]
    shown = ", 0 Shows Cards 2c-3c, 1 Shows Cards 2d-3d"
    assert gains(ohh([9] * 3, betting, *board, shown, wins=wins))["P0"] == net


@pytest.mark.parametrize(
    ("cards", "shown", "stated", "net", "notes"),
    [
        ("???? ????", "", {"winnings": [0, 97.5]}, (-50, 47.5), ("paid_as_stated",)),
        ("AsAh ????", ", p1 sm -", {"finishing_stacks": [0, 100]}, (-50, 50), ("paid_as_stated",)),
        ("AsAh ????", ", p1 sm -, p2 sm ????", {}, (50, -50), ("unshown_lose",)),
        ("AsAh ????", "", {"winnings": [0, 0]}, None, ("winner_unknown",)),
        ("AsAh ????", "", {"winnings": [0, 300]}, None, ("payouts_differ", "winner_unknown")),
        ("AsAh QsQh", "", {"winnings": [97, 0]}, (47, -50), ()),
        ("AsAh QsQh", "", {"finishing_stacks": [97, 0]}, (47, -50), ()),
        ("AsAh QsQh", "", {"winnings": [0, 100]}, (50, -50), ("payouts_differ",)),
    ],
)
def test_payouts_in_phh_are_checked_against_the_cards(cards, shown, stated, net, notes):
    hand = replayed([50, 50], CHECKED_DOWN + shown, cards, **stated)
    assert (hand.net, hand.notes) == (net, notes)


def test_winnings_may_count_the_bet_that_nobody_called():
    hand = replayed([50, 50], "p2 cbr 20, p1 f", winnings=[0, 22])
    assert (hand.net, hand.notes) == ((-2, 2), ())


@pytest.mark.parametrize(
    ("name", "heading", "damage"),
    [("cents.phh", "[1]\n", "]"), ("one-hand.ohh", "", "]"), ("pokerstars.txt", "", "in chips")],
)
def test_one_broken_hand_does_not_spoil_the_rest(name, heading, damage):
    hand = (FILES / name).read_text()
    content = "\n".join(heading + text for text in (hand, hand.replace(damage, ""), hand)).encode()
    listed = list_file(content, 1, 50)
    assert [bool(item.refusal) for item in listed.items] == [False, True, False]
    assert listed.items[2].net == replay_file(content, 3).net == from_file(name).net


def test_a_seat_sees_only_its_own_cards_at_each_decision():
    decisions = decisions_in_file(CASH.encode(), 1, seat=4)
    assert [each.action.type for each in decisions] == ["raise", "call", "call"]
    assert (decisions[0].action.amount, decisions[0].view.to_call) == (200, 50)
    assert [offer["type"] for offer in decisions[2].offers] == ["fold", "call", "showdown"]
    assert {each.view.hole_cards for each in decisions} == {("Qh", "Qd")}
    assert not any(seat.cards for each in decisions for seat in each.view.seats)
    with pytest.raises(Malformed, match="cards of this seat"):
        decisions_in_file(CASH.encode(), 1, seat=2)
