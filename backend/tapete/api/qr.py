"""Links as QR codes."""

import io
from collections.abc import Callable

from fastapi import Request, Response

from tapete.api.addresses import base_url, lan_url_for
from tapete.services.links import Links

MAX_LINK_LENGTH = 1000  # Well within what a code holds.


def qr_response(request: Request, lan: bool, link: Callable[[Links], str]) -> Response:
    """With `lan`, the link uses the room's address on the local network, if the caller may know it."""
    import segno

    settings = request.app.state.room.settings
    links = Links((lan_url_for(request, settings) if lan else None) or base_url(request, settings))
    image = io.BytesIO()
    segno.make_qr(link(links)[:MAX_LINK_LENGTH]).save(image, kind="svg", light="#fff", omitsize=True)
    return Response(image.getvalue(), media_type="image/svg+xml")
