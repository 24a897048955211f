"""Challenges: one link, the same rounds for everyone."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

import orjson
from fastapi import Query, Request, Response
from pydantic import AwareDatetime, Field

from tapete.api import rates
from tapete.api.dependencies import Body, MaybeCaller, Paging, TheCaller, TheLinks, TheRoom, by_player
from tapete.api.polling import NOT_MODIFIED, if_changed
from tapete.api.qr import SVG, qr_response
from tapete.api.replies import changed_session, gives_file, gives_session
from tapete.api.routing import Router
from tapete.services.common.paging import Page
from tapete.services.common.times import moment
from tapete.services.groups.challenges.challenges import ChallengeCard, ChallengeResults, Entrant

router = Router(tags=["Challenges"])


class ChallengeTerms(Body):
    game: str = Field(description="A game that `GET /games` marks with `challenges`.", examples=["hangman"])
    settings: dict[str, Any] = Field(examples=[{"language": "es", "words": "canción\npingüino"}])
    title: str = ""
    closes_at: AwareDatetime | None = Field(default=None, strict=False)


class NewChallenge(ChallengeTerms):
    club: str | None = Field(default=None, max_length=100, description="The id of a club of the caller's.")


class ChallengeChanges(Body):
    title: str | None = None
    closed: bool | None = Field(default=None, description="Reopening drops a closing time that has passed.")
    closes_at: AwareDatetime | None = Field(default=None, strict=False, description="Null removes it.")
    settings: dict[str, Any] | None = Field(
        default=None, description="For tries begun later. Hangman takes `hints` and `shuffle`."
    )


class TryChanges(Body):
    name: str | None = Field(default=None, description="For all of this entrant's tries.")
    struck: bool | None = Field(default=None, description="A struck row is in no average and no export.")


class Entry(Body):
    name: str | None = Field(
        default=None, description="The name on the try. A guest who gets in also takes it, if it is free."
    )


@router.post("/challenges", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def make_challenge(
    body: NewChallenge, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ChallengeCard:
    """Makes a challenge. Whoever opens its `url` gets one try."""
    (made,) = await room.challenges.make(
        caller.id, body.game, body.settings, body.title, links, body.closes_at, [body.club]
    )
    return made


@router.get("/challenges")
async def list_challenges(
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    links: TheLinks,
    brief: Annotated[bool, Query(description="Leaves out secret settings, such as the words.")] = False,
) -> Page[ChallengeCard]:
    """The challenges that the caller has made, newest first."""
    return await room.challenges.made_by(caller.id, window, links, brief)


@router.get("/challenges/{challenge_id}")
async def read_challenge(
    challenge_id: str, room: TheRoom, caller: MaybeCaller, links: TheLinks
) -> ChallengeCard:
    """A challenge, for anyone who has its link."""
    return await room.challenges.card(challenge_id, caller.id if caller else None, links)


@router.get("/challenges/{challenge_id}/invite.svg", **gives_file(SVG))
async def draw_challenge_invite(
    challenge_id: str,
    request: Request,
    room: TheRoom,
    caller: MaybeCaller,
    links: TheLinks,
    lan: bool = False,
) -> Response:
    """Its link as a QR code. With `lan`, it uses the `lan_url` of `GET /room`, if there is one."""
    await room.challenges.card(challenge_id, caller.id if caller else None, links)
    return qr_response(request, lan, lambda links: links.challenge(challenge_id))


@router.patch("/challenges/{challenge_id}")
async def change_challenge(
    challenge_id: str, body: ChallengeChanges, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ChallengeCard:
    """Its maker closes, reopens or changes it. A closed challenge keeps its results, and takes no moves."""
    return await room.challenges.change(challenge_id, caller.id, body.model_dump(exclude_unset=True), links)


@router.patch("/challenges/{challenge_id}/tries/{try_id}", status_code=204)
async def correct_try(
    challenge_id: str, try_id: str, body: TryChanges, room: TheRoom, caller: TheCaller
) -> None:
    """Its maker corrects a name, or strikes a row out or back in."""
    await room.challenge_entry.correct(challenge_id, try_id, caller.id, body.name, body.struck)


@router.post("/challenges/{challenge_id}/tries/{try_id}/another", status_code=204)
async def grant_another_try(challenge_id: str, try_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Its maker lets this entrant begin again. Their earlier tries stay."""
    await room.challenge_entry.grant_another(challenge_id, try_id, caller.id)


@router.delete("/challenges/{challenge_id}", status_code=204)
async def close_challenge(challenge_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Its maker deletes the link and the results table."""
    await room.challenges.delete(challenge_id, caller.id)


@router.post(
    "/challenges/{challenge_id}/sessions", **gives_session(201), dependencies=[by_player(rates.NEW_SESSIONS)]
)
async def enter_challenge(
    challenge_id: str, request: Request, room: TheRoom, caller: TheCaller, body: Entry | None = None
) -> Response:
    """Begins the caller's try, or resumes it."""
    table = await room.challenge_entry.enter(challenge_id, caller, body.name if body else None)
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
            standing = (each.session_id, each.number, each.by_maker, each.struck, each.counted)
            entrant = Entrant(*standing, each.player, each.status, moment(each.began), [])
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
