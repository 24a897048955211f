"""A table whose stored row cannot be read. It is reported and logged, and harms no other."""

import logging
from functools import lru_cache

from tapete.engine.refusals import Refusal
from tapete.engine.shapes import UnreadableShape

log = logging.getLogger(__name__)


class BrokenTable(Refusal):
    default_code = "broken_session"


def report_broken(session_id: str, error: Exception) -> BrokenTable:
    # Any other error's own words may quote hidden cards.
    _log_once(session_id, str(error) if isinstance(error, UnreadableShape) else type(error).__name__)
    return BrokenTable(
        "This game session's stored data cannot be read. You can leave it. The server's log has the cause.",
        session_id=session_id,
    )


@lru_cache(maxsize=1024)  # Lobbies and clocks meet the same table again and again.
def _log_once(session_id: str, cause: str) -> None:
    log.error("Game session %s is broken: %s", session_id, cause)
