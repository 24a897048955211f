"""One match: fresh instances of its bots at one table, in the engine's own loop."""

from array import array
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, TextIO

import orjson

from tapete.arena.formats import Setup
from tapete.arena.house import HouseBot
from tapete.arena.turns import Turns
from tapete.client.bots.forfeits import CHORES, passive_type
from tapete.client.bots.process import Answer, BotFault, BotProcess, FaultKind
from tapete.engine.chance import Luck
from tapete.engine.loop import Loop, StepKind
from tapete.engine.offers import Action, Offer, require_offered
from tapete.engine.refusals import Refusal
from tapete.engine.steps import Private, SeatResult, Step
from tapete.engine.waits import Decision
from tapete.games.holdem.histories.writing import as_phhs_entry, hand_fields
from tapete.services.common.validation import validating

HOUSE = "house:"
MAX_FAULTS_KEPT = 10  # Kinds, for each seat in a match. All are counted.


@dataclass(frozen=True)
class Fixture:
    """A match to play. All those of one `seed` get the same deals."""

    setup: Setup
    bots: tuple[str, ...]  # By seat: a file, or `house:LEVEL`.
    rounds: int
    seed: int
    number: int
    turn_seconds: float
    names: tuple[str, ...] = ()
    hands_file: Path | None = None
    first_hand: int = 1


@dataclass
class Fault:
    """The first forfeit of one kind, and how many there were."""

    report: str
    round: int
    count: int = 0


@dataclass
class Record:
    """How a match went for one seat, round by round."""

    scores: "array[float]" = field(default_factory=lambda: array("d"))
    trials: "array[int]" = field(default_factory=lambda: array("q"))
    forfeits: int = 0
    faults: dict[FaultKind, Fault] = field(default_factory=dict)


class Match(Loop):
    def __init__(self, fixture: Fixture, hands: TextIO | None = None) -> None:
        rules = fixture.setup.rules()
        super().__init__(rules, rules.opening(), Random(f"{fixture.seed}/side"))
        self.fixture = fixture
        self.records = [Record() for _ in fixture.bots]
        self.played = 0
        kinds = ["house" if bot.startswith(HOUSE) else "bot" for bot in fixture.bots]
        self.turns = Turns(fixture.setup, rules, kinds, fixture.turn_seconds)
        self._format = fixture.setup.format
        self._round = 0
        self._generators = 0
        self._deals = self._next_deals()
        self._unseen: dict[int, list[object]] = {seat: [] for seat, kind in enumerate(kinds) if kind == "bot"}
        self._missed = [0] * len(kinds)  # Decisions forfeited in this round.
        self._plain_actions: dict[str, Action] = {}
        self._house_chance: dict[str, Random] = {}
        self._hands = hands
        self._hand: list[object] = []

    def house_bot(self, seat: int) -> HouseBot:
        """Its chance is the same against every rival, deal by deal, so it favours none of them."""
        fixture = self.fixture
        place = f"{fixture.names[seat]}/{seat if self._format.mirrored else 0}"
        random = self._house_chance[place] = Random()
        self._renew_house_chance()
        return self._format.house_bot(fixture.bots[seat].removeprefix(HOUSE), fixture.setup, random)

    def play(self, players: Sequence[BotProcess | HouseBot], on_round: Callable[[], object]) -> None:
        for seat in range(len(players)):
            self._tell({"type": "seat_taken", "seat": seat})
            self.sit(seat)
        if self.rules.plan.shared:
            self._tell({"type": "table_started"})
        wait, counted = self.play_on(), 0
        while self.played < self.fixture.rounds:
            if not isinstance(wait, Decision):
                if self.rules.plan.shared:
                    self.deal()
                else:
                    self._play(0, self._choice(players[0], 0, ()))
            elif len(seats := wait.seats) == 1:
                self._play(seats[0], self._choice(players[seats[0]], seats[0], seats))
            else:  # All are asked before any answer is played.
                for seat, action in [(seat, self._choice(players[seat], seat, seats)) for seat in seats]:
                    self._play(seat, action)
            wait = self.play_on()
            if self.played > counted:
                counted += 1
                on_round()

    def luck(self) -> Luck:
        if self._format.is_side_draw(self.state):
            return super().luck()
        return Luck(self._deals.random, super().luck().memory) if self.memories else self._deals

    def record(self, kind: StepKind, seat: int | None, given: Any, step: Step[Any]) -> None:
        self._round += step.starts_round
        if self._unseen or self._hands:
            for event in step.events:
                self._tell(event)
        if self._format.renews_chance(step):
            self._deals = self._next_deals()
        if step.results:
            self._end_round(step.results)

    def _next_deals(self) -> Luck:
        self._generators += 1
        return Luck(Random(f"{self.fixture.seed}/deal/{self._generators}"))

    def _renew_house_chance(self) -> None:
        for place, random in self._house_chance.items():
            random.seed(f"{self.fixture.seed}/{place}/{self.played}")

    def _tell(self, event: object) -> None:
        if isinstance(event, Private):
            if event.seat in self._unseen:
                self._unseen[event.seat].append(event.event)
            event = event.event
        else:
            for unseen in self._unseen.values():
                unseen.append(event)
        if self._hands:
            self._hand.append(event)

    def _play(self, seat: int, action: Action | None) -> None:
        if action is None:
            self._forfeit(seat)
        else:
            self.act(seat, action)

    def _choice(self, player: BotProcess | HouseBot, seat: int, waiting_for: Sequence[int]) -> Action | None:
        offers = self.rules.legal_actions(self.state, seat)
        if offers[0]["type"] in CHORES:
            return self._action(type=offers[0]["type"])
        if not isinstance(player, BotProcess):
            return player(self.rules.view(self.state, seat), offers)
        events, self._unseen[seat] = self._unseen[seat], []
        turn = self.turns.of(self.state, seat, self._round, waiting_for, offers, events)
        try:
            answer = player.ask(turn, self.fixture.turn_seconds)
            try:
                action = self._answered(answer)
                require_offered(action, offers)
            except Refusal as refusal:
                raise answer.refused(refusal.detail) from None
        except BotFault as fault:
            self._note(seat, fault, offers)
            return None
        return action

    def _answered(self, answer: Answer) -> Action:
        if not answer.parameters and (known := self._plain_actions.get(answer.type)):
            return known
        with validating(tagged=True):
            action = self._action(type=answer.type, **answer.parameters)
        if not answer.parameters:
            self._plain_actions[answer.type] = action
        return action

    def _action(self, /, **fields: Any) -> Action:
        return self._format.game.actions.validate_python(fields)

    def _note(self, seat: int, fault: BotFault, offers: Sequence[Offer]) -> None:
        record = self.records[seat]
        record.forfeits += 1
        if fault.kind not in record.faults and len(record.faults) < MAX_FAULTS_KEPT:
            record.faults[fault.kind] = Fault(fault.report(offers), self.played + 1)
        if fault.kind in record.faults:
            record.faults[fault.kind].count += 1

    def _forfeit(self, seat: int) -> None:
        """As when the clock runs out at a server, except that nobody is sat out for it."""
        offers = self.rules.legal_actions(self.state, seat)
        self._tell({"type": "timed_out", "seat": seat})
        if passive := passive_type(offers):
            self._missed[seat] += 1
            self.act(seat, self._action(type=passive))
        elif "amount" in offers[0]:
            self.act(seat, self._action(type=offers[0]["type"], amount=offers[0]["amount"].min))
        else:
            self.time_out(seat)

    def _end_round(self, results: Sequence[SeatResult]) -> None:
        ranking = self._format.game.ranking
        self.played += 1
        self._renew_house_chance()
        for result in results:
            self.turns.end_round(self._round, result)
            score, trials = self._format.points(result, self.fixture.setup)
            if ranking.kind == "share":  # A forfeit is never a right decision.
                score = max(min(score, trials - self._missed[result.seat]), 0)
            self._missed[result.seat] = 0
            self.records[result.seat].scores.append(score)
            self.records[result.seat].trials.append(trials)
        if self._hands:
            events, self._hand = orjson.loads(orjson.dumps(self._hand)), []
            number = self.fixture.first_hand + self.played - 1
            self._hands.write(as_phhs_entry(hand_fields(events, dict(enumerate(self.fixture.names)), number)))


def play_match(fixture: Fixture, on_round: Callable[[], object]) -> list[Record]:
    with ExitStack() as stack:
        file = fixture.hands_file
        hands = stack.enter_context(file.open("w", encoding="utf-8")) if file else None
        match = Match(fixture, hands)
        players: list[BotProcess | HouseBot] = []
        for seat, bot in enumerate(fixture.bots):
            if bot.startswith(HOUSE):
                players.append(match.house_bot(seat))
            else:
                random = Random(f"{fixture.seed}/bot/{fixture.number}/{seat}")
                process = BotProcess(Path(bot), random.getrandbits(53), match.turns.fixed(seat))
                players.append(stack.enter_context(closing(process)))
        match.play(players, on_round)
    return match.records
