"""Who may see, enter and direct a competition."""

import secrets
from typing import Literal, Protocol

from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.refusals import Forbidden
from tapete.services.groups.competitions.repository import Competitions, no_such_competition
from tapete.services.groups.competitions.state import Competition

ClubRole = Literal["organiser", "member"]


class ClubRoles(Protocol):
    async def __call__(self, club_id: str, player_id: str) -> ClubRole | None: ...


async def no_clubs(club_id: str, player_id: str) -> ClubRole | None:
    return None


class Admission:
    """A club's members need no code for its competitions, and its organisers share their controls."""

    def __init__(self, competitions: Competitions, club_roles: ClubRoles = no_clubs) -> None:
        self._competitions = competitions
        self.club_roles = club_roles

    async def visible(self, id: str, player_id: str) -> Competition:
        competition = await self._competitions.read(id)
        if not await self._may_see(competition, player_id):
            raise no_such_competition()
        return competition

    async def may_watch(self, id: str, player_id: str) -> bool:
        """Its tables are open to whoever can see it."""
        return await self._may_see(await self._competitions.read(id), player_id)

    async def require_invited(self, competition: Competition, player_id: str, code: str | None) -> None:
        right = code and secrets.compare_digest(tidy_invite_code(code), competition.invite_code)
        if await self._competitions.role(competition.id, player_id) == "removed":
            raise Forbidden("The director has removed you from this competition.", "removed")
        if not right and not await self._may_see(competition, player_id):
            raise no_such_competition()

    async def directs(self, competition: Competition, player_id: str) -> bool:
        return player_id == competition.roster.director_id or (
            await self._club_role(competition, player_id) == "organiser"
        )

    async def require_director(self, competition: Competition, player_id: str) -> None:
        if not await self.directs(competition, player_id):
            if not await self._may_see(competition, player_id):
                raise no_such_competition()
            raise Forbidden("Only the director can do that.", "not_director")

    async def _may_see(self, competition: Competition, player_id: str) -> bool:
        """One who was removed during play can still see the place that they got."""
        roster = competition.roster
        if player_id == roster.director_id or roster.entrant_of(player_id):
            return True
        role = await self._competitions.role(competition.id, player_id)
        return role != "removed" and bool(role or await self._club_role(competition, player_id))

    async def _club_role(self, competition: Competition, player_id: str) -> ClubRole | None:
        return await self.club_roles(competition.club_id, player_id) if competition.club_id else None
