"""The rules of Hangman."""

from collections.abc import Sequence
from itertools import filterfalse
from typing import Any, Literal

from tapete.engine.frozen import replace
from tapete.engine.offers import Offer, Options, Text, offer
from tapete.engine.refusals import NotNow
from tapete.engine.rules import Luck, Rules
from tapete.engine.steps import Event, Step
from tapete.engine.waits import Decision, Draw, Interval, Over, Wait
from tapete.games.hangman.actions import MAX_GUESS, GiveUp, GuessLetter, GuessWord, HangmanAction, NextWord
from tapete.games.hangman.coach import HangmanAdvice, advise
from tapete.games.hangman.dealers import Dealer
from tapete.games.hangman.events import (
    HintGiven,
    LetterGuessed,
    WordDealt,
    WordGuessed,
    WordReplaced,
    WordRevealed,
)
from tapete.games.hangman.letters import KEYS, Language, folded, keys_in
from tapete.games.hangman.state import MAX_MISSES, Deal, HangmanState, Mark, Try
from tapete.games.hangman.stats import result_of
from tapete.games.hangman.view import HangmanView, view_of

_GUESS_WORD, _HINT, _GIVE_UP = offer("guess_word", word=Text(MAX_GUESS)), offer("hint"), offer("give_up")


def guessing_offers(language: Language, hints: bool, guessed: str, misses: int) -> Sequence[Offer]:
    untried = tuple(filterfalse(guessed.__contains__, KEYS[language]))
    return [
        offer("guess_letter", letter=Options(untried)),
        _GUESS_WORD,
        *([_HINT] if hints and misses < MAX_MISSES - 1 else []),
        _GIVE_UP,
    ]


class HangmanRules(Rules[HangmanState, HangmanAction, HangmanView]):
    def __init__(self, dealer: Dealer, hints: bool = True) -> None:
        self.hints = hints
        self.dealer = dealer
        self.language = dealer.words.language
        self.plan = dealer.plan

    def opening(self) -> HangmanState:
        return HangmanState()

    def waits_for(self, state: HangmanState) -> Wait:
        if state.wants_word or state.held:
            return Draw()
        if state.guessing:
            return Decision((0,))
        return Over() if state.number == self.dealer.total else Interval()

    def legal_actions(self, state: HangmanState, seat: int) -> Sequence[Offer]:
        if not state.guessing:
            return [offer("next")] if isinstance(self.waits_for(state), Interval) else []
        return guessing_offers(self.language, self.hints, state.guessed, state.misses)

    def apply(self, state: HangmanState, seat: int, action: HangmanAction) -> Step[HangmanState]:
        match action:
            case NextWord():
                return Step(replace(state, wants_word=True))
            case GuessLetter(letter=text) | GuessWord(word=text):
                move = Try(action.type, text)
            case _:
                move = Try(action.type)
        if self.dealer.shares_words and not state.marks:
            return Step(replace(state, held=move))
        return self._play(state, move)

    def draw(self, state: HangmanState, luck: Luck) -> Any:
        deal = self.dealer.replacement(state, luck) if state.held else self.dealer.deal(state, luck)
        return deal and deal.to_json()

    def apply_draw(self, state: HangmanState, drawn: Any) -> Step[HangmanState]:
        if state.held:
            return self._begin(state, state.held, drawn and Deal.from_json(drawn))
        deal = Deal.from_json(drawn)
        state = HangmanState(deal, wants_word=False, number=state.number + 1, solved=state.solved)
        dealt = WordDealt(length=len(deal.word))
        return Step(state, (dealt,), starts_round=True, memo=self.dealer.memo("dealt", state))

    def view(self, state: HangmanState, seat: int | None) -> HangmanView:
        return view_of(state, self.language, self.dealer.total, self.dealer.day)

    def in_round(self, state: HangmanState, seat: int) -> bool:
        return state.guessing and bool(state.marks)

    def forfeit_action(self, state: HangmanState, seat: int) -> HangmanAction:
        return GiveUp()

    def advice(self, view: HangmanView, offers: Sequence[Offer]) -> HangmanAdvice:
        if view.outcome:
            raise NotNow("The word is already shown, so there is nothing to advise on.", "no_advice")
        return advise(view, self.dealer.words)

    def remember(self, memory: bytes | None, memo: Any) -> bytes:
        return self.dealer.remember(memory, memo)

    def _begin(self, state: HangmanState, move: Try, replacement: Deal | None) -> Step[HangmanState]:
        news = (WordReplaced(length=len(replacement.word)),) if replacement else ()
        step = self._play(replace(state, held=None, deal=replacement or state.deal), move)
        return replace(step, events=(*news, *step.events), memo=self.dealer.memo("begun", step.state))

    def _play(self, state: HangmanState, move: Try) -> Step[HangmanState]:
        match move.type:
            case "guess_letter":
                positions = self._positions(state, move.text)
                guess = LetterGuessed(letter=move.text, positions=positions)
                return self._try_key(state, move.text, "hit" if positions else "miss", guess)
            case "hint":
                letter = self._hidden_keys(state)[0]
                hint = HintGiven(letter=letter, positions=self._positions(state, letter))
                return self._try_key(state, letter, "hint", hint)
            case "guess_word":
                return self._try_word(state, move.text)
            case _:
                return self._settle(state, "lost")

    def _positions(self, state: HangmanState, letter: str) -> tuple[int, ...]:
        return tuple(place for place, key in enumerate(folded(state.word, self.language)) if key == letter)

    def _hidden_keys(self, state: HangmanState) -> list[str]:
        return [key for key in keys_in(state.word, self.language) if key not in state.guessed]

    def _try_key(self, state: HangmanState, key: str, mark: Mark, event: Event) -> Step[HangmanState]:
        state = replace(state, guessed=state.guessed + key, marks=(*state.marks, mark))
        return self._after_try(state, event, found=not self._hidden_keys(state))

    def _try_word(self, state: HangmanState, word: str) -> Step[HangmanState]:
        right = keys_in(word, self.language) == keys_in(state.word, self.language)
        if right:
            state = replace(state, marks=(*state.marks, "hit"))
        else:
            state = replace(state, marks=(*state.marks, "miss"), wrong_words=(*state.wrong_words, word))
        return self._after_try(state, WordGuessed(guess=word, right=right), found=right)

    def _after_try(self, state: HangmanState, event: Event, found: bool) -> Step[HangmanState]:
        if found or state.misses == MAX_MISSES:
            return self._settle(state, "won" if found else "lost", event)
        return Step(state, (event,))

    def _settle(
        self, state: HangmanState, outcome: Literal["won", "lost"], *events: Event
    ) -> Step[HangmanState]:
        gave_up = outcome == "lost" and state.misses < MAX_MISSES
        state = replace(state, outcome=outcome, solved=state.solved + (outcome == "won"))
        result = result_of(state, self.language, gave_up, daily=self.dealer.day is not None)
        if (place := self.dealer.place(state)) is not None:
            result = replace(result, detail={**result.detail, "place": place})
        return Step(
            state,
            (*events, WordRevealed(word=state.word, outcome=outcome, gave_up=gave_up)),
            results=(result,),
            memo=self.dealer.memo("settled", state),
        )
