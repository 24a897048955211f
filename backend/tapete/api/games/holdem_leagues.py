"""A Hold'em league's hands in PHH."""

from fastapi import Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheRoom, by_player
from tapete.api.games.holdem import TOML
from tapete.api.replies import attachment, gives_file
from tapete.api.routes.competitions_leagues import WhoseRounds
from tapete.api.routing import Router
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.histories.writing import as_phhs_entry, hand_fields
from tapete.services.groups.competitions.league.rounds import LeagueRound

router = Router(prefix="/holdem", tags=["Texas Hold'em"])


@router.get(
    "/competitions/{competition_id}/hands.phhs", dependencies=[by_player(rates.EXPORTS)], **gives_file(TOML)
)
async def download_league_hands(
    competition_id: str, room: TheRoom, caller: TheCaller, whose: WhoseRounds = "mine"
) -> Response:
    """A league's finished hands, numbered through the file. `table` is the number of the pairing."""
    entries = await room.competitions.league_rounds.download(
        competition_id, caller.id, whose, _entry, Holdem.id
    )
    return StreamingResponse(entries, headers=attachment("league-hands.phhs"), media_type=TOML)


def _entry(hand: LeagueRound) -> str:
    names = {seat.seat: seat.name for seat in hand.log.summary.seats if seat.name}
    return as_phhs_entry(hand_fields(hand.log.events, names, hand.number) | {"table": hand.pairing})
