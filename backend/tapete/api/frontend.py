"""Serves the pages. Every file revalidates, so that an upgrade never mixes old scripts with new."""

import gzip
import hashlib
from dataclasses import dataclass
from pathlib import Path

from fastapi import Request, Response
from starlette.types import Receive, Scope, Send

from tapete.paths import shipped
from tapete.services.common.refusals import NotFound

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
# Not left to the system, which on Windows can call a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@dataclass(frozen=True)
class Asset:
    media_type: str
    plain: bytes
    compressed: bytes
    etag: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> "Asset":
        etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
        return cls(media_type, content, gzip.compress(content, 6), etag)

    def response(self, request: Request) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self.media_type == "text/html":
            headers |= {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Referrer-Policy": "same-origin"}
        if self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.compressed) < len(self.plain):
            return Response(self.compressed, 200, headers | {"Content-Encoding": "gzip"}, self.media_type)
        return Response(self.plain, 200, headers, self.media_type)


class Frontend:
    """Answers whatever no route does: a file under `static/`, or else the one page, which routes itself."""

    def __init__(self, prefix: str) -> None:
        self._folder = shipped("frontend")
        self._prefix = prefix
        self._assets: dict[Path, tuple[int, Asset]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path: str = scope["path"]
        if scope.get("method") not in ("GET", "HEAD") or f"{path}/".startswith(("/api/", "/metrics/")):
            raise NotFound("There is no such route. /docs lists them.")
        name = path.removeprefix("/static/") if path.startswith("/static/") else "index.html"
        await self._asset(name).response(Request(scope))(scope, receive, send)

    def _asset(self, name: str) -> Asset:
        try:
            file = (self._folder / name).resolve(strict=True)
        except OSError:
            file = self._folder
        if not file.is_relative_to(self._folder) or file.suffix not in MEDIA_TYPES:
            raise NotFound("There is no such file.")
        changed_at = file.stat().st_mtime_ns
        if file not in self._assets or self._assets[file][0] != changed_at:
            content = file.read_bytes()
            if file.suffix == ".html":
                content = content.replace(b'<base href="/"', f'<base href="{self._prefix}/"'.encode())
            self._assets[file] = (changed_at, Asset.of(content, MEDIA_TYPES[file.suffix]))
        return self._assets[file][1]
