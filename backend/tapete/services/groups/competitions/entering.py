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
from tapete.services.groups.competitions.floor import Floor
from tapete.services.groups.competitions.repository import Competitions, Edit
from tapete.services.groups.competitions.runner import Runner
from tapete.services.groups.competitions.state import Competition, Entrant
from tapete.services.groups.competitions.tournament.format import rebuy
from tapete.store.database import Database
from tapete.store.models import CompetitionMember, CompetitionRow
from tapete.store.rows import Condition, count

MAX_OPEN_ENTRIES = 30  # For each player.
MAX_WATCHERS = 1000
NOTE_PRESENCE_SECONDS = 15  # An entrant's reading is written down no more often than this.


def require_unfinished(competition: Competition) -> None:
    if competition.status == "finished" or competition.roster.ending:
        raise NotNow("This competition has ended.", "competition_finished")


def take_out(floor: Floor, entrant: Entrant, removed: bool = False) -> None:
    if floor.competition.status == "waiting":
        floor.strike(entrant)
    elif floor.competition.status == "playing" and not entrant.gone:
        entrant.gone, entrant.link = "removed" if removed else "left", None
    floor.news = True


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

        async def enter(floor: Floor) -> None:
            competition, roster = floor.competition, floor.roster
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
            roster.active_at, floor.news = floor.now, True
            if len(roster.entrants) >= (limit := format.max_entrants):
                raise NotNow(f"It is full, with {limit} entrants.", "competition_full", limit=limit)
            floor.roles[caller.id] = "entrant"
            floor.checks.append(partial(_require_room_for_entry, caller.id))
            entrant = floor.enter(caller.id, name, "bot" if caller.bot else "person")
            if format.needs_approval(competition):
                entrant.pending = not await self._admission.directs(competition, caller.id)
            if format.waits_for_entrants:
                entrant.seen_at = floor.now
            if not waiting:
                format.enter_late(floor, entrant)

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

        async def note(floor: Floor) -> None:
            if entrant := floor.roster.entrant_of(player_id):
                entrant.seen_at = floor.now

        await self._competitions.change(competition.id, note)
        return await self._runner.attend(competition.id)

    async def watch(self, id: str, player_id: str, code: str | None) -> Competition:
        async def watch(floor: Floor) -> None:
            await self._admission.require_invited(floor.competition, player_id, code)
            if await self._competitions.role(id, player_id) is None:
                floor.roles[player_id] = "watcher"
                floor.checks.append(partial(_require_room_for_watcher, id))

        await self._competitions.change(id, watch)
        return await self._runner.attend(id)

    async def leave(self, id: str, player_id: str) -> None:
        """Before the start it is no longer among theirs. Afterwards they keep a place, and can watch."""

        async def leave(floor: Floor) -> None:
            entrant = floor.roster.entrant_of(player_id)
            if entrant and entrant.holder_id == player_id:
                take_out(floor, entrant)
            watching = not floor.roster.entrant_of(player_id)
            if watching and await self._competitions.role(id, player_id) != "removed":
                floor.roles[player_id] = "director" if player_id == floor.roster.director_id else None

        await self._admission.visible(id, player_id)
        await self._competitions.change(id, leave)
        await self._runner.attend(id)

    async def rebuy(self, id: str, player_id: str) -> Competition:
        async def buy(floor: Floor) -> None:
            entrant = floor.roster.entrant_of(player_id)
            if entrant is None or entrant.holder_id != player_id:
                raise Forbidden("You have no entry in this competition.", "not_entered")
            require_unfinished(floor.competition)
            rebuy(floor, entrant)
            floor.news = True

        await self._admission.visible(id, player_id)
        await self._runner.attend(id)  # The hand that they lost may be only a moment old.
        await self._competitions.change(id, buy)
        return await self._runner.attend(id)

    async def take_over_seat(self, id: str, player_id: str, code: str) -> Competition:
        """The entry keeps its name and its player, who gets its place and points."""
        digest = digest_of(code)

        async def take_over(floor: Floor) -> None:
            for entrant in floor.roster.entrants:
                link = entrant.link
                if link and secrets.compare_digest(link.digest, digest) and floor.now < link.expires_at:
                    break
            else:
                raise _unknown_seat_link()
            if floor.competition.club_id and not await self._admission.membership(
                floor.competition, player_id
            ):
                raise Forbidden("Join the club first, or ask for your place in it back.", "members_only")
            require_unfinished(floor.competition)
            if floor.roster.entrant_of(player_id) not in (None, entrant):
                raise NotNow(
                    "You have an entry of your own. Open the link on another device.", "already_entered"
                )
            if entrant.holder_id and entrant.holder_id != entrant.player_id:
                floor.roles[entrant.holder_id] = "watcher"
            entrant.holder_id, entrant.link, floor.news = player_id, None, True
            floor.roles[player_id] = "entrant"

        try:
            await self._competitions.change(id, take_over)
        except NotFound:  # Which competitions exist is not told either.
            raise _unknown_seat_link() from None
        return await self._runner.attend(id)

    async def rename(self, player_id: str, name: str | None) -> None:
        """Where they are still in, unless another entrant has it. A place keeps the name it was won by.

        A club's competition takes their name in the club instead. With no `name`, only those change.
        """

        async def rename(floor: Floor) -> None:
            competition, entrant = floor.competition, floor.roster.entrant_of(player_id)
            if entrant is None or entrant.player_id != player_id or entrant.gone or floor.roster.ending:
                return
            results = self._competitions.formats[competition.format].results(competition)
            out = any(result.out and result.entrant == entrant.number for result in results)
            membership = await self._admission.membership(competition, player_id)
            called = membership.name if membership else name
            if called and not out and not floor.roster.has_name(called, but=entrant):
                entrant.name, floor.news = called, True

        await self.change_theirs(player_id, rename, col(CompetitionRow.status) != "finished")

    async def withdraw(self, player_id: str) -> None:
        """For a player who is banned. They leave all that is unfinished, and an entrant directs for them."""

        async def withdraw(floor: Floor) -> None:
            roster = floor.roster
            if (entrant := roster.entrant_of(player_id)) and not entrant.gone:
                take_out(floor, entrant)
            if roster.director_id == player_id and (heir := _heir(floor)):
                roster.director_id, floor.news = heir, True
            if entrant and not roster.entrant_of(player_id) and roster.director_id != player_id:
                floor.roles[player_id] = None

        await self.change_theirs(player_id, withdraw, col(CompetitionRow.status) != "finished")

    async def forget(self, player_id: str) -> None:
        """For a player who is being deleted. Their place stays, and their name goes."""

        async def forget(floor: Floor) -> None:
            roster = floor.roster
            floor.roles[player_id], floor.news = None, True
            if entrant := roster.entrant_of(player_id):
                take_out(floor, entrant)
                entrant.holder_id = None
                if entrant.player_id == player_id:
                    entrant.player_id, entrant.name = None, ""
            if roster.director_id == player_id:
                roster.director_id = _heir(floor)
                if not roster.director_id and floor.competition.status == "waiting":
                    floor.end("director")
                    floor.finish()

        await self.change_theirs(player_id, forget)

    async def change_theirs(self, player_id: str, edit: Edit, *where: Condition) -> None:
        theirs = select(col(CompetitionRow.id)).join_from(CompetitionRow, CompetitionMember)
        theirs = theirs.where(col(CompetitionMember.player_id) == player_id, *where)
        for id in await self._database.read(lambda connection: list(connection.scalars(theirs))):
            with suppress(UnreadableShape):
                await self._competitions.change(id, edit)
                await self._runner.attend(id)


def _heir(floor: Floor) -> str | None:
    heirs = [each for each in floor.roster.entrants if each.holder_id and not each.gone]
    return min(heirs, key=lambda each: each.kind != "person").holder_id if heirs else None


def _unknown_seat_link() -> NotFound:
    return NotFound("That link has been used or has expired. Ask for another.", "unknown_seat_link")


def _require_room_for_entry(player_id: str, connection: Connection) -> None:
    require_player(connection, player_id)  # Not deleted meanwhile.
    unfinished = select(col(CompetitionRow.id)).where(col(CompetitionRow.status).in_(("waiting", "playing")))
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
