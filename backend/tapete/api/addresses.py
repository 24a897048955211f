"""Where a request came from, and at which address the room was reached."""

import ipaddress
import os
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import Scope

from tapete.settings import LAN_ORIGIN_VARIABLE, Settings


def client_of(scope: Scope) -> str:
    """An IPv6 network counts as one address, since one household holds all of it."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ipaddress.ip_network((host, 64), strict=False))
    except ValueError:
        return host


def origin_in_use(connection: HTTPConnection) -> str:
    scheme = "https" if connection.scope["scheme"] in ("https", "wss") else "http"
    return f"{scheme}://{connection.headers.get('host', 'localhost')}"


def base_url(connection: HTTPConnection, settings: Settings) -> str:
    return settings.public_url or origin_in_use(connection) + settings.prefix


def from_own_pages(connection: HTTPConnection, settings: Settings) -> bool:
    """Whether a browser sent this from one of the room's pages. No page can forge these headers."""
    headers = connection.headers
    if site := headers.get("sec-fetch-site"):
        return site == "same-origin"
    public_host = urlsplit(settings.public_url or "").netloc
    host = headers.get("origin", "").partition("://")[2]
    return bool(host) and host in (headers.get("host"), headers.get("x-forwarded-host"), public_host)


def lan_url_for(connection: HTTPConnection, settings: Settings) -> str | None:
    """The room's address on the local network, told only to someone who is on the server's own machine."""
    at_home = client_of(connection.scope) in ("127.0.0.1", "::/64")
    if not at_home or connection.url.hostname not in ("localhost", "127.0.0.1", "::1", "0.0.0.0"):
        return None
    origin = os.environ.get(LAN_ORIGIN_VARIABLE)
    return origin + settings.prefix if origin else None
