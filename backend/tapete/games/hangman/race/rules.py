"""The rules of a race. Each racer's guesses go through the solo rules, and are told to nobody else."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any

from cachetools import LRUCache, cached

from tapete.engine.offers import Offer, offer
from tapete.engine.refusals import Malformed, NotNow
from tapete.engine.rules import Luck, Plan, Rules
from tapete.engine.steps import Event, Private, SeatResult, Step
from tapete.engine.waits import Decision, Draw, Interval, Over, Wait
from tapete.games.hangman.actions import HangmanAction
from tapete.games.hangman.dealers import Dealer
from tapete.games.hangman.events import WordRevealed
from tapete.games.hangman.letters import Language, keys_in
from tapete.games.hangman.race.actions import StepAway
from tapete.games.hangman.race.events import RacerFinished, WordEnded
from tapete.games.hangman.race.points import points_for
from tapete.games.hangman.race.state import Ending, Race, Racer
from tapete.games.hangman.race.view import RaceView, race_view
from tapete.games.hangman.rules import HangmanRules, guessing_offers
from tapete.games.hangman.settings import HangmanSettings
from tapete.games.hangman.state import MAX_MISSES, HangmanState
from tapete.games.hangman.stats import result_of
from tapete.games.hangman.view import HangmanView, view_of

BUILT_IN_WORDS = 10
REST_SECONDS = 10

_offers = lru_cache(maxsize=1024)(guessing_offers)  # Each move compares all racers' offers with their last.


class RaceRules(Rules[HangmanState, HangmanAction, HangmanView]):
    def __init__(self, dealer: Dealer, settings: HangmanSettings) -> None:
        self.solo = HangmanRules(dealer, settings.hints)
        self.language = settings.language
        listed = dealer.total
        self.total = min(listed, settings.rounds or listed) if listed else settings.rounds or BUILT_IN_WORDS
        self.rest = REST_SECONDS if settings.auto_deal else None
        self.plan = Plan(
            seats=settings.seats,
            host_starts=True,
            starts_with=1,
            turn_seconds=settings.turn_seconds,
            deal_seconds=settings.deal_seconds,
            terms=("top_five",),
            chat=False,
            race=True,
        )

    def opening(self) -> HangmanState:
        if not self.solo.dealer.words.entries:
            raise Malformed("This server has no words of that category and difficulty.", "no_words")
        return HangmanState(wants_word=False, race=Race((None,) * self.plan.seats))

    def waits_for(self, state: HangmanState) -> Wait:
        race = _race(state)
        if state.wants_word:
            return Draw()
        if race.open:
            return Decision(tuple([seat for seat, racer in enumerate(race.racers) if _waited_for(racer)]))
        if state.number >= self.total:
            return Over()
        return Interval(self.rest if any(race.racers) else None)

    def legal_actions(self, state: HangmanState, seat: int) -> Sequence[Offer]:
        racer = _race(state).racers[seat]
        if racer is None or not racer.guessing:
            return ()
        return _offers(self.language, self.solo.hints, racer.guessed, racer.misses)

    def side_actions(self, state: HangmanState, seat: int) -> Sequence[Offer]:
        return [offer("step_away")] if self.in_round(state, seat) else ()

    def apply(self, state: HangmanState, seat: int, action: HangmanAction) -> Step[HangmanState]:
        race = _race(state)
        racer = race.racers[seat]
        assert racer
        if isinstance(action, StepAway):
            return self._go_on(_with_racer(state, seat, replace(racer, away=True)))
        step = self.solo.apply(_own(state, racer), seat, action)
        own = step.state
        racer = replace(
            racer,
            away=False,
            guessed=own.guessed,
            wrong_words=own.wrong_words,
            marks=own.marks,
            outcome=own.outcome,
            solved=own.solved,
        )
        events: list[Event | Private] = [
            Private(seat, event)
            for event in step.events
            if isinstance(event, Event) and not isinstance(event, WordRevealed)
        ]
        if own.outcome:
            events.append(RacerFinished(seat=seat, solved=own.outcome == "won"))
        if own.outcome == "won":
            racer = replace(racer, gained=points_for(racer.misses, race.solvers))
            state = replace(state, race=replace(race, solvers=race.solvers + 1))
        return self._go_on(_with_racer(state, seat, racer), *events)

    def sit(self, state: HangmanState, seat: int, house: bool) -> Step[HangmanState]:
        if house:
            raise NotNow("This table seats no house bots.")
        return Step(_with_racer(state, seat, Racer(dealt_in=_race(state).open)))

    def keeps_seat(self, state: HangmanState, seat: int) -> bool:
        """Leaving loses no points, and gains no fresh misses."""
        race = _race(state)
        racer = race.racers[seat]
        return racer is not None and bool(racer.points or (race.open and (racer.marks or racer.outcome)))

    def vacate(self, state: HangmanState, seat: int) -> Step[HangmanState]:
        return self._go_on(_with_racer(state, seat, None))

    def deal(self, state: HangmanState) -> Step[HangmanState]:
        return Step(replace(state, wants_word=any(_race(state).racers)))

    def draw(self, state: HangmanState, luck: Luck) -> Any:
        return self.solo.draw(state, luck)

    def apply_draw(self, state: HangmanState, drawn: Any) -> Step[HangmanState]:
        step = self.solo.apply_draw(state, drawn)
        racers = tuple(
            each and Racer(each.points, each.solved, dealt_in=True) for each in _race(state).racers
        )
        return replace(step, state=replace(step.state, race=Race(racers, open=True)))

    def stop_round(self, state: HangmanState, by_host: bool) -> Step[HangmanState]:
        return self._end_word(state, "skipped" if by_host else "time_up")

    def close(self, state: HangmanState) -> Step[HangmanState]:
        return self._end_word(state, "skipped") if _race(state).open else Step(state)

    def view(self, state: HangmanState, seat: int | None) -> HangmanView:
        race = _race(state)
        racer = (None if seat is None else race.racers[seat]) or Racer()
        view = view_of(_own(state, racer), self.language, self.total, None)
        # One who is out waits for the word like everyone else.
        shown = state.deal if race.ending or racer.outcome == "won" else None
        return replace(
            view,
            word=shown.word if shown else None,
            solver_misses=shown.solver_misses if shown else None,
            race=_shared_view(state, self.language)[1],
        )

    def in_round(self, state: HangmanState, seat: int) -> bool:
        return _waited_for(_race(state).racers[seat])

    def forfeit_action(self, state: HangmanState, seat: int) -> HangmanAction:
        return StepAway()

    def _go_on(self, state: HangmanState, *events: Event | Private) -> Step[HangmanState]:
        """A word that nobody has finished stays open for those who come back."""
        race = _race(state)
        if race.open and not any(map(_waited_for, race.racers)) and any(r.outcome for _, r in race.seated()):
            return self._end_word(state, "all_finished", *events)
        return Step(state, events)

    def _end_word(self, state: HangmanState, ending: Ending, *events: Event | Private) -> Step[HangmanState]:
        race = _race(state)
        racers, results, told = list(race.racers), [], list(events)
        for seat, racer in race.seated():
            gave_up = racer.outcome == "lost" and racer.misses < MAX_MISSES
            # Nobody is marked down for a word that was taken from them, or that they never saw.
            excused = ending == "skipped" or (racer.away and not racer.marks)
            outcome = racer.outcome or (None if excused else "lost")
            racer = replace(
                racer, points=racer.points + racer.gained, outcome=outcome, dealt_in=bool(outcome)
            )
            racers[seat] = racer
            if outcome:
                told.append(Private(seat, WordRevealed(word=state.word, outcome=outcome, gave_up=gave_up)))
                result = result_of(_own(state, racer), self.language, gave_up, daily=False)
                results.append(replace(result, seat=seat, detail={**result.detail, "points": racer.gained}))
        return Step(
            replace(state, race=Race(tuple(racers), ending=ending)),
            (*told, WordEnded(word=state.word, ending=ending)),
            results=tuple(results or (self._unplayed(state, seat) for seat, _ in race.seated())),
        )

    def _unplayed(self, state: HangmanState, seat: int) -> SeatResult:
        """For a word that nobody finished, since a round is kept only with a result."""
        nothing = {"misses": 0, "hints": 0, "gave_up": False, "points": 0}
        return SeatResult(seat, "drawn", detail={"word": state.word, "language": self.language, **nothing})


def _race(state: HangmanState) -> Race:
    assert state.race is not None
    return state.race


def _waited_for(racer: Racer | None) -> bool:
    return racer is not None and racer.guessing and not racer.away


def _with_racer(state: HangmanState, seat: int, racer: Racer | None) -> HangmanState:
    race = _race(state)
    return replace(state, race=replace(race, racers=(*race.racers[:seat], racer, *race.racers[seat + 1 :])))


def _own(state: HangmanState, racer: Racer) -> HangmanState:
    """The solo game that this racer is playing."""
    return HangmanState(
        state.deal,
        wants_word=False,
        number=state.number,
        solved=racer.solved,
        guessed=racer.guessed,
        wrong_words=racer.wrong_words,
        marks=racer.marks,
        outcome=racer.outcome,
    )


@cached(LRUCache(64), key=lambda state, language: id(state), lock=Lock())
def _shared_view(state: HangmanState, language: Language) -> tuple[HangmanState, RaceView]:
    """Made once for all readers. The state is kept with it, so that nothing else can get its id."""
    return state, race_view(_race(state), keys_in(state.word, language))
