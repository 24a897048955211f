"""Where the next word comes from. Each kind of game has its dealer, which also says what table it is."""

import json
from abc import ABC, abstractmethod
from dataclasses import asdict
from datetime import date, timedelta
from random import Random
from typing import Any, Literal

from tapete.engine.frozen import replace
from tapete.engine.refusals import Malformed
from tapete.engine.rules import Luck, Plan
from tapete.games.hangman.lists import WordList, built_in
from tapete.games.hangman.shuffle import Shuffle, shuffled_place
from tapete.games.hangman.state import Deal, HangmanState

Moment = Literal["dealt", "begun", "settled"]


class Dealer(ABC):
    plan = Plan()
    total: int | None = None  # The game session is over after this many words.
    day: str | None = None
    shares_words = False  # Whether a word with no guess yet may be on the player's other tables too.

    def __init__(self, words: WordList) -> None:
        self.words = words

    @abstractmethod
    def deal(self, state: HangmanState, luck: Luck) -> Deal: ...

    def replacement(self, state: HangmanState, luck: Luck) -> Deal | None:
        """For a shared word that another table has begun first."""
        return None

    def place(self, state: HangmanState) -> int | None:
        """The word's place in a challenge's list, from 0, where the round's number does not tell it."""
        return None

    def memo(self, moment: Moment, state: HangmanState) -> Any:
        """What the player's memory should hold from now on, as JSON; None leaves it as it is."""
        return None

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        return json.dumps(memo).encode()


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
    """The words that a player begins follow one shuffle, kept in their memory, whatever tables they open.

    A word is used up by its first guess, not by its deal. Until then every new table shows that same word,
    so there is no easier one to shop for; once it is begun the other tables move on, so none is seen twice.
    """

    shares_words = True

    def __init__(self, words: WordList) -> None:
        super().__init__(words)
        self.plan = Plan(board=words.language, memory=f"hangman-ranked-{words.language}")

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        shuffle = Shuffle(**json.loads(luck.memory)) if luck.memory else None
        return _graded(_next_of(self.words, shuffle, state.word, luck.random), self.words)

    def replacement(self, state: HangmanState, luck: Luck) -> Deal | None:
        as_dealt = self.memo("dealt", state)
        begun_elsewhere = as_dealt and luck.memory and json.loads(luck.memory) != as_dealt
        return self.deal(state, luck) if begun_elsewhere else None

    def memo(self, moment: Moment, state: HangmanState) -> Any:
        shuffle = state.deal.shuffle if state.deal else None
        if shuffle is None or moment == "settled":
            return None
        return asdict(shuffle if moment == "begun" else replace(shuffle, dealt=shuffle.dealt - 1))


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

    def memo(self, moment: Moment, state: HangmanState) -> Any:
        return {"day": self.day, "streak": state.streak} if moment == "settled" else None

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        # An older day's word may be settled late, by the player or by expiry.
        if memory and json.loads(memory)["day"] > memo["day"]:
            return memory
        return super().remember(memory, memo)


class ChallengeDealer(Dealer):
    """The maker's words, once each: in the maker's order, or shuffled for this try."""

    def __init__(self, words: WordList, shuffled: bool = False) -> None:
        super().__init__(words)
        self.total = len(words.entries)
        self._shuffled = shuffled

    def deal(self, state: HangmanState, luck: Luck) -> Deal:
        if self._shuffled:
            return _next_of(self.words, state.deal.shuffle if state.deal else None, "", luck.random)
        entry = self.words.entries[state.number]
        return Deal(entry.word, entry.clue)

    def place(self, state: HangmanState) -> int | None:
        shuffle = state.deal.shuffle if state.deal else None
        if shuffle is None:
            return None
        return shuffled_place(shuffle.key.encode(), shuffle.dealt - 1, len(self.words.entries))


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
