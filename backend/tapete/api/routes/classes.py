"""Classes: the roster, signing in with a code, a list for several classes, and the grid."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import orjson
from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from tapete.api import rates
from tapete.api.addresses import client_of, from_own_pages
from tapete.api.auth import set_pupil_cookie, token_of
from tapete.api.dependencies import Body, Paging, TheCaller, TheLinks, TheRoom, by_address, by_player
from tapete.api.replies import attachment, csv_text, gives_file
from tapete.api.routes.challenges import ChallengeTerms
from tapete.api.routes.players import Admitted
from tapete.api.routing import Router
from tapete.services.common.paging import Window
from tapete.services.common.refusals import NotFound, RateLimited
from tapete.services.groups.challenges.challenges import ChallengeCard
from tapete.services.groups.classes.codes import tidy_code
from tapete.services.groups.classes.grid import ClassGrid, GridColumn, GridRow
from tapete.services.groups.classes.roster import MAX_PUPILS, Pupil, Roster
from tapete.services.groups.classes.roster_file import RosterFile, read_roster_file
from tapete.services.groups.classes.roster_reader import (
    MAX_ROSTER_CHARACTERS,
    MAX_ROSTER_COLUMNS,
    RosterChoices,
    RosterReading,
    read_roster,
)
from tapete.services.groups.classes.signing_in import no_such_code
from tapete.services.room import Room
from tapete.workbook import MAX_SHEETS

router = Router(tags=["Classes"], prefix="/classes")

MAX_CLASSES_AT_ONCE = 30
MAX_EXPORTED_COLUMNS = 5000  # Each takes two of a spreadsheet's 16,384.

_QUICK_CHARACTERS = 3000  # One class's roster need not wait for a worker process.
_SAVED_ROSTER = {
    "requestBody": {
        "description": "The file as it was saved: .xlsx, or text in UTF-8, UTF-16 or Windows-1252.",
        "required": True,
        "content": {"text/plain": {"schema": {"type": "string"}, "example": "Surname;Name\nGarcía;Ana"}},
    }
}
_CSV_WORDS = {
    "en": {"name": "name", "solved": "solved", "played": "played", "challenge": "Challenge", "race": "Race"},
    "es": {
        "name": "nombre",
        "solved": "aciertos",
        "played": "jugadas",
        "challenge": "Reto",
        "race": "Carrera",
    },
}


class PupilCode(Body):
    code: str = Field(max_length=100, examples=["K7MP-4XQ2"])
    club: str | None = Field(
        default=None,
        max_length=100,
        description="The class's id, if known. It helps when guesses are slowed.",
    )


class PastedRoster(Body):
    text: str = Field(max_length=MAX_ROSTER_CHARACTERS, examples=["1. García, Ana\n2. Okafor, Ben"])
    columns: list[Annotated[int, Field(ge=1, le=MAX_ROSTER_COLUMNS)]] | None = Field(
        default=None, max_length=MAX_ROSTER_COLUMNS, description="Those that make up a name, from 1."
    )
    surname_first: bool | None = Field(default=None, description="The last part of a name goes in front.")
    every_cell: bool | None = Field(default=None, description="Every cell is a pupil.")


class NewPupils(Body):
    names: list[str] = Field(min_length=1, max_length=MAX_PUPILS, examples=[["Ana García", "Ben Okafor"]])


class ClassChallenge(ChallengeTerms):
    classes: list[Annotated[str, Field(max_length=100)]] = Field(
        min_length=1, max_length=MAX_CLASSES_AT_ONCE, description="Ids of the caller's classes or clubs."
    )


@dataclass(frozen=True)
class ClassChallenges:
    """One for each class, in the order asked."""

    items: list[ChallengeCard]


@router.post("/sign-in")
async def sign_pupil_in(body: PupilCode, request: Request, response: Response, room: TheRoom) -> Admitted:
    """Gives a token that opens only the pupil's class. A browser keeps the account that it had, unseen."""
    code = tidy_code(body.code)
    class_id = await room.classes.signing_in.class_of(code)
    _count_guess(request, class_id, body.club)
    if class_id is None:
        raise no_such_code()
    token = await room.classes.signing_in.sign_in(class_id, code)
    if from_own_pages(request, room.settings):
        await _sign_out(request, room)
        set_pupil_cookie(request, response, room, token)
    account = await room.players.account((await room.tokens.identify(token)).id)
    return Admitted(**vars(account), token=token)


def _count_guess(request: Request, class_id: str | None, named: str | None) -> None:
    """Only wrong codes count, but once they run out a right one waits too, or its answer would tell.

    Each class has an allowance of its own to fall back on, which opens none but its own codes.
    """
    limits, address = request.app.state.rates, client_of(request.scope)
    try:
        limits.spend(rates.WRONG_CODES, address, cost=int(class_id is None))
    except RateLimited:
        if named is None:
            raise
        limits.spend(rates.WRONG_CODES, f"{address} {named}", cost=int(class_id != named))
        if class_id != named:
            raise no_such_code() from None


@router.post("/sign-out", status_code=204)
async def sign_pupil_out(request: Request, response: Response, room: TheRoom) -> None:
    """Next pupil: revokes the pupil's token. It never touches another kind, so it is safe to repeat."""
    await _sign_out(request, room)
    set_pupil_cookie(request, response, room, "")


async def _sign_out(request: Request, room: Room) -> None:
    if token := token_of(request, room):
        await room.tokens.sign_pupil_out(token)


@router.post("/challenges", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def set_for_classes(
    body: ClassChallenge, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ClassChallenges:
    """Sets one list for several classes. Each gets a challenge of its own, or else none does."""
    made = await room.challenges.make(
        caller.id, body.game, body.settings, body.title, links, body.closes_at, body.classes
    )
    return ClassChallenges(made)


@router.post(
    "/{club_id}/roster/file", dependencies=[by_address(rates.CALCULATIONS)], openapi_extra=_SAVED_ROSTER
)
async def open_roster_file(
    club_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    sheet: Annotated[int, Query(ge=1, le=MAX_SHEETS, description="Of a workbook's `sheets`.")] = 1,
) -> RosterFile:
    """The text of a spreadsheet or a text file, to send to the roster's check. Nothing is stored."""
    await room.classes.rosters.require_teacher(club_id, caller.id)
    return await room.workers.run(read_roster_file, await request.body(), sheet)


@router.post("/{club_id}/roster/check", dependencies=[by_address(rates.CALCULATIONS)])
async def check_roster(club_id: str, body: PastedRoster, room: TheRoom, caller: TheCaller) -> RosterReading:
    """How a pasted roster is read, line by line. A choice that is left out is guessed. Nothing is stored."""
    choices = RosterChoices(body.columns, body.surname_first, body.every_cell)
    known = await room.classes.rosters.names(club_id, caller.id)
    if len(body.text) <= _QUICK_CHARACTERS:
        return await asyncio.to_thread(read_roster, body.text, choices, known)
    return await room.workers.run(read_roster, body.text, choices, known)


@router.get("/{club_id}/pupils")
async def list_pupils(club_id: str, room: TheRoom, caller: TheCaller) -> Roster:
    """For a teacher: every pupil, with their code."""
    return await room.classes.rosters.pupils(club_id, caller.id)


@router.post("/{club_id}/pupils", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def add_pupils(club_id: str, body: NewPupils, room: TheRoom, caller: TheCaller) -> Roster:
    """Gives each name a place and a code. One that is in the class already is passed over."""
    return await room.classes.rosters.add(club_id, caller.id, body.names)


@router.post("/{club_id}/pupils/{member_id}/code")
async def replace_pupil_code(club_id: str, member_id: str, room: TheRoom, caller: TheCaller) -> Pupil:
    """A new code. The old one stops working, and whoever came in with it is signed out."""
    return await room.classes.rosters.replace_code(club_id, caller.id, member_id)


@router.get(
    "/{club_id}/pupils/{member_id}/export",
    **gives_file("application/json"),
    dependencies=[by_player(rates.EXPORTS)],
)
async def export_pupil(club_id: str, member_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """For a teacher: all that is stored about a roster pupil, as `GET /me/export` gives it."""
    player_id = await room.classes.rosters.player_of(club_id, caller.id, member_id)
    if player_id is None:
        raise NotFound("They have not signed in with a code, so only their name is kept.", "unknown_player")
    pieces = room.personal_data.export(player_id)
    return StreamingResponse(pieces, headers=attachment("tapete-pupil.json"), media_type="application/json")


@router.delete("/{club_id}/pupils/{member_id}", status_code=204)
async def delete_pupil(club_id: str, member_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Erases a roster pupil for good. What they played keeps rows with no name."""
    await room.classes.erasure.delete(club_id, caller.id, member_id)


@router.get("/{club_id}/grid", response_model=ClassGrid)
async def read_class_grid(club_id: str, room: TheRoom, caller: TheCaller, window: Paging) -> Response:
    """Pupils by challenges and races. A page is so many columns. A pupil gets only their own row."""
    rows, nights = await room.classes.grids.outline(club_id, caller.id, window)

    async def pieces() -> AsyncIterator[bytes]:
        yield orjson.dumps(ClassGrid(rows, nights.next, [])).removesuffix(b"]}")
        comma = b""
        async for column in room.classes.grids.columns(rows, nights.items, caller.id):
            yield comma + orjson.dumps(column, option=orjson.OPT_UTC_Z)
            comma = b","
        yield b"]}"

    return StreamingResponse(pieces(), media_type="application/json")


@router.get("/{club_id}/grid.csv", dependencies=[by_player(rates.EXPORTS)], **gives_file("text/csv"))
async def download_class_grid(
    club_id: str, room: TheRoom, caller: TheCaller, language: Literal["en", "es"] = "en"
) -> Response:
    """For a teacher: words solved and played, in all and in each challenge and race, oldest first.

    Both are empty for one who has not begun. In Spanish the separator is a semicolon.
    """
    (await room.clubs.memberships.require(club_id, caller.id)).require_organiser()
    rows, nights = await room.classes.grids.outline(club_id, caller.id, Window(MAX_EXPORTED_COLUMNS, None))

    async def pieces() -> AsyncIterator[str]:
        columns = [each async for each in room.classes.grids.columns(rows, nights.items[::-1], caller.id)]
        lines = csv_text(_sheet(rows, columns, _CSV_WORDS[language]), ";" if language == "es" else ",")
        async for some in room.pacer.slices(lines):
            yield "".join(some)

    return StreamingResponse(pieces(), headers=attachment("tapete-class.csv"), media_type="text/csv")


def _sheet(rows: list[GridRow], columns: list[GridColumn], words: dict[str, str]) -> Iterator[list[object]]:
    """Two numbers and never "7/10", which a spreadsheet would take for a date."""
    figures = (words["solved"], words["played"])
    titles = (f"{each.title or words[each.kind]} ({each.began_at:%Y-%m-%d})" for each in columns)
    yield [words["name"], *figures, *(f"{title}: {figure}" for title in titles for figure in figures)]
    for row in rows:
        marks = [each.marks.get(row.member_id) for each in columns]
        pairs = [(mark.solved, mark.played) if mark and mark.status != "struck" else None for mark in marks]
        totals = (sum(pair[at] for pair in pairs if pair) for at in (0, 1))
        yield [row.name, *totals, *(cell for pair in pairs for cell in pair or ("", ""))]
