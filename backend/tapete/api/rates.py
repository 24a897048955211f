"""Rate limits. Those by address leave room for a school behind one router."""

import math
from dataclasses import dataclass

from cachetools import LRUCache

from tapete.services.common.refusals import RateLimited
from tapete.services.common.times import Clock


@dataclass(frozen=True)
class Rate:
    what: str
    per_minute: int
    burst: int


# By address.
REQUESTS = Rate("requests from this address", per_minute=30_000, burst=5000)
NEW_PLAYERS = Rate("new players from this address", per_minute=120, burst=300)
LOGINS = Rate("password checks from this address", per_minute=120, burst=200)
INVITE_CODES = Rate("invite codes tried from this address", per_minute=240, burst=1500)
CALCULATIONS = Rate("calculations", per_minute=3000, burst=600)
LARGE_FILES = Rate("files over 512 KB", per_minute=120, burst=40)
REPORTS = Rate("reports from this address", per_minute=30, burst=200)
WRONG_CODES = Rate("wrong pupil codes from this address", per_minute=30, burst=200)
# By player.
PLAYER_REQUESTS = Rate("requests", per_minute=12_000, burst=2000)
NEW_SESSIONS = Rate("new game sessions", per_minute=120, burst=200)
CHAT = Rate("chat messages", per_minute=30, burst=15)
REVIEWS = Rate("reviews", per_minute=600, burst=300)
EXPORTS = Rate("downloads", per_minute=20, burst=20)


class Rates:
    """Token buckets, kept by each process for itself."""

    def __init__(self, clock: Clock, enforced: bool) -> None:
        self._clock = clock
        self._enforced = enforced
        self._buckets: LRUCache[tuple[str, str], tuple[float, float]] = LRUCache(50_000)

    def spend(self, rate: Rate, who: str, cost: int = 1) -> None:
        if not self._enforced:
            return
        now, per_second = self._clock(), rate.per_minute / 60
        left, then = self._buckets.get((rate.what, who)) or (rate.burst, now)
        left = min(rate.burst, left + max(0, now - then) * per_second)
        if left < 1:
            wait = math.ceil((1 - left) / per_second)
            raise RateLimited(
                f"Too many {rate.what}: the limit is {rate.per_minute} a minute.", retry_after=wait
            )
        self._buckets[rate.what, who] = (left - cost, now)
