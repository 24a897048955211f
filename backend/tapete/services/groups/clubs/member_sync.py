"""A club's open tables and competitions follow its list of members. Each step is safe to repeat."""

from contextlib import suppress

from sqlalchemy import select, update
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.shapes import UnreadableShape
from tapete.services.accounts.memberships import Memberships
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions import repository
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.entering import take_out
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.lobby import UNFINISHED
from tapete.services.play.seating import require_free_name
from tapete.services.tables.broken import BrokenTable
from tapete.services.tables.change import Change
from tapete.services.tables.repository import Edit, Tables, Unchanged
from tapete.store.database import Database
from tapete.store.models import CompetitionRow, GameSession, Member
from tapete.store.rows import Condition

_SHARED = col(GameSession.invite_code).is_not(None)


def _with(player_id: str) -> Condition:
    present = (col(Member.player_id) == player_id, col(Member.role) == "present")
    return col(GameSession.id).in_(select(col(Member.session_id)).where(*present))


class MemberSync:
    def __init__(
        self, database: Database, tables: Tables, competitions: CompetitionServices, memberships: Memberships
    ) -> None:
        self._database = database
        self._tables = tables
        self._competitions = competitions
        self._memberships = memberships

    async def shut_out(self, club_id: str, player_id: str) -> None:
        """As if they had left each. Every one gets a new version, which ends their sockets on any server."""

        async def leave_competition(change: CompetitionChange) -> None:
            entrant = change.roster.entrant_of(player_id)
            if entrant and entrant.holder_id == player_id:
                take_out(change, entrant)
            change.news = True

        def leave_table(change: Change) -> None:
            table = change.table
            if change.role == "present":
                change.journal.roles[player_id] = "gone"
            # A competition clears its own seats, and a try waits in case they come back.
            if table.status != "finished" and not table.competition_id and not table.challenge_id:
                change.withdraw(player_id)

        await self._each_competition(club_id, leave_competition)
        # A member watches a table without coming in, so it is not enough to take those that they are at.
        anyone_may_watch = col(GameSession.challenge_id).is_(None)
        await self._each_table(club_id, leave_table, player_id, anyone_may_watch | _with(player_id))

    async def hand_entries_over(self, club_id: str, old_id: str, new_id: str) -> None:
        """A member who is back on a new player goes on in the competitions that they are in."""

        async def hand_over(change: CompetitionChange) -> None:
            roster = change.roster
            if roster.director_id == old_id:
                roster.director_id, change.roles[new_id], change.news = new_id, "director", True
            if (entrant := roster.entrant_of(old_id)) and not roster.entrant_of(new_id):
                entrant.holder_id = new_id if entrant.holder_id == old_id else entrant.holder_id
                entrant.player_id = new_id if entrant.player_id == old_id else entrant.player_id
                change.roles[new_id], change.news = (
                    "removed" if entrant.gone == "removed" else "entrant",
                    True,
                )

        await self._each_competition(club_id, hand_over)

    async def rename(self, club_id: str, player_id: str) -> None:
        """A finished round, a try and a place keep the name under which they were earned."""
        membership = await self._memberships.find(club_id, player_id)
        if membership is None:
            return

        def rename(change: Change) -> None:
            seat = change.table.seat_of(player_id)
            if seat.name == membership.name if seat else not change.progress.in_line(player_id):
                raise Unchanged
            require_free_name(change.table, player_id, membership.name)
            if seat:
                change.rename(seat, membership.name)
            else:
                change.progress.rename_in_line(player_id, membership.name)

        await self._competitions.entering.rename(player_id, None)
        await self._each_table(club_id, rename, player_id, _SHARED, _with(player_id))

    async def close_all(self, club_id: str) -> None:
        """For a club that is being deleted. Rounds in play are settled as if everyone had left."""

        async def end(change: CompetitionChange) -> None:
            change.end("director")
            if change.competition.status == "waiting":
                change.finish()
            for entrant in change.roster.entrants if change.competition.status == "playing" else ():
                take_out(change, entrant)

        def close(change: Change) -> None:
            if change.table.status != "finished" and not change.table.competition_id:
                change.progress.ending, change.progress.paused, change.progress.line = True, False, ()
                for seat in change.table.players:
                    change.leave(seat.seat)

        await self._each_competition(club_id, end)
        await self._each_table(club_id, close, None)
        ours = select(col(GameSession.id)).where(col(GameSession.club_id) == club_id)
        still_there = (
            col(Member.session_id).in_(ours.where(col(GameSession.status).in_(UNFINISHED))),
            col(Member.role) == "present",
        )
        await self._database.write(
            lambda c: c.execute(update(Member).where(*still_there).values(role="gone")).rowcount
        )

    async def _each_table(self, club_id: str, edit: Edit, by: str | None, *where: Condition) -> None:
        query = select(col(GameSession.id)).where(col(GameSession.club_id) == club_id, *where)
        query = query.where(col(GameSession.status).in_(UNFINISHED))
        for id in await self._database.read(lambda connection: list(connection.scalars(query))):
            with suppress(BrokenTable, NotFound, NotNow):
                await self._tables.change(id, edit, by=by)

    async def _each_competition(self, club_id: str, edit: repository.Edit) -> None:
        query = select(col(CompetitionRow.id)).where(
            col(CompetitionRow.club_id) == club_id, col(CompetitionRow.status).in_(UNFINISHED)
        )
        for id in await self._database.read(lambda connection: list(connection.scalars(query))):
            with suppress(UnreadableShape):
                await self._competitions.stored.change(id, edit)
                await self._competitions.runner.attend(id)
