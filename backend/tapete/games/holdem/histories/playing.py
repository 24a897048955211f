"""Plays the actions of a hand history through the engine of live hands, and refuses any that is illegal."""

import re
from dataclasses import replace

from tapete.engine.cards import Card, parse_cards
from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import Events, PostKind
from tapete.games.holdem.hand import betting, dealing, showdown
from tapete.games.holdem.hand.dealing import Post
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.state import UNKNOWN, Hand, Stakes
from tapete.games.holdem.histories.reading import HandHistory

BETTING_VERBS = ("f", "cc", "cbr")
_WHOLE_NUMBER = re.compile(r"([0-9]{1,15})(\.0*)?")


def opening(history: HandHistory) -> tuple[Hand, Events]:
    """The forced bets. A player's seat is their place in the lists."""
    count = len(history.starting_stacks)
    seats = (1, 0) if count == 2 else range(count)
    antes = [Post(seat, "ante", due) for seat, due in zip(seats, history.antes, strict=True) if due]
    entries = list(zip(seats, history.blinds_or_straddles, strict=True))
    in_turn = [(seat, due) for seat, due in entries if due > 0]
    kinds: list[PostKind] = ["small_blind", "big_blind"] if len(in_turn) > 1 else ["big_blind"]
    kinds += ["straddle"] * count
    blinds = [Post(seat, kind, due) for (seat, due), kind in zip(in_turn, kinds, strict=False)]
    blinds += [Post(seat, "missed_blind", -due) for seat, due in entries if due < 0]
    due_of = {post.kind: post.due for post in blinds}
    stakes = Stakes(due_of.get("small_blind", 0), due_of.get("big_blind", 0), max(history.antes))
    return dealing.start_hand(
        dict(enumerate(history.starting_stacks)), antes + blinds, stakes, history.min_bet
    )


def play(hand: Hand, words: list[str]) -> tuple[Hand, Events]:
    match words:
        case ["d", "dh", player, *cards] if cards:
            return _deal_hole_cards(hand, _seat(hand, player), _cards(cards))
        case ["d", "db", *cards] if cards:
            return _deal_board(hand, _cards(cards))
        case [player, "f"]:
            return betting.fold(_on_turn(hand, player))
        case [player, "cc"]:
            return betting.check_or_call(_on_turn(hand, player))
        case [player, "cbr", amount]:
            return _bet_or_raise(_on_turn(hand, player), amount)
        case [player, "sm", *cards]:
            return _show_or_muck(hand, _seat(hand, player), cards)
    raise _illegal("no-limit hold'em has no such action", "unknown")


def can_settle(hand: Hand) -> bool:
    """Whether the history has told who wins every pot. A hand never shown to one that was is a muck."""
    standing = [player for player in hand.contenders if player.seat not in hand.mucked]
    if len(standing) < 2:
        return hand.betting_is_over
    told = all(player.known for player in standing) or any(player.shown for player in standing)
    claims = (showdown.best_claims(hand, pot.seats) for pot in gathered_pots(hand.players))
    return hand.phase == "showdown" and told and all(len(best) == 1 or best[0].known for best in claims)


def _illegal(detail: str, reason: str, **facts: object) -> Malformed:
    return Malformed(detail, "illegal_action", reason=reason, **facts)


def _seat(hand: Hand, player: str) -> int:
    labels = [f"p{seat + 1}" for seat in hand.order]
    if player not in labels:
        raise _illegal(f"the players are p1 to {labels[-1]}", "player")
    return labels.index(player)


def _cards(words: list[str]) -> tuple[Card, ...]:
    known_runs = re.split(r"\?\?", "".join(words))
    return tuple(card for run in known_runs for card in (*parse_cards(run), UNKNOWN))[:-1]


def _require_undealt(hand: Hand, cards: tuple[Card, ...]) -> None:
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
    if _seat(hand, player) != hand.to_act:
        raise _out_of_turn(hand)
    return hand


def _deal_hole_cards(hand: Hand, seat: int, cards: tuple[Card, ...]) -> tuple[Hand, Events]:
    player = hand.player(seat)
    if len(player.cards) + len(cards) > 2:
        raise _illegal("a player gets two cards", "third_card")
    _require_undealt(hand, cards)
    hand = hand.with_player(replace(player, cards=player.cards + cards))
    held = [card for player in hand.players for card in player.cards]
    return dealing.deal_hole_cards(hand, held) if len(held) == dealing.cards_due(hand) else (hand, ())


def _deal_board(hand: Hand, cards: tuple[Card, ...]) -> tuple[Hand, Events]:
    if hand.phase != "board":
        raise _out_of_turn(hand)
    if len(cards) != dealing.cards_due(hand) or UNKNOWN in cards:
        raise _illegal("the flop is three known cards, and the turn and the river one each", "board_size")
    _require_undealt(hand, cards)
    return dealing.deal_board(hand, cards)


def _bet_or_raise(hand: Hand, written: str) -> tuple[Hand, Events]:
    allowed = betting.choice(hand).raise_to
    if allowed is None:
        raise _illegal("this player may only call or fold", "no_raise")
    number = _WHOLE_NUMBER.fullmatch(written)
    if number is None or int(number[1]) not in allowed:
        detail = f"a bet or raise here must be to a whole number {allowed}"
        raise _illegal(detail, "amount", min=allowed.min, max=allowed.max)
    return betting.bet_or_raise(hand, int(number[1]))


def _show_or_muck(hand: Hand, seat: int, words: list[str]) -> tuple[Hand, Events]:
    if not hand.betting_is_over:
        raise _illegal("cards are shown or mucked only when the betting is over", "early_show")
    player = hand.player(seat)
    if not words:
        return (hand, ()) if player.folded or seat in hand.mucked else showdown.muck(hand, seat)
    shown = () if words == ["-"] else _cards(words)
    held = tuple(card for card in player.cards if card != UNKNOWN)
    new = tuple(card for card in shown if card not in (*held, UNKNOWN))
    if len(shown) > 2 or len(held + new) > 2:
        raise _illegal("these are not the cards that this player was dealt", "other_cards")
    _require_undealt(hand, new)
    hand = hand.with_player(replace(player, cards=(*held, *new, UNKNOWN, UNKNOWN)[:2]))
    return showdown.show(hand, seat)
