"""One instance of a bot file in one seat at a server."""

from collections.abc import Callable

from tapete.client import Refused, Session, StaleTurn, Table
from tapete.client.bots.forfeits import CHORES, passive_type
from tapete.client.bots.process import TURN_SECONDS, BotFault, BotProcess, FaultKind

MAX_SOLO_FORFEITS = 10  # In a row. Nobody waits at a solo table, and its record may be ranked.


class BotSeat:
    """`warn` is given the report of the first forfeit of each kind."""

    def __init__(
        self, table: Table, bot: BotProcess, turn_seconds: float | None, warn: Callable[[str], None]
    ) -> None:
        self.table = table
        self.forfeits = 0
        self._bot = bot
        self._turn_seconds = turn_seconds
        self._warn = warn
        self._reported: set[FaultKind] = set()
        self._in_a_row = 0
        self._missed_turn: str | None = None  # Left to the clock.

    def play(self, rounds: int | None = None) -> None:
        """Until the table finishes or the seat is lost. After `rounds`, it leaves."""
        for turn in self.table.attend():
            if rounds and turn.last_result and turn.last_result.round >= rounds:
                self.table.leave()
                return
            try:
                self._take(turn)
            except StaleTurn:
                pass
            except Refused as refused:
                if refused.code not in ("not_your_turn", "not_seated", "illegal_action"):
                    raise
                self.table.refresh()  # It was paused or ended meanwhile.

    def _take(self, turn: Session) -> None:
        offered = [offer["type"] for offer in turn.legal_actions]
        if offered[0] in CHORES:
            self.table.act(offered[0])
            return
        if turn.turn == self._missed_turn:
            return
        try:
            answer = self._bot.ask(turn.raw | {"events": turn.events}, self._seconds(turn))
            if answer.type not in offered:
                raise answer.refused("That is not among its legal actions.")
            try:
                self.table.act(answer.type, **answer.parameters)
            except Refused as refused:
                if refused.status in (400, 422) or refused.code == "illegal_action":
                    raise answer.refused(refused.detail) from None
                raise
            self._in_a_row = 0
        except BotFault as fault:
            self._forfeit(turn, fault)

    def _seconds(self, turn: Session) -> float:
        """A little of the table's clock is kept for the way back."""
        if turn.deadline is None:
            return self._turn_seconds or TURN_SECONDS
        left = max(round(0.9 * (turn.deadline - turn.now).total_seconds(), 1), 1)
        return min(left, self._turn_seconds or left)

    def _forfeit(self, turn: Session, fault: BotFault) -> None:
        self.forfeits += 1
        self._in_a_row += 1
        if fault.kind not in self._reported:
            self._reported.add(fault.kind)
            # A bet or a throw is decided before its round has begun.
            round = max(turn.round, turn.last_result.round + 1 if turn.last_result else 1)
            self._warn(f"Forfeited a decision in round {round}:\n  {fault.report(turn.legal_actions)}")
        if not turn.shared and self._in_a_row >= MAX_SOLO_FORFEITS:
            raise BotFault(fault.place, f"forfeited {self._in_a_row} decisions in a row, so it was stopped")
        first = turn.legal_actions[0]
        if passive := passive_type(turn.legal_actions):
            self.table.act(passive)
        elif "amount" in first:
            self.table.act(first["type"], amount=first["amount"]["min"])
        elif turn.deadline is None:  # Only the clock can miss a throw.
            self.table.act(first["type"], choice=first["choice"]["options"][0])
        else:
            self._missed_turn = turn.turn
