"""The three throws, and which beats which."""

from typing import Literal

from tapete.engine.steps import Outcome

Choice = Literal["rock", "paper", "scissors"]

# Each beats the one before it, so in code that counts, throw n + 1 beats throw n, modulo 3.
CHOICES: tuple[Choice, ...] = ("rock", "paper", "scissors")
BEATER: dict[Choice, Choice] = {"rock": "paper", "paper": "scissors", "scissors": "rock"}
NET: dict[Outcome, int] = {"won": 1, "drawn": 0, "lost": -1}


def judge(own: Choice | None, other: Choice | None) -> Outcome:
    """How a round went for the one who threw `own`. None is no throw, which loses to any."""
    if own == other:
        return "drawn"
    return "won" if other is None or own == BEATER[other] else "lost"
