"""Each decision, held against the best play that was legal."""

from dataclasses import dataclass
from functools import lru_cache

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init, replace
from tapete.games.blackjack import coach
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.advice import BlackjackAdvice
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.ranks import rank_of, ranks_of
from tapete.games.blackjack.state import BlackjackState, Choice
from tapete.games.blackjack.strategy import Strategy


@quick_init
@dataclass(frozen=True)
class BlackjackGrade:
    """One decision. `cost` is the chips that it gives away on average, whatever the cards then did."""

    cards: tuple[Card, ...]
    upcard: Card
    played: Play
    correct: bool
    cost: float
    advice: BlackjackAdvice


@lru_cache(maxsize=256)  # A round is graded for its result, and again for each view of it.
def grade(choice: Choice, upcard: Card, bet: int, strategy: Strategy) -> BlackjackGrade:
    advice = strategy.advise(ranks_of(choice.cards), rank_of(upcard), choice.legal)
    loss = advice.ev[advice.best] - advice.ev[choice.played]
    return BlackjackGrade(choice.cards, upcard, choice.played, loss == 0, round(loss * bet, 3), advice)


@lru_cache(maxsize=1024)
def _counted_advice(choice: Choice, upcard: Card, house: HouseRules, hands: int) -> BlackjackAdvice:
    return coach.advise(ranks_of(choice.cards), rank_of(upcard), choice.legal, house, hands, choice.seen)


def grade_round(state: BlackjackState, strategy: Strategy) -> tuple[BlackjackGrade, ...]:
    """Where cards are counted, a departure from the chart is right if it is what the coach advised."""
    grades, hands = [], 1
    for choice in state.choices:
        graded = grade(choice, state.dealer[0], state.bet, strategy)
        if choice.seen is not None and not graded.correct:
            advice = _counted_advice(choice, graded.upcard, strategy.house, hands)
            if advice.best == choice.played:
                graded = replace(graded, correct=True, cost=0.0, advice=advice)
        grades.append(graded)
        hands += choice.played == "split"
    return tuple(grades)
