"""The operators' services, put together for the room."""

from tapete.services.admin.bans import Bans
from tapete.services.admin.directory import Directory
from tapete.services.admin.health import Checkup
from tapete.services.admin.invitations import Invitations
from tapete.services.admin.moderation import Moderation
from tapete.services.admin.operator_log import OperatorLog
from tapete.services.admin.reports import Reports
from tapete.services.admin.resets import Resets
from tapete.services.admin.room_policy import RoomPolicy
from tapete.services.admin.table_orders import TableOrders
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
        self.moderation = Moderation(database)
        self.directory = Directory(database)
        self.log = OperatorLog(database)
        self.checkup = Checkup(database, live, clock)
        self.invitations = Invitations(database, clock)
        self.reports = Reports(database, access, pacer, clock)
        self.orders = orders = TableOrders(database, tables, competitions)
        self.bans = Bans(database, live, seating, competitions.entering, orders)
        self.resets = Resets(database, tables, orders, competitions, pacer)
        self.policy = RoomPolicy(database, orders)
