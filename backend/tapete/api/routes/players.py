"""Players: becoming one, passwords, tokens and personal data."""

from dataclasses import dataclass

from fastapi import Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field

from tapete.api import rates
from tapete.api.auth import hand_over_cookie, set_cookie
from tapete.api.dependencies import Body, Paging, TheCaller, TheLinks, TheRoom, by_address, by_player
from tapete.api.qr import qr_data_uri
from tapete.api.replies import attachment, gives_file
from tapete.api.routing import Router
from tapete.services.accounts.passwords import MAX_LENGTH, MIN_LENGTH
from tapete.services.accounts.players import Account
from tapete.services.accounts.tokens import DEVICE_LINK_SECONDS, ApiToken, NewApiToken
from tapete.services.common.paging import Page
from tapete.services.common.refusals import Forbidden
from tapete.services.room import Room

router = Router(tags=["Players"])


class NewPlayer(Body):
    name: str | None = Field(default=None, description="One is made up if none is given.", examples=["Ana"])
    bot: bool = Field(default=False, description="A program: marked at tables, and ranked apart from people.")
    invite: str | None = Field(
        default=None,
        max_length=2000,
        description="For a room that is `invite_only`: the code or link of a table, a competition, "
        "a challenge, a club or the room.",
    )


class NewName(Body):
    name: str = Field(examples=["Ana"])


class NewPassword(Body):
    password: str = Field(description=f"{MIN_LENGTH} to {MAX_LENGTH} characters.")
    current_password: str | None = Field(default=None, max_length=MAX_LENGTH, description="If there is one.")


class Login(Body):
    name: str = Field(max_length=200)
    password: str = Field(max_length=MAX_LENGTH)


class TokenLabel(Body):
    label: str = Field(default="API token", examples=["My poker bot"])


class MoveCode(Body):
    code: str = Field(max_length=200)


@dataclass(frozen=True)
class Admitted(Account):
    """A player, with a token to send as `Authorization: Bearer TOKEN`."""

    token: str


@dataclass(frozen=True)
class MoveLink:
    """`qr` is the link as a QR code, in a `data:` URI."""

    code: str
    url: str
    qr: str
    expires_in_seconds: int


async def _admit(request: Request, response: Response, room: Room, token: str) -> Admitted:
    hand_over_cookie(request, response, room, token)
    account = await room.players.account((await room.tokens.identify(token)).id)
    return Admitted(**vars(account), token=token)


@router.post("/players", status_code=201, dependencies=[by_address(rates.NEW_PLAYERS)])
async def make_player(
    request: Request, response: Response, room: TheRoom, body: NewPlayer | None = None
) -> Admitted:
    """Makes a guest. No password is needed: the token is all there is, so keep it."""
    if room.settings.registration == "closed":
        raise Forbidden("This room takes no new players. Ask its host for an account.", "registration_closed")
    body = body or NewPlayer()
    await room.admin.invitations.require(body.invite)
    return await _admit(request, response, room, await room.players.register(body.name, body.bot))


@router.get("/me")
async def read_me(room: TheRoom, caller: TheCaller) -> Account:
    """The caller."""
    return await room.players.account(caller.id)


@router.patch("/me")
async def rename_me(body: NewName, room: TheRoom, caller: TheCaller) -> Account:
    """Changes the caller's name, at their open tables too."""
    await room.renaming.rename(caller.id, body.name)
    return await room.players.account(caller.id)


@router.delete("/me", status_code=204)
async def delete_me(request: Request, response: Response, room: TheRoom, caller: TheCaller) -> None:
    """Erases the caller for good. Rounds shared with others keep a seat with no name."""
    await room.erasure.erase(caller.id)
    set_cookie(request, response, room, "")


@router.get("/me/export", **gives_file("application/json"), dependencies=[by_player(rates.EXPORTS)])
async def export_me(room: TheRoom, caller: TheCaller) -> Response:
    """All that is stored about the caller, as one JSON file."""
    pieces = room.personal_data.export(caller.id)
    return StreamingResponse(pieces, headers=attachment("tapete-my-data.json"), media_type="application/json")


@router.put("/me/password", status_code=204, dependencies=[by_address(rates.LOGINS)])
async def set_password(body: NewPassword, room: TheRoom, caller: TheCaller) -> None:
    """Adds a password, which reserves the name, or changes it, which logs out the other devices."""
    await room.passwords.change(caller, body.password, body.current_password)


@router.post("/login", dependencies=[by_address(rates.LOGINS)])
async def log_in(body: Login, request: Request, response: Response, room: TheRoom) -> Admitted:
    """Gives a token for a name and password. Wrong tries slow that account alone."""
    return await _admit(request, response, room, await room.passwords.log_in(body.name, body.password))


@router.post("/logout", status_code=204)
async def log_out(request: Request, response: Response, room: TheRoom, caller: TheCaller) -> None:
    """Revokes the token in use. A guest with no other token cannot get back in."""
    await room.tokens.log_out(caller)
    set_cookie(request, response, room, "")


@router.get("/me/tokens")
async def list_tokens(room: TheRoom, caller: TheCaller, window: Paging) -> Page[ApiToken]:
    """The caller's API tokens, oldest first."""
    return window.of(await room.tokens.api_tokens(caller.id))


@router.post("/me/tokens", status_code=201)
async def make_token(room: TheRoom, caller: TheCaller, body: TokenLabel | None = None) -> NewApiToken:
    """Makes a token with which a program plays as the caller."""
    return await room.tokens.make_api_token(caller.id, (body or TokenLabel()).label)


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(token_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Revokes an API token."""
    await room.tokens.revoke(caller.id, token_id)


@router.post("/me/move-links", status_code=201)
async def make_move_link(
    request: Request, room: TheRoom, caller: TheCaller, links: TheLinks, lan: bool = False
) -> MoveLink:
    """Makes a link that lets another browser in as the caller, once. `lan` is as for an invite's QR code."""
    code = await room.tokens.make_device_code(caller.id)
    qr = qr_data_uri(request, lan, lambda links: links.device(code))
    return MoveLink(code, links.device(code), qr, DEVICE_LINK_SECONDS)


@router.post("/move")
async def follow_move_link(body: MoveCode, request: Request, response: Response, room: TheRoom) -> Admitted:
    """Spends the code of a move link."""
    return await _admit(request, response, room, await room.tokens.redeem_device_code(body.code))
