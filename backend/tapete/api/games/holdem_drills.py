"""Hold'em drills: the caller's own mistakes, and push or fold."""

from dataclasses import dataclass
from random import Random

from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, TheCaller, TheRoom, by_player
from tapete.api.games.holdem import holdem_table
from tapete.api.games.holdem_review import hand_review
from tapete.api.routing import Router
from tapete.engine.refusals import Malformed
from tapete.games.holdem.coach.reasons import Reason, SuggestedMove
from tapete.games.holdem.review import drills
from tapete.games.holdem.review.decisions import Basis, CostedMove, PokerSituation, ReviewedDecision
from tapete.games.holdem.review.drills import MEMORY_NAME, DrillScore, PokerDrill, Practice, PushFoldSpot
from tapete.services.common.refusals import NotFound
from tapete.services.room import Room

router = Router(prefix="/holdem/drills", tags=["Texas Hold'em"], dependencies=[by_player(rates.REVIEWS)])

_random = Random()  # Nothing is at stake in a drill.


class PokerDrillRequest(Body):
    drill: PokerDrill = Field(examples=["push_fold"])
    after: str | None = Field(default=None, max_length=100, description="The `id` of the last question.")


class PokerDrillAnswer(Body):
    drill: PokerDrill = Field(examples=["push_fold"])
    id: str = Field(max_length=100, description="The question's.", examples=["1.10.AsKd"])
    choice: int = Field(ge=0, description="A place in the question's `choices`, from 0.", examples=[1])


@dataclass(frozen=True)
class PokerQuestion:
    id: str
    situation: PokerSituation
    choices: tuple[SuggestedMove, ...]


@dataclass(frozen=True)
class NextPokerQuestion:
    """`question` is null when the drill is `mistakes` and none is left. `score` is the caller's in it."""

    question: PokerQuestion | None
    mistakes_left: int
    score: DrillScore


@dataclass(frozen=True)
class PokerMark:
    """`options` go with the question's `choices`. `played` is what the caller did at the table."""

    right: bool
    cost: float
    basis: Basis
    best: SuggestedMove
    options: tuple[CostedMove, ...]
    reason: Reason | None
    played: SuggestedMove | None
    mistakes_left: int
    score: DrillScore


@router.post("/questions")
async def ask_poker_question(asked: PokerDrillRequest, caller: TheCaller, room: TheRoom) -> NextPokerQuestion:
    """A spot of heads-up push or fold, or the next mistake that the caller's reviews have found."""
    practice, question = await _practice(room, caller.id), None
    if asked.drill == "push_fold":
        spot = PushFoldSpot.dealt(_random)
        question = PokerQuestion(spot.id, spot.situation, spot.choices)
    while question is None and (mistake := drills.next_mistake(practice, asked.after)):
        if decision := await _decision(room, mistake.id, caller.id):
            choices = tuple(SuggestedMove(option.type, option.amount) for option in decision.options)
            question = PokerQuestion(mistake.id, decision.situation, choices)
        else:
            practice = await _forget(room, caller.id, mistake.id)
    score = practice.scores.get(asked.drill, DrillScore())
    return NextPokerQuestion(question, len(practice.open_mistakes), score)


@router.post("/answers")
async def mark_poker_answer(answer: PokerDrillAnswer, caller: TheCaller, room: TheRoom) -> PokerMark:
    """A right answer mends a mistake. It counts in no statistics and on no board."""
    decision, options = None, None
    if answer.drill == "push_fold":
        spot = PushFoldSpot.named(answer.id)
        options = await room.workers.run(spot.options) if spot else None
    elif any(mistake.id == answer.id for mistake in (await _practice(room, caller.id)).mistakes):
        decision = await _decision(room, answer.id, caller.id)
        options = decision.options if decision else None
    if options is None:
        raise NotFound("That is no question of this drill. Ask for another.", "unknown_question")
    if answer.choice >= len(options):
        raise Malformed(f"choice: this question has choices 0 to {len(options) - 1}.")
    cost = options[answer.choice].cost
    cheapest = min(options, key=lambda option: option.cost)
    right = cost < drills.MISTAKE if decision else not cost
    practice = drills.practice_in(
        await room.memories.revise(
            caller.id, MEMORY_NAME, lambda memory: drills.with_answer(memory, answer.drill, answer.id, right)
        )
    )
    return PokerMark(
        right=right,
        cost=cost,
        basis=decision.basis if decision else "chart",
        best=decision.best if decision else SuggestedMove(cheapest.type, cheapest.amount),
        options=options,
        reason=decision.reason if decision else None,
        played=decision.action if decision else None,
        mistakes_left=len(practice.open_mistakes),
        score=practice.scores[answer.drill],
    )


async def _practice(room: Room, player_id: str) -> Practice:
    return drills.practice_in((await room.memories.recall(player_id, MEMORY_NAME)).data)


async def _forget(room: Room, player_id: str, id: str) -> Practice:
    memory = await room.memories.revise(player_id, MEMORY_NAME, lambda old: drills.without_mistake(old, id))
    return drills.practice_in(memory)


async def _decision(room: Room, id: str, player_id: str) -> ReviewedDecision | None:
    """None once its hand is no longer kept."""
    session_id, hand, index = id.rsplit(".", 2)
    try:
        table = await holdem_table(room, session_id, player_id)
        return (await hand_review(room, table, int(hand), player_id)).decisions[int(index)]
    except NotFound:
        return None
