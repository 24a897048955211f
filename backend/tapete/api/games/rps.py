"""Rock-Paper-Scissors' own route."""

from tapete.api.dependencies import TheCaller, TheRoom
from tapete.api.routing import Router
from tapete.games.rps.adaptive.memory import Memory
from tapete.games.rps.adaptive.reading import RpsReading, reading_of
from tapete.games.rps.adaptive.rules import MEMORY_NAME

router = Router(prefix="/rps", tags=["Rock-Paper-Scissors"])


@router.get("/reading")
async def read_reading(caller: TheCaller, room: TheRoom) -> RpsReading:
    """How the adaptive house has read the caller: their throws and strongest habits, never its next move."""
    recalled = await room.memories.recall(caller.id, MEMORY_NAME)
    return reading_of(Memory.load(recalled.data).rounds)
