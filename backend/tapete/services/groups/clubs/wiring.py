"""The parts of clubs, put together for the room."""

from tapete.services.accounts.memberships import Memberships
from tapete.services.common.times import Clock
from tapete.services.groups.clubs.founding import Founding
from tapete.services.groups.clubs.front_door import FrontDoor
from tapete.services.groups.clubs.joining import Joining
from tapete.store.database import Database


class ClubServices:
    def __init__(self, database: Database, clock: Clock) -> None:
        self.memberships = Memberships(database)
        self.founding = Founding(database, clock)
        self.joining = Joining(database, clock)
        self.front_door = FrontDoor(database)
