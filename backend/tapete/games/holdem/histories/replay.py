"""A hand history, played from start to finish: its stacks, its decisions, and a view after each action."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tapete.engine.refusals import Malformed
from tapete.engine.steps import Private
from tapete.games.holdem.events import Events, HoldemEvent
from tapete.games.holdem.hand import betting, showdown
from tapete.games.holdem.hand.state import Hand
from tapete.games.holdem.histories import playing
from tapete.games.holdem.histories.reading import HandHistory, hands_in_file, read_hand
from tapete.games.holdem.table.state import Chair, HoldemState
from tapete.games.holdem.view import HoldemView, view_of


@dataclass(frozen=True)
class BettingDecision:
    """What was open to a player before an `f`, `cc` or `cbr`. The bounds are null if no raise was allowed."""

    call: int
    min_raise_to: int | None
    max_raise_to: int | None


@dataclass(frozen=True)
class HistoryStep:
    """The table after an action, with every known card face up. The forced bets and the payout have none."""

    action: str | None
    events: tuple[HoldemEvent, ...]
    view: HoldemView


@dataclass(frozen=True)
class ReplayedHand:
    """`finishing_stacks` is null if the history stops short. `hands` are in the file."""

    finishing_stacks: tuple[int, ...] | None
    decisions: tuple[BettingDecision, ...]
    players: tuple[str, ...]
    steps: tuple[HistoryStep, ...]
    hands: int


def replay_file(content: bytes, number: int = 1) -> ReplayedHand:
    return replay_one_of(hands_in_file(content), number)


def replay_one_of(hands: Sequence[object], number: int) -> ReplayedHand:
    """Hands count from 1."""
    if number > len(hands):
        raise Malformed(f"There is no hand {number}: the history has {len(hands)}.", "no_such_hand")
    try:
        return replace(replay(read_hand(hands[number - 1])), hands=len(hands))
    except Malformed as refusal:
        refusal.facts["hands"] = len(hands)  # The others may be sound.
        raise


def replay(history: HandHistory) -> ReplayedHand:
    hand, events = playing.opening(history)
    steps = [_step(None, hand, events)]
    decisions = []
    for number, action in enumerate(history.actions, start=1):
        if not (words := action.partition("#")[0].split()):
            continue
        is_decision = len(words) > 1 and words[1] in playing.BETTING_VERBS
        before, skipped = (hand, ()) if is_decision else _skip_idle_check(hand)
        try:
            hand, events = playing.play(before, words)
        except Malformed as refusal:
            raise _named(refusal, number, " ".join(words)) from None
        if is_decision:
            decisions.append(_decision(before))
        if events:
            steps.append(_step(" ".join(words), hand, skipped + events))

    hand, skipped = _skip_idle_check(hand)
    if playing.can_settle(hand):
        hand, events = showdown.settle(hand)
        steps.append(_step(None, hand, skipped + events))
    stacks = tuple(player.stack for player in hand.players) if hand.phase == "over" else None
    return ReplayedHand(stacks, tuple(decisions), _names(history), tuple(steps), hands=1)


def _skip_idle_check(hand: Hand) -> tuple[Hand, Events]:
    """Some histories leave out the check of a player who had nothing else to do."""
    idle = hand.phase == "betting" and betting.choice(hand).is_idle
    return betting.check_or_call(hand) if idle else (hand, ())


def _named(refusal: Malformed, number: int, action: str) -> Malformed:
    action = "".join(filter(str.isprintable, action[:60]))
    detail = f"Action {number}, '{action}', cannot be played: {refusal.detail.rstrip('.')}."
    return Malformed(detail, refusal.code, **refusal.facts, number=number, action=action)


def _decision(hand: Hand) -> BettingDecision:
    choice = betting.choice(hand)
    bounds = (choice.raise_to.min, choice.raise_to.max) if choice.raise_to else (None, None)
    return BettingDecision(choice.call, *bounds)


def _names(history: HandHistory) -> tuple[str, ...]:
    given = dict(enumerate(history.players or ()))
    return tuple(given.get(seat) or f"p{seat + 1}" for seat in range(len(history.starting_stacks)))


def _step(action: str | None, hand: Hand, events: Events) -> HistoryStep:
    face_up = replace(hand, players=tuple(replace(player, shown=True) for player in hand.players))
    chairs = tuple(Chair(player.seat, False, player.stack, dealt_in=True) for player in hand.players)
    told = (event.event if isinstance(event, Private) else event for event in events)
    view = view_of(HoldemState(chairs, face_up), None, hand.stakes)
    return HistoryStep(action, tuple(event for event in told if isinstance(event, HoldemEvent)), view)
