"""Past rounds, and links to them."""

from tapete.api.dependencies import Paging, RoundNumber, TheCaller, TheLinks, TheRoom
from tapete.api.routing import Router
from tapete.services.common.paging import Page
from tapete.services.records.history import RoundReplay, RoundSummary
from tapete.services.records.shared_links import SharedLink
from tapete.services.records.statistics import PlayedRound

router = Router(tags=["History"])


@router.get("/me/rounds")
async def list_my_rounds(
    room: TheRoom, caller: TheCaller, window: Paging, game: str | None = None
) -> Page[PlayedRound]:
    """The caller's finished rounds in all game sessions, newest first."""
    return await room.stats.rounds(caller.id, game, window)


@router.get("/sessions/{session_id}/rounds")
async def list_rounds(
    session_id: str, room: TheRoom, caller: TheCaller, window: Paging
) -> Page[RoundSummary]:
    """A game session's finished rounds, newest first."""
    return await room.history.rounds(session_id, caller.id, window)


@router.get("/sessions/{session_id}/rounds/{number}")
async def replay_round(
    session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller, links: TheLinks
) -> RoundReplay:
    """One finished round, step by step, as the caller was allowed to see it."""
    return await room.history.round(session_id, number, caller.id, links)


@router.post("/sessions/{session_id}/rounds/{number}/share", status_code=201)
async def share_round(
    session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller, links: TheLinks
) -> SharedLink:
    """Makes a link with which anyone sees this round as the caller did, the caller's own cards included."""
    return await room.shared_links.share(session_id, number, caller.id, links)


@router.delete("/sessions/{session_id}/rounds/{number}/share", status_code=204)
async def unshare_round(session_id: str, number: RoundNumber, room: TheRoom, caller: TheCaller) -> None:
    """Withdraws the caller's link to this round."""
    await room.shared_links.unshare(session_id, number, caller.id)


@router.get("/replays/{code}")
async def read_shared_round(code: str, room: TheRoom, links: TheLinks) -> RoundReplay:
    """A round that someone has shared."""
    return await room.shared_links.shared(code, links)
