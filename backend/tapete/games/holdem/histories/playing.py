"""Plays a whole record through the engine of live hands, making up for what its file leaves out."""

from dataclasses import dataclass, replace

from tapete.engine.cards import Card
from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import BetReturned, Events
from tapete.games.holdem.hand import betting, dealing
from tapete.games.holdem.hand.dealing import Post
from tapete.games.holdem.hand.state import UNKNOWN, Hand, Stakes
from tapete.games.holdem.histories import payouts, refusals
from tapete.games.holdem.histories.entries import cards_in, play_entry, require_undealt, seat_of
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
                    dealt_again.append(cards_in(list(entry.words[2:])))
                    continue
            hand, events = play_entry(record, before, entry)
        except Malformed as refusal:
            raise _named(refusal, record, number, entry) from None
        if entry.words[1] == "sm" and entry.words[2:] and "?" not in "".join(entry.words):
            tabled.add(seat_of(hand, entry.words[0]))
        in_turn = is_decision and before.to_act == seat_of(hand, entry.words[0])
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
        require_undealt(hand, sum(deals, ()))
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
    player = hand.player(seat_of(hand, entry.words[0]))
    match entry.words[1]:
        case "sm":
            return player.shown or not hand.betting_is_over
        case "f":
            return player.folded or len(hand.contenders) == 1
    return not entry.amount and hand.betting_is_over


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
