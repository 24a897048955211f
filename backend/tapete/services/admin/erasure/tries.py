"""A deleted player's try at a challenge stays, with its marks and no name, for as long as the challenge."""

from sqlalchemy import Connection, exists, select, update
from sqlmodel import col

from tapete.services.admin.erasure.batches import Batches
from tapete.store.database import Database
from tapete.store.models import ChallengeTry, GameSession, Member, Round, StepBatch

# Of a game session. A maker's own try goes with their challenge.
IS_A_TRY = exists().where(col(ChallengeTry.session_id) == col(GameSession.id), ~col(ChallengeTry.by_maker))


def blank_tries(connection: Connection, player_id: str) -> None:
    theirs = update(ChallengeTry).where(col(ChallengeTry.player_id) == player_id)
    connection.execute(theirs.values(player_id=None, name="", another_try=False))


async def drop_unwanted_tries(database: Database, batches: Batches) -> None:
    """The game sessions whose player and challenge are both gone."""
    nobodys = ~exists().where(col(Member.session_id) == col(GameSession.id))
    query = select(col(GameSession.id)).where(col(GameSession.challenge_id).is_not(None), nobodys, ~IS_A_TRY)
    for id in await database.read(lambda connection: list(connection.scalars(query))):
        await batches.delete(StepBatch.version, col(StepBatch.session_id) == id)
        await batches.delete(Round.number, col(Round.session_id) == id)
        await batches.delete(GameSession.id, col(GameSession.id) == id)
