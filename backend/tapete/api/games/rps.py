"""Rock-Paper-Scissors' own route."""

from fastapi import APIRouter

from tapete.api.dependencies import TheCaller, TheRoom
from tapete.games.rps.adaptive.memory import Memory
from tapete.games.rps.adaptive.reading import RpsReading, reading_of
from tapete.games.rps.adaptive.rules import MEMORY_NAME

router = APIRouter(prefix="/rps", tags=["Rock-Paper-Scissors"])


@router.get("/reading")
async def read_reading(caller: TheCaller, room: TheRoom) -> RpsReading:
    """How the adaptive house has read the caller: their throws and strongest habits, never its next move."""
    recalled = await room.memories.recall(caller.id, MEMORY_NAME)
    return reading_of(Memory.load(recalled.data).rounds)
