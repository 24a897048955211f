from itertools import groupby
from random import Random

from tapete.engine.steps import SeatResult
from tapete.services.scoring.standings import UNFINISHED, Row


def longest_run(outcomes):
    decided = [outcome for outcome in outcomes if outcome != "drawn"]
    return max((len(list(run)) for outcome, run in groupby(decided) if outcome == "won"), default=0)


def test_in_whatever_order_rounds_end_a_streak_follows_their_beginnings_and_stops_at_an_open_one():
    random = Random(1)
    for _ in range(100):
        row, outcomes = Row(), {}
        for place in range(1, 80):
            outcomes[place] = None
            while (waiting := [at for at, ended in outcomes.items() if not ended]) and random.random() < 0.55:
                ending = waiting.pop(random.choice([-1, random.randrange(len(waiting))]))
                outcomes[ending] = random.choice(["won", "won", "won", "lost", "drawn"])
                row.add(SeatResult(0, outcomes[ending]), ending, dict.fromkeys(waiting))
                assert row.shown.best_streak == longest_run(outcomes.values())
            row = Row.from_json(row.ended.to_json(), row.unfinished and UNFINISHED.write(row.unfinished))
