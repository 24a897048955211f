"""Shared tables: invitations, seats, the host's controls, chat and the ledger."""

from typing import Annotated, Any

from fastapi import Path, Request, Response
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, MaybeCaller, Paging, TheCaller, TheRoom, by_address, by_player
from tapete.api.qr import SVG, qr_response
from tapete.api.replies import changed_session, csv_response, gives_file, gives_session
from tapete.api.routes.sessions import MAX_TURN_LENGTH
from tapete.api.routing import Router
from tapete.services.common.paging import Page
from tapete.services.common.refusals import NotFound
from tapete.services.play.actions import require_seat
from tapete.services.play.chat import Remark
from tapete.services.play.hosting import Adjustments, Spectator
from tapete.services.play.lobby import TablePreview
from tapete.services.records.ledger import Ledger

router = Router(tags=["Shared tables"])


class NewSeat(Body):
    name: str | None = Field(default=None, description="The name on the seat. A guest also takes it.")


class Joining(Body):
    code: str = Field(max_length=500, description="The invite code or link.", examples=["FIG-OWL-4821"])
    watch: bool = Field(default=False, description="Be a spectator instead of taking a seat.")
    name: str | None = Field(default=None, description="The name on the seat. A guest also takes it.")


class Adjustment(Body):
    paused: bool | None = None
    listed: bool | None = None
    title: str | None = Field(default=None, description="Empty or null takes it away.")
    host: str | None = Field(
        default=None, max_length=100, description="The id of a player or spectator, who becomes the host."
    )
    locked: bool | None = None
    chat: bool | None = None
    settings: dict[str, Any] | None = Field(
        default=None,
        description="`turn_seconds`, and in Hold'em `small_blind`, `big_blind` and `ante`. They hold from "
        "the next round, and those left out stay as they are.",
        examples=[{"small_blind": 25, "big_blind": 50}],
    )


class TimeBankUse(Body):
    turn: str | None = Field(default=None, max_length=MAX_TURN_LENGTH, description="As with an action.")


class NewRemark(Body):
    text: str = Field(examples=["Nice hand"])


@router.get("/tables")
async def list_tables(room: TheRoom, window: Paging) -> Page[TablePreview]:
    """The tables that their hosts have listed in the lobby, newest first."""
    return await room.lobby.listed(window)


@router.get("/invites/{code}", dependencies=[by_address(rates.INVITE_CODES)])
async def preview_invite(code: str, room: TheRoom, caller: MaybeCaller) -> TablePreview:
    """The table that an invite code opens."""
    return TablePreview.of(await room.seating.invited(code, caller.id if caller else None))


@router.post("/join", **gives_session(), dependencies=[by_address(rates.INVITE_CODES)])
async def join_table(body: Joining, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """Takes a seat by invite code, to be dealt into the next round. Joining again changes nothing."""
    table = await room.seating.invited(body.code, caller.id)
    caller.require_within(table.club_id)
    async with room.renaming.going_as(caller, body.name, table.rules.plan.race) as joiner:
        table = await room.seating.join(table, joiner, body.watch)
    return changed_session(request, table, caller.id)


@router.post("/sessions/{session_id}/seats", **gives_session())
async def take_seat(
    session_id: str, request: Request, room: TheRoom, caller: TheCaller, body: NewSeat | None = None
) -> Response:
    """Takes a seat at a listed table, or at one that the caller watches or has left."""
    table = await room.access.visible(session_id, caller.id)
    async with room.renaming.going_as(caller, body.name if body else None, table.rules.plan.race) as joiner:
        table = await room.seating.join(table, joiner, invited=False)
    return changed_session(request, table, caller.id)


@router.post("/sessions/{session_id}/line", **gives_session())
async def wait_in_line(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """Takes a seat if one is free, and otherwise waits for the next one, which is then taken unasked."""
    table = await room.access.visible(session_id, caller.id)
    table = await room.seating.join(table, caller, invited=False, line=True)
    return changed_session(request, table, caller.id)


@router.post("/sessions/{session_id}/stand", **gives_session())
async def stand_up(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """Gives up a seat, or a place in line, to go on watching. A host stays the host."""
    return changed_session(request, await room.seating.stand(session_id, caller.id), caller.id)


@router.post("/sessions/{session_id}/time-bank", **gives_session())
async def use_time_bank(
    session_id: str, request: Request, room: TheRoom, caller: TheCaller, body: TimeBankUse | None = None
) -> Response:
    """Adds the caller's `time_bank` to their running clock. What they do not use goes back."""
    table = await room.play.draw_on_time_bank(session_id, caller.id, body.turn if body else None)
    return changed_session(request, table, caller.id)


@router.get("/sessions/{session_id}/spectators")
async def list_spectators(
    session_id: str, room: TheRoom, caller: TheCaller, window: Paging
) -> Page[Spectator]:
    """Those who have come in to watch, or have spoken in the chat, and a host who has no seat."""
    return await room.hosting.spectators(session_id, caller.id, window)


@router.delete("/sessions/{session_id}/spectators/{player_id}", status_code=204)
async def remove_spectator(session_id: str, player_id: str, room: TheRoom, caller: TheCaller) -> None:
    """The host removes a spectator, who cannot come back."""
    await room.hosting.remove_spectator(session_id, caller.id, player_id)


@router.delete("/sessions/{session_id}/seats/{seat}", status_code=204)
async def remove_seat(
    session_id: str, seat: Annotated[int, Path(ge=0, le=99)], room: TheRoom, caller: TheCaller
) -> None:
    """The host removes a house bot, or a player, who cannot come back. Their round is settled first."""
    await room.hosting.remove(session_id, caller.id, seat)


@router.post("/sessions/{session_id}/bots", **gives_session())
async def add_bot(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """The host seats a house bot."""
    return changed_session(request, await room.hosting.add_bot(session_id, caller.id), caller.id)


@router.patch("/sessions/{session_id}", **gives_session())
async def adjust_table(
    session_id: str, body: Adjustment, request: Request, room: TheRoom, caller: TheCaller
) -> Response:
    """The host changes the table: all that is asked, or nothing. Resuming gives a fresh clock."""
    if body.listed:
        await room.policy.require_may_list(caller.id)
    title = (body.title or "") if "title" in body.model_fields_set else None
    asked = Adjustments(**body.model_dump(exclude={"title"}), title=title)
    return changed_session(request, await room.hosting.adjust(session_id, caller.id, asked), caller.id)


@router.post("/sessions/{session_id}/start", **gives_session())
async def start_table(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """The host starts the table, seated or not. The first round is dealt before the reply."""
    return changed_session(request, await room.hosting.start(session_id, caller.id), caller.id)


@router.post("/sessions/{session_id}/invite", **gives_session())
async def replace_invite(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """The host makes a new invite code. The old one stops working, and whoever is already in stays."""
    return changed_session(request, await room.hosting.replace_invite(session_id, caller.id), caller.id)


@router.post("/sessions/{session_id}/end", **gives_session())
async def end_table(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """The host ends the game session, as soon as the round in play is over."""
    return changed_session(request, await room.hosting.end(session_id, caller.id), caller.id)


@router.post(
    "/sessions/{session_id}/rematch", **gives_session(), dependencies=[by_player(rates.NEW_SESSIONS)]
)
async def rematch(session_id: str, request: Request, room: TheRoom, caller: TheCaller) -> Response:
    """A new game session with the same settings. The first player to ask makes it; the others join it."""
    return changed_session(request, await room.rematches.ask(session_id, caller), caller.id)


@router.get("/sessions/{session_id}/invite.svg", **gives_file(SVG))
async def draw_invite(
    session_id: str, request: Request, room: TheRoom, caller: TheCaller, lan: bool = False
) -> Response:
    """The invite link as a QR code. With `lan`, it uses the `lan_url` of `GET /room`, if there is one."""
    table = await room.access.visible(session_id, caller.id)
    if caller.id != table.progress.host_id:
        require_seat(table, caller.id)
    if (code := table.invite_code) is None or table.competition_id:
        raise NotFound("A solo table has no invite.", "unknown_invite")
    return qr_response(request, lan, lambda links: links.invite(code))


@router.get("/sessions/{session_id}/chat")
async def read_chat(session_id: str, room: TheRoom, caller: TheCaller, window: Paging) -> Page[Remark]:
    """The table's chat, newest first. The event `chat_posted` says when there is more."""
    return await room.chat.lines(session_id, caller.id, window)


@router.post("/sessions/{session_id}/chat", status_code=201, dependencies=[by_player(rates.CHAT)])
async def post_chat(session_id: str, body: NewRemark, room: TheRoom, caller: TheCaller) -> Remark:
    """A player or a spectator says something."""
    return await room.chat.post(session_id, caller, body.text)


@router.get("/sessions/{session_id}/ledger")
async def read_ledger(session_id: str, room: TheRoom, caller: TheCaller) -> Ledger:
    """Buy-ins and results, so far or in the end."""
    return await room.ledgers.of(session_id, caller.id)


@router.get("/sessions/{session_id}/ledger.csv", **gives_file("text/csv"))
async def download_ledger(session_id: str, room: TheRoom, caller: TheCaller) -> Response:
    """The ledger, for a spreadsheet."""
    columns = ("name", "house", "bought_in", "rebuys", "cashed_out", "at_table", "net")
    ledger = await room.ledgers.of(session_id, caller.id)
    rows = [[getattr(line, column) for column in columns] for line in ledger.lines]
    return csv_response("tapete-ledger.csv", [columns, *rows])
