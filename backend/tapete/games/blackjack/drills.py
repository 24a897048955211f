"""Quick-fire decisions with no betting."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from typing import Literal

from tapete.engine.cards import DECK, Card
from tapete.engine.refusals import Malformed
from tapete.games.blackjack.actions import INSURANCE_PLAYS, Play
from tapete.games.blackjack.grading import BlackjackGrade, grade
from tapete.games.blackjack.house import MIN_BET, HouseRules, Preset
from tapete.games.blackjack.plays import plays_for
from tapete.games.blackjack.progress import Progress
from tapete.games.blackjack.ranks import ACE, count_hand, full_counts, rank_of, ranks_of, without
from tapete.games.blackjack.settings import BlackjackRuleChanges, RuleChoice
from tapete.games.blackjack.situations import ROWS, UPCARDS, Kind, first_cards, row_of, situation_of, square
from tapete.games.blackjack.state import Choice
from tapete.games.blackjack.strategy import Strategy

Drill = Literal["hard", "soft", "pairs", "mistakes"]

_KINDS: dict[Drill, Kind] = {"hard": "hard", "soft": "soft", "pairs": "pair"}
_TOO_EASY = {("hard", total) for total in (4, 5, 6, 7, 18, 19, 20)}


@dataclass(frozen=True)
class DrillQuestion:
    """A decision to make. A past mistake comes with the rules that it was made under, and its `cost`."""

    preset: Preset
    rules: BlackjackRuleChanges
    hand: tuple[Card, ...]
    upcard: Card
    plays: tuple[Play, ...]
    total: int
    soft: bool
    situation: str
    cost: float | None


def ask(
    drill: Drill, table: RuleChoice, progress: Progress, after: str | None, random: Random
) -> DrillQuestion | None:
    """The next question, or None with no mistake left. It is not `after` again if there is any other."""
    if drill == "mistakes":
        return _ask_again(progress, after, random)
    kind, house = _KINDS[drill], table.house
    if kind == "pair" and house.max_hands == 1:
        raise Malformed("These rules allow no splits, so there are no pairs to drill.", "no_splits")
    squares = [
        (number, upcard)
        for row_kind, number in ROWS
        if row_kind == kind and _worth_asking(kind, number, house)
        for upcard in UPCARDS
        if square(kind, number, upcard) != after
    ]
    weights = [_doubt(*progress.tally(square(kind, number, upcard))) for number, upcard in squares]
    number, upcard = random.choices(squares, weights)[0]
    hand = random.choice(first_cards(kind, number))
    return _question(table, hand, upcard, plays_for(hand, house), random)


def mark(
    hand: Sequence[Card], upcard: Card, plays: Sequence[Play] | None, played: Play, strategy: Strategy
) -> BlackjackGrade:
    """Grade an answer. A mistake is priced as if the least bet were on the table."""
    ranks, house = ranks_of(hand), strategy.house
    without(full_counts(house.decks), (*ranks, rank_of(upcard)))
    legal = _legal(ranks, rank_of(upcard), plays, house)
    if played not in legal:
        raise Malformed(f"play: must be one of {', '.join(legal)}.")
    return grade(Choice(tuple(hand), legal, played), upcard, MIN_BET, strategy)


def _legal(
    hand: Sequence[int], upcard: int, plays: Sequence[Play] | None, house: HouseRules
) -> tuple[Play, ...]:
    """A table can offer fewer plays than its rules allow: after a split, or for lack of chips."""
    if plays and set(plays) == set(INSURANCE_PLAYS) and house.insurance and upcard == ACE and len(hand) == 2:
        return INSURANCE_PLAYS
    if count_hand(hand)[0] >= 21:
        raise Malformed("A hand of 21 or more has no decision to make.", "no_decision")
    allowed = plays_for(hand, house)
    if plays is not None and not {"hit", "stand"} <= set(plays) <= set(allowed):
        raise Malformed(f"plays: must have hit and stand, and be among {', '.join(allowed)}.")
    return tuple(play for play in allowed if plays is None or play in plays)


def _worth_asking(kind: Kind, number: int, house: HouseRules) -> bool:
    hand = first_cards(kind, number)[0]
    return (kind, number) not in _TOO_EASY and row_of(hand, plays_for(hand, house))[0] == kind


def _doubt(decisions: int, correct: int) -> float:
    """The likely rate of mistakes, so that weak and unseen situations come up more."""
    return (decisions - correct + 1) / (decisions + 2)


def _ask_again(progress: Progress, after: str | None, random: Random) -> DrillQuestion | None:
    waiting = sorted(progress.mistake_costs(), key=lambda situation: situation == after)
    if not waiting:
        return None
    mistake = progress.mistake(waiting[0])
    return _question(mistake.table, mistake.hand, mistake.upcard, mistake.legal, random, mistake.cost)


def _question(
    table: RuleChoice,
    hand: Sequence[int],
    upcard: int,
    plays: tuple[Play, ...],
    random: Random,
    cost: float | None = None,
) -> DrillQuestion:
    shown, *cards = _dress((upcard, *hand), random)
    total, soft = count_hand(hand)
    situation = situation_of(hand, upcard, plays)
    return DrillQuestion(table.preset, table.rules, tuple(cards), shown, plays, total, soft, situation, cost)


def _dress(ranks: Sequence[int], random: Random) -> list[Card]:
    """Faces and suits for these ranks, with no card twice until a deck has run out of that rank."""
    deck = random.sample(DECK, len(DECK))
    faces = {rank: cycle([card for card in deck if rank_of(card) == rank]) for rank in set(ranks)}
    return [next(faces[rank]) for rank in ranks]
