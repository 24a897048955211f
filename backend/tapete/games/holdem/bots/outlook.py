"""How a hand stands against one rival after the flop, given everything that the rival has done."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from operator import mul

from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.bots.ranges import read_ranges
from tapete.games.holdem.bots.reads import Read, lean
from tapete.games.holdem.bots.spot import Spot
from tapete.games.holdem.bots.starting_hands import starting_hands
from tapete.games.holdem.hand.evaluator import RANK_OF, strength
from tapete.games.holdem.terms import HoldemMove

# A range is cut into slices at these shares, finely at the strong end, where big pots are decided.
_CUTS = (0, 0.005, 0.015, 0.03, 0.055, 0.09, 0.135, 0.19, 0.26, 0.34, 0.43, 0.53, 0.64, 0.76, 0.88, 1)
_BLUFFS = {"flop": 0.45, "turn": 0.42, "river": 0.42}  # The share of a typical player's bets.
_OVERBET = 2  # Times the pot.


class Outlook:
    """A rival's range in slices, strongest first: how likely each is, and our equity against it."""

    def __init__(self, weights: Sequence[float], equities: Sequence[float], read: Read) -> None:
        self.read = read
        mass = [0, *accumulate(weights)]
        won = [0, *accumulate(map(mul, weights, equities))]
        won_at_cuts = []
        for cut in _CUTS:
            last = max(0, bisect_left(mass, cut * mass[-1]) - 1)
            won_at_cuts.append((won[last] + (cut * mass[-1] - mass[last]) * equities[last]) / mass[-1])
        self._shares = [end - start for start, end in pairwise(_CUTS)]
        self._equities = [
            (end - start) / share
            for (start, end), share in zip(pairwise(won_at_cuts), self._shares, strict=True)
        ]

    def equity(self, top: float = 1) -> float:
        """Against the strongest `top` of the range."""
        return sum(map(mul, self._top(top), self._equities)) / top

    def folding(self, size: float) -> float:
        """The chance that the rival folds to a bet of `size` times the pot."""
        return lean(min(0.8, 0.06 + 1.05 * size / (1 + size)), self.read.folds)

    def observe(self, move: HoldemMove, size: float, belief: float) -> None:
        """Shift the range towards the hands that would have made a move, for `size` times the pot."""
        if move.kind == "check":
            self._shift(lean(0.3, self.read.bets), 1.7, belief)
        elif move.kind == "call":
            self._shift(1 - self.folding(size), 0.15, belief)
            self._shift(lean(0.12, self.read.raises), 1.6, belief)
        elif move.all_in and size > _OVERBET:
            self._shift_to_bets(max(0.04, self.read.jams), 0.2, belief)
        else:
            keenness = self.read.bets if move.kind == "bet" else self.read.raises
            usually = (0.42 if move.kind == "bet" else 0.15) / (0.5 + min(size, 4)) ** 0.7
            bluffs = _BLUFFS[move.street] * min(1, keenness) * (1 if move.kind == "bet" else 0.7)
            self._shift_to_bets(lean(usually, keenness), bluffs, belief)

    def _shift_to_bets(self, often: float, bluffs: float, belief: float) -> None:
        """The rival makes this bet with a share `often` of the range: the best of it, and some bluffs."""
        value = often * (1 - bluffs)
        self._shift(value, often * bluffs / (1 - value), belief)

    def _top(self, share: float) -> list[float]:
        parts = []
        for slice_share in self._shares:
            parts.append(part := slice_share if slice_share < share else share)
            share -= part
        return parts

    def _shift(self, top: float, rest: float, belief: float) -> None:
        """Make all but the strongest `top` of the range `rest` times as likely."""
        rest **= belief
        shares = [
            part + (share - part) * rest for part, share in zip(self._top(top), self._shares, strict=True)
        ]
        total = sum(shares)
        self._shares = [share / total for share in shares]


def outlooks(spot: Spot, improved: Iterable[int]) -> dict[int, Outlook]:
    """One for each rival still in the hand. `improved` has our strength after each of our outs."""
    view = spot.view
    holdings = holdings_on(view.board)
    equities = holdings.equities_of(strength(view.hole_cards + view.board), improved, 5 - len(view.board))
    unblocked, combos = _unblocked(spot), holdings.combos_beside(view.hole_cards)
    found = {}
    for seat, hands in read_ranges(spot).items():
        likely = list(map(mul, hands.weights(), unblocked))
        weights = list(map(mul, map(likely.__getitem__, holdings.places), combos))
        found[seat] = Outlook(weights, equities, spot.reads[seat])

    level, size = 0, 0.0
    for move in view.moves:
        if move.street == "preflop":
            continue
        if move.kind in ("bet", "raise"):
            called = level if move.kind == "raise" else 0
            bet = min(move.bet, spot.depth) if move.street == view.street else move.bet
            size = max(bet - called, 0) / (move.pot + move.paid - move.bet + called)
            level = move.bet
        if move.seat in found:
            belief = 1 if move.kind == "raise" or size > 1 else spot.style.belief
            # The ranking is that of the board as it is now, which an earlier move knew only in part.
            found[move.seat].observe(move, size, belief * (1 if move.street == view.street else 0.75))
    return found


def _unblocked(spot: Spot) -> list[float]:
    """The share of each starting hand that is still possible, given the ranks in our own hand."""
    free = [4] * 13
    for card in spot.view.board:
        free[RANK_OF[card]] -= 1
    left = free.copy()
    for card in spot.view.hole_cards:
        left[RANK_OF[card]] -= 1
    single = [now / max(before, 1) for now, before in zip(left, free, strict=True)]
    second = [max(now - 1, 0) / max(before - 1, 1) for now, before in zip(left, free, strict=True)]
    return [
        single[hand.high] * (second if hand.high == hand.low else single)[hand.low]
        for hand in starting_hands().values()
    ]
