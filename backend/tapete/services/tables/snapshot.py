"""A game session as one player may see it. Every reply and stream about a table is made here."""

from collections.abc import Sequence
from typing import Any

import orjson

from tapete.engine.waits import Decision
from tapete.services.common.links import Links
from tapete.services.common.times import moment
from tapete.services.tables.holders import former_seats
from tapete.services.tables.readers import once_for_all
from tapete.services.tables.table import Table, Told


def snapshot(table: Table, player_id: str, told: Sequence[Told], links: Links, now: float) -> dict[str, Any]:
    """Built up from named fields; `api.schemas` describes them."""
    progress, mine = table.progress, table.seat_of(player_id)
    invites = not mine.leaving if mine and not mine.stays else player_id == progress.host_id
    code = table.invite_code if invites and not table.competition_id else None
    deadline = mine.countdown.ends_at if mine and mine.countdown else progress.deadline
    seen = [
        (version, event)
        for version, audience, event in told
        if audience is None or (mine and audience == mine.seat and version >= mine.since)
    ]
    return once_for_all(_same_for_all, table) | {
        "settings": table.settings_json(for_maker=player_id == table.maker_id),
        "invite_code": code,
        "invite_url": code and links.invite(code),
        "seat": mine and mine.seat,
        "turn": mine and mine.turn,
        "time_bank": mine and table.time_bank(mine),
        "deadline": deadline and moment(deadline),
        "now": moment(now),
        "view": table.rules.view(table.state, mine.seat if mine else None),
        "legal_actions": table.legal_actions(mine) if mine else (),
        "side_actions": table.side_actions(mine) if mine else (),
        "events": [event for _, event in seen],
        "former_seats": progress.former and former_seats(progress.former, seen, progress.round),
        "last_result": mine and mine.last_result,
    }


def _same_for_all(table: Table) -> dict[str, Any]:
    rules, state, progress, plan = table.rules, table.state, table.progress, table.rules.plan
    wait = rules.waits_for(state) if table.status == "playing" else None
    seats = [
        {
            "seat": seat.seat,
            "player_id": seat.player_id,
            "name": seat.name,
            "kind": seat.kind,
            "chips": rules.chips(state, seat.seat),
            "leaving": seat.leaving,
            "removed": seat.removed,
        }
        for seat in progress.seats
    ]
    return {
        "id": table.id,
        "game": table.setup.game.id,
        "title": progress.title,
        "status": table.status,
        "version": table.version,
        "round": progress.round,
        "ranked": table.board is not None,
        "coached": plan.coached,
        "shared": plan.shared,
        "listed": table.listed,
        "locked": progress.locked,
        "chat": progress.chat and plan.shared,
        "paused": progress.paused,
        "ending": progress.ending,
        "rematch": progress.rematch_id is not None,
        "rematch_of": progress.rematch_of,
        "ended_by_host": progress.ended_by_host,
        "closed_by_operator": progress.closed_by_operator,
        "challenge_id": table.challenge_id,
        "competition_id": table.competition_id,
        "club_id": table.club_id,
        "capacity": plan.seats,
        "host": table.host_seat,
        "host_id": progress.host_id,
        "can_start": table.status == "waiting" and table.can_start,
        "waiting_for": wait.seats if isinstance(wait, Decision) else (),
        "turn_seconds": table.turn_seconds,
        "updated_at": moment(progress.active_at),
        "seats": orjson.Fragment(orjson.dumps(seats)) if plan.shared else seats,
        "line": [{"player_id": each.player_id, "name": each.name} for each in progress.line],
        "places": progress.places,
    }
