"""The operators' routes. All of them are 403 `not_admin` for anyone else."""

from typing import Annotated

from fastapi import Depends, Path, Query
from pydantic import Field

from tapete.api.dependencies import Body, Paging, TheCaller, TheLinks, TheRoom
from tapete.api.routing import Router
from tapete.services.admin.health import RoomHealth
from tapete.services.admin.moderation.directory import DirectoryEntry, PlayerFile, Trait
from tapete.services.admin.moderation.operator_log import MAX_REASON_LENGTH, LogLine, Warrant, clean_reason
from tapete.services.admin.moderation.reports import Report
from tapete.services.admin.moderation.room_policy import MAX_NOTICE_LENGTH, PolicyCard
from tapete.services.common.paging import Page
from tapete.services.common.refusals import NotFound
from tapete.services.play.chat import Remark


class OperatorReason(Body):
    reason: str | None = Field(
        default=None, description=f"For the log; {MAX_REASON_LENGTH} characters at most."
    )


class PolicyChanges(OperatorReason):
    invite_only: bool | None = Field(default=None, description="A new player needs an `invite`.")
    guests_list_tables: bool | None = Field(
        default=None, description="False also unlists those that they host."
    )
    guests_chat_at_listed: bool | None = None
    notice: str | None = Field(
        default=None, description=f"{MAX_NOTICE_LENGTH} characters at most. Empty or null takes it down."
    )


async def _require_admin(room: TheRoom, caller: TheCaller) -> None:
    await room.admin.players.require_admin(caller.id)


async def _warrant(
    room: TheRoom,
    caller: TheCaller,
    body: OperatorReason | None = None,
    reason: Annotated[str | None, Query(description="For a client that cannot send it in the body.")] = None,
) -> Warrant:
    return Warrant(room.clock(), clean_reason((body and body.reason) or reason), caller.id)


TheWarrant = Annotated[Warrant, Depends(_warrant)]
Search = Annotated[str, Query(max_length=500, description="Part of a name or title; an id, code or link.")]
Serial = Annotated[int, Path(ge=0, lt=2**53)]

router = Router(prefix="/admin", tags=["Operators"], dependencies=[Depends(_require_admin)])


@router.get("/health")
async def read_room_health(room: TheRoom) -> RoomHealth:
    """How the room is doing."""
    return await room.admin.health_check.health()


@router.get("/policy")
async def read_policy(room: TheRoom, links: TheLinks) -> PolicyCard:
    """Who may come in, what guests may do, and the notice."""
    return PolicyCard.of(await room.policy.read(), links)


@router.patch("/policy")
async def change_policy(body: PolicyChanges, room: TheRoom, caller: TheCaller, links: TheLinks) -> PolicyCard:
    """Changes what is given. It holds at once, on every server."""
    warrant = Warrant(room.clock(), clean_reason(body.reason), caller.id)
    return PolicyCard.of(await room.admin.policy.change(body.model_dump(exclude_unset=True), warrant), links)


@router.post("/policy/invite")
async def replace_room_invite(room: TheRoom, warrant: TheWarrant, links: TheLinks) -> PolicyCard:
    """Makes a new invite to the room. The old one stops working."""
    return PolicyCard.of(await room.admin.policy.replace_invite(warrant), links)


@router.get("/players")
async def find_players(
    room: TheRoom, window: Paging, q: Search = "", only: Trait | None = None
) -> Page[PlayerFile]:
    """Players, those last seen first."""
    return await room.admin.directory.players(q, only, window)


@router.get("/players/{player_id}")
async def read_player_file(player_id: str, room: TheRoom) -> PlayerFile:
    """One player."""
    return await room.admin.directory.player(player_id)


@router.put("/players/{player_id}/ban")
async def ban_player(player_id: str, room: TheRoom, warrant: TheWarrant) -> PlayerFile:
    """Shuts a player out at once, and settles their rounds as a leave would. They are shown the `reason`."""
    await room.admin.bans.ban(player_id, warrant)
    return await room.admin.directory.player(player_id)


@router.delete("/players/{player_id}/ban")
async def unban_player(player_id: str, room: TheRoom, warrant: TheWarrant) -> PlayerFile:
    """Gives the account back, with its tokens, its record and its rows on the leaderboards."""
    await room.admin.bans.unban(player_id, warrant)
    return await room.admin.directory.player(player_id)


@router.put("/players/{player_id}/hidden")
async def hide_player(player_id: str, room: TheRoom, warrant: TheWarrant) -> PlayerFile:
    """Takes a player off every leaderboard. Their rounds go on counting."""
    await room.admin.players.set_hidden(player_id, True, warrant)
    return await room.admin.directory.player(player_id)


@router.delete("/players/{player_id}/hidden")
async def unhide_player(player_id: str, room: TheRoom, warrant: TheWarrant) -> PlayerFile:
    """Puts a player back on the leaderboards."""
    await room.admin.players.set_hidden(player_id, False, warrant)
    return await room.admin.directory.player(player_id)


@router.delete("/players/{player_id}/name")
async def reset_player_name(player_id: str, room: TheRoom, warrant: TheWarrant) -> PlayerFile:
    """Gives a player a made-up name, at tables and in past results too."""
    await room.admin.resets.name(player_id, warrant)
    return await room.admin.directory.player(player_id)


@router.get("/sessions")
async def find_tables(
    room: TheRoom, window: Paging, q: Search = "", player: str | None = None
) -> Page[DirectoryEntry]:
    """Open shared tables, newest first. Those of a `player`, or one named by id or code, may be finished."""
    return await room.admin.directory.tables(q, player, window)


@router.post("/sessions/{session_id}/close", status_code=204)
async def close_table(session_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Finishes a shared table at once, settling the round in play, and turns its chat off."""
    await room.admin.tables.close(session_id, warrant)


@router.delete("/sessions/{session_id}/title", status_code=204)
async def reset_table_title(session_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Takes a table's title away."""
    await room.admin.resets.table_title(session_id, warrant)


@router.get("/sessions/{session_id}/chat")
async def review_chat(session_id: str, room: TheRoom, window: Paging) -> Page[Remark]:
    """A table's chat, newest first, with the lines of banned players."""
    return await room.chat.every_line(session_id, window)


@router.delete("/sessions/{session_id}/chat/{version}", status_code=204)
async def delete_chat_line(session_id: str, version: Serial, room: TheRoom, warrant: TheWarrant) -> None:
    """Deletes a line of chat. The event `chat_changed` takes it off open screens."""
    await room.admin.tables.delete_line(session_id, version, warrant)


@router.get("/competitions")
async def find_competitions(room: TheRoom, window: Paging, q: Search = "") -> Page[DirectoryEntry]:
    """Competitions, newest first."""
    return await room.admin.directory.competitions(q, window)


@router.post("/competitions/{competition_id}/close", status_code=204)
async def close_competition(competition_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Ends a competition as its director could: by the standings, once the rounds in play are over."""
    await room.admin.tables.close_competition(competition_id, warrant)


@router.delete("/competitions/{competition_id}/title", status_code=204)
async def reset_competition_title(competition_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Takes the title from a competition and its tables."""
    await room.admin.resets.competition_title(competition_id, warrant)


@router.get("/challenges")
async def find_challenges(room: TheRoom, window: Paging, q: Search = "") -> Page[DirectoryEntry]:
    """Challenges, newest first."""
    return await room.admin.directory.challenges(q, window)


@router.delete("/challenges/{challenge_id}/title", status_code=204)
async def reset_challenge_title(challenge_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Takes a challenge's title away."""
    await room.admin.resets.challenge_title(challenge_id, warrant)


@router.get("/clubs")
async def find_clubs(room: TheRoom, window: Paging, q: Search = "") -> Page[DirectoryEntry]:
    """Clubs and classes, newest first. Their members and standings stay private."""
    return await room.admin.directory.clubs(q, window)


@router.delete("/clubs/{club_id}/name", status_code=204)
async def reset_club_name(club_id: str, room: TheRoom, warrant: TheWarrant) -> None:
    """Gives a club a made-up name."""
    await room.admin.resets.club_name(club_id, warrant)


@router.get("/reports")
async def list_reports(room: TheRoom, window: Paging, closed: bool = False) -> Page[Report]:
    """The queue of reports, newest first. A ban, a reset or a deletion closes those that it answers."""
    return await room.admin.reports.queue(closed, window)


@router.post("/reports/{report_id}/close", status_code=204)
async def close_report(report_id: Serial, room: TheRoom, warrant: TheWarrant) -> None:
    """Takes a report off the queue, with any others of the same words."""
    await room.admin.reports.close(report_id, warrant)


@router.get("/log")
async def read_operator_log(room: TheRoom, window: Paging, player: str | None = None) -> Page[LogLine]:
    """What operators have done, newest first: to anyone, or to one `player`."""
    return await room.admin.log.lines(window, player)


@router.api_route("", methods=["GET", "POST", "PUT", "PATCH", "DELETE"], include_in_schema=False)
@router.api_route("/{_:path}", methods=["GET", "POST", "PUT", "PATCH", "DELETE"], include_in_schema=False)
async def no_such_admin_route() -> None:
    """So that others get the same answer everywhere below /admin."""
    raise NotFound("There is no such route. /docs lists them.")
