"""The public side of a hand at any point of its betting, worked out from a view."""

from typing import NamedTuple

from tapete.games.holdem.terms import HoldemMove, Street
from tapete.games.holdem.view import HoldemView

BOARD_CARDS: dict[Street, int] = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}


class Contender(NamedTuple):
    seat: int
    stack: int
    bet: int
    total: int
    acted: bool = False  # On this street.


class Wager(NamedTuple):
    """The latest bet or raise."""

    seat: int
    street: Street
    pot: int  # Before it.
    paid: int
    owed: int  # What a call would have cost instead.
    raises: int  # How many bets and raises the street has had, with this one.
    rivals: tuple[Contender, ...]  # Those who could answer it.


class Spot(NamedTuple):
    street: Street
    contenders: tuple[Contender, ...]  # From the button's left.
    pot: int
    price: int  # The bet to match.
    big_blind: int
    dealt: int  # How many were dealt in.
    wager: Wager | None = None

    @property
    def raises(self) -> int:
        return self.wager.raises if self.wager and self.wager.street == self.street else 0

    def contender(self, seat: int) -> Contender:
        for contender in self.contenders:
            if contender.seat == seat:
                return contender
        raise ValueError(f"seat {seat} is not in the hand")

    def on(self, street: Street) -> "Spot":
        if street == self.street:
            return self
        contenders = tuple([Contender(one.seat, one.stack, 0, one.total) for one in self.contenders])
        return Spot(street, contenders, self.pot, 0, self.big_blind, self.dealt, self.wager)

    def after(self, move: HoldemMove) -> "Spot":
        contenders = []
        for one in self.contenders:
            if one.seat != move.seat:
                contenders.append(one)
            elif move.kind != "fold":
                contenders.append(
                    Contender(one.seat, one.stack - move.paid, move.bet, one.total + move.paid, True)
                )
        wager, price = self.wager, max(self.price, move.bet)
        if move.kind in ("bet", "raise"):
            rivals = tuple([one for one in contenders if one.seat != move.seat and one.stack])
            owed = self.price - move.bet + move.paid
            wager = Wager(move.seat, self.street, self.pot, move.paid, owed, self.raises + 1, rivals)
        pot = self.pot + move.paid
        return Spot(self.street, tuple(contenders), pot, price, self.big_blind, self.dealt, wager)


def first_spot(view: HoldemView) -> Spot:
    """The hand before the first move that the view tells of."""
    street = view.moves[0].street if view.moves else view.street or "preflop"
    paid: dict[int, int] = {}
    bets = {}
    for move in reversed(view.moves):
        paid[move.seat] = paid.get(move.seat, 0) + move.paid
        bets[move.seat] = move.bet - move.paid if move.street == street else 0
    seats = {seat.seat: seat for seat in view.seats}
    contenders = []
    for number in view.order:
        seat = seats.get(number)
        since = paid.get(number, 0)
        if seat is None or seat.status == "waiting":  # Its player left once the hand was over.
            if number in paid:
                contenders.append(Contender(number, since + view.big_blind, bets[number], bets[number]))
        elif number in paid or seat.status != "folded":
            bet = bets.get(number, seat.bet)
            contenders.append(Contender(number, seat.stack - seat.won + since, bet, seat.total - since))
    pot = view.moves[0].pot if view.moves else view.pot
    price = max([view.big_blind * (street == "preflop"), *[one.bet for one in contenders]])
    return Spot(street, tuple(contenders), pot, price, view.big_blind, len(view.order))
