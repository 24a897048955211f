"""Plays one entry of a record on a hand, and refuses it if it is illegal."""

import re
from dataclasses import replace

from tapete.engine.cards import Card, parse_cards
from tapete.engine.offers import Amounts
from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import Events
from tapete.games.holdem.hand import betting, dealing, showdown
from tapete.games.holdem.hand.state import UNKNOWN, Hand
from tapete.games.holdem.histories import refusals
from tapete.games.holdem.histories.record import Entry, Record


def play_entry(record: Record, hand: Hand, entry: Entry) -> tuple[Hand, Events]:
    match entry.words:
        case ["d", "dh", player, *cards] if cards:
            return _deal_hole_cards(hand, seat_of(hand, player), cards_in(cards))
        case ["d", "db", *cards] if cards:
            return _deal_board(hand, cards_in(cards))
        case [player, "f"] if record.site_log:
            return _fold_at_any_time(hand, seat_of(hand, player))
        case [player, "f"]:
            return betting.fold(_on_turn(hand, player))
        case [player, "cc"]:
            return _check_or_call(record, _on_turn(hand, player), entry)
        case [player, "cbr", _]:
            return _bet_or_raise(record, _on_turn(hand, player), entry)
        case [player, "sm", *cards]:
            return _show_or_muck(hand, seat_of(hand, player), cards)
    raise _illegal("no-limit hold'em has no such action", "unknown")


def _illegal(detail: str, reason: str, **facts: object) -> Malformed:
    return Malformed(detail, "illegal_action", reason=reason, **facts)


def seat_of(hand: Hand, player: str) -> int:
    labels = [f"p{seat + 1}" for seat in hand.order]
    if player not in labels:
        raise _illegal(f"the players are p1 to {labels[-1]}", "player")
    return labels.index(player)


def cards_in(words: list[str]) -> tuple[Card, ...]:
    known_runs = re.split(r"\?\?", "".join(words))
    return tuple(card for run in known_runs for card in (*parse_cards(run), UNKNOWN))[:-1]


def require_undealt(hand: Hand, cards: tuple[Card, ...]) -> None:
    undealt = set(dealing.undealt(hand))
    for card in cards:
        if card != UNKNOWN and card not in undealt:
            raise Malformed(f"{card} is dealt twice", "duplicate_card", card=card)
        undealt.discard(card)


def _out_of_turn(hand: Hand) -> Malformed:
    if hand.to_act is not None:
        player = f"p{hand.to_act + 1}"
        return _illegal(f"it is {player}'s turn", "turn", player=player)
    if hand.phase == "hole_cards":
        return _illegal("every player must first be dealt two cards", "hole_cards")
    if hand.phase == "board":
        return _illegal("the board must be dealt first", "board")
    return _illegal("the hand has been played to its end", "over")


def _on_turn(hand: Hand, player: str) -> Hand:
    if seat_of(hand, player) != hand.to_act:
        raise _out_of_turn(hand)
    return hand


def _deal_hole_cards(hand: Hand, seat: int, cards: tuple[Card, ...]) -> tuple[Hand, Events]:
    player = hand.player(seat)
    if len(player.cards) + len(cards) > 2:
        raise _illegal("a player gets two cards", "third_card")
    require_undealt(hand, cards)
    hand = hand.with_player(replace(player, cards=player.cards + cards))
    held = [card for player in hand.players for card in player.cards]
    return dealing.deal_hole_cards(hand, held) if len(held) == dealing.cards_due(hand) else (hand, ())


def _deal_board(hand: Hand, cards: tuple[Card, ...]) -> tuple[Hand, Events]:
    if _starts_a_second_board(hand, cards):
        raise refusals.unsupported("run_twice")
    if hand.phase != "board":
        raise _out_of_turn(hand)
    if len(cards) != dealing.cards_due(hand) or UNKNOWN in cards:
        raise _illegal("the flop is three known cards, and the turn and the river one each", "board_size")
    require_undealt(hand, cards)
    return dealing.deal_board(hand, cards)


def _starts_a_second_board(hand: Hand, cards: tuple[Card, ...]) -> bool:
    another_flop = bool(hand.board) and len(cards) == 3
    if sum(player.can_act for player in hand.players) < 2:
        return another_flop or len(hand.board) == 5
    return another_flop and hand.phase == "betting" and not any(player.acted for player in hand.players)


def _fold_at_any_time(hand: Hand, seat: int) -> tuple[Hand, Events]:
    """A site folds a player who leaves, without waiting for their turn."""
    if hand.betting_is_over or not hand.player(seat).can_act:
        return showdown.muck(hand, seat)
    return betting.fold(replace(hand, queue=(seat, *hand.queue)))


def _check_or_call(record: Record, hand: Hand, entry: Entry) -> tuple[Hand, Events]:
    if entry.amount is not None:
        paid = record.chips(entry.amount)
        bet = hand.player(hand.queue[0]).bet + paid
        if max(player.bet for player in hand.players) <= bet < hand.price and paid:
            hand = replace(hand, price=bet)  # Sites differ on what a short big blind costs to call.
        cost = betting.choice(hand).call
        if paid != cost and (cost or bet != hand.price):  # Making up a blind that nobody can match is free.
            raise _illegal(f"a call here costs {record.money(cost)}", "call", cost=record.money(cost))
    return betting.check_or_call(hand)


def _bet_or_raise(record: Record, hand: Hand, entry: Entry) -> tuple[Hand, Events]:
    allowed = betting.choice(hand).raise_to
    player = hand.player(hand.queue[0])
    if record.site_log and player.bet + player.stack > hand.price:
        # A short big blind may be raised by less than makes it whole.
        allowed = Amounts(max(each.bet for each in hand.players) + 1, player.bet + player.stack)
    if allowed is None and record.site_log and entry.amount:
        allowed = Amounts(player.bet + player.stack, player.bet + player.stack)
    if allowed is None:
        raise _illegal("this player may only call or fold", "no_raise")
    if entry.amount is None or record.chips(entry.amount) not in allowed:
        least, most = record.money(allowed.min), record.money(allowed.max)
        detail = f"a bet or raise here must be to an amount from {least} to {most}"
        raise _illegal(detail, "amount", min=least, max=most)
    return betting.bet_or_raise(hand, record.chips(entry.amount))


def _show_or_muck(hand: Hand, seat: int, words: list[str]) -> tuple[Hand, Events]:
    if not hand.betting_is_over:
        raise _illegal("cards are shown or mucked only when the betting is over", "early_show")
    player = hand.player(seat)
    if not words:
        return (hand, ()) if player.folded or seat in hand.mucked else showdown.muck(hand, seat)
    shown = () if words == ["-"] else cards_in(words)
    held = tuple(card for card in player.cards if card != UNKNOWN)
    new = tuple(card for card in shown if card not in (*held, UNKNOWN))
    if len(shown) > 2 or len(held + new) > 2:
        raise _illegal("these are not the cards that this player was dealt", "other_cards")
    require_undealt(hand, new)
    hand = hand.with_player(replace(player, cards=(*held, *new, UNKNOWN, UNKNOWN)[:2]))
    return showdown.show(hand, seat)
