"""Reviews of finished hands: one hand, a night of them, or one that is uploaded."""

from dataclasses import dataclass
from heapq import nlargest
from typing import Annotated

import orjson
from cachetools import LRUCache
from fastapi import Query, Response

from tapete.api import rates
from tapete.api.dependencies import RoundNumber, TheCaller, TheLinks, TheRoom, by_player
from tapete.api.games.holdem import HISTORY_BODY, TheHistoryFile, holdem_table
from tapete.api.games.holdem_solver import SolverProgress, Wait, job_reply
from tapete.api.routing import Router
from tapete.games.holdem.histories.decisions import decisions_in_file
from tapete.games.holdem.histories.reading import MAX_FILE_BYTES, MAX_HANDS
from tapete.games.holdem.review.decisions import Faced, ReviewedDecision, betting_decisions, review_decision
from tapete.games.holdem.review.drills import MEMORY_NAME, MISTAKE, Mistake, with_mistakes
from tapete.games.holdem.review.luck import AllIn, all_in_of
from tapete.services.common.jobs import Running
from tapete.services.common.locks import Locks
from tapete.services.common.paging import Window
from tapete.services.common.refusals import NotFound
from tapete.services.room import Room
from tapete.services.tables.table import Table

JOB = "review"
MAX_NIGHT_HANDS = 300  # In one review of a night.
COSTLIEST = 10

router = Router(prefix="/holdem", tags=["Texas Hold'em"], dependencies=[by_player(rates.REVIEWS)])

# A grade follows from the view, the offers and the move alone, so any request that has them may share it.
_grades: LRUCache[tuple[object, ...], ReviewedDecision] = LRUCache(1000)
_turns = Locks()  # By player, so that each has one place in the slow queue.


@dataclass(frozen=True)
class HandReview:
    """`cost` sums the `decisions`, in big blinds. `names` go by seat, and a deleted player's is null."""

    hand: int
    seat: int
    names: dict[int, str | None]
    decisions: list[ReviewedDecision]
    cost: float
    all_in: AllIn | None


@dataclass(frozen=True)
class UploadedReview:
    """Chips are whole numbers of the file's smallest unit, as in a replay's `steps`."""

    decisions: list[ReviewedDecision]
    cost: float


@dataclass(frozen=True)
class CostlyDecision:
    """`index` is its place among the hand's decisions, from 0."""

    hand: int
    index: int
    decision: ReviewedDecision


@dataclass(frozen=True)
class NightAllIn:
    hand: int
    all_in: AllIn


@dataclass(frozen=True)
class NightReview:
    """The caller's `hands` among numbers `first` to `last`. `cost` and `luck` are totals in big blinds.

    `mistakes` cost at least half a big blind each. `not_kept` hands can no longer be reviewed.
    """

    first: int
    last: int
    hands: int
    not_kept: int
    decisions: int
    mistakes: int
    cost: float
    costliest: list[CostlyDecision]
    luck: float
    all_ins: list[NightAllIn]


@router.get("/sessions/{session_id}/hands/{number}/review")
async def review_hand(session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller) -> HandReview:
    """Grades each of the caller's decisions by what they could see then. Mistakes join their drill."""
    review = await hand_review(room, await holdem_table(room, session_id, caller.id), number, caller.id)
    decisions = [CostlyDecision(number, *each) for each in enumerate(review.decisions)]
    await _remember(room, session_id, caller.id, decisions)
    return review


@router.get(
    "/sessions/{session_id}/review",
    response_model=NightReview,
    responses={202: {"description": "Still working.", "model": SolverProgress}},
)
async def review_night(
    session_id: str,
    room: TheRoom,
    caller: TheCaller,
    links: TheLinks,
    last: Annotated[
        int | None,
        Query(ge=1, lt=2**31, description=f"The last of up to {MAX_NIGHT_HANDS} hands."),
    ] = None,
    wait: Wait = 10,
) -> Response:
    """The caller's costliest decisions at a table, and their luck in all-ins. Mistakes join their drill."""
    table = await holdem_table(room, session_id, caller.id)
    latest = (await room.history.rounds(session_id, caller.id, Window(1, last and last + 1))).items
    end = latest[0].round if latest else 0

    async def work(job: Running) -> str:
        night = await _night_review(
            room, table, range(max(1, end - MAX_NIGHT_HANDS + 1), end + 1), caller.id, job
        )
        return orjson.dumps(night).decode()

    id = await room.jobs.start(JOB, caller.id, f"{session_id} {end}", work)
    again = f"{links.base}/api/v1/holdem/sessions/{table.id}/review?last={max(end, 1)}"
    return job_reply(await room.jobs.read(JOB, id, caller.id, wait), again)


@router.post("/review", openapi_extra={"requestBody": HISTORY_BODY}, max_body_size=MAX_FILE_BYTES)
async def review_hand_history(
    content: TheHistoryFile,
    room: TheRoom,
    caller: TheCaller,
    seat: Annotated[int, Query(ge=0, description="One of the replay's `known_seats`.")] = 0,
    hand: Annotated[int, Query(ge=1, le=MAX_HANDS, description="Which hand of a file of many.")] = 1,
) -> UploadedReview:
    """Grades one seat's decisions in a hand history, by what it could see then. It stores nothing."""
    faced = await room.workers.run(decisions_in_file, content, hand, seat)
    decisions = await _graded(
        room, betting_decisions([(f.view, f.offers, f.action) for f in faced]), caller.id
    )
    return UploadedReview(decisions, _total(decisions))


async def hand_review(room: Room, table: Table, number: int, player_id: str) -> HandReview:
    async with room.pacer.turn():
        log, faced = await room.history.decisions(table, number, player_id)
    seat = log.summary.seat
    if seat is None:
        raise NotFound(f"You were not dealt into hand {number}.", "not_your_hand")
    if faced is None:
        raise NotFound(f"The moves of hand {number} are no longer kept.", "unknown_round")
    names = {each.seat: each.name for each in log.summary.seats}
    decisions = await _graded(room, betting_decisions(faced), player_id)
    return HandReview(number, seat, names, decisions, _total(decisions), all_in_of(log.events, seat))


async def _graded(room: Room, decisions: list[Faced], player_id: str) -> list[ReviewedDecision]:
    graded = []
    for faced in decisions:
        key = faced.view, repr(faced.offers), faced.move, room.settings.solver
        async with _turns(player_id):
            grade = _grades.get(key) or await room.workers.run(
                review_decision, faced, room.settings.solver, queue="slow"
            )
            _grades[key] = grade
        graded.append(grade)
    return graded


def _total(decisions: list[ReviewedDecision]) -> float:
    return round(sum(decision.cost for decision in decisions), 2)


async def _night_review(room: Room, table: Table, hands: range, player_id: str, job: Running) -> NightReview:
    costly: list[CostlyDecision] = []
    all_ins, played, not_kept, decisions = [], 0, 0, 0
    for done, number in enumerate(hands):
        job.progress = done / len(hands)
        try:
            review = await hand_review(room, table, number, player_id)
        except NotFound as refusal:
            not_kept += refusal.code == "unknown_round"
            continue
        played, decisions = played + 1, decisions + len(review.decisions)
        costly += [CostlyDecision(number, *each) for each in enumerate(review.decisions) if each[1].cost]
        all_ins += [NightAllIn(number, review.all_in)] if review.all_in else []
    await _remember(room, table.id, player_id, costly)
    return NightReview(
        first=hands.start,
        last=hands.stop - 1,
        hands=played,
        not_kept=not_kept,
        decisions=decisions,
        mistakes=sum(each.decision.cost >= MISTAKE for each in costly),
        cost=_total([each.decision for each in costly]),
        costliest=nlargest(COSTLIEST, costly, key=lambda each: each.decision.cost),
        luck=round(sum(each.all_in.luck for each in all_ins), 2),
        all_ins=all_ins,
    )


async def _remember(room: Room, session_id: str, player_id: str, decisions: list[CostlyDecision]) -> None:
    found = [
        Mistake(f"{session_id}.{each.hand}.{each.index}", each.decision.cost)
        for each in decisions
        if each.decision.cost >= MISTAKE
    ]
    if found:
        await room.memories.revise(player_id, MEMORY_NAME, lambda memory: with_mistakes(memory, found))
