"""The parts of competitions, put together for the room."""

from random import Random

from tapete.services.accounts.memberships import Memberships
from tapete.services.common.pacing import Pacer
from tapete.services.common.times import Clock
from tapete.services.groups.competitions.admission import Admission
from tapete.services.groups.competitions.audit import CompetitionAudit
from tapete.services.groups.competitions.directing import Directing
from tapete.services.groups.competitions.entering import Entering
from tapete.services.groups.competitions.finding import Finding
from tapete.services.groups.competitions.formats import Format
from tapete.services.groups.competitions.league.format import League
from tapete.services.groups.competitions.league.rounds import LeagueRounds
from tapete.services.groups.competitions.replies import Replies
from tapete.services.groups.competitions.repository import Competitions
from tapete.services.groups.competitions.runner import Runner
from tapete.services.groups.competitions.tournament.format import Tournament
from tapete.services.records.history import History
from tapete.services.tables.live import Live
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.settings import Settings
from tapete.store.database import Database

FORMATS: dict[str, Format] = {format.id: format for format in (Tournament(), League())}


class CompetitionServices:
    def __init__(
        self,
        settings: Settings,
        database: Database,
        tables: Tables,
        history: History,
        rulebook: Rulebook,
        live: Live,
        pacer: Pacer,
        random: Random,
        clock: Clock,
        real_clock: Clock,
    ) -> None:
        self.stored = stored = Competitions(
            database, rulebook.games, FORMATS, live, random, clock, real_clock
        )
        self.admission = admission = Admission(stored, Memberships(database))
        self.replies = Replies(FORMATS)
        self.runner = Runner(database, stored, tables, rulebook, clock, real_clock, settings.max_competitions)
        self.entering = Entering(database, stored, admission, self.runner, clock)
        self.directing = Directing(stored, admission, self.runner, rulebook, clock, settings.competitions)
        self.finding = Finding(database, stored, admission, self.replies, live, pacer)
        self.league_rounds = LeagueRounds(admission, tables, history, pacer)
        self.audit = CompetitionAudit(database, stored, tables)
