"""The solver: heads-up turns and rivers, and push or fold."""

import hashlib
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from fastapi import Path, Query, Response
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, TheCaller, TheLinks, TheRoom, by_address
from tapete.api.replies import json_response
from tapete.api.routing import Router
from tapete.engine.cards import parse_cards
from tapete.games.holdem.odds.range_text import MAX_RANGE_CHARACTERS, parse_range
from tapete.games.holdem.solver.answers import SolvedSpot, advance
from tapete.games.holdem.solver.push_fold import MAX_STACK, PushFold, check_stack, push_fold
from tapete.games.holdem.solver.spot import ACCURACY, MAX_BET_SIZES, MAX_TREE_SIZE, make_spot
from tapete.services.common.jobs import Running
from tapete.services.common.refusals import Forbidden
from tapete.store.models import Job

router = Router(prefix="/holdem", tags=["Texas Hold'em"])

JOB = "solve"
MAX_CHIPS = 10**12
MAX_WAIT_SECONDS = 20
# The trees in the worker at one time: the largest still leaves room for rivers.
MAX_SIZE_AT_ONCE = MAX_TREE_SIZE + 600_000
SIZE_OF_TABLES = 100_000  # What a solver holds besides its tree.

WrittenRange = (
    Annotated[str, Field(max_length=MAX_RANGE_CHARACTERS)]
    | Annotated[dict[str, float], Field(max_length=2000)]
)
Wait = Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS, description="Seconds to wait for the answer.")]
JobId = Annotated[str, Path(pattern="^[0-9a-z]{1,40}$")]


class SolverQuestion(Body):
    board: str = Field(max_length=100, description="Four cards or five.", examples=["Kd9h7s2c2d"])
    ranges: list[WrittenRange] = Field(
        min_length=2,
        max_length=2,
        description="Of the first to act, then the second: text, or a map of hand to weight.",
        examples=[["AA,43", {"QQ": 1}]],
    )
    pot: int = Field(ge=1, le=MAX_CHIPS, examples=[100])
    stack: int = Field(ge=0, le=MAX_CHIPS, description="What each has behind.", examples=[100])
    bet_sizes: list[Annotated[float, Field(gt=0, le=MAX_CHIPS)]] = Field(
        max_length=MAX_BET_SIZES, description="As shares of the pot.", examples=[[0.5, 1]]
    )
    accuracy: float = Field(
        default=ACCURACY, ge=0.0001, le=0.1, description="The exploitability to reach, as a share of the pot."
    )


@dataclass(frozen=True)
class SolverProgress:
    """Read `Location` until it answers 200. `progress` is a guess from 0 to 1, and 0 until it starts."""

    id: str
    progress: float


_ANSWERS: dict[str, Any] = {
    "response_model": SolvedSpot,
    "responses": {202: {"description": "Still working.", "model": SolverProgress}},
}


@router.post("/solve", dependencies=[by_address(rates.CALCULATIONS)], **_ANSWERS)
async def solve_spot(
    question: SolverQuestion, room: TheRoom, caller: TheCaller, links: TheLinks, wait: Wait = 3
) -> Response:
    """An equilibrium of a heads-up turn or river. Work that nobody asks after for 30 seconds is stopped."""
    if not room.settings.solver:
        raise Forbidden("This room has turned its solver off.", "solver_off")
    ranges = [parse_range(written) for written in question.ranges]
    spot = make_spot(parse_cards(question.board), ranges, question.pot, question.stack, question.bet_sizes)

    async def work(job: Running) -> str:
        async with room.jobs.memory(job, spot.size + SIZE_OF_TABLES, MAX_SIZE_AT_ONCE):
            while True:
                live = list(room.jobs.holding)
                step = await room.workers.run(advance, job.id, spot, question.accuracy, live, queue="slow")
                if isinstance(step, str):
                    return step
                job.progress = max(job.progress, min(step, 0.99))

    digest = hashlib.sha256(question.model_dump_json().encode()).hexdigest()
    id = await room.jobs.start(JOB, caller.id, digest, work)
    return job_reply(await room.jobs.read(JOB, id, caller.id, wait), f"{links.base}/api/v1/holdem/solve/{id}")


@router.get("/solve/{job_id}", **_ANSWERS)
async def read_solved_spot(
    job_id: JobId, room: TheRoom, caller: TheCaller, links: TheLinks, wait: Wait = 1
) -> Response:
    """The answer to one of the caller's spots, which is kept for ten minutes, or how far along it is."""
    job = await room.jobs.read(JOB, job_id, caller.id, wait)
    return job_reply(job, f"{links.base}/api/v1/holdem/solve/{job.id}")


@router.delete("/solve/{job_id}", status_code=204)
async def stop_solving(job_id: JobId, room: TheRoom, caller: TheCaller) -> None:
    """Stops the work, or forgets its answer."""
    await room.jobs.drop(JOB, job_id, caller.id)


@router.get("/push-fold", dependencies=[by_address(rates.CALCULATIONS)])
async def solve_push_or_fold(
    room: TheRoom,
    stack: Annotated[
        float, Query(ge=1, le=MAX_STACK, description="The shorter, in big blinds before posting.")
    ],
    ante: Annotated[float, Query(ge=0, le=1, description="Each player's, in big blinds.")] = 0,
) -> PushFold:
    """Heads-up, when the small blind may only move all in or fold. It needs no token."""
    check_stack(stack, ante)
    return await room.workers.run(push_fold, stack, ante)


def job_reply(job: Job, location: str) -> Response:
    """Its answer, or else its progress and where to ask again."""
    if job.answer is not None:
        return json_response(job.answer.encode())
    reply = json_response(orjson.dumps(SolverProgress(job.id, round(job.progress, 3))), 202)
    reply.headers.update({"Location": location, "Retry-After": "1"})
    return reply
