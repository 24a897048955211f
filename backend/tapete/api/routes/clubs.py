"""Clubs: making one, its link, and its members."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response
from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import (
    Body,
    MaybeCaller,
    Paging,
    TheCaller,
    TheLinks,
    TheRoom,
    by_address,
    by_player,
)
from tapete.api.qr import SVG, qr_response
from tapete.api.replies import gives_file
from tapete.api.routing import Router
from tapete.services.accounts.memberships import ClubKind
from tapete.services.common.paging import Page
from tapete.services.common.refusals import NotFound
from tapete.services.common.times import moment
from tapete.services.groups.clubs.finding import ClubReply, OwnClub
from tapete.services.groups.clubs.founding import ClubPreview
from tapete.services.groups.clubs.joining import GivenRole
from tapete.services.groups.clubs.members import MemberCard

router = Router(tags=["Clubs"], prefix="/clubs")


async def _whom(
    player_id: Annotated[str, Path(description="A player's id, a `member_id`, or `me`.")], caller: TheCaller
) -> str:
    return caller.id if player_id == "me" else player_id


Whom = Annotated[str, Depends(_whom)]


class NewClub(Body):
    name: str = Field(examples=["Friday poker"])
    kind: ClubKind = "club"
    member_name: str | None = Field(default=None, description="The maker's name within the club.")


class ClubChanges(Body):
    name: str


class ClubEntry(Body):
    code: str = Field(max_length=500, description="The invite code or link.", examples=["FIG-OWL-4821"])
    name: str | None = Field(default=None, description="The caller's name within the club.")


class MemberChanges(Body):
    name: str | None = Field(default=None, description="Their name within the club.")
    role: GivenRole | None = Field(
        default=None, description="`owner` hands the club over. `member` also undoes a removal."
    )


class ReturnLinkCode(Body):
    code: str = Field(max_length=500, description="The code, or the whole link.")


class ReturnLinkUse(ReturnLinkCode):
    merge: bool = Field(
        default=False, description="Add the caller's own record in the club to that member's."
    )


@dataclass(frozen=True)
class NewReturnLink:
    """Shown only this once."""

    code: str
    url: str
    expires_at: datetime


@router.post("", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def make_club(body: NewClub, room: TheRoom, caller: TheCaller, links: TheLinks) -> ClubReply:
    """The caller owns it."""
    id = await room.clubs.founding.make(caller, body.name, body.kind, body.member_name)
    return await room.clubs.finding.club(id, caller.id, links)


@router.get("")
async def list_clubs(room: TheRoom, caller: TheCaller, window: Paging) -> Page[OwnClub]:
    """The caller's clubs, with what is live in each."""
    return await room.clubs.finding.of_player(caller.id, window)


@router.get("/invites/{code}", dependencies=[by_address(rates.INVITE_CODES)])
async def preview_club(code: str, room: TheRoom, caller: MaybeCaller) -> ClubPreview:
    """The club that an invite code opens."""
    return await room.clubs.founding.invited(code, caller.id if caller else None)


@router.get("/{club_id}")
async def read_club(club_id: str, room: TheRoom, caller: TheCaller, links: TheLinks) -> ClubReply:
    """For its members: the club, and what is being played in it."""
    return await room.clubs.finding.club(club_id, caller.id, links)


@router.patch("/{club_id}")
async def rename_club(
    club_id: str, body: ClubChanges, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ClubReply:
    """An organiser renames it."""
    await room.clubs.founding.rename(club_id, caller.id, body.name)
    return await room.clubs.finding.club(club_id, caller.id, links)


@router.delete("/{club_id}", status_code=204)
async def delete_club(club_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Its owner deletes it, with its standings and challenges. Its tables end, and can no longer be read."""
    await room.club_erasure.delete(club_id, caller.id)


@router.post("/{club_id}/invite")
async def replace_club_invite(club_id: str, room: TheRoom, caller: TheCaller, links: TheLinks) -> ClubReply:
    """An organiser makes a new link. The old one stops working, and whoever is already in stays."""
    await room.clubs.founding.replace_invite(club_id, caller.id)
    return await room.clubs.finding.club(club_id, caller.id, links)


@router.get("/{club_id}/invite.svg", **gives_file(SVG))
async def draw_club_invite(
    club_id: str, request: Request, room: TheRoom, caller: TheCaller, links: TheLinks, lan: bool = False
) -> Response:
    """The club's link as a QR code. With `lan`, it uses the `lan_url` of `GET /room`, if there is one."""
    code = (await room.clubs.finding.club(club_id, caller.id, links)).invite_code
    if code is None:
        raise NotFound("Only a class's organisers have its link.", "unknown_invite")
    return qr_response(request, lan, lambda links: links.invite(code))


@router.post("/{club_id}/members", dependencies=[by_address(rates.INVITE_CODES)])
async def join_club(
    club_id: str, body: ClubEntry, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ClubReply:
    """Joins by its code. Joining again changes nothing, and one who had left gets their record back."""
    await room.clubs.joining.join(club_id, caller, body.code, body.name)
    return await room.clubs.finding.club(club_id, caller.id, links)


@router.get("/{club_id}/members")
async def list_club_members(
    club_id: str,
    room: TheRoom,
    caller: TheCaller,
    window: Paging,
    former: Annotated[bool, Query(description="For organisers: those who left or were removed.")] = False,
) -> Page[MemberCard]:
    """In the order in which they came. In a class, a member sees only the organisers and themselves."""
    return await room.clubs.joining.members(club_id, caller.id, former, window)


@router.patch("/{club_id}/members/{player_id}")
async def change_club_member(
    club_id: str, whom: Whom, body: MemberChanges, room: TheRoom, caller: TheCaller
) -> MemberCard:
    """A member renames themselves, and an organiser others. The owner names organisers."""
    return await room.clubs.joining.change(club_id, caller.id, whom, body.name, body.role)


@router.delete("/{club_id}/members/{player_id}", status_code=204)
async def remove_club_member(club_id: str, whom: Whom, room: TheRoom, caller: TheCaller) -> None:
    """Leaves, or an organiser removes a member. Their open rounds are settled, and their results stay."""
    await room.clubs.joining.remove(club_id, caller.id, whom)


@router.post("/{club_id}/members/{player_id}/return-link", status_code=201)
async def make_return_link(
    club_id: str, whom: Whom, room: TheRoom, caller: TheCaller, links: TheLinks
) -> NewReturnLink:
    """For an organiser: a link that gives a new player this member's place and record, and no more."""
    code, expires_at = await room.clubs.returning.make_link(club_id, caller.id, whom)
    return NewReturnLink(code, links.membership(club_id, code), moment(expires_at))


@router.post("/{club_id}/return-link", dependencies=[by_address(rates.INVITE_CODES)])
async def use_return_link(
    club_id: str, body: ReturnLinkUse, room: TheRoom, caller: TheCaller, links: TheLinks
) -> ClubReply:
    """The caller, who may be a new guest, is that member from now on, and the old player is not."""
    await room.clubs.returning.use_link(club_id, caller.id, body.code.strip().rpartition("#")[2], body.merge)
    return await room.clubs.finding.club(club_id, caller.id, links)


@router.post("/{club_id}/return-link.svg", **gives_file(SVG))
async def draw_return_link(
    club_id: str, body: ReturnLinkCode, request: Request, room: TheRoom, caller: TheCaller, lan: bool = False
) -> Response:
    """A return link as a QR code. Its code goes in a body, and so reaches no log."""
    (await room.clubs.memberships.require(club_id, caller.id)).require_organiser()
    return qr_response(request, lan, lambda links: links.membership(club_id, body.code))
