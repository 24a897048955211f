"""What a challenge asks of the tables at which it is played. Each check commits with its change."""

from functools import partial

from sqlalchemy import ColumnElement, Connection, bindparam, insert, or_, select
from sqlmodel import col

from tapete.engine.refusals import NotNow
from tapete.services.accounts.memberships import membership_of
from tapete.services.accounts.tokens import Caller
from tapete.services.tables.change import Change
from tapete.store.models import Challenge, ChallengeTry
from tapete.store.rows import find


def closed_at(now: object) -> ColumnElement[bool]:
    timed = col(Challenge.closes_at)
    return or_(col(Challenge.closed), timed.is_not(None) & (timed <= now))


_CLOSED = select(col(Challenge.id)).where(col(Challenge.id) == bindparam("id"), closed_at(bindparam("now")))


def only_while_open(change: Change) -> None:
    if change.table.challenge_id:
        change.journal.writes.append(partial(_require_open, change.table.challenge_id, change.now))


def begin_try(change: Change, caller: Caller, challenge: Challenge) -> None:
    def write(connection: Connection) -> None:
        theirs = (col(ChallengeTry.challenge_id) == challenge.id, col(ChallengeTry.player_id) == caller.id)
        earlier = find(connection, ChallengeTry, *theirs)
        membership = challenge.club_id and membership_of(connection, challenge.club_id, caller.id)
        row = ChallengeTry(
            challenge_id=challenge.id,
            session_id=change.table.id,
            first_session_id=earlier.first_session_id if earlier else change.table.id,
            player_id=caller.id,
            name=earlier.name if earlier else caller.name,
            bot=caller.bot,
            by_maker=caller.id == challenge.maker_id or bool(membership and membership.organises),
        )
        connection.execute(insert(ChallengeTry), row.model_dump(exclude={"id"}))

    only_while_open(change)
    change.journal.writes.append(write)


def _require_open(challenge_id: str, now: float, connection: Connection) -> None:
    if connection.scalar(_CLOSED, {"id": challenge_id, "now": now}):
        raise NotNow("This challenge is closed. Its maker can open it again.", "challenge_closed")
