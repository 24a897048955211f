"""Taking away an offensive name or title, from every place that keeps a copy."""

from functools import partial

from sqlalchemy import Connection, exists, select, update
from sqlmodel import col

from tapete.services.accounts.memberships import lock_club
from tapete.services.accounts.names import made_up_name, tag_of
from tapete.services.accounts.players import require_player
from tapete.services.admin.erasure.batches import BATCH, Batches
from tapete.services.admin.moderation.directory import owner_of
from tapete.services.admin.moderation.operator_log import Warrant
from tapete.services.admin.moderation.reports import close_reports
from tapete.services.admin.moderation.tables import TableModeration
from tapete.services.common.pacing import Pacer
from tapete.services.common.retrying import retrying
from tapete.services.common.text import fold
from tapete.services.groups.challenges.access import require_challenge
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.tables.change import Change
from tapete.services.tables.events import TableEvent
from tapete.services.tables.repository import Tables, Unchanged
from tapete.store.database import Database
from tapete.store.errors import Conflict
from tapete.store.models import (
    Challenge,
    ChallengeTry,
    Club,
    ClubMember,
    GameSession,
    Member,
    Player,
    ReportRow,
    SeatName,
)
from tapete.store.rows import count


class Resets:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        table_moderation: TableModeration,
        competitions: CompetitionServices,
        pacer: Pacer,
    ) -> None:
        self._database = database
        self._tables = tables
        self._table_moderation = table_moderation
        self._competitions = competitions
        self._batches = Batches(database, pacer)

    async def name(self, player_id: str, warrant: Warrant) -> None:
        """One made-up name takes the place of all that they have gone by, in past results too."""
        name = await retrying(lambda: self._database.write(partial(_rename, player_id, warrant)))

        async def rename_entrant(change: CompetitionChange) -> None:
            entrant = change.roster.entrant_of(player_id)
            if entrant and entrant.player_id == player_id:
                entrant.name, change.news = name, True

        await self._competitions.entering.change_theirs(player_id, rename_entrant)
        theirs = select(col(Member.session_id)).join_from(Member, GameSession)
        in_sight = col(GameSession.invite_code).is_not(None) | (col(GameSession.status) != "finished")
        theirs = theirs.where(col(Member.player_id) == player_id, in_sight).order_by(col(Member.id).desc())
        await self._table_moderation.change_each(theirs, partial(_rename_at_table, player_id, name))
        await self._batches.repeat(partial(_rename_some_seats, player_id, name))
        await self._table_moderation.redraw_chats_of(player_id)

    async def table_title(self, id: str, warrant: Warrant) -> None:
        def reset(change: Change) -> None:
            about = (change.progress.host_id, id, change.progress.title)
            _drop_title(change)
            change.journal.writes.append(lambda c: warrant.log(c, "reset_table_title", *about))

        await self._tables.change(id, reset)

    async def competition_title(self, id: str, warrant: Warrant) -> None:
        async def reset(change: CompetitionChange) -> None:
            if (title := change.roster.title) is not None:
                change.roster.title, change.news = None, True
                director_id = change.roster.director_id
                change.checks.append(
                    lambda c: warrant.log(c, "reset_competition_title", director_id, id, title)
                )

        await self._competitions.stored.change(id, reset)
        its_tables = select(col(GameSession.id)).where(col(GameSession.competition_id) == id)
        await self._table_moderation.change_each(
            its_tables.order_by(col(GameSession.created_at).desc()), _drop_title
        )

    async def club_name(self, id: str, warrant: Warrant) -> None:
        def write(connection: Connection) -> None:
            club, name = lock_club(connection, id), f"Club {tag_of(id)}"
            if club.name != name:
                connection.execute(update(Club).where(col(Club.id) == id).values(name=name))
                owner_id = connection.scalar(owner_of(id))
                warrant.log(connection, "reset_club_name", owner_id, id, club.name)

        await self._database.write(write)

    async def challenge_title(self, id: str, warrant: Warrant) -> None:
        def write(connection: Connection) -> None:
            challenge = require_challenge(connection, id)
            if challenge.title:
                connection.execute(update(Challenge).where(col(Challenge.id) == id).values(title=""))
                warrant.log(connection, "reset_challenge_title", challenge.maker_id, id, challenge.title)

        await self._database.write(write)


def _drop_title(change: Change) -> None:
    if change.progress.title is None:
        raise Unchanged
    change.progress.title = None
    change.announce(TableEvent(type="title_changed"))


def _rename(player_id: str, warrant: Warrant, connection: Connection) -> str:
    player, name = require_player(connection, player_id), made_up_name()
    if count(connection, Player, col(Player.reserved_name) == fold(name)):
        raise Conflict
    # After a second reset, their own choice is still the name that they know to log in with.
    barred = player.barred_name if player.name_was_reset else fold(player.name)
    values = {"name": name, "reserved_name": player.password_hash and fold(name), "barred_name": barred}
    connection.execute(
        update(Player).where(col(Player.id) == player_id).values(**values, name_was_reset=True)
    )
    connection.execute(update(ChallengeTry).where(col(ChallengeTry.player_id) == player_id).values(name=name))
    _rename_in_clubs(connection, player_id, name)
    close_reports(
        connection, warrant.now, col(ReportRow.player_id) == player_id, col(ReportRow.kind) == "name"
    )
    warrant.log(connection, "reset_name", player_id, text=player.name)
    return name


def _rename_in_clubs(connection: Connection, player_id: str, name: str) -> None:
    """Not as a pupil: that name is the teacher's to give, and only the teacher sees it."""
    in_class = exists().where(col(Club.id) == col(ClubMember.club_id), col(Club.kind) == "class")
    pupil = in_class & col(ClubMember.role).not_in(("owner", "organiser"))
    theirs = update(ClubMember).where(col(ClubMember.player_id) == player_id, ~pupil)
    connection.execute(theirs.values(name=name))
    connection.execute(theirs.where(col(ClubMember.folded_name).is_not(None)).values(folded_name=fold(name)))


def _rename_at_table(player_id: str, name: str, change: Change) -> None:
    if not change.progress.remembers(player_id):
        raise Unchanged
    change.progress.replace_name(player_id, name)


def _rename_some_seats(player_id: str, name: str, connection: Connection) -> bool:
    """Returns whether more may be left."""
    left = (col(SeatName.player_id) == player_id, col(SeatName.name) != name)
    some = col(SeatName.session_id).in_(select(col(SeatName.session_id)).where(*left).limit(BATCH))
    return connection.execute(update(SeatName).where(*left, some).values(name=name)).rowcount >= BATCH
