"""Strategies that look for holes in the house bots: card-blind, sized by strength, and a best response."""

from dataclasses import dataclass, replace
from typing import ClassVar

from tapete.engine.offers import find_offer
from tapete.games.holdem.actions import Check, Fold
from tapete.games.holdem.bots.combos import place_of
from tapete.games.holdem.bots.holdings import holdings_on
from tapete.games.holdem.bots.opening import standings
from tapete.games.holdem.odds.pot_odds import pot_odds, rivals_of
from tests.games.holdem.duels import House, Table, always_call, showdowns, wager

# A move is one of these, or a bet or raise of so many pots.
FOLD, CALL, LEAST, ALL_IN = "fold", "call", 0, 1000
BETS = (CALL, LEAST, 0.3, 0.6, 1, 2, 4, ALL_IN)
ANSWERS = (FOLD, CALL, LEAST, 0.6, 1.5, ALL_IN)


def make(move, view, offers):
    if move == FOLD:
        return Fold() if view.to_call else Check()
    if move == CALL:
        return always_call(view, offers, None)
    return wager(view, offers, round(max(seat.bet for seat in view.seats) + move * (view.pot + view.to_call)))


def wagers_on_this_street(view):
    return [move.seat for move in view.moves if move.street == view.street and move.kind in ("bet", "raise")]


@dataclass(frozen=True)
class CardBlind:
    """Never looks at its cards. The defaults are a player who overbets every street."""

    opens: object = 1  # Before the flop, when nobody has raised...
    most_rivals: int = 8  # ...and no more than this many are left. Otherwise it folds.
    against_a_raise: object = FOLD
    against_a_reraise: object = FOLD
    flop: object = 2
    turn: object = 2
    river: object = 2
    against_a_flop_bet: object = FOLD
    against_a_turn_bet: object = FOLD
    against_a_river_bet: object = FOLD
    when_raised: object = FOLD

    blind: ClassVar = True
    choices: ClassVar = {
        "opens": (FOLD, CALL, LEAST, 0.5, 1, 2, 5, ALL_IN),
        "most_rivals": (1, 2, 8),
        "against_a_raise": ANSWERS,
        "against_a_reraise": ANSWERS,
        "flop": BETS,
        "turn": BETS,
        "river": BETS,
        "against_a_flop_bet": ANSWERS,
        "against_a_turn_bet": ANSWERS,
        "against_a_river_bet": ANSWERS,
        "when_raised": (FOLD, LEAST, 0.6, ALL_IN),
    }

    def __call__(self, view, offers, random):
        wagers = wagers_on_this_street(view)
        if view.board:
            answer = self.when_raised if len(wagers) > 1 else getattr(self, f"against_a_{view.street}_bet")
            move = answer if wagers else getattr(self, view.street)
        elif wagers:
            move = (self.against_a_raise, self.against_a_reraise, FOLD)[min(len(wagers), 3) - 1]
        else:
            move = self.opens if len(rivals_of(view)) <= self.most_rivals else FOLD
        return make(move, view, offers)

    def options(self, view, offers):
        return [(self(view, offers, None), 1)]


@dataclass(frozen=True)
class Sizer:
    """Picks its bet by its equity against any two cards, and makes no attempt to hide that."""

    plays: float = 1.5  # Over the number of players: the share of hands that it enters with.
    opens: object = 0.75
    premium: object = 1.5  # Its raise before the flop with the best twentieth of hands.
    monster: object = 2  # Its bet with 90% or more...
    strong: object = 1  # ...with 75%...
    middling: object = CALL  # ...with 50%...
    weak: object = 0.6  # ...and with less.
    raises: object = 1.5  # Its raise with a monster...
    bluff_raises: object = FOLD  # ...and with a hand that cannot call.
    wary: float = 0.3  # The equity that it wants beyond the pot odds, to call.

    choices: ClassVar = {
        "plays": (0.6, 1, 1.5, 2),
        "opens": (CALL, LEAST, 0.75, 1.5),
        "premium": (0.75, 1.5, 3, ALL_IN),
        "monster": (0.6, 1, 2, 4, ALL_IN),
        "strong": (CALL, 0.25, 0.6, 1, 2),
        "middling": (CALL, LEAST, 0.25, 0.6),
        "weak": (CALL, LEAST, 0.25, 0.6, 1, 2),
        "raises": (CALL, 0.5, 1.5, ALL_IN),
        "bluff_raises": (FOLD, LEAST, 0.5),
        "wary": (0.2, 0.3, 0.4),
    }

    def __call__(self, view, offers, random):
        return next(action for action, does in self.options(view, offers) if does[place_of(view.hole_cards)])

    def options(self, view, offers):
        holdings = holdings_on(view.board)
        if view.board:
            strength, moves = holdings.equity(holdings.any_two) ** len(rivals_of(view)), self._after(view)
        else:
            strength, moves = -standings(), self._before(view)
        found, undecided = {}, True
        for least, move in moves:
            does = (strength > least) & undecided
            undecided = ~does & undecided
            action = make(move, view, offers)
            found[action] = found.get(action, False) | does[holdings.kind_of]
        return list(found.items())

    def _before(self, view):
        """Each move, after the strength that it takes, strongest first."""
        raises, width = len(wagers_on_this_street(view)), self.plays / len(view.order)
        if raises:
            width *= min(0.8, 2.5 * view.big_blind / max(view.to_call, 1))
        return (
            (-0.05 if raises < 2 else -0.025, self.premium),
            (-width, CALL if raises else self.opens),
            (-1, FOLD),
        )

    def _after(self, view):
        if not view.to_call:
            return (0.9, self.monster), (0.75, self.strong), (0.5, self.middling), (-1, self.weak)
        wagers = len(wagers_on_this_street(view))
        # Each bet that a rival has made since the flop makes it warier.
        bets = sum(
            move.kind in ("bet", "raise") and move.street != "preflop" and move.seat != view.seat
            for move in view.moves
        )
        return (
            (1 - 0.08 / wagers**2, self.raises),
            (min(0.95, pot_odds(view) + self.wary + 0.07 * (bets + wagers - 2)), CALL),
            (-1, self.bluff_raises if wagers == 1 else FOLD),
        )


# Enters with good hands, bets a good hand, never bluffs, and gives up when it has missed.
BEGINNER = Sizer(plays=1.2, premium=1, monster=0.6, strong=0.6, weak=CALL, raises=0.5)


@dataclass(frozen=True)
class Gears:
    """Earns a name with one strategy, and then trades on it with another, over and over."""

    first: object
    then: object
    hands: tuple  # For each.

    def __call__(self, view, offers, random):
        return self._now(view)(view, offers, random)

    def options(self, view, offers):
        return self._now(view).options(view, offers)

    def _now(self, view):
        played = next(seat.habits.hands for seat in view.seats if seat.seat == view.seat)
        return self.first if played % sum(self.hands) < self.hands[0] else self.then


@dataclass(frozen=True)
class Pouncer:
    """Never looks at its cards. It bluffs when something public invites that, and otherwise gives up."""

    invited: object  # A test of the view.
    size: object = 0.75
    otherwise: CardBlind = CardBlind(LEAST, 2, CALL, FOLD, CALL, CALL, CALL)

    def __call__(self, view, offers, random):
        if view.board and not view.to_call and self.invited(view):
            return make(self.size, view, offers)
        return self.otherwise(view, offers, random)

    def options(self, view, offers):
        return [(self(view, offers, None), 1)]


def checked_to(view):
    return view.moves[-1].street == view.street


def checked_twice(view):
    return sum(move.kind == "check" and move.seat != view.seat for move in view.moves) >= 2


def frightening(view):
    """The board is paired, or has three of a suit."""
    ranks, suits = zip(*view.board, strict=True)
    return len(set(ranks)) < len(ranks) or max(map(suits.count, suits)) >= 3


_CHECKS = CardBlind(opens=CALL, against_a_raise=CALL, flop=CALL, turn=CALL, river=CALL)
_VALUE = Sizer(premium=1.5, monster=2, strong=1, weak=CALL, raises=1.5)
# What people try on a bot.
TRICKS = {
    "least raises": CardBlind(LEAST, 8, *[LEAST] * 9),
    "limp and reraise": replace(_CHECKS, against_a_raise=1.5, flop=0.6),
    "least bets": CardBlind(opens=LEAST, flop=LEAST, turn=LEAST, river=LEAST),
    "check-raise the flop": replace(_CHECKS, against_a_flop_bet=1),
    "call, then bet": replace(_CHECKS, against_a_flop_bet=CALL, turn=0.6, river=1),
    "overbet the flop": replace(_CHECKS, flop=3),
    "overbet the turn": replace(_CHECKS, turn=3),
    "overbet the river": replace(_CHECKS, river=3),
    "steal, then give up": CardBlind(opens=0.5, most_rivals=2, flop=CALL, turn=CALL, river=CALL),
    "reraise every raise": CardBlind(opens=0.5, against_a_raise=1.5, flop=0.3, turn=CALL, river=CALL),
    "bet when checked to": Pouncer(checked_to, 0.4),
    "bet after two checks": Pouncer(checked_twice),
    "bet frightening boards": Pouncer(frightening, 1.5),
    "wait, then all in": replace(_VALUE, opens=CALL, premium=ALL_IN, monster=ALL_IN, raises=ALL_IN),
    "overbet good hands": replace(_VALUE, monster=4, strong=2),
    "least bets, big monsters": Sizer(opens=LEAST, monster=2, strong=0.6, middling=LEAST, weak=LEAST),
    "least bets, big bluffs": Sizer(monster=0.6, strong=CALL, middling=LEAST, weak=1, raises=0.5),
    "tight, then bluffs": Gears(BEGINNER, CardBlind(opens=0.75, flop=0.6, turn=1, river=CALL), (35, 15)),
    "bluffs, then value": Gears(CardBlind(LEAST, 8, LEAST, FOLD, LEAST, LEAST, LEAST), _VALUE, (15, 35)),
}


class BestResponseTable(Table):
    """Heads-up, the house bot's rival plays Lisý and Bowling's local best response (arXiv 1612.07547).

    It knows the bot's range exactly, and values each action as if the bot folds now or the hand is called
    down. It checks or calls until the turn, then picks among fold, call, pot and all in.
    """

    def decide(self, state, view, offers, random):
        if isinstance(self.players[view.seat], House):
            return super().decide(state, view, offers, random)
        if len(view.board) < 4:
            return make(CALL, view, offers)
        bot = 1 - view.seat
        weights = self.range_of(bot, self.turns)
        won, met = showdowns([view.hole_cards], view.board, (), random)
        total, pot = weights @ met, view.pot + view.to_call
        values = {FOLD: 0} if view.to_call else {}
        values[CALL] = weights @ won / total * pot - view.to_call
        for size in (1, ALL_IN) if find_offer(offers, "bet") or find_offer(offers, "raise") else ():
            after = self.rules.apply(state, view.seat, make(size, view, offers)).state
            faced = self.rules.view(after, bot)
            *_, fold = self.players[bot].options(faced, self.rules.legal_actions(after, bot))
            folds = weights * fold.chances
            collected = folds @ met * faced.pot + (weights - folds) @ won * (faced.pot + faced.to_call)
            values[size] = collected / total - (faced.pot - view.pot)
        return make(max(values, key=values.get), view, offers)
