"""The parts of clubs, put together for the room."""

from tapete.services.accounts.memberships import Memberships
from tapete.services.common.pacing import Pacer
from tapete.services.common.times import Clock
from tapete.services.groups.challenges.challenges import Challenges
from tapete.services.groups.clubs.adjustments import PointsAdjustments
from tapete.services.groups.clubs.audit import ClubAudit
from tapete.services.groups.clubs.finding import Finding
from tapete.services.groups.clubs.founding import Founding
from tapete.services.groups.clubs.joining import Joining
from tapete.services.groups.clubs.member_sync import MemberSync
from tapete.services.groups.clubs.nights import Nights
from tapete.services.groups.clubs.repeating import Repeating
from tapete.services.groups.clubs.returning import Returning
from tapete.services.groups.clubs.seasons import Seasons
from tapete.services.groups.clubs.standings import Standings
from tapete.services.groups.clubs.totals import Totals
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.opening import Opening
from tapete.services.play.seating import Seating
from tapete.services.tables.access import Access
from tapete.services.tables.repository import Tables
from tapete.services.tables.rulebook import Rulebook
from tapete.store.database import Database


class ClubServices:
    def __init__(
        self,
        database: Database,
        rulebook: Rulebook,
        tables: Tables,
        access: Access,
        opening: Opening,
        seating: Seating,
        challenges: Challenges,
        competitions: CompetitionServices,
        pacer: Pacer,
        clock: Clock,
    ) -> None:
        self.memberships = memberships = Memberships(database)
        self.founding = Founding(database, clock)
        self.member_sync = member_sync = MemberSync(database, tables, competitions, memberships)
        self.joining = Joining(database, clock)
        self.joining.after_going.append(member_sync.shut_out)
        self.joining.after_rename.append(member_sync.rename)
        self.returning = Returning(database, self.joining, member_sync, clock)
        self.nights = Nights(database, tables, competitions.stored, pacer, clock)
        self.repeating = Repeating(
            database, rulebook, tables, opening, seating, challenges, competitions, clock
        )
        self.finding = Finding(database, access, self.nights, clock)
        self.seasons = Seasons(database, clock)
        self.adjustments = PointsAdjustments(database, rulebook, clock)
        self.totals = Totals(database, pacer)
        self.standings = Standings(database, rulebook, memberships, self.totals)
        self.audit = ClubAudit(database, tables, competitions.stored)
