"""Before the flop: open by position, answer a raise by equity and price, and move in when short."""

from math import prod, sqrt
from operator import mul

from tapete.games.holdem.actions import BettingAction
from tapete.games.holdem.bots.ranges import ANY_TWO, Range, opening_width, read_ranges
from tapete.games.holdem.bots.reads import Read, lean
from tapete.games.holdem.bots.spot import Spot, against_all
from tapete.games.holdem.bots.starting_hands import StartingHand, starting_hand

_OPEN_SHOVE, _RESHOVE = 12, 20  # Stacks in big blinds, at or below which a raise is all in.


def decide(spot: Spot) -> BettingAction:
    hand = starting_hand(spot.view.hole_cards)
    ranges = read_ranges(spot)
    raises = sum(move.kind == "raise" for move in spot.view.moves)
    short = spot.depth <= (_RESHOVE if raises else _OPEN_SHOVE) * spot.view.big_blind
    if short and spot.can_raise:
        if _shove_pays(spot, hand, ranges):
            return spot.raise_to(spot.depth)
        if not raises and not spot.me.bet:
            return spot.check_or_fold()  # A short stack has no chips to limp with.
    if raises or short or not spot.can_raise:
        return _answer(spot, hand, ranges, raises)
    return _open(spot, hand, limpers=sum(move.kind == "call" for move in spot.view.moves))


def _open(spot: Spot, hand: StartingHand, limpers: int) -> BettingAction:
    view, style = spot.view, spot.style
    # It takes everyone's fold to steal the blinds, so the most stubborn rival counts.
    stealing = min(max(min(read.gives_up for read in spot.reads.values()), 0.4), 5)
    width = lean(opening_width(view, spot.me.seat), style.looseness * stealing)
    standing = hand.standing * (1 + 8 * spot.whim)
    if standing < width * (1 - style.limping) * 0.7**limpers:
        blinds = spot.random.choice((2.25, 2.5)) if spot.in_position or not spot.me.bet else 3
        return spot.raise_to(view.big_blind * (blinds + limpers) + view.ante * len(view.order) / 2)
    completing = 2 * view.to_call <= view.big_blind
    if standing < lean(width, 1.4 if completing else 1):
        return spot.check_or_call()
    return spot.check_or_fold()


def _answer(spot: Spot, hand: StartingHand, ranges: dict[int, Range], raises: int) -> BettingAction:
    view, style = spot.view, spot.style
    movers = {move.seat for move in view.moves}
    entered = [rival for rival in spot.rivals if rival.seat in movers or not rival.stack]
    entered = entered or [max(spot.rivals, key=lambda rival: rival.bet)]
    waiting = len(spot.rivals) - len(entered)
    equities = [ranges[rival.seat].equity_of(hand) + spot.whim for rival in entered]

    # Those who have put chips in are likely to match the bet, so both they and their chips count.
    pot = spot.pot + sum(min(max(spot.level - rival.bet, 0), rival.stack) for rival in entered)
    price = view.to_call / (pot + view.to_call) + 0.012 * waiting
    edge = (
        against_all(equities) * _realised(spot, hand) + style.curiosity * min(1, 0.3 + spot.play_left) - price
    )

    if spot.can_raise and raises:
        amount = spot.pot_raise(0.6 if raises > 1 else 0.85 if spot.in_position else 1.1)
        if spot.commits(amount):
            amount = spot.depth
        if min(equities) > 0.535 + 0.005 * waiting + style.caution and edge > 0:
            return spot.raise_to(amount)
        if amount < spot.depth and abs(edge) < 0.04 and hand.suited and spot.chance(_bluff_rate(spot)):
            return spot.raise_to(amount)
    return spot.check_or_call() if edge > 0 else spot.check_or_fold()


def _realised(spot: Spot, hand: StartingHand) -> float:
    """How much of its equity a hand will collect, once it has had to face the bets to come."""
    share = 0.9 if spot.in_position else 0.71
    share -= 0.06 * (spot.me.seat == spot.view.small_blind_seat and not spot.in_position)
    share += 0.1 * hand.suited + 0.12 * hand.paired + 0.05 * (0 < hand.high - hand.low <= 3)
    return 1 + (share - 1) * spot.play_left


def _bluff_rate(spot: Spot) -> float:
    if len(spot.active) < len(spot.rivals):
        return 0  # A player who is all in cannot fold.
    return spot.style.bluffing * lean(0.15, min(read.gives_up for read in spot.reads.values()))


def _shove_pays(spot: Spot, hand: StartingHand, ranges: dict[int, Range]) -> bool:
    """Whether moving all in beats folding, or checking if that is free. It reckons on one more caller."""
    view = spot.view
    all_in = {rival.seat: ranges[rival.seat].equity_of(hand) for rival in spot.rivals if not rival.stack}
    misjudged = spot.whim - spot.style.caution / 2
    calls, showdowns = [], []
    for rival in spot.active:
        calling = _calls_a_shove(spot, ranges[rival.seat], spot.reads[rival.seat])
        equity = against_all([hand.equity_against(ranges[rival.seat].width * calling), *all_in.values()])
        matched = min(spot.depth, rival.bet + rival.stack)
        stake = max(matched - spot.me.bet, view.to_call)
        calls.append(calling)
        showdowns.append((equity + misjudged) * (spot.pot + stake + max(matched - rival.bet, 0)) - stake)
    called = sum(map(mul, calls, showdowns)) / sum(calls)
    uncalled = against_all(all_in.values()) * (spot.pot + view.to_call) - view.to_call
    all_fold = prod(1 - calling for calling in calls)
    checking = 0 if view.to_call else spot.pot * 0.8 * hand.equity_against(1) / len(spot.rivals)
    return all_fold * uncalled + (1 - all_fold) * called > checking


def _calls_a_shove(spot: Spot, theirs: Range, read: Read) -> float:
    """The share of their range with which a rival calls."""
    blinds = spot.depth / spot.view.big_blind
    if theirs == ANY_TWO:
        typical = 0.55 * min(0.9, opening_width(spot.view, spot.me.seat) * (14 / blinds) ** 0.6)
    else:
        typical = min(0.95, 0.2 + 6 / blinds)
    # Habits come mostly from smaller raises, and even the most timid call with their best hands.
    return max(lean(typical, 1 / sqrt(read.gives_up)), 0.12)
