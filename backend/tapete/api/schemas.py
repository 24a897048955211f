"""The shape of a game session, for the OpenAPI document. `services.tables.snapshot` builds the real thing."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from tapete.engine.offers import Amounts, Options, Text
from tapete.services.records.history import RoundResult
from tapete.services.tables.holders import FormerSeat, Place
from tapete.services.tables.table import SeatKind, Status


class Problem(BaseModel):
    """An error (RFC 9457). Some codes bring further members, such as `limit` or `retry_after`."""

    type: str
    title: str
    status: int
    code: str = Field(description="Stable: write programs against it.", examples=["not_your_turn"])
    detail: str = Field(description="The cause, in English.", examples=["It is not your turn."])


class Offer(BaseModel):
    """An action that may be sent. Every key beside `type` is a parameter, with its domain."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Amounts | Options | Text]

    type: str


class SessionSeat(BaseModel):
    seat: int
    player_id: str | None = Field(description="Null for the house, and for a player who has been deleted.")
    name: str = Field(description="Empty for a player who has been deleted.")
    kind: SeatKind
    chips: int | None = Field(description="The stack behind, without what is in the pot. Null without chips.")
    leaving: bool = Field(description="The seat is given up as soon as the round has been settled.")
    removed: bool = Field(description="The host has removed its holder.")


class InLine(BaseModel):
    player_id: str
    name: str


class SessionBase(BaseModel):
    """Each game adds `game`, `settings`, `view` and `events`."""

    id: str
    title: str | None
    status: Status
    version: int = Field(description="Rises with every change, and is the same for every seat.")
    round: int = Field(description="The round in play or, between rounds, the last one. 0 before the first.")
    ranked: bool = Field(description="Its rounds count on a leaderboard.")
    coached: bool = Field(description="A practice table, at which the pages offer the coach's advice.")
    shared: bool = Field(description="It has seats for more than one player.")
    listed: bool = Field(description="Anyone can find it in the lobby.")
    locked: bool = Field(description="Nobody new comes in, and only those who had a stack here sit down.")
    chat: bool = Field(description="Whether the chat is on.")
    paused: bool
    ending: bool = Field(description="It finishes with the round in play.")
    rematch: bool = Field(description="Someone has offered a rematch, and that table has not finished.")
    rematch_of: str | None = Field(description="The game session of which this is the rematch.")
    ended_by_host: bool
    closed_by_operator: bool
    challenge_id: str | None
    competition_id: str | None = Field(description="The competition that seats this table and deals at it.")
    club_id: str | None = Field(description="The club whose members alone can see it.")
    invite_code: str | None = Field(description="Only for a shared table's host and those seated.")
    invite_url: str | None
    capacity: int = Field(description="How many seats there are.")
    host: int | None = Field(description="The host's seat. Null for a host who has none.")
    host_id: str | None = Field(description="The player who is the host.")
    can_start: bool = Field(description="It waits for its host, and has players enough.")
    seat: int | None = Field(description="The caller's seat. Null for a spectator.")
    turn: str | None = Field(description="Names the caller's pending decision. Send it to make retries safe.")
    waiting_for: list[int] = Field(description="The seats that must act before the round goes on.")
    turn_seconds: int | None = Field(description="The clock of the round in play.")
    time_bank: int | None = Field(description="Seconds that the caller can still add to their clock.")
    deadline: datetime | None = Field(description="When the turn runs out, or the next round is dealt.")
    now: datetime = Field(description="The server's time, against which to read `deadline`.")
    updated_at: datetime = Field(description="When a player last did something.")
    seats: list[SessionSeat] = Field(description="Those that are taken.")
    former_seats: list[FormerSeat] = Field(description="Recent holders of the seats, oldest first.")
    places: list[Place] = Field(description="Finishing places so far, best first, with those who have left.")
    line: list[InLine] = Field(description="Spectators who wait for a seat, the next one first.")
    legal_actions: list[Offer] = Field(description="Empty when the caller has nothing to decide.")
    side_actions: list[Offer] = Field(description="Allowed without being a turn, such as sitting out.")
    last_result: RoundResult | None
