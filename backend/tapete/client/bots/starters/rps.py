"""A Rock-Paper-Scissors bot to start from. It beats the throw that its rival has made most often.

Try it: tapete arena rps THIS_FILE house:random house:adaptive
"""

import random
from collections import Counter
from typing import Any

from tapete.client import Session

BEATEN_BY = {"rock": "paper", "paper": "scissors", "scissors": "rock"}

seen: Counter[str] = Counter()  # Each match loads this file afresh, so it starts empty.


def decide(turn: Session) -> tuple[str, dict[str, Any]]:
    history = turn.view["history"]  # Newest first. A throw that was missed is None.
    if history and history[0]["opponent"]:
        seen[history[0]["opponent"]] += 1
    expected = seen.most_common(1)[0][0] if seen else random.choice(list(BEATEN_BY))
    return "throw", {"choice": BEATEN_BY[expected]}
