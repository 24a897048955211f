"""Cards are shown, and each pot goes to the best hand that can win it."""

from collections.abc import Sequence
from functools import lru_cache

from tapete.engine.cards import Card
from tapete.engine.frozen import replace
from tapete.games.holdem.events import CardsShown, Events, HandEnded, Mucked, PotAwarded
from tapete.games.holdem.hand.evaluator import any_strength, best_hand
from tapete.games.holdem.hand.pots import gathered_pots, split
from tapete.games.holdem.hand.state import UNKNOWN, Hand, Player
from tapete.games.holdem.terms import HoldemPot, NamedHand, PotAward


def named_hand(player: Player, board: tuple[Card, ...]) -> NamedHand | None:
    return _name(board, player.cards) if board else None


@lru_cache(maxsize=1024)  # Every view of a street asks again.
def _name(board: tuple[Card, ...], cards: tuple[Card, ...]) -> NamedHand | None:
    return NamedHand(*best_hand(board + cards)) if cards and UNKNOWN not in cards else None


def show(hand: Hand, *seats: int) -> tuple[Hand, Events]:
    players = tuple([replace(each, shown=True) if each.seat in seats else each for each in hand.players])
    shown = [
        CardsShown(seat=player.seat, cards=player.cards, hand=named_hand(player, hand.board))
        for player in map(hand.player, seats)
    ]
    return replace(hand, players=players), tuple(shown)


def muck(hand: Hand, seat: int) -> tuple[Hand, Events]:
    return replace(hand, mucked=(*hand.mucked, seat)), (Mucked(seat=seat),)


def showing_order(hand: Hand) -> list[int]:
    """The last to bet or raise on this street shows first; if nobody did, the button's left does."""
    seats = [player.seat for player in hand.contenders]
    street = hand.street
    bettors = [move.seat for move in hand.moves if move.street == street and move.kind in ("bet", "raise")]
    first = seats.index(bettors[-1]) if bettors and bettors[-1] in seats else 0
    return seats[first:] + seats[:first]


def settle(hand: Hand) -> tuple[Hand, Events]:
    return pay(hand, tuple([_award(hand, pot) for pot in gathered_pots(hand.players)]))


def pay(hand: Hand, awards: tuple[PotAward, ...]) -> tuple[Hand, Events]:
    players = {player.seat: player for player in hand.players}
    events = []
    for side_pot, award in reversed(list(enumerate(awards))):  # As a dealer does, the last side pot first.
        for seat, share in zip(award.winners, award.shares, strict=True):
            winner = players[seat]
            players[seat] = replace(winner, stack=winner.stack + share, won=winner.won + share)
        events.append(
            PotAwarded(
                side_pot=side_pot,
                chips=award.chips,
                winners=award.winners,
                shares=award.shares,
                stacks=tuple([players[seat].stack for seat in award.winners]),
                hand=award.hand,
            )
        )
    hand = replace(hand, players=tuple(players.values()), awards=awards, phase="over")
    return hand, (*events, HandEnded(order=hand.order, stacks=tuple(player.stack for player in hand.players)))


def best_claims(hand: Hand, seats: Sequence[int]) -> list[Player]:
    """Those of some seats with the best claim to a pot, from the button's left."""
    standing = [hand.player(seat) for seat in seats if seat not in hand.mucked]
    if not standing:
        return [hand.player(max(seats, key=hand.mucked.index))]  # It was theirs before they mucked.
    if len(standing) == 1:
        return standing
    strengths = [any_strength(player.cards + hand.board) if player.known else -1 for player in standing]
    best = max(strengths)
    return [player for player, value in zip(standing, strengths, strict=True) if value == best]


def _award(hand: Hand, pot: HoldemPot) -> PotAward:
    winners = best_claims(hand, pot.seats)
    contested = len(hand.contenders) > 1 and winners[0].shown
    return PotAward(
        chips=pot.chips,
        winners=tuple([winner.seat for winner in winners]),
        shares=split(pot.chips, len(winners)),
        hand=named_hand(winners[0], hand.board) if contested else None,
    )
