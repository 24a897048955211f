"""Serves the pages. Every file revalidates, so that an upgrade never mixes old scripts with new."""

import gzip
import hashlib
import mimetypes
from dataclasses import dataclass

from fastapi import Request, Response
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from tapete.paths import shipped
from tapete.services.common.refusals import NotFound

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_PAGE_HEADERS = {"Content-Security-Policy": CONTENT_SECURITY_POLICY, "Referrer-Policy": "same-origin"}
# The front page and the API reference may be indexed. Tables, invites and players' records may not.
ROBOTS = "User-agent: *\nAllow: /$\nAllow: /docs\nAllow: /openapi.json\nAllow: /static/\nDisallow: /\n"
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
class Document:
    """What the server writes itself, and so has no file for Starlette to serve."""

    media_type: str
    plain: bytes
    compressed: bytes
    etag: str

    @classmethod
    def of(cls, content: bytes, media_type: str) -> "Document":
        etag = f'W/"{hashlib.sha256(content).hexdigest()[:20]}"'
        return cls(media_type, content, gzip.compress(content, 6), etag)

    def response(self, request: Request) -> Response:
        headers = {"ETag": self.etag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if self.media_type == "text/html":
            headers |= _PAGE_HEADERS
        if self.etag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(self.compressed) < len(self.plain):
            return Response(self.compressed, 200, headers | {"Content-Encoding": "gzip"}, self.media_type)
        return Response(self.plain, 200, headers, self.media_type)


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        for unused in ("last-modified", "accept-ranges"):  # The ETag decides, and files are read whole.
            del response.headers[unused]
        if path.endswith(".html"):
            response.headers.update(_PAGE_HEADERS)
        return response


class Frontend:
    """Answers whatever no route does: a file under `static/`, or else the one page, which routes itself."""

    def __init__(self, prefix: str) -> None:
        for ending, media_type in MEDIA_TYPES.items():
            mimetypes.add_type(media_type, ending)
        self._folder = shipped("frontend")
        self._prefix = prefix
        self._files = GZipMiddleware(_Files(directory=self._folder), minimum_size=150)
        self._swagger_ui = GZipMiddleware(
            _Files(packages=[("fastapi_swagger", "resources")]), compresslevel=1
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path: str = scope["path"]
        if scope.get("method") not in ("GET", "HEAD") or f"{path}/".startswith(("/api/", "/metrics/")):
            raise NotFound("There is no such route. /docs lists them.")
        if path.startswith("/static/swagger-ui/"):  # It draws the reference at /docs.
            await self._swagger_ui({**scope, "path": path.removeprefix("/static/swagger-ui")}, receive, send)
        elif path.startswith("/static/"):
            await self._files({**scope, "path": path.removeprefix("/static")}, receive, send)
        else:
            await self._document(path).response(Request(scope))(scope, receive, send)

    def _document(self, path: str) -> Document:
        if path == "/robots.txt":
            return Document.of(ROBOTS.encode(), "text/plain")
        if "." in path.lstrip("/").partition("/")[0] and path != "/index.html":
            raise NotFound("There is no such file.")  # Such as /sitemap.xml, for which a page is no answer.
        page = (self._folder / "index.html").read_bytes()
        based = page.replace(b'<base href="/"', f'<base href="{self._prefix}/"'.encode())
        return Document.of(based, "text/html")
