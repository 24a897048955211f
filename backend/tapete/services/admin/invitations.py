"""What lets a new player into a room that is by invite only: any link that is meant to bring someone in."""

import re
from collections.abc import Iterator
from contextlib import suppress

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.shapes import UnreadableShape
from tapete.services.accounts.policy import stored_policy
from tapete.services.accounts.tokens import digest_of
from tapete.services.admin.moderation.directory import owner_of
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.refusals import Forbidden
from tapete.services.common.times import Clock
from tapete.services.groups.competitions.state import ROSTER
from tapete.services.play.challenge_tries import closed_at
from tapete.store.database import Database
from tapete.store.models import Challenge, Club, ClubMember, CompetitionRow, GameSession, Player
from tapete.store.rows import count

PARTS_OF_A_LINK = 6  # Its last. Each is a guess at a code, so they are few.


class Invitations:
    def __init__(self, database: Database, clock: Clock) -> None:
        self._database = database
        self._clock = clock

    async def require(self, invite: str | None) -> None:
        """`invite` is a code or a whole link. That of a banned player lets nobody in."""
        parts = [part for part in re.split("[/#]", _without_query(invite or "")) if part][-PARTS_OF_A_LINK:]

        def admits(connection: Connection) -> bool:
            policy = stored_policy(connection)
            if not policy.invite_only or policy.invite_code in list(map(tidy_invite_code, parts)):
                return True
            inviters = col(Player.id).in_(list(_inviters(connection, parts, self._clock())))
            return count(connection, Player, inviters, col(Player.banned_at).is_(None)) > 0

        if not await self._database.read(admits):
            raise Forbidden(
                "This room is by invite only. Send as `invite` the code or link of a table, a competition, a "
                "challenge, a club or the room, which must still be open.",
                "invite_needed",
            )


def _without_query(link: str) -> str:
    """Of a query only `invite` counts: chat apps add parameters of their own."""
    return re.sub(r"\?(?:[^#]*&)?invite=([^&#]*)[^#]*|\?[^#]*", r"/\1", link.strip())


def _inviters(connection: Connection, parts: list[str], now: float) -> Iterator[str | None]:
    codes, digests = list(map(tidy_invite_code, parts)), set(map(digest_of, parts))
    tables = select(col(GameSession.maker_id)).where(col(GameSession.status) != "finished")
    yield from connection.scalars(tables.where(col(GameSession.invite_code).in_(codes)))
    challenges = select(col(Challenge.maker_id)).where(col(Challenge.id).in_(parts), ~closed_at(now))
    yield from connection.scalars(challenges)
    returning = select(col(ClubMember.club_id)).where(
        col(ClubMember.link_digest).in_(digests), col(ClubMember.link_expires_at) > now
    )
    clubs = (
        select(owner_of(col(Club.id)).scalar_subquery())
        .select_from(Club)
        .where(col(Club.deleted_at).is_(None))
    )
    yield from connection.scalars(clubs.where(col(Club.invite_code).in_(codes) | col(Club.id).in_(returning)))
    named = col(CompetitionRow.invite_code).in_(codes) | col(CompetitionRow.id).in_(parts)
    competitions = select(col(CompetitionRow.invite_code), col(CompetitionRow.roster))
    for code, stored in connection.execute(
        competitions.where(named, col(CompetitionRow.status) != "finished")
    ):
        with suppress(UnreadableShape):
            roster = ROSTER.read(stored)
            links = [entrant.link for entrant in roster.entrants if entrant.link]
            if code in codes or any(link.digest in digests and now < link.expires_at for link in links):
                yield roster.director_id
