"""Matches between bots, by the server's own rules and loop, with no server.

result = run("holdem", ["mine.py", "house:medium"], rounds=2000, seed=1)
print(result.standings[0].bot, result.standings[0].score)
"""

from tapete.arena.contest import run
from tapete.arena.formats import ArenaError
from tapete.arena.intervals import Estimate
from tapete.arena.results import Result, Standing

__all__ = ["ArenaError", "Estimate", "Result", "Standing", "run"]
