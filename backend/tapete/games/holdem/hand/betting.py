"""No-limit betting: what the player to act may do, and what follows from it."""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from tapete.engine.frozen import quick_init, replace
from tapete.engine.offers import Amounts, Offer, offer
from tapete.games.holdem.events import Acted, BetReturned, BetsGathered, Events
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.state import STREETS, Hand, Phase, Player
from tapete.games.holdem.terms import HoldemMove, MoveKind

MOVES_KEPT = 64  # Least raises between deep stacks could go on for a million moves.

_FOLD, _CHECK, _CALL, _SHOWDOWN = map(offer, ("fold", "check", "call", "showdown"))
_amounts = lru_cache(maxsize=1024)(Amounts)


@quick_init
@dataclass(frozen=True)
class Choice:
    """What is open to the player to act, beside folding."""

    call: int  # Capped by the stack; 0 is a check.
    raise_to: Amounts | None


def is_idle(hand: Hand) -> bool:
    """Whether the player to act has nothing to call and no raise to make, so nothing to decide."""
    player = hand.player(hand.queue[0])
    if player.stack and not player.acted and _can_be_outbid(hand, player, hand.price):
        return False
    open_to = choice(hand)
    return open_to.call == 0 and open_to.raise_to is None


def choice(hand: Hand) -> Choice:
    player = hand.player(hand.queue[0])
    return Choice(to_call(hand, player), _raise_to(hand, player))


def offers(hand: Hand) -> list[Offer]:
    player = hand.player(hand.queue[0])
    passive = _CALL if to_call(hand, player) else _CHECK
    if raise_to := _raise_to(hand, player):
        return [_FOLD, passive, {"type": "raise" if hand.price else "bet", "amount": raise_to}, _SHOWDOWN]
    return [_FOLD, passive, _SHOWDOWN]


def to_call(hand: Hand, player: Player) -> int:
    if hand.price == player.bet:
        return 0
    # A short big blind sets the full price, but not for a small blind that already covers every rival.
    return min(hand.price - player.bet, player.stack) if _can_be_outbid(hand, player, player.bet) else 0


def _can_be_outbid(hand: Hand, player: Player, bet: int) -> bool:
    for rival in hand.players:
        if rival.bet + rival.stack > bet and not rival.folded and rival is not player:
            return True
    return False


def _raise_to(hand: Hand, player: Player) -> Amounts | None:
    most = player.bet + player.stack
    # Short all-ins reopen the betting only once they add up to a full raise.
    reopened = not player.acted or hand.price - player.bet >= hand.full_raise
    if most <= hand.price or not reopened or not _can_be_outbid(hand, player, hand.price):
        return None
    return _amounts(min(hand.price + hand.full_raise, most), most)


def fold(hand: Hand) -> tuple[Hand, Events]:
    return _play(hand, hand.player(hand.queue[0]), "fold", 0)


def check_or_call(hand: Hand) -> tuple[Hand, Events]:
    player = hand.player(hand.queue[0])
    cost = to_call(hand, player)
    return _play(hand, player, "call" if cost else "check", cost)


def bet_or_raise(hand: Hand, amount: int) -> tuple[Hand, Events]:
    player = hand.player(hand.queue[0])
    return _play(hand, player, "raise" if hand.price else "bet", amount - player.bet)


def seats_after(players: tuple[Player, ...], seat: int) -> tuple[int, ...]:
    """Those who can still act, clockwise from the left of a seat and ending with it."""
    start = [player.seat for player in players].index(seat) + 1
    return tuple([player.seat for player in players[start:] + players[:start] if player.can_act])


def open_street(hand: Hand) -> tuple[Hand, Events]:
    """Start the betting once a street's cards are out, unless there is nobody to bet against."""
    waiting = map(hand.player, hand.queue)
    queue = tuple([player.seat for player in waiting if _can_be_outbid(hand, player, player.bet)])
    hand = replace(hand, queue=queue, phase="betting")
    return (hand, ()) if queue else _close_street(hand)


def _play(hand: Hand, before: Player, kind: MoveKind, paid: int) -> tuple[Hand, Events]:
    seat, stack, bet, pot = before.seat, before.stack - paid, before.bet + paid, hand.pot
    street, aggressive = STREETS[len(hand.board)], kind in ("bet", "raise")
    if paid:
        player = replace(
            before,
            stack=stack,
            bet=bet,
            total=before.total + paid,
            acted=True,
            played=before.played or not hand.board,
            raised=before.raised or (aggressive and not hand.board),
        )
    else:
        player = replace(before, acted=True, folded=kind == "fold")
    players = hand.players_with(player)
    moves = (*hand.moves, HoldemMove(seat, street, kind, bet, paid, pot, stack == 0))[-MOVES_KEPT:]
    acted = Acted(seat=seat, kind=kind, paid=paid, bet=bet, stack=stack, pot=pot + paid, all_in=stack == 0)
    waiting = seats_after(players, seat) if aggressive else hand.queue[1:]
    queue = tuple([other for other in waiting if other != seat]) if seat in waiting else waiting
    if bet > hand.price:
        full_raise = max(hand.full_raise, bet - hand.price)
        hand = replace(hand, players=players, moves=moves, queue=queue, price=bet, full_raise=full_raise)
    else:
        hand = replace(hand, players=players, moves=moves, queue=queue)
    if hand.queue and (kind != "fold" or len(hand.contenders) > 1):
        return hand, (acted,)
    hand, closing = _close_street(hand)
    return hand, (acted, *closing)


def _close_street(hand: Hand) -> tuple[Hand, Events]:
    hand, events = _return_uncalled(hand) if hand.price else (hand, ())
    players = tuple([replace(player, bet=0, acted=False) for player in hand.players])
    if not hand.board or (hand.price and any(player.bet for player in hand.players)):
        events += (BetsGathered(pots=gathered_pots(players)),)
    last_street = len(hand.board) == 5 or len(hand.contenders) == 1
    phase: Phase = "showdown" if last_street else "board"
    return replace(hand, players=players, price=0, full_raise=hand.min_bet, queue=(), phase=phase), events


def _return_uncalled(hand: Hand) -> tuple[Hand, Events]:
    *_, second, top = sorted(hand.players, key=attrgetter("bet"))
    chips = top.bet - second.bet
    if not chips:
        return hand, ()
    top = replace(top, stack=top.stack + chips, bet=second.bet, total=top.total - chips)
    hand = hand.with_player(top)
    return hand, (BetReturned(seat=top.seat, chips=chips, bet=top.bet, stack=top.stack, pot=hand.pot),)
