"""A player's own moves, and the coach's advice on them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import pydantic_core

from tapete.engine.offers import Action, find_offer, require_offered
from tapete.engine.refusals import NotNow
from tapete.services.common.refusals import Forbidden
from tapete.services.common.validation import malformed
from tapete.services.common.workers import Workers
from tapete.services.play.challenge_tries import only_while_open
from tapete.services.tables.access import Access
from tapete.services.tables.change import Change
from tapete.services.tables.events import SeatEvent
from tapete.services.tables.journal import Write
from tapete.services.tables.repository import Tables, Unchanged
from tapete.services.tables.table import Countdown, Seat, Start, Table


def require_seat(table: Table, player_id: str) -> Seat:
    seat = table.seat_of(player_id)
    if seat is None:
        raise Forbidden("You have no seat at this table.", "not_seated")
    return seat


class Play:
    def __init__(self, tables: Tables, access: Access, workers: Workers) -> None:
        self._tables = tables
        self._access = access
        self._workers = workers

    async def act(
        self,
        session_id: str,
        player_id: str,
        fields: Mapping[str, Any],
        turn: str | None,
        proviso: Write | None = None,
    ) -> Table:
        """The `proviso` runs in the move's transaction, and may refuse it."""
        known = self._tables.remembered(session_id)
        if known is None or known.seat_of(player_id) is None:
            known = await self._access.visible(session_id, player_id)
        elif known.club_id:
            await self._access.membership(known, player_id)
        # At a table of one seat, `start` is no action at all.
        starting = fields.get("type") == "start" and known.setup.game.has_start and known.rules.plan.seats > 1
        try:
            action = (
                Start.model_validate(fields) if starting else known.setup.game.actions.validate_python(fields)
            )
        except pydantic_core.ValidationError as error:
            raise malformed(error, tagged=not starting) from None
        return await self._tables.change(session_id, partial(_act, player_id, action, turn, proviso))

    async def draw_on_time_bank(self, session_id: str, player_id: str, turn: str | None) -> Table:
        await self._access.visible(session_id, player_id)
        return await self._tables.change(session_id, lambda change: _add_time(change, player_id, turn))

    async def advice(self, session_id: str, player_id: str) -> Any:
        table = await self._access.visible(session_id, player_id)
        seat = require_seat(table, player_id)
        if table.board is not None:
            raise NotNow("A ranked game gives no advice. Start one with practice: true.", "ranked_game")
        if table.rules.plan.shared or table.rules.plan.once or table.challenge_id:
            raise NotNow(
                "A shared, daily or challenge game gives no advice. Start a solo one with practice: true.",
                "no_advice",
            )
        offers = table.legal_actions(seat)
        if not offers:
            raise NotNow("You have nothing to decide now.", "not_your_turn")
        view = table.rules.view(table.state, seat.seat)
        return await self._workers.run(table.rules.advice, view, offers, queue="advice")


def _act(player_id: str, action: Action, turn: str | None, proviso: Write | None, change: Change) -> None:
    table = change.table
    if turn is not None and table.competition_id and table.seat_of(player_id) is None:
        raise NotNow("You no longer sit here. Read the competition again.", "stale_turn", seated=False)
    seat = require_seat(table, player_id)
    change.progress.active_at = change.now
    only_while_open(change)
    change.journal.mover = player_id
    if proviso:
        change.journal.writes.append(proviso)
    side_actions = table.side_actions(seat)
    if side_actions and find_offer(side_actions, action.type):
        require_offered(action, side_actions)
        change.act(seat.seat, action)
        return

    signature = pydantic_core.to_json(vars(action)).decode()
    if turn is not None and turn != seat.turn:
        if seat.last_action == f"{turn} {signature}":
            raise Unchanged
        raise _stale_turn()
    offers = table.legal_actions(seat)
    if table.status == "playing" and not find_offer(offers, action.type):
        table.rules.explain_refusal(table.state, seat.seat, action)
    if not offers:
        raise _nothing_to_decide(table)
    require_offered(action, offers)
    seat.last_action = f"{seat.turn} {signature}"
    change.acted.add(seat.seat)
    if type(action) is Start:
        change.start()
    else:
        change.act(seat.seat, action)


def _add_time(change: Change, player_id: str, turn: str | None) -> None:
    seat = require_seat(change.table, player_id)
    if turn is not None and turn != seat.turn:
        raise _stale_turn()
    if seat.bank_drawn:
        raise Unchanged
    seconds = change.table.time_bank(seat)
    if not seconds:
        cause = "This table has no time bank." if seconds is None else "Your time bank is empty."
        raise NotNow(cause, "no_time_bank")
    if seat.countdown is None:
        raise _nothing_to_decide(change.table)
    seat.countdown = Countdown(seat.countdown.ends_at + seconds, seat.countdown.seconds + seconds)
    seat.bank_spent, seat.bank_drawn = seat.bank_spent + seconds, float(seconds)
    change.announce(SeatEvent(type="time_bank_used", seat=seat.seat))


def _stale_turn() -> NotNow:
    return NotNow("That turn is over. Read the game session again.", "stale_turn")


def _nothing_to_decide(table: Table) -> NotNow:
    if table.status == "finished":
        return NotNow("This game session has finished.", "illegal_action")
    if table.status == "waiting":
        return NotNow("The table has not started: it waits for its players or its host.", "not_your_turn")
    if table.progress.paused:
        return NotNow("The host has paused the table.", "not_your_turn")
    return NotNow("It is not your turn.", "not_your_turn")
