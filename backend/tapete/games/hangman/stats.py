"""What a round adds to a player's statistics, and the figures made from the totals."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from tapete.engine.game import Ranking
from tapete.engine.steps import SeatResult
from tapete.games.hangman.letters import KEYS, Language
from tapete.games.hangman.state import HangmanState


def _unaided(result: SeatResult) -> SeatResult:
    """A word with a hint is no win on a board."""
    return replace(result, outcome="lost", score=0) if result.counts.get("hints") else result


RANKING = Ranking(metric="win_rate", kind="share", established=20, boards=tuple(KEYS), counts_as=_unaided)


def result_of(state: HangmanState, language: Language, gave_up: bool, daily: bool) -> SeatResult:
    won, hints = state.outcome == "won", state.marks.count("hint")
    return SeatResult(
        seat=0,
        outcome="won" if won else "lost",
        score=int(won),
        counts={
            f"played_{language}": 1,
            f"won_{language}": int(won),
            f"misses_{language}": state.misses,
            "hints": hints,
            "flawless": int(state.misses == 0),
        },
        peaks={"daily_streak": state.streak} if daily else {},
        detail={
            "word": state.word,
            "language": language,
            "misses": state.misses,
            "hints": hints,
            "gave_up": gave_up,
        },
    )


def figures_of(counts: Mapping[str, float], peaks: Mapping[str, float]) -> dict[str, Any]:
    def record(*languages: Language) -> dict[str, float | None]:
        played, won, misses = (
            int(sum(counts.get(f"{name}_{language}", 0) for language in languages))
            for name in ("played", "won", "misses")
        )
        return {
            "played": played,
            "won": won,
            "win_rate": won / played if played else None,
            "misses": misses,
            "average_misses": misses / played if played else None,
        }

    return {
        "average_misses": record(*KEYS)["average_misses"],
        "flawless": int(counts.get("flawless", 0)),
        "hints": int(counts.get("hints", 0)),
        "best_daily_streak": int(peaks.get("daily_streak", 0)),
        "languages": {language: record(language) for language in KEYS},
    }
