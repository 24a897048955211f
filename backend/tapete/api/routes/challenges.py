"""Challenges: one link, the same rounds for everyone."""

from collections.abc import AsyncIterator
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, MaybeCaller, Paging, TheCaller, TheLinks, TheRoom, by_player
from tapete.api.polling import NOT_MODIFIED, if_changed
from tapete.api.qr import SVG, qr_response
from tapete.api.replies import changed_session, gives_file, gives_session
from tapete.services.common.paging import Page
from tapete.services.common.times import moment
from tapete.services.groups.challenges import ChallengeCard, ChallengeResults, Entrant

router = APIRouter(tags=["Challenges"])


class NewChallenge(Body):
    game: str = Field(description="A game that `GET /games` marks with `challenges`.", examples=["hangman"])
    settings: dict[str, Any] = Field(examples=[{"language": "es", "words": "canción\npingüino"}])
    title: str = ""


class Entry(Body):
    name: str | None = Field(default=None, description="A new name for the caller, kept if they get in.")


@router.post("/challenges", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def make_challenge(
    body: NewChallenge, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ChallengeCard:
    """Makes a challenge. Whoever opens its `url` gets one try."""
    return await room.challenges.make(caller.id, body.game, body.settings, body.title, links)


@router.get("/challenges")
async def list_challenges(
    room: TheRoom, caller: TheCaller, window: Paging, links: TheLinks
) -> Page[ChallengeCard]:
    """The challenges that the caller has made, newest first."""
    return await room.challenges.made_by(caller.id, window, links)


@router.get("/challenges/{challenge_id}")
async def read_challenge(
    challenge_id: str, room: TheRoom, caller: MaybeCaller, links: TheLinks
) -> ChallengeCard:
    """A challenge, for anyone who has its link."""
    return await room.challenges.card(challenge_id, caller.id if caller else None, links)


@router.get("/challenges/{challenge_id}/invite.svg", **gives_file(SVG))
async def draw_challenge_invite(
    challenge_id: str, request: Request, room: TheRoom, links: TheLinks, lan: bool = False
) -> Response:
    """Its link as a QR code. With `lan`, it uses the `lan_url` of `GET /room`, if there is one."""
    await room.challenges.card(challenge_id, None, links)
    return qr_response(request, lan, lambda links: links.challenge(challenge_id))


@router.delete("/challenges/{challenge_id}", status_code=204)
async def close_challenge(challenge_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Its maker deletes the link and the results table."""
    await room.challenges.close(challenge_id, caller.id)


@router.post(
    "/challenges/{challenge_id}/sessions", **gives_session(201), dependencies=[by_player(rates.NEW_SESSIONS)]
)
async def enter_challenge(
    challenge_id: str, request: Request, room: TheRoom, caller: TheCaller, body: Entry | None = None
) -> Response:
    """Begins the caller's try, or resumes it."""
    async with room.renaming.going_as(caller, body.name if body else None) as entrant:
        table = await room.challenges.enter(challenge_id, entrant)
    return changed_session(request, table, caller.id, 201)


@router.get("/challenges/{challenge_id}/results", response_model=ChallengeResults, responses=NOT_MODIFIED)
async def read_results(
    challenge_id: str, request: Request, room: TheRoom, caller: TheCaller, links: TheLinks
) -> Response:
    """For its maker: every entrant's finished rounds."""
    card, tries = await room.challenges.with_tries(challenge_id, caller.id, links)

    async def pieces() -> AsyncIterator[bytes]:
        yield _left_open(ChallengeResults(card, []))
        for place, each in enumerate(tries):
            entrant = Entrant(each.player, each.status, moment(each.began), [])
            yield (b"," if place else b"") + _left_open(entrant)
            comma = b""
            async for rounds in room.entrants.rounds(each, orjson.dumps):
                yield comma + rounds[1:-1]
                comma = b","
            yield b"]}"
        yield b"]}"

    return if_changed(request, (card, *map(tuple, tries)), pieces)


def _left_open(ending_in_empty_list: object) -> bytes:
    return orjson.dumps(ending_in_empty_list, option=orjson.OPT_UTC_Z).removesuffix(b"]}")
