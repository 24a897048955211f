"""Wires the services together. Each is handed just what it uses; only the API and commands see them all."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Mapping
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any

from tapete.engine.game import Game
from tapete.services.accounts.mutes import Mutes
from tapete.services.accounts.passwords import Passwords
from tapete.services.accounts.players import Players
from tapete.services.accounts.policy import Policy
from tapete.services.accounts.tokens import Tokens
from tapete.services.admin.audit import Audit
from tapete.services.admin.erasure.clubs import ClubErasure
from tapete.services.admin.erasure.players import Erasure
from tapete.services.admin.housekeeping import Housekeeping
from tapete.services.admin.personal_data import PersonalData
from tapete.services.admin.wiring import AdminServices
from tapete.services.common.jobs import Jobs
from tapete.services.common.pacing import Pacer
from tapete.services.common.randomness import BatchedSystemRandom
from tapete.services.common.times import Clock
from tapete.services.common.workers import Workers
from tapete.services.groups.challenges.challenges import Challenges
from tapete.services.groups.challenges.entering import ChallengeEntry
from tapete.services.groups.challenges.entrants import Entrants
from tapete.services.groups.challenges.saved_lists import SavedLists
from tapete.services.groups.classes.wiring import ClassServices
from tapete.services.groups.clubs.wiring import ClubServices
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.actions import Play
from tapete.services.play.chat import Chat
from tapete.services.play.clocks import Clocks
from tapete.services.play.hosting import Hosting
from tapete.services.play.lobby import Lobby
from tapete.services.play.opening import Opening
from tapete.services.play.rematch import Rematches
from tapete.services.play.renaming import Renaming
from tapete.services.play.seating import Seating
from tapete.services.records.history import History
from tapete.services.records.leaderboards import Leaderboards
from tapete.services.records.ledger import Ledgers
from tapete.services.records.parked_rounds import ParkedRounds
from tapete.services.records.shared_links import SharedLinks
from tapete.services.records.standings_upgrade import StandingsUpgrade
from tapete.services.records.statistics import Stats
from tapete.services.tables.access import Access
from tapete.services.tables.live import Live
from tapete.services.tables.memories import Memories
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.settings import Settings
from tapete.store import statements
from tapete.store.database import Database
from tapete.store.notifications import listen


@dataclass(frozen=True)
class World:
    """What the room takes from outside, so that a test can stand in for it."""

    clock: Clock = time.time
    random: Random = field(default_factory=BatchedSystemRandom)
    make_pool: Callable[[], Executor] | None = None
    real_clock: Clock = time.time  # Time is lost, as by a suspended process, only if it passes here too.


class Room:
    def __init__(self, settings: Settings, games: Mapping[str, Game[Any]], world: World) -> None:
        self.settings = settings
        self.clock = clock = world.clock
        self.database = database = Database(settings.database_url)
        self.workers = Workers(world.make_pool)
        self.jobs = Jobs(database, clock)
        self.pacer = Pacer()
        self.rulebook = rulebook = Rulebook(games, settings.games, database, self.workers)
        self.memories = Memories(database, games)
        self.live = Live(database)
        self.tables = tables = Tables(
            database, rulebook, self.memories, self.live, clock, world.random, _server_key(database)
        )
        self.access = access = Access(database, tables, self.live)
        self.play = Play(tables, access, self.workers)
        self.opening = Opening(database, tables, rulebook, clock)
        self.seating = Seating(database, tables, access)
        self.rematches = Rematches(tables, access, self.opening, self.seating)
        self.hosting = Hosting(database, tables, access)
        self.lobby = Lobby(database, tables)
        self.chat = Chat(database, tables, access)
        self.ledgers = Ledgers(database, access)
        self.clocks = Clocks(database, tables, clock, world.real_clock)
        self.tokens = Tokens(database, clock)
        self.players = Players(database, clock)
        self.renaming = Renaming(database, tables)
        self.passwords = Passwords(database, clock)
        self.history = History(database, tables, access)
        self.shared_links = SharedLinks(database, tables, self.history, clock)
        self.stats = Stats(database, rulebook)
        self.parked_rounds = ParkedRounds(database, tables, games, clock)
        self.standings_upgrade = StandingsUpgrade(database, tables, games, clock)
        self.leaderboards = Leaderboards(database, rulebook, self.parked_rounds, clock)
        self.challenges = Challenges(database, rulebook, clock)
        self.challenge_entry = ChallengeEntry(database, tables, self.opening, self.renaming)
        self.saved_lists = SavedLists(database, rulebook, clock)
        self.entrants = Entrants(database, self.pacer)
        self.competitions = CompetitionServices(
            settings,
            database,
            tables,
            self.history,
            rulebook,
            self.live,
            self.pacer,
            world.random,
            clock,
            world.real_clock,
        )
        self.renaming.followers.append(self.competitions.entering.rename)
        access.may_watch = self.competitions.admission.may_watch
        self.clubs = ClubServices(
            database,
            rulebook,
            tables,
            access,
            self.opening,
            self.seating,
            self.challenges,
            self.competitions,
            self.pacer,
            clock,
        )
        self.club_erasure = ClubErasure(database, self.clubs.member_sync, self.pacer, clock)
        self.personal_data = PersonalData(
            database, rulebook, self.pacer, self.players, self.tokens, self.stats
        )
        self.erasure = Erasure(database, tables, rulebook.lists, self.pacer, clock)
        self.classes = ClassServices(
            database, tables, self.challenges, self.clubs, self.erasure.erase, self.pacer, clock
        )
        self.club_erasure.forgetters.append(self.classes.erasure.forget_class)
        self.audit = Audit(database, tables, rulebook, self.standings_upgrade, clock)
        self.erasure.forgetters.append(self.club_erasure.forget)
        self.audit.others.append(self.clubs.audit.differences)
        self.erasure.forgetters.append(self.competitions.entering.forget)
        self.audit.others.append(self.competitions.audit.differences)
        self.policy = Policy(database)
        self.mutes = Mutes(database, clock)
        self.admin = AdminServices(
            database, tables, access, self.live, self.seating, self.competitions, self.pacer, clock
        )
        self.erasure.forgetters.append(self.admin.reports.forget)
        self.housekeeping = Housekeeping(
            database,
            self.erasure,
            self.club_erasure,
            rulebook.lists,
            self.pacer,
            clock,
            settings.keep_guests_days,
            settings.keep_steps_days,
        )

    @asynccontextmanager
    async def attended(self) -> AsyncIterator[None]:
        """Keep the clocks, live updates and housekeeping going."""
        await self.standings_upgrade.finish()
        duties = [
            self.clocks.run(),
            self.competitions.runner.run(),
            self.live.poll(),
            self.housekeeping.run(),
            self.erasure.run(),
            self.admin.bans.run(),
            self.jobs.run(),
            self.parked_rounds.run(),
            self.rulebook.prepare_defaults(),
        ]
        if not self.database.is_sqlite:
            duties.append(listen(self.database.engine.url, self.live.publish))
        tasks = [asyncio.create_task(duty) for duty in duties]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    def close(self) -> None:
        self.workers.close()
        self.database.close()


def _server_key(database: Database) -> bytes:
    with database.engine.connect() as connection:
        fact = {"name": "server_key"}
        if not statements.FACT.rows(connection, fact):
            statements.ADD_FACT.run(connection, fact | {"value": secrets.token_hex(32)})
        return bytes.fromhex(statements.FACT.rows(connection, fact)[0][0])
