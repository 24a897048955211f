"""Plays a record through the engine of live hands, and refuses any action that is illegal."""

import re
from dataclasses import dataclass, replace

from tapete.engine.cards import Card, parse_cards
from tapete.engine.offers import Amounts
from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import BetReturned, Events
from tapete.games.holdem.hand import betting, dealing, showdown
from tapete.games.holdem.hand.dealing import Post
from tapete.games.holdem.hand.state import UNKNOWN, Hand, Stakes
from tapete.games.holdem.histories import payouts, refusals
from tapete.games.holdem.histories.payouts import Note
from tapete.games.holdem.histories.record import MAX_AMOUNT, Entry, Record, printable

BETTING_VERBS = ("f", "cc", "cbr")
UNKNOWN_STACK_BLINDS = 100


@dataclass(frozen=True)
class Played:
    """The hand after an action. The forced bets and the payout have none."""

    action: str | None
    hand: Hand
    events: Events
    faced: Hand | None = None  # Before the action, if that was a player's decision.
    assumed: bool = False  # The file does not have it.


@dataclass(frozen=True)
class PlayedHand:
    record: Record
    steps: list[Played]
    hand: Hand  # As it ends.
    notes: tuple[Note, ...]
    other_boards: tuple[tuple[Card, ...], ...]  # If it was run more than once.

    @property
    def gains(self) -> list[int]:
        """In the smallest unit."""
        sold = {seat: self.record.chips(paid) for seat, paid in self.record.cash_outs.items()}
        return [sold.get(player.seat, player.won) - player.total for player in self.hand.players]

    @property
    def net(self) -> tuple[int | float, ...] | None:
        return tuple(map(self.record.money, self.gains)) if self.hand.phase == "over" else None


def play_through(record: Record) -> PlayedHand:
    hand, events = _opening(record)
    steps = [Played(None, hand, events)]
    tabled: set[int] = set()
    shared: tuple[Card, ...] | None = None  # The board when the betting ended with cards to come.
    dealt_again: list[tuple[Card, ...]] = []
    for number, entry in enumerate(record.entries, start=1):
        if not entry.words:
            continue
        hand = _fold_leavers(record, steps, hand, number - 1)
        is_decision = len(entry.words) > 1 and entry.words[1] in BETTING_VERBS
        before, skipped = (hand, ()) if is_decision else _skip_idle_checks(hand, entry)
        try:
            if record.site_log and _changes_nothing(before, entry):
                continue
            if entry.words[:2] == ("d", "db") and before.betting_is_over:
                shared = before.board if shared is None and before.phase == "board" else shared
                if shared is not None and len(before.board) == 5:
                    dealt_again.append(_cards(list(entry.words[2:])))
                    continue
            hand, events = _play(record, before, entry)
        except Malformed as refusal:
            raise _named(refusal, record, number, entry) from None
        if entry.words[1] == "sm" and entry.words[2:] and "?" not in "".join(entry.words):
            tabled.add(_seat(hand, entry.words[0]))
        in_turn = is_decision and before.to_act == _seat(hand, entry.words[0])
        if events:
            steps.append(Played(" ".join(entry.words), hand, skipped + events, before if in_turn else None))

    hand, skipped = _skip_idle_check(_fold_leavers(record, steps, hand, len(record.entries)))
    told = (*(event for step in steps for event in step.events), *skipped)
    returned = [event for event in told if isinstance(event, BetReturned)]
    other_boards = _other_boards(hand, shared or (), dealt_again)
    hand, events, notes = payouts.settle(record, hand, tabled, returned, other_boards)
    if any(not record.winnings or record.chips(paid) > hand.pot for paid in record.cash_outs.values()):
        raise refusals.unsupported("cash_out")
    if events:
        steps.append(Played(None, hand, skipped + events))
    remarks: dict[Note, object] = {
        "run_twice": other_boards,
        "cashed_out": record.cash_outs,
        "capped": record.cap,
        "fold_assumed": any(step.assumed for step in steps),
    }
    notes += tuple(note for note, holds in remarks.items() if holds)
    return PlayedHand(record, steps, hand, notes, other_boards)


def _fold_leavers(record: Record, steps: list[Played], hand: Hand, played: int) -> Hand:
    """A log may have no fold for a player who left. Its payouts and rake show that they put in no more."""
    while record.winnings and record.rake is not None and hand.to_act is not None:
        player = f"p{hand.to_act + 1}"
        heard_of = any(entry.words[0] == player for entry in record.entries[played:])
        if heard_of or record.winnings[hand.to_act] or betting.is_idle(hand):
            break
        hand, events = betting.fold(hand)
        steps.append(Played(f"{player} f", hand, events, assumed=True))
    return hand


def _other_boards(
    hand: Hand, shared: tuple[Card, ...], deals: list[tuple[Card, ...]]
) -> tuple[tuple[Card, ...], ...]:
    """Each is dealt street by street, on from the cards that all the boards share."""
    boards, board = [], shared
    for cards in deals:
        if len(cards) != (1 if board else 3) or UNKNOWN in cards:
            raise refusals.unsupported("run_twice")
        board += cards
        if len(board) == 5:
            boards.append(board)
            board = shared
    if board != shared:
        raise refusals.unsupported("run_twice")
    if deals:
        _require_undealt(hand, sum(deals, ()))
    return tuple(boards)


def _opening(record: Record) -> tuple[Hand, Events]:
    if record.chips(max(record.amounts)) > MAX_AMOUNT:
        raise refusals.invalid("amounts", f"with decimals, none may be over {record.money(MAX_AMOUNT):,}")
    posts = [Post(post.seat, post.kind, record.chips(post.due), post.dead) for post in record.posts]
    due_of = {post.kind: post.due for post in sorted(posts, key=lambda post: post.due)}
    stakes = Stakes(due_of.get("small_blind", 0), due_of.get("big_blind", 0), due_of.get("ante", 0))
    stacks = [_deep_stack(record) if stack is None else record.chips(stack) for stack in record.stacks]
    stacks = [min(stack, record.chips(record.cap)) for stack in stacks] if record.cap else stacks
    hand, events = dealing.start_hand(dict(enumerate(stacks)), posts, stakes, record.chips(record.min_bet))
    # A straddle from a blind's seat comes on top of that blind.
    return replace(hand, price=max(hand.price, *(player.bet for player in hand.players))), events


def _deep_stack(record: Record) -> int:
    """Stands in for an unknown stack: more than this hand could take from it."""
    bets = [*(post.due for post in record.posts), *(entry.amount or 0 for entry in record.entries)]
    known = [stack for stack in record.stacks if stack]
    return record.chips(max(UNKNOWN_STACK_BLINDS * record.min_bet, record.min_bet + 2 * sum(bets), *known))


def _skip_idle_check(hand: Hand) -> tuple[Hand, Events]:
    """Some histories leave out the check of a player who had nothing else to do."""
    idle = hand.phase == "betting" and betting.is_idle(hand)
    return betting.check_or_call(hand) if idle else (hand, ())


def _skip_idle_checks(hand: Hand, entry: Entry) -> tuple[Hand, Events]:
    """In a bomb pot all pay the same, and the flop comes with no betting before it."""
    level = len({player.bet for player in hand.players if player.can_act}) == 1
    unplayed = hand.phase == "betting" and not hand.board and not hand.moves
    if entry.words[:2] == ("d", "db") and unplayed and level and not betting.choice(hand).call:
        return betting.open_street(replace(hand, queue=()))
    return _skip_idle_check(hand)


def _changes_nothing(hand: Hand, entry: Entry) -> bool:
    """Sites log some lines twice, cards flashed during the betting, and a look at the cards not dealt."""
    if entry.words[0] == "d":
        return len(hand.contenders) == 1
    player = hand.player(_seat(hand, entry.words[0]))
    match entry.words[1]:
        case "sm":
            return player.shown or not hand.betting_is_over
        case "f":
            return player.folded or len(hand.contenders) == 1
    return not entry.amount and hand.betting_is_over


def _play(record: Record, hand: Hand, entry: Entry) -> tuple[Hand, Events]:
    match entry.words:
        case ["d", "dh", player, *cards] if cards:
            return _deal_hole_cards(hand, _seat(hand, player), _cards(cards))
        case ["d", "db", *cards] if cards:
            return _deal_board(hand, _cards(cards))
        case [player, "f"] if record.site_log:
            return _fold_at_any_time(hand, _seat(hand, player))
        case [player, "f"]:
            return betting.fold(_on_turn(hand, player))
        case [player, "cc"]:
            return _check_or_call(record, _on_turn(hand, player), entry)
        case [player, "cbr", _]:
            return _bet_or_raise(record, _on_turn(hand, player), entry)
        case [player, "sm", *cards]:
            return _show_or_muck(hand, _seat(hand, player), cards)
    raise _illegal("no-limit hold'em has no such action", "unknown")


def _named(refusal: Malformed, record: Record, number: int, entry: Entry) -> Malformed:
    if refusal.code == "unsupported_feature":
        return refusal
    action = printable(entry.written or " ".join(entry.words), 60)
    why, facts = refusal.detail.rstrip("."), refusal.facts
    if record.site_log:  # Its reader knows the players by name, and counts no deals.
        number = max(1, number - len(record.names))
        if label := facts.get("player"):
            facts["player"] = record.names[int(label[1:]) - 1]
            why = why.replace(label, facts["player"])
    detail = f"Action {number}, '{action}', cannot be played: {why}."
    return Malformed(detail, refusal.code, **facts, number=number, action=action)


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
    if _starts_a_second_board(hand, cards):
        raise refusals.unsupported("run_twice")
    if hand.phase != "board":
        raise _out_of_turn(hand)
    if len(cards) != dealing.cards_due(hand) or UNKNOWN in cards:
        raise _illegal("the flop is three known cards, and the turn and the river one each", "board_size")
    _require_undealt(hand, cards)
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
    shown = () if words == ["-"] else _cards(words)
    held = tuple(card for card in player.cards if card != UNKNOWN)
    new = tuple(card for card in shown if card not in (*held, UNKNOWN))
    if len(shown) > 2 or len(held + new) > 2:
        raise _illegal("these are not the cards that this player was dealt", "other_cards")
    _require_undealt(hand, new)
    hand = hand.with_player(replace(player, cards=(*held, *new, UNKNOWN, UNKNOWN)[:2]))
    return showdown.show(hand, seat)
