"""Where the next word comes from. Each kind of game has its dealer, which also says what table it is."""

import json
from abc import ABC, abstractmethod
from dataclasses import asdict, replace
from datetime import date, timedelta
from random import Random
from typing import Any

from tapete.engine.refusals import Malformed
from tapete.engine.rules import Luck, Plan
from tapete.games.hangman.lists import WordList, built_in
from tapete.games.hangman.shuffle import Shuffle, shuffled_place
from tapete.games.hangman.state import Deal, HangmanState


class Dealer(ABC):
    plan = Plan()
    total: int | None = None  # The game session is over after this many words.
    day: str | None = None

    def __init__(self, words: WordList) -> None:
        self.words = words

    @abstractmethod
    def deal(self, state: HangmanState, luck: Luck) -> Deal: ...

    def memo(self, state: HangmanState) -> Any:
        """What to remember of a word that has just been dealt or settled."""
        return None

    def spare(self, state: HangmanState) -> Any:
        """What to remember of a word that is left with no guess."""
        return None

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        return memory or b""


class CasualDealer(Dealer):
    """Any list, shuffled for this game session, with the coach."""

    plan = Plan(coached=True)

    def __init__(self, words: WordList, graded: bool) -> None:
        super().__init__(words)
        self._graded = graded

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        if not self.words.entries and not state.deal:
            raise Malformed("This server has no words of that category and difficulty.", "no_words")
        # A game session outlives a server's own list.
        words = self.words if self.words.entries else built_in(self.words.language)
        deal = _next_of(words, state.deal.shuffle if state.deal else None, state.word, luck.random)
        return _graded(deal, built_in(words.language)) if self._graded else deal


class RankedDealer(Dealer):
    """One order for each player and language, kept in the player's memory, whichever game session asks.

    So no ranked word is met twice until the list is used up. A word left with no guess is dealt again before
    any new one; hence there are never more of those than the game sessions that a player may have open.
    """

    def __init__(self, words: WordList) -> None:
        super().__init__(words)
        self.plan = Plan(board=words.language, memory=f"hangman-ranked-{words.language}")

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        kept = json.loads(luck.memory or "{}")
        if kept.get("spared"):
            return Deal(**kept["spared"][0])
        shuffle = Shuffle(**kept["shuffle"]) if "shuffle" in kept else None
        return _graded(_next_of(self.words, shuffle, state.word, luck.random), self.words)

    def memo(self, state: HangmanState) -> Any:
        if state.deal is None or state.outcome:
            return None
        return {"shuffle": asdict(state.deal.shuffle)} if state.deal.shuffle else {"taken": state.word}

    def spare(self, state: HangmanState) -> Any:
        return state.deal and {"spare": {"word": state.word, "solver_misses": state.deal.solver_misses}}

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        kept = json.loads(memory or "{}")
        spared = [deal for deal in kept.get("spared", []) if deal["word"] != memo.get("taken")]
        if "spare" in memo:
            spared.append(memo["spare"])
        if "shuffle" in memo:
            kept["shuffle"] = memo["shuffle"]
        return json.dumps({**kept, "spared": spared}).encode()


class DailyDealer(Dealer):
    """The server's key shuffles the list once, and each UTC date takes the next word."""

    total = 1

    def __init__(self, words: WordList, today: date) -> None:
        super().__init__(words)
        self._today = today
        self.day = today.isoformat()
        name = f"hangman-daily-{words.language}"
        self.plan = Plan(memory=name, once=f"{name}-{today}", secret_until=str(today + timedelta(days=1)))

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        entries = self.words.entries
        lap, place = divmod(self._today.toordinal(), len(entries))
        key = f"daily {self.words.language} {lap} ".encode() + luck.server_key
        latest = json.loads(luck.memory or "{}")
        streak = latest["streak"] if latest.get("day") == str(self._today - timedelta(days=1)) else 0
        word = entries[shuffled_place(key, place, len(entries))].word
        return _graded(Deal(word, streak=streak), self.words)

    def memo(self, state: HangmanState) -> Any:
        return {"day": self.day, "streak": state.streak} if state.outcome else None

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        # An older day's word may be settled late, by the player or by expiry.
        if memory and json.loads(memory)["day"] > memo["day"]:
            return memory
        return json.dumps(memo).encode()


class ChallengeDealer(Dealer):
    """The maker's words, once each and in the maker's order."""

    def __init__(self, words: WordList) -> None:
        super().__init__(words)
        self.total = len(words.entries)

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        entry = self.words.entries[state.number]
        return Deal(entry.word, entry.clue)


def _next_of(words: WordList, shuffle: Shuffle | None, previous: str, random: Random) -> Deal:
    """The next word of a shuffle. A new shuffle never opens with the word just played."""
    size = len(words.entries)
    if shuffle and shuffle.edition == words.edition and shuffle.dealt < size:
        return _take(words, shuffle)
    while True:
        deal = _take(words, Shuffle(random.randbytes(12).hex(), words.edition))
        if deal.word != previous or size == 1:
            return deal


def _take(words: WordList, shuffle: Shuffle) -> Deal:
    entry = words.entries[shuffled_place(shuffle.key.encode(), shuffle.dealt, len(words.entries))]
    return Deal(entry.word, entry.clue, shuffle=replace(shuffle, dealt=shuffle.dealt + 1))


def _graded(deal: Deal, words: WordList) -> Deal:
    return replace(deal, solver_misses=words.solver_misses(deal.word))
