"""What only a Hangman race has: its host's controls and its results. All else is any shared table's."""

from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

import orjson
from fastapi import Path, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, TheCaller, TheRoom, by_player
from tapete.api.replies import attachment, changed_session, csv_text, gives_file, gives_session
from tapete.api.routing import Router
from tapete.games.hangman.letters import Language
from tapete.games.hangman.race.results import MarkBook, RaceResults, Standing, race_table
from tapete.games.hangman.results import hardest_first, word_records
from tapete.services.common.refusals import Forbidden
from tapete.services.play.race_hosting import deal_next_round, rename_racer, require_race, skip_round
from tapete.services.records.race_results import read_race
from tapete.services.room import Room

router = Router(prefix="/hangman/races/{session_id}", tags=["Hangman"])


class RaceRound(Body):
    round: int | None = Field(default=None, description="If the race has moved past it, nothing happens.")


class RacerName(Body):
    name: str = Field(examples=["Ana"])


@router.post("/skip", **gives_session())
async def skip_race_word(
    session_id: str, request: Request, room: TheRoom, caller: TheCaller, body: RaceRound | None = None
) -> Response:
    """The host ends the word now. It counts for those who have finished it, and for nobody else."""
    skip = partial(skip_round, body.round if body else None)
    return changed_session(request, await room.hosting.as_host(session_id, caller.id, skip), caller.id)


@router.post("/next", **gives_session())
async def deal_race_word(
    session_id: str, request: Request, room: TheRoom, caller: TheCaller, body: RaceRound | None = None
) -> Response:
    """Between words, the host moves on to the next. It also ends a pause."""
    deal = partial(deal_next_round, body.round if body else None)
    return changed_session(request, await room.hosting.as_host(session_id, caller.id, deal), caller.id)


@router.patch("/racers/{seat}", **gives_session())
async def name_racer(
    session_id: str,
    seat: Annotated[int, Path(ge=0, le=99)],
    body: RacerName,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
) -> Response:
    """The host renames a racer, in this race and its results only."""
    rename = partial(rename_racer, seat, body.name)
    return changed_session(request, await room.hosting.as_host(session_id, caller.id, rename), caller.id)


@router.get("/results", response_model=RaceResults)
async def read_race_results(
    session_id: str,
    room: TheRoom,
    caller: TheCaller,
    attempts: Annotated[bool, Query(description="False leaves them empty: `marks` says the same.")] = True,
) -> Response:
    """For a race's host or maker: each racer's marks and points on the words that have ended."""
    words, standings = await race_results(room, session_id, caller.id)

    async def pieces() -> AsyncIterator[bytes]:
        records = word_records(words, [each.sheet for each in standings])
        hardest = hardest_first([word async for some in room.pacer.slices(records) for word in some])
        yield orjson.dumps({"words": words, "hardest": hardest})[:-1] + b',"entrants":['
        rows = (b"," * bool(n) + orjson.dumps(s.record(words, attempts)) for n, s in enumerate(standings))
        async for some in room.pacer.slices(rows):
            yield b"".join(some)
        yield b"]}"

    return StreamingResponse(pieces(), media_type="application/json")


@router.get("/results.csv", dependencies=[by_player(rates.EXPORTS)], **gives_file("text/csv"))
async def download_race_results(
    session_id: str, room: TheRoom, caller: TheCaller, language: Language = "en"
) -> Response:
    """The results for a spreadsheet, as a challenge's, with points and place in the last two columns."""
    rows = race_table(*await race_results(room, session_id, caller.id), language)
    lines = room.pacer.slices(csv_text(rows, ";" if language == "es" else ","))
    pieces = ("".join(some) async for some in lines)
    return StreamingResponse(pieces, headers=attachment("tapete-hangman-race.csv"), media_type="text/csv")


async def race_results(room: Room, session_id: str, player_id: str) -> tuple[list[str], list[Standing]]:
    table = await room.access.visible(session_id, player_id)
    require_race(table)
    if (membership := await room.access.membership(table, player_id)) and membership.is_pupil:
        membership.require_organiser()
    if player_id not in (table.progress.host_id, table.maker_id) and not (
        membership and membership.organises
    ):
        raise Forbidden("Only the host sees the results.", "not_host")
    book = MarkBook()
    participants = await read_race(room.database, room.pacer, table, book.add)
    names = {id: each.name for id, each in participants.items()}
    removed = {id for id, each in participants.items() if each.removed}
    return book.words, book.standings(names, removed, table.maker_id if table.setup.typed_list else None)
