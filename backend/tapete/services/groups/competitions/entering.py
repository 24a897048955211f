"""What a player does in a competition: enter, watch, rebuy, take over a seat, and go."""

import secrets
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.engine.shapes import UnreadableShape
from tapete.services.accounts.players import require_player
from tapete.services.accounts.tokens import Caller, digest_of
from tapete.services.common.refusals import Forbidden, NotFound
from tapete.services.common.times import Clock
from tapete.services.groups.competitions.admission import Admission
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.repository import Competitions, Edit
from tapete.services.groups.competitions.runner import Runner
from tapete.services.groups.competitions.state import Competition, Entrant
from tapete.services.groups.competitions.tournament.format import rebuy
from tapete.services.play.lobby import UNFINISHED
from tapete.store.database import Database
from tapete.store.models import CompetitionMember, CompetitionRow
from tapete.store.rows import Condition, count

MAX_OPEN_ENTRIES = 30  # For each player.
MAX_WATCHERS = 1000
NOTE_PRESENCE_SECONDS = 15  # An entrant's reading is written down no more often than this.


def require_unfinished(competition: Competition) -> None:
    if competition.status == "finished" or competition.roster.ending:
        raise NotNow("This competition has ended.", "competition_finished")


def take_out(change: CompetitionChange, entrant: Entrant, removed: bool = False) -> None:
    if change.competition.status == "waiting":
        change.strike(entrant)
    elif change.competition.status == "playing" and not entrant.gone:
        entrant.gone, entrant.link = "removed" if removed else "left", None
    change.news = True


class Entering:
    def __init__(
        self,
        database: Database,
        competitions: Competitions,
        admission: Admission,
        runner: Runner,
        clock: Clock,
    ) -> None:
        self._database = database
        self._competitions = competitions
        self._admission = admission
        self._runner = runner
        self._clock = clock

    async def enter(self, id: str, caller: Caller, code: str | None) -> Competition:
        """Entering again changes nothing."""

        async def enter(change: CompetitionChange) -> None:
            competition, roster = change.competition, change.roster
            format = self._competitions.formats[competition.format]
            await self._admission.require_invited(competition, caller.id, code)
            entrant, waiting = roster.entrant_of(caller.id), competition.status == "waiting"
            if entrant and entrant.gone:
                raise NotNow("You have left this competition, and keep the place you got.", "entry_closed")
            if entrant:
                return
            require_unfinished(competition)
            if not waiting and not format.takes_late_entries(competition):
                raise NotNow("Play has begun, and entry is closed. You can watch.", "entry_closed")
            membership = await self._admission.membership(competition, caller.id)
            name = membership.name if membership else caller.name
            if roster.has_name(name):
                raise NotNow("Another entrant already has that name.", "name_taken")
            roster.active_at, change.news = change.now, True
            if len(roster.entrants) >= (limit := format.max_entrants):
                raise NotNow(f"It is full, with {limit} entrants.", "competition_full", limit=limit)
            change.roles[caller.id] = "entrant"
            change.checks.append(partial(_require_room_for_entry, caller.id))
            entrant = change.enter(caller.id, name, "bot" if caller.bot else "person")
            if format.needs_approval(competition):
                entrant.pending = not await self._admission.directs(competition, caller.id)
            if format.waits_for_entrants:
                entrant.seen_at = change.now
            if not waiting:
                format.enter_late(change, entrant)

        await self._competitions.change(id, enter)
        return await self._runner.attend(id)

    async def note_presence(self, competition: Competition, player_id: str) -> Competition:
        """They are reading it, and so may be given a table. Gives it as it then is."""
        entrant = competition.roster.entrant_of(player_id)
        if (
            not self._competitions.formats[competition.format].waits_for_entrants
            or entrant is None
            or entrant.holder_id != player_id
            or entrant.gone
            or competition.roster.ending
            or entrant.was_just_seen(self._clock(), NOTE_PRESENCE_SECONDS)
        ):
            return competition

        async def note(change: CompetitionChange) -> None:
            if entrant := change.roster.entrant_of(player_id):
                entrant.seen_at = change.now

        await self._competitions.change(competition.id, note)
        return await self._runner.attend(competition.id)

    async def watch(self, id: str, player_id: str, code: str | None) -> Competition:
        async def watch(change: CompetitionChange) -> None:
            await self._admission.require_invited(change.competition, player_id, code)
            if await self._competitions.role(id, player_id) is None:
                change.roles[player_id] = "watcher"
                change.checks.append(partial(_require_room_for_watcher, id))

        await self._competitions.change(id, watch)
        return await self._runner.attend(id)

    async def leave(self, id: str, player_id: str) -> None:
        """Before the start it is no longer among theirs. Afterwards they keep a place, and can watch."""

        async def leave(change: CompetitionChange) -> None:
            entrant = change.roster.entrant_of(player_id)
            if entrant and entrant.holder_id == player_id:
                take_out(change, entrant)
            watching = not change.roster.entrant_of(player_id)
            if watching and await self._competitions.role(id, player_id) != "removed":
                change.roles[player_id] = "director" if player_id == change.roster.director_id else None

        await self._admission.visible(id, player_id)
        await self._competitions.change(id, leave)
        await self._runner.attend(id)

    async def rebuy(self, id: str, player_id: str) -> Competition:
        async def buy(change: CompetitionChange) -> None:
            entrant = change.roster.entrant_of(player_id)
            if entrant is None or entrant.holder_id != player_id:
                raise Forbidden("You have no entry in this competition.", "not_entered")
            require_unfinished(change.competition)
            rebuy(change, entrant)
            change.news = True

        await self._admission.visible(id, player_id)
        await self._runner.attend(id)  # The hand that they lost may be only a moment old.
        await self._competitions.change(id, buy)
        return await self._runner.attend(id)

    async def take_over_seat(self, id: str, player_id: str, code: str) -> Competition:
        """The entry keeps its name and its player, who gets its place and points."""
        digest = digest_of(code)

        async def take_over(change: CompetitionChange) -> None:
            for entrant in change.roster.entrants:
                link = entrant.link
                if link and secrets.compare_digest(link.digest, digest) and change.now < link.expires_at:
                    break
            else:
                raise _unknown_seat_link()
            if change.competition.club_id and not await self._admission.membership(
                change.competition, player_id
            ):
                raise Forbidden("Join the club first, or ask for your place in it back.", "members_only")
            require_unfinished(change.competition)
            if change.roster.entrant_of(player_id) not in (None, entrant):
                raise NotNow(
                    "You have an entry of your own. Open the link on another device.", "already_entered"
                )
            if entrant.holder_id and entrant.holder_id != entrant.player_id:
                change.roles[entrant.holder_id] = "watcher"
            entrant.holder_id, entrant.link, change.news = player_id, None, True
            change.roles[player_id] = "entrant"

        try:
            await self._competitions.change(id, take_over)
        except NotFound:  # Which competitions exist is not told either.
            raise _unknown_seat_link() from None
        return await self._runner.attend(id)

    async def rename(self, player_id: str, name: str | None) -> None:
        """Where they are still in, unless another entrant has it. A place keeps the name it was won by.

        A club's competition takes their name in the club instead. With no `name`, only those change.
        """

        async def rename(change: CompetitionChange) -> None:
            competition, entrant = change.competition, change.roster.entrant_of(player_id)
            if entrant is None or entrant.player_id != player_id or entrant.gone or change.roster.ending:
                return
            results = self._competitions.formats[competition.format].results(competition)
            out = any(result.out and result.entrant == entrant.number for result in results)
            membership = await self._admission.membership(competition, player_id)
            called = membership.name if membership else name
            if called and not out and not change.roster.has_name(called, but=entrant):
                entrant.name, change.news = called, True

        await self.change_theirs(player_id, rename, col(CompetitionRow.status) != "finished")

    async def withdraw(self, player_id: str) -> None:
        """For a player who is banned. They leave all that is unfinished, and an entrant directs for them."""

        async def withdraw(change: CompetitionChange) -> None:
            roster = change.roster
            if (entrant := roster.entrant_of(player_id)) and not entrant.gone:
                take_out(change, entrant)
            if roster.director_id == player_id and (heir := _heir(change)):
                roster.director_id, change.news = heir, True
            if entrant and not roster.entrant_of(player_id) and roster.director_id != player_id:
                change.roles[player_id] = None

        await self.change_theirs(player_id, withdraw, col(CompetitionRow.status) != "finished")

    async def forget(self, player_id: str) -> None:
        """For a player who is being deleted. Their place stays, and their name goes."""

        async def forget(change: CompetitionChange) -> None:
            roster = change.roster
            change.roles[player_id], change.news = None, True
            if entrant := roster.entrant_of(player_id):
                take_out(change, entrant)
                entrant.holder_id = None
                if entrant.player_id == player_id:
                    entrant.player_id, entrant.name = None, ""
            if roster.director_id == player_id:
                roster.director_id = _heir(change)
                if not roster.director_id and change.competition.status == "waiting":
                    change.end("director")
                    change.finish()

        await self.change_theirs(player_id, forget)

    async def change_theirs(self, player_id: str, edit: Edit, *where: Condition) -> None:
        theirs = select(col(CompetitionRow.id)).join_from(CompetitionRow, CompetitionMember)
        theirs = theirs.where(col(CompetitionMember.player_id) == player_id, *where)
        for id in await self._database.read(lambda connection: list(connection.scalars(theirs))):
            with suppress(UnreadableShape):
                await self._competitions.change(id, edit)
                await self._runner.attend(id)


def _heir(change: CompetitionChange) -> str | None:
    heirs = [each for each in change.roster.entrants if each.holder_id and not each.gone]
    return min(heirs, key=lambda each: each.kind != "person").holder_id if heirs else None


def _unknown_seat_link() -> NotFound:
    return NotFound("That link has been used or has expired. Ask for another.", "unknown_seat_link")


def _require_room_for_entry(player_id: str, connection: Connection) -> None:
    require_player(connection, player_id)  # Not deleted meanwhile.
    unfinished = select(col(CompetitionRow.id)).where(col(CompetitionRow.status).in_(UNFINISHED))
    theirs = (col(CompetitionMember.player_id) == player_id, col(CompetitionMember.role) == "entrant")
    in_those = col(CompetitionMember.competition_id).in_(unfinished)
    if count(connection, CompetitionMember, *theirs, in_those) >= MAX_OPEN_ENTRIES:
        raise NotNow(
            f"You are in {MAX_OPEN_ENTRIES} competitions that have not finished.",
            "too_many_competitions",
            limit=MAX_OPEN_ENTRIES,
        )


def _require_room_for_watcher(id: str, connection: Connection) -> None:
    watchers = (col(CompetitionMember.competition_id) == id, col(CompetitionMember.role) == "watcher")
    if count(connection, CompetitionMember, *watchers) >= MAX_WATCHERS:
        raise NotNow(f"It has {MAX_WATCHERS} watchers already.", "competition_full", limit=MAX_WATCHERS)
