"""Stored times are seconds since 1970; shown times are UTC."""

from collections.abc import Callable
from datetime import UTC, date, datetime

Clock = Callable[[], float]

HOUR = 3600
DAY = 24 * HOUR


def moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(round(seconds, 3), UTC)


def day_of(seconds: float) -> date:
    return datetime.fromtimestamp(seconds, UTC).date()
