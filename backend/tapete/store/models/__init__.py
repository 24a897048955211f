"""The tables. Times are seconds since 1970, and JSON is stored as text, so both databases hold the same."""

from tapete.store.models.accounts import Player as Player
from tapete.store.models.accounts import Token as Token
from tapete.store.models.challenges import Challenge as Challenge
from tapete.store.models.challenges import ChallengeTry as ChallengeTry
from tapete.store.models.challenges import SavedListRow as SavedListRow
from tapete.store.models.competitions import CompetitionMember as CompetitionMember
from tapete.store.models.competitions import CompetitionRow as CompetitionRow
from tapete.store.models.facts import Fact as Fact
from tapete.store.models.jobs import Job as Job
from tapete.store.models.scoring import OpenRound as OpenRound
from tapete.store.models.scoring import Result as Result
from tapete.store.models.scoring import Standing as Standing
from tapete.store.models.scoring import Statistic as Statistic
from tapete.store.models.seat_names import SeatName as SeatName
from tapete.store.models.tables import ChatLine as ChatLine
from tapete.store.models.tables import GameSession as GameSession
from tapete.store.models.tables import Member as Member
from tapete.store.models.tables import Memory as Memory
from tapete.store.models.tables import Round as Round
from tapete.store.models.tables import Share as Share
from tapete.store.models.tables import StepBatch as StepBatch
from tapete.store.models.tables import Transfer as Transfer
from tapete.store.models.tables import TypedListRow as TypedListRow
