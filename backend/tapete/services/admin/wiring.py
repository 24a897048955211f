"""The operators' services, put together for the room."""

from tapete.services.admin.health import HealthCheck
from tapete.services.admin.invitations import Invitations
from tapete.services.admin.moderation.bans import Bans
from tapete.services.admin.moderation.directory import Directory
from tapete.services.admin.moderation.operator_log import OperatorLog
from tapete.services.admin.moderation.players import PlayerModeration
from tapete.services.admin.moderation.reports import Reports
from tapete.services.admin.moderation.resets import Resets
from tapete.services.admin.moderation.room_policy import RoomPolicy
from tapete.services.admin.moderation.tables import TableModeration
from tapete.services.common.pacing import Pacer
from tapete.services.common.times import Clock
from tapete.services.groups.competitions.wiring import CompetitionServices
from tapete.services.play.seating import Seating
from tapete.services.tables.access import Access
from tapete.services.tables.live import Live
from tapete.services.tables.repository import Tables
from tapete.store.database import Database


class AdminServices:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        access: Access,
        live: Live,
        seating: Seating,
        competitions: CompetitionServices,
        pacer: Pacer,
        clock: Clock,
    ) -> None:
        self.players = PlayerModeration(database)
        self.directory = Directory(database)
        self.log = OperatorLog(database)
        self.health_check = HealthCheck(database, live, clock)
        self.invitations = Invitations(database, clock)
        self.reports = Reports(database, access, pacer, clock)
        self.tables = moderation = TableModeration(database, tables, competitions)
        self.bans = Bans(database, live, seating, competitions.entering, moderation)
        self.resets = Resets(database, tables, moderation, competitions, pacer)
        self.policy = RoomPolicy(database, moderation)
