"""The room itself: what it offers, and whether it is well."""

from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Any, Literal

from fastapi import Request, Response

from tapete.api.addresses import lan_url_for
from tapete.api.auth import COOKIE, PUPIL_COOKIE, identify, set_cookie, set_pupil_cookie
from tapete.api.dependencies import Paging, TheLinks, TheRoom
from tapete.api.routing import Router
from tapete.engine.game import Game
from tapete.services.accounts.players import Account
from tapete.services.accounts.policy import Notice, notice_of
from tapete.services.common.paging import Page
from tapete.services.common.refusals import Banned, Unauthenticated
from tapete.services.groups.competitions.directing import Directors
from tapete.services.records.leaderboards import metrics
from tapete.store import statements

router = Router(tags=["The room"])
health_router = Router(tags=["The room"], under="")

_VERSION = version("tapete")


@dataclass(frozen=True)
class Ban:
    reason: str | None


@dataclass(frozen=True)
class RoomCard:
    """`lan_url` is for someone on the server's own machine, whose address is of no use to friends."""

    version: str
    public_url: str
    lan_url: str | None
    registration_open: bool
    competitions: Directors
    games: list[str]
    player: Account | None
    ban: Ban | None
    invite_only: bool
    guests_list_tables: bool
    guests_chat_at_listed: bool
    notice: Notice | None


@dataclass(frozen=True)
class PublicPolicy:
    invite_only: bool
    guests_list_tables: bool
    guests_chat_at_listed: bool
    notice: Notice | None


@dataclass(frozen=True)
class GameCard:
    """Each preset is a `settings` object. A leaderboard row is provisional below `established` rounds."""

    id: str
    presets: dict[str, dict[str, Any]]
    settings_schema: dict[str, Any]
    challenges: bool
    boards: list[str]
    metrics: list[str]
    established: int


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]


@cache
def _card(game: Game[Any]) -> GameCard:
    return GameCard(
        id=game.id,
        presets={name: dict(settings) for name, settings in game.presets.items()},
        settings_schema=game.settings_type.model_json_schema(),
        challenges=game.has_challenges,
        boards=list(game.ranking.boards),
        metrics=list(metrics(game.ranking)),
        established=game.ranking.established,
    )


@router.get("/room")
async def read_room(request: Request, response: Response, room: TheRoom, links: TheLinks) -> RoomCard:
    """What a page needs at its start. `player` is null without a valid token, or under a `ban`."""
    caller, ban, policy = None, None, await room.policy.read()
    if pupil := request.cookies.get(PUPIL_COOKIE):
        try:
            await room.tokens.identify(pupil)
        except (Unauthenticated, Banned):  # The browser goes back to the account that it had.
            set_pupil_cookie(request, response, room, "")
            del request.cookies[PUPIL_COOKIE]
    try:
        caller = await identify(request)
    except Banned as banned:
        ban = Ban(banned.reason)
    except Unauthenticated:
        pass
    if (caller or ban) and COOKIE in request.cookies:
        set_cookie(request, response, room, request.cookies[COOKIE])
    return RoomCard(
        version=_VERSION,
        public_url=links.base,
        lan_url=lan_url_for(request, room.settings),
        registration_open=room.settings.registration == "open",
        competitions=room.settings.competitions,
        games=list(room.rulebook.offered),
        player=await room.players.account(caller.id) if caller else None,
        ban=ban,
        invite_only=policy.invite_only,
        guests_list_tables=policy.guests_list_tables,
        guests_chat_at_listed=policy.guests_chat_at_listed,
        notice=notice_of(policy),
    )


@router.get("/room/policy")
async def read_public_policy(room: TheRoom) -> PublicPolicy:
    """The part of `GET /room` that operators change. Open pages ask for it, since it sets no cookie."""
    policy = await room.policy.read()
    return PublicPolicy(
        policy.invite_only, policy.guests_list_tables, policy.guests_chat_at_listed, notice_of(policy)
    )


@router.get("/games")
async def list_games(room: TheRoom, window: Paging) -> Page[GameCard]:
    """The games that can be played here."""
    return window.of([_card(game) for game in room.rulebook.offered.values()])


@health_router.get("/healthz")
async def check_health(room: TheRoom) -> Health:
    """200 when the database answers, and 503 when it does not."""
    await room.database.peek(statements.SESSION_VERSION, id="")
    return Health("ok")
