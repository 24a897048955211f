"""Requests, tried again for as long as that cannot do anything twice."""

import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import httpx
import orjson

from tapete.client.errors import ClientError, Refused, StaleTurn, Unreachable

TIMEOUT_SECONDS = 15
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 4

_LOOPBACK = ("127.0.0.1", "localhost", "::1")
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_FROM_A_PROXY = (502, 503, 504)


def _api_url(server: str) -> httpx.URL:
    with suppress(httpx.InvalidURL):
        url = httpx.URL(f"{server}/api/v1/")
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16:
            return url
    raise ValueError(f"{server!r} is not an address such as http://127.0.0.1:8000")


class Connection:
    def __init__(self, server: str, patience: float, transport: httpx.BaseTransport | None) -> None:
        self.server = server.rstrip("/")
        self.patience = patience
        self.token: str | None = None
        url = _api_url(self.server)
        # A proxy named in the environment cannot reach this machine's own loopback.
        self._http = httpx.Client(base_url=url, transport=transport, trust_env=url.host not in _LOOPBACK)

    def close(self) -> None:
        self._http.close()

    def send(
        self,
        method: str,
        path: str,
        body: Any = None,
        query: Mapping[str, Any] | None = None,
        *,
        repeatable: bool = False,
    ) -> Any:
        """`repeatable` says that it does no harm if it arrives twice, as is true of every GET."""
        query = {name: value for name, value in (query or {}).items() if value is not None}
        request = self._http.build_request(
            method,
            path.lstrip("/"),
            json=body,
            params=query or None,
            headers={"Authorization": f"Bearer {self.token}"} if self.token else None,
            timeout=httpx.Timeout(TIMEOUT_SECONDS, read=TIMEOUT_SECONDS + float(query.get("wait", 0))),
        )
        repeatable = repeatable or request.method == "GET"
        give_up_at = time.monotonic() + self.patience
        pause = FIRST_PAUSE_SECONDS
        while True:
            try:
                reply = self._http.send(request)
            except httpx.RequestError as error:
                failure: ClientError = Unreachable(f"{self.server}: {error or type(error).__name__}")
                again, wait = repeatable or isinstance(error, _NEVER_SENT), pause
            else:
                if reply.is_success:
                    return self._content(reply)
                failure = self._failure(reply)
                if isinstance(failure, Refused):
                    again = failure.status in (429, 503)
                else:
                    again = repeatable and reply.status_code in _FROM_A_PROXY
                asked = reply.headers.get("retry-after", "")
                wait = max(pause, int(asked) if asked.isdecimal() else 0)
            if not again or time.monotonic() + wait > give_up_at:
                raise failure
            time.sleep(wait)
            pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    def items(self, path: str, query: Mapping[str, Any]) -> Iterator[Any]:
        while True:
            page = self.send("GET", path, query=query)
            yield from page["items"]
            if page["next"] is None:
                return
            query = {**query, "cursor": page["next"]}

    def _content(self, reply: httpx.Response) -> Any:
        if not reply.content:
            return None
        kind = reply.headers.get("content-type", "")
        if kind.startswith("text/html"):
            raise self._stranger(reply)
        try:
            return (
                orjson.loads(reply.content)
                if kind.partition(";")[0].endswith(("/json", "+json"))
                else reply.text
            )
        except ValueError:
            raise self._stranger(reply) from None

    def _failure(self, reply: httpx.Response) -> ClientError:
        try:
            problem = reply.json()
            return (StaleTurn if problem["code"] == "stale_turn" else Refused)(problem)
        except (ValueError, KeyError, TypeError):
            return self._stranger(reply)

    def _stranger(self, reply: httpx.Response) -> Unreachable:
        moved = f" to {reply.headers['location']}" if reply.has_redirect_location else ""
        return Unreachable(
            f"{self.server}: {reply.status_code} {reply.reason_phrase}{moved}, not from Tapete"
        )
