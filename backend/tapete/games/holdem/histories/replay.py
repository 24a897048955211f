"""A hand history, played from start to finish: its result, its decisions, and a view after each action."""

from dataclasses import dataclass, replace

from tapete.engine.cards import Card
from tapete.engine.refusals import Refusal
from tapete.engine.steps import Private
from tapete.games.holdem.events import HoldemEvent
from tapete.games.holdem.hand import betting, showdown
from tapete.games.holdem.hand.state import Hand
from tapete.games.holdem.histories.payouts import Note
from tapete.games.holdem.histories.playing import Played, PlayedHand, play_through
from tapete.games.holdem.histories.reading import open_file
from tapete.games.holdem.histories.record import Record
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.view import HoldemView, view_of

Money = int | float  # In the file's own units.


@dataclass(frozen=True)
class BettingDecision:
    """What was open to a player before an `f`, `cc` or `cbr`.

    The bounds are null if no raise was allowed. The upper one alone is null if the stack is unknown.
    """

    call: Money
    min_raise_to: Money | None
    max_raise_to: Money | None


@dataclass(frozen=True)
class HistoryStep:
    """The table after an action, with every known card face up. The forced bets and the payout have none."""

    action: str | None
    events: tuple[HoldemEvent, ...]
    view: HoldemView


@dataclass(frozen=True)
class BoardRun:
    """One board of a hand that was run more than once, before the pots are paid.

    `best` are the players with the best hand on it, and nobody if a hand that is still in is unknown.
    """

    view: HoldemView
    best: tuple[int, ...]


@dataclass(frozen=True)
class ReplayedHand:
    """`finishing_stacks`, `net` and `rake` are null if the history does not tell who won.

    A stack that is unknown is null. `steps` count in whole numbers of the smallest unit: cents, if `decimals`
    is 2. `hands` are in the file. `known_seats` have known cards, and `hero` is whose history it is.
    `steps` show the first board, and `other_boards` share its pots; `runs` then show them all. `cash_outs`
    are what the site paid a player in place of their winnings: they count in `net` and `finishing_stacks`,
    and not in `steps`.
    """

    finishing_stacks: tuple[Money | None, ...] | None
    decisions: tuple[BettingDecision, ...]
    players: tuple[str, ...]
    steps: tuple[HistoryStep, ...]
    hands: int
    starting_stacks: tuple[Money | None, ...]
    net: tuple[Money, ...] | None
    rake: Money | None
    decimals: int
    known_seats: tuple[int, ...]
    hero: int | None
    notes: tuple[Note, ...]
    other_boards: tuple[tuple[Card, ...], ...]
    runs: tuple[BoardRun, ...]
    cash_outs: tuple[Money | None, ...]


def replay_file(content: bytes, number: int = 1) -> ReplayedHand:
    file = open_file(content)
    try:
        return replace(replay(file.record(number)), hands=len(file.hands))
    except Refusal as refusal:
        refusal.facts["hands"] = len(file.hands)  # The others may be sound.
        raise


def replay(record: Record) -> ReplayedHand:
    played = play_through(record)
    hand = played.hand
    over = hand.phase == "over"
    stacks = tuple(
        None if stack is None else record.money(record.chips(stack) + gain)
        for stack, gain in zip(record.stacks, played.gains, strict=True)
    )
    cash_outs = {seat: record.money(record.chips(paid)) for seat, paid in record.cash_outs.items()}
    return ReplayedHand(
        finishing_stacks=stacks if over else None,
        decisions=tuple(_decision(record, step.faced) for step in played.steps if step.faced),
        players=record.names,
        steps=tuple(map(_step, played.steps)),
        hands=1,
        starting_stacks=tuple(
            record.money(record.chips(stack)) if stack else None for stack in record.stacks
        ),
        net=played.net,
        rake=record.money(hand.pot - sum(player.won for player in hand.players)) if over else None,
        decimals=record.decimals,
        known_seats=tuple(player.seat for player in hand.players if player.known),
        hero=record.hero,
        notes=played.notes,
        other_boards=played.other_boards,
        runs=_runs(played),
        cash_outs=tuple(map(cash_outs.get, hand.order)),
    )


def view_from(hand: Hand, seat: int | None) -> HoldemView:
    chairs = tuple(Chair(player.seat, False, player.stack, dealt_in=True) for player in hand.players)
    return view_of(HoldemState(chairs, hand), seat, hand.stakes)


def _decision(record: Record, hand: Hand) -> BettingDecision:
    choice = betting.choice(hand)
    if choice.raise_to is None:
        return BettingDecision(record.money(choice.call), None, None)
    most = None if record.stacks[hand.queue[0]] is None else record.money(choice.raise_to.max)
    return BettingDecision(record.money(choice.call), record.money(choice.raise_to.min), most)


def _face_up(hand: Hand) -> HoldemView:
    return view_from(replace(hand, players=tuple(replace(each, shown=True) for each in hand.players)), None)


def _runs(played: PlayedHand) -> tuple[BoardRun, ...]:
    if not played.other_boards:
        return ()
    hand = next(step.hand for step in reversed(played.steps) if step.hand.phase != "over")
    standing = [player.seat for player in hand.contenders if player.seat not in hand.mucked]
    known = bool(standing) and all(hand.player(seat).known for seat in standing)
    runs = [hand, *(replace(hand, board=board) for board in played.other_boards)]
    return tuple(
        BoardRun(
            _face_up(run), tuple(each.seat for each in showdown.best_claims(run, standing)) if known else ()
        )
        for run in runs
    )


def _step(step: Played) -> HistoryStep:
    told = (event.event if isinstance(event, Private) else event for event in step.events)
    events = tuple(event for event in told if isinstance(event, HoldemEvent))
    return HistoryStep(step.action, events, _face_up(step.hand))
