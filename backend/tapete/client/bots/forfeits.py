"""What is played for a bot that fails to decide, offline and online."""

from collections.abc import Mapping, Sequence
from typing import Any

CHORES = ("next", "rebuy", "start")  # A bot is never asked for these.

_PASSIVE = ("check", "fold", "decline_insurance", "stand", "give_up")


def passive_type(offers: Sequence[Mapping[str, Any]]) -> str | None:
    """The offer that risks nothing more. A Blackjack bet and a throw have none."""
    offered = {offer["type"] for offer in offers}
    return next((type for type in _PASSIVE if type in offered), None)
