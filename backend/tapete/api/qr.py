"""Links as QR codes."""

from base64 import b64encode
from collections.abc import Callable
from io import BytesIO

from fastapi import Request, Response

from tapete.api.addresses import base_url, lan_url_for
from tapete.engine.refusals import Malformed
from tapete.services.common.links import Links

MAX_LINK_LENGTH = 1000  # Well within what a code holds.
SVG = "image/svg+xml"

Link = Callable[[Links], str]


def _drawn(request: Request, lan: bool, link: Link) -> bytes:
    """With `lan`, the link uses the room's address on the local network, if the caller may know it."""
    import segno

    settings = request.app.state.room.settings
    links = Links((lan_url_for(request, settings) if lan else None) or base_url(request, settings))
    if len(url := link(links)) > MAX_LINK_LENGTH:
        raise Malformed(f"The link is longer than {MAX_LINK_LENGTH} characters.", limit=MAX_LINK_LENGTH)
    image = BytesIO()
    segno.make_qr(url).save(image, kind="svg", light="#fff", omitsize=True)
    return image.getvalue()


def qr_response(request: Request, lan: bool, link: Link) -> Response:
    return Response(_drawn(request, lan, link), media_type=SVG)


def qr_data_uri(request: Request, lan: bool, link: Link) -> str:
    return f"data:{SVG};base64,{b64encode(_drawn(request, lan, link)).decode()}"
