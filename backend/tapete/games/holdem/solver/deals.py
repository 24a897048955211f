"""How two ranges meet: hand by hand, or with the hands that differ only by an idle suit taken as one.

A suit is idle if it cannot make a flush on this board. Such hands are equally strong on every river, and
differ only in what they block, so the game between their groups is several times smaller and nearly the same.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tapete.engine.cards import DECK, RANKS, SUITS
from tapete.games.holdem.odds.strengths import Integers, places, strengths
from tapete.games.holdem.solver.payoffs import (
    Floats,
    Meeting,
    Precision,
    by_table,
    by_tables,
    lead_table,
    showdowns,
    unblocked,
)
from tapete.games.holdem.solver.spot import Spot

PLAYERS = (0, 1)
UNSEEN_ON_THE_TURN = 44
MAX_PAIRS_OF_GROUPS = 130_000  # Past this, their tables are slower than the hands' running sums.

_FACES = 5 * 13  # Each rank in each suit, or in an idle one.
_RANK = np.array([RANKS.index(card[0]) for card in DECK])
_SUIT = np.array([SUITS.index(card[1]) for card in DECK])


@dataclass(frozen=True)
class Side:
    """One player's hands, or groups of hands, and what each meets in the rival's."""

    weights: Floats
    live: Floats  # [river, hand]: 0 where the river card is in the hand.
    folds: Meeting
    showdowns: Meeting  # On a turn, over all the rivers.
    river_folds: Meeting
    river_showdowns: Meeting


class Deal:
    """The ranges of a spot, hand by hand."""

    def __init__(self, spot: Spot) -> None:
        self.board = board = spot.board
        self.hands = hands = [places(each) for each in spot.ranges]
        self.weights = weights = [np.array(list(each.values())) for each in spot.ranges]
        self.boards = places(
            [board] if len(board) == 5 else [(*board, card) for card in DECK if card not in board]
        )
        both = strengths(np.concatenate(hands), self.boards[:, None])
        self.strengths = [both[:, : len(hands[0])], both[:, len(hands[0]) :]]
        self.total = self.pair_weights([np.zeros(len(each), np.int64) for each in hands], [1, 1]).item()
        # Blocked hands are taken out by subtraction, which needs more digits when they are nearly all.
        nearly_blocked = self.total < 0.01 * weights[0].sum() * weights[1].sum()
        self.precision: Precision = np.float64 if nearly_blocked else np.float32

    def pair_weights(self, groups: Sequence[Integers], counts: Sequence[int]) -> Floats:
        """[first's group, second's group]: the weight of their deals, in which no card is used twice."""
        first, second = (
            np.bincount((group[:, None] * 52 + hands).ravel(), weights.repeat(2), count * 52).reshape(-1, 52)
            for group, count, hands, weights in zip(groups, counts, self.hands, self.weights, strict=True)
        )
        pairs: Floats = np.outer(first.sum(1), second.sum(1)) / 4 - first @ second.T
        mine, theirs = self._twins  # A hand that both hold was taken out twice.
        np.add.at(
            pairs, (groups[0][mine], groups[1][theirs]), self.weights[0][mine] * self.weights[1][theirs]
        )
        return pairs

    @cached_property
    def _twins(self) -> tuple[Integers, Integers]:
        place = np.full((52, 52), -1)
        place[*self.hands[1].T] = np.arange(len(self.hands[1]))
        found = place[*self.hands[0].T]
        return np.flatnonzero(found >= 0), found[found >= 0]

    def sides(self) -> list[Side]:
        hands, precision, sides = self.hands, self.precision, []
        leads = lead_table(hands[0], hands[1], *self.strengths) if len(self.board) == 4 else None
        for player in PLAYERS:
            own, theirs = self.strengths[player], self.strengths[1 - player]
            folds = unblocked(hands[player], hands[1 - player], precision)
            shown = on_rivers = showdowns(hands[player], hands[1 - player], own, theirs, precision)
            if leads is not None:
                shown = by_table((-leads.T if player else leads) / precision(UNSEEN_ON_THE_TURN))
            weights, live = self.weights[player].astype(precision), (own > 0).astype(precision)
            sides.append(Side(weights, live, folds, shown, folds, on_rivers))
        return sides


class Groups:
    """A card's face is its rank, and its suit unless that is idle. Hands and rivers go by their faces."""

    def __init__(self, deal: Deal) -> None:
        self._deal, board = deal, deal.boards[0, : len(deal.board)]
        flushing = np.bincount(_SUIT[board], minlength=4) >= len(board) - 2
        face = _RANK + 13 * np.where(flushing[_SUIT], _SUIT + 1, 0)
        self._river_faces, self._of_river = _grouped(face[deal.boards[:, -1]])
        self._faces, self._of_hand = zip(
            *(_grouped(np.sort(face[hands]) @ [_FACES, 1]) for hands in deal.hands), strict=True
        )
        self._weights = [np.bincount(*each) for each in zip(self._of_hand, deal.weights, strict=True)]

    @property
    def saves_work(self) -> bool:
        pairs = len(self._faces[0]) * len(self._faces[1])
        by_hand = len(self._deal.hands[0]) * len(self._deal.hands[1])
        return self._deal.precision is np.float32 and pairs <= min(MAX_PAIRS_OF_GROUPS, by_hand / 2)

    def sides(self) -> list[Side]:
        """Each table has the mean over the deals of two groups."""
        pairs = self._deal.pair_weights(self._of_hand, [len(faces) for faces in self._faces])
        apart = (pairs / np.outer(*self._weights)).clip(0, 1).astype(np.float32)
        leads = np.sign(
            self._strengths(0)[:, :, None] - self._strengths(1)[:, None]
        )  # [river, first, second]
        dealt, shown = apart[None], leads[0] * apart
        if len(self._deal.board) == 4:
            dealt = self._rivers_left() * apart
            leads *= dealt
            shown = leads.sum(0) / UNSEEN_ON_THE_TURN
        return [
            self._side(0, apart.T, shown.T, dealt.swapaxes(1, 2), leads.swapaxes(1, 2)),
            self._side(1, apart, -shown, dealt, -leads),
        ]

    def columns(self, player: int, on_rivers: bool) -> tuple[Integers, Floats, Floats]:
        """For each column by hand: its group's column, and its part of that one's reach and regret."""
        group = self._of_hand[player]
        share = (self._deal.weights[player] / self._weights[player][group]).astype(np.float32)
        if not on_rivers:
            return group, share, np.ones_like(share)
        live = self._deal.strengths[player] > 0
        alike = np.bincount(self._of_river).astype(np.float32)[self._of_river, None]
        columns = self._of_river[:, None] * len(self._faces[player]) + group
        return columns.ravel(), (live * share).ravel(), (live / alike).ravel()

    def _side(self, player: int, folds: Floats, shown: Floats, dealt: Floats, leads: Floats) -> Side:
        weights = self._weights[player].astype(np.float32)
        live = np.ones((len(self._river_faces), len(weights)), np.float32)  # The tables count the blocked.
        return Side(weights, live, by_table(folds), by_table(shown), by_tables(dealt), by_tables(leads))

    def _rivers_left(self) -> Floats:
        """[river, first, second]: the cards of that face which neither holds."""
        rivers = self._river_faces[:, None]
        first, second = (
            np.add(rivers == faces // _FACES, rivers == faces % _FACES, dtype=np.float32)
            for faces in self._faces
        )
        cards = np.bincount(self._of_river).astype(np.float32)
        left: Floats = (cards[:, None] - first)[:, :, None] - second[:, None]
        return left

    def _strengths(self, player: int) -> Floats:
        by_hand = self._deal.strengths[player]
        river, hand = by_hand.nonzero()
        found = np.zeros((len(self._river_faces), len(self._faces[player])), np.float32)
        found[self._of_river[river], self._of_hand[player][hand]] = by_hand[river, hand]
        return found


def _grouped(keys: Integers) -> tuple[Integers, Integers]:
    """As `np.unique` with its inverse, in a fraction of the time for small keys."""
    present = np.bincount(keys) > 0
    return np.flatnonzero(present), (present.cumsum() - 1)[keys]
