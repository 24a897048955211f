"""Seeded random hands at a live table, exported as PHH and refereed by PokerKit move by move.

PokerKit departs from the rulebooks in a few known ways. Each is recognised from the hand itself and counted,
and any other difference fails.
"""

from collections import Counter
from dataclasses import astuple
from random import Random

import pytest
from pokerkit import HandHistory

from tapete.games.holdem.histories.replay import replay_file
from tapete.games.holdem.histories.writing import as_phh, hand_fields
from tests.games.holdem.tables import Night

HANDS = 400

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")


def random_hand(seed):
    random = Random(seed)
    stacks = [random.randint(1, random.choice([40, 400, 400, 4000])) for _ in range(random.randint(2, 9))]
    night = Night(stacks, seed=seed, small_blind=5, ante=random.choice([0, 0, 3])).deal()
    while night.state.hand_in_play:
        night.play_at_random(random)
    return night


def referee(text):
    """PokerKit's stacks, or None if it stops, and its decisions. No move of its own making is allowed."""
    decisions, open_to_actor = [], None
    try:
        for state, action in HandHistory.loads(text).state_actions:
            if action and action.split()[1] in ("f", "cc", "cbr"):
                decisions.append(open_to_actor)
            elif open_to_actor and open_to_actor[0] is not None:
                return None, [*decisions, open_to_actor]
            open_to_actor = (
                state.checking_or_calling_amount,
                state.min_completion_betting_or_raising_to_amount,
                state.max_completion_betting_or_raising_to_amount,
            )
    except ValueError:
        return None, decisions
    return state.stacks, decisions


def betting_difference(night, index, ours, theirs):
    """The name of a known reason why PokerKit sees one decision otherwise."""
    view = night.view()
    if sum(event["paid"] for event in night.told(None) if event.get("kind") == "big_blind") < view.big_blind:
        return "short big blind"
    earlier = [move for move in view.moves[:index] if move.street == view.moves[index].street]
    after_all_in = any(move.all_in and move.kind in ("bet", "raise") for move in earlier)
    only_one_allows_a_raise = ours[0] == theirs[0] and (ours[1] is None) != (theirs[1] is None)
    assert after_all_in, (view.moves[index], ours, theirs)
    assert only_one_allows_a_raise, (view.moves[index], ours, theirs)
    return "short all-in"


def payout_difference(night, ours, theirs):
    split_pots = [award for award in night.view().awards if len(award.winners) > 1]
    odd_chips = sum(award.chips % len(award.winners) for award in split_pots)
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= odd_chips
    return "odd chips" if len(split_pots) == 1 else "merged side pots"


def compare(night, reader):
    fields = hand_fields(night.told(reader), {}, 1)
    text = as_phh(fields)
    ours = replay_file(text.encode())
    assert list(ours.finishing_stacks) == [
        night.rules.chips(night.state, seat) for seat in night.view().order
    ]
    stacks, decisions = referee(text)
    for index, (decision, theirs) in enumerate(zip(ours.decisions, decisions, strict=False)):
        if astuple(decision) != theirs:
            reason = betting_difference(night, index, astuple(decision), theirs)
            if stacks != fields["finishing_stacks"]:
                return reason
    assert stacks, text
    return (
        "same"
        if stacks == fields["finishing_stacks"]
        else payout_difference(night, ours.finishing_stacks, stacks)
    )


def test_pokerkit_loads_our_exports_and_reaches_our_stacks(record_property):
    verdicts = Counter(compare(random_hand(seed), reader=seed % 2) for seed in range(HANDS))
    record_property("verdicts", dict(verdicts))
    assert verdicts["same"] >= 0.95 * HANDS, verdicts


def test_pokerkit_follows_a_missed_blind_and_a_dead_small_blind():
    night = Night([2000] * 5).deal().fold_round().act(1, "sit_out").deal().fold_round()
    night.act(1, "come_back").vacate(2).deal().check_down()
    assert hand_fields(night.told(1), {}, 3)["blinds_or_straddles"] == [20, 0, 0, -20]
    assert compare(night, reader=1) == "same"
