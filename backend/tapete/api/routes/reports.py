"""What any player can do about another: mute them, or report them to the operators."""

from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, Paging, TheCaller, TheRoom, by_address
from tapete.api.routing import Router
from tapete.engine.refusals import Malformed
from tapete.services.accounts.players import PlayerName
from tapete.services.admin.moderation.operator_log import MAX_REASON_LENGTH
from tapete.services.common.paging import Page

router = Router(tags=["Players"])


class NewReport(Body):
    player_id: str | None = Field(default=None, max_length=100, description="To report their name.")
    session_id: str | None = Field(default=None, max_length=100, description="The table where it was seen.")
    version: int | None = Field(default=None, ge=0, lt=2**53, description="To report that line of its chat.")
    reason: str | None = Field(default=None, description=f"At most {MAX_REASON_LENGTH} characters.")


@router.post("/reports", status_code=204, dependencies=[by_address(rates.REPORTS)])
async def make_report(body: NewReport, room: TheRoom, caller: TheCaller) -> None:
    """Reports a name or a chat line to the room's operators. Reporting it again changes nothing."""
    if body.session_id and body.version is not None:
        await room.admin.reports.report_line(caller.id, body.session_id, body.version, body.reason)
    elif body.player_id and body.version is None:
        await room.admin.reports.report_name(caller.id, body.player_id, body.session_id, body.reason)
    else:
        raise Malformed("Give `player_id` for a name, or `session_id` and `version` for a chat line.")


@router.get("/me/mutes")
async def list_mutes(room: TheRoom, caller: TheCaller, window: Paging) -> Page[PlayerName]:
    """The players whom the caller has muted, the latest first."""
    return window.of(await room.mutes.of(caller.id))


@router.put("/me/mutes/{player_id}", status_code=204)
async def mute_player(player_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Leaves a player's lines out of every chat that the caller reads. They are not told."""
    await room.mutes.mute(caller.id, player_id)


@router.delete("/me/mutes/{player_id}", status_code=204)
async def unmute_player(player_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Shows a player's lines again."""
    await room.mutes.unmute(caller.id, player_id)
