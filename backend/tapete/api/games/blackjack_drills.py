"""Blackjack drills, and the record of accuracy that they share with the tables."""

from dataclasses import dataclass
from random import Random

from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheRoom, by_player
from tapete.api.games.blackjack import MAX_CARDS, WrittenCard, strategy_for
from tapete.api.routing import Router
from tapete.engine.cards import parse_card
from tapete.games.blackjack import drills
from tapete.games.blackjack.actions import Play
from tapete.games.blackjack.drills import Drill, DrillQuestion
from tapete.games.blackjack.grading import BlackjackGrade
from tapete.games.blackjack.progress import MEMORY_NAME, BlackjackProgress, Progress, remember
from tapete.games.blackjack.settings import RuleChoice

router = Router(prefix="/blackjack", tags=["Blackjack"], dependencies=[by_player(rates.CALCULATIONS)])

_random = Random()  # Nothing is at stake in a drill.


class DrillRequest(RuleChoice):
    drill: Drill = Field(examples=["soft"])
    after: str | None = Field(
        default=None, max_length=20, description="The last situation, so that it is not asked twice running."
    )


@dataclass(frozen=True)
class NextQuestion:
    """`question` is null when the drill is `mistakes` and none is left."""

    question: DrillQuestion | None


class DrillAnswer(RuleChoice):
    """A question's `preset`, `rules`, `hand`, `upcard` and `plays`, with the `play` chosen."""

    hand: list[WrittenCard] = Field(min_length=2, max_length=MAX_CARDS, examples=[["As", "7d"]])
    upcard: WrittenCard = Field(examples=["9c"])
    plays: list[Play] | None = Field(
        default=None, max_length=5, description="Those on offer; by default, all that the rules allow."
    )
    play: Play = Field(examples=["hit"])


@router.post("/drills/questions")
async def ask_blackjack_question(asked: DrillRequest, caller: TheCaller, room: TheRoom) -> NextQuestion:
    """A decision to make: a weak situation more often than a strong one, or the costliest open mistake."""
    progress = Progress((await room.memories.recall(caller.id, MEMORY_NAME)).data)
    return NextQuestion(drills.ask(asked.drill, asked, progress, asked.after, _random))


@router.post("/drills/answers")
async def mark_blackjack_answer(answer: DrillAnswer, caller: TheCaller, room: TheRoom) -> BlackjackGrade:
    """Grade a decision and add it to the caller's progress. It counts in no statistics and on no board."""
    hand, upcard = [parse_card(card) for card in answer.hand], parse_card(answer.upcard)
    grade = drills.mark(hand, upcard, answer.plays, answer.play, await strategy_for(answer, room))
    await room.memories.revise(caller.id, MEMORY_NAME, lambda memory: remember(memory, [grade], answer))
    return grade


@router.get("/progress")
async def read_blackjack_progress(caller: TheCaller, room: TheRoom) -> BlackjackProgress:
    """The caller's accuracy in each situation met, at the tables and in drills."""
    return Progress((await room.memories.recall(caller.id, MEMORY_NAME)).data).report()
