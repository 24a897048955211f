"""Who may see, enter and direct a competition."""

import secrets

from tapete.services.accounts.memberships import Membership, Memberships
from tapete.services.common.ids import tidy_invite_code
from tapete.services.common.refusals import Forbidden
from tapete.services.groups.competitions.repository import Competitions, no_such_competition
from tapete.services.groups.competitions.state import Competition


class Admission:
    """A club's competition is for its members, who need no code. Its organisers share the controls."""

    def __init__(self, competitions: Competitions, memberships: Memberships) -> None:
        self._competitions = competitions
        self.memberships = memberships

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
        if right:
            await self.memberships.admit_by_link(competition.club_id, player_id)
        elif competition.club_id and not await self.membership(competition, player_id):
            raise no_such_competition()
        if await self._competitions.role(competition.id, player_id) == "removed":
            raise Forbidden("The director has removed you from this competition.", "removed")
        if not right and not await self._may_see(competition, player_id):
            raise no_such_competition()

    async def directs(self, competition: Competition, player_id: str) -> bool:
        is_director = player_id == competition.roster.director_id
        if not competition.club_id:
            return is_director
        membership = await self.membership(competition, player_id)
        return bool(membership and not membership.is_pupil and (is_director or membership.organises))

    async def require_director(self, competition: Competition, player_id: str) -> None:
        if not await self.directs(competition, player_id):
            if not await self._may_see(competition, player_id):
                raise no_such_competition()
            raise Forbidden("Only the director can do that.", "not_director")

    async def _may_see(self, competition: Competition, player_id: str) -> bool:
        """One who was removed during play can still see the place that they got."""
        roster, membership = competition.roster, await self.membership(competition, player_id)
        if competition.club_id and membership is None:
            return False
        if (
            player_id == roster.director_id
            or roster.entrant_of(player_id)
            or (membership and membership.organises)
        ):
            return True
        if membership and membership.is_pupil and competition.status == "finished":
            return False
        role = await self._competitions.role(competition.id, player_id)
        return role != "removed" and bool(role or membership)

    async def membership(self, competition: Competition, player_id: str | None) -> Membership | None:
        return await self.memberships.find(competition.club_id, player_id)
