"""How often `hard` picks the same kind of action as the players in the Pluribus hands.

The bot sees what the player saw, knows nobody's habits, and mixes its play as it does at a table. Its opening
ranges were set on the odd lines of the file; the even lines were held out. Needs TAPETE_REFERENCE_DIR.
"""

import json
import os
from collections import Counter
from pathlib import Path
from random import Random

from tapete.games.holdem import bots
from tapete.games.holdem.hand import betting
from tapete.games.holdem.histories import playing
from tapete.games.holdem.histories.reading import read_hand
from tapete.games.holdem.histories.replay import view_from

VERBS = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr", "raise": "cbr"}


def decisions(line):
    """The view, the offers and what the player did, for each decision in a hand."""
    for step in playing.play_through(read_hand(json.loads(line))).steps:
        if hand := step.faced:
            yield view_from(hand, hand.to_act), betting.offers(hand), VERBS[step.hand.moves[-1].kind]


def agreement(lines, random):
    """Counts of decisions, agreements, and agreements of always-check-or-fold, before and after the flop."""
    before, after = Counter(), Counter()
    for line in lines:
        for view, offers, verb in decisions(line):
            (after if view.board else before).update(
                decisions=1,
                hard=int(VERBS[bots.choose("hard", view, offers, random).type] == verb),
                passive=int(verb == ("f" if view.to_call else "cc")),
            )
    return before, after


def main():
    lines = (Path(os.environ["TAPETE_REFERENCE_DIR"]) / "holdem_pluribus.jsonl").read_text().splitlines()
    random = Random(0)
    developed, held_out = agreement(lines[0::2], random), agreement(lines[1::2], random)
    whole = [one + other for one, other in zip(developed, held_out, strict=True)]
    for name, halves in ("development", developed), ("held out", held_out), ("whole", whole):
        for street, counts in zip(("before the flop", "after the flop"), halves, strict=True):
            total = counts["decisions"]
            print(
                f"{name:12} {street:16} {total:6} decisions   hard {counts['hard'] / total:.1%}"
                f"   always check or fold {counts['passive'] / total:.1%}"
            )


if __name__ == "__main__":
    main()
