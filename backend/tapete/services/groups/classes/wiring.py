"""The parts of classes, put together for the room."""

from tapete.services.common.pacing import Pacer
from tapete.services.common.times import Clock
from tapete.services.groups.challenges.challenges import Challenges
from tapete.services.groups.classes.erasure import Erase, PupilErasure
from tapete.services.groups.classes.grid import Grids
from tapete.services.groups.classes.roster import Rosters
from tapete.services.groups.classes.signing_in import SigningIn
from tapete.services.groups.clubs.wiring import ClubServices
from tapete.services.tables.repository import Tables
from tapete.store.database import Database


class ClassServices:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        challenges: Challenges,
        clubs: ClubServices,
        erase: Erase,
        pacer: Pacer,
        clock: Clock,
    ) -> None:
        self.rosters = Rosters(database, clock)
        self.signing_in = SigningIn(database, clubs.returning, clock)
        self.erasure = PupilErasure(database, erase)
        self.grids = Grids(database, tables, challenges, clubs.nights, pacer, clock)
        clubs.joining.after_going.append(self.signing_in.shut_out)
        clubs.joining.after_rename.append(self.signing_in.rename)
