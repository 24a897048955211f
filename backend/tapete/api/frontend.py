"""Serves the pages. Every file revalidates, so that an upgrade never mixes old scripts with new."""

import asyncio
import gzip
import hashlib
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from stat import S_ISREG

from cachetools import LRUCache
from fastapi import Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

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
_KEPT_BYTES = 8 * 2**20  # Several times what either folder holds.
# Only 1.0.0 has this module. A tab left open since then would load today's pages into its old shell.
_FIRST_RELEASES_ROUTES = "/static/shell/routes.js"
_RELOAD = "location.reload(); await new Promise(() => {});"


@dataclass(frozen=True)
class Document:
    """Content that is ready to send, plain or compressed."""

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


@dataclass(frozen=True)
class _Copy:
    """A file's content, as it was when it had that `status`."""

    file: Path
    status: os.stat_result
    document: Document

    def is_current(self) -> bool:
        try:
            now = self.file.stat()
        except OSError:
            return False
        return (now.st_mtime_ns, now.st_size) == (self.status.st_mtime_ns, self.status.st_size)


class Folder(StaticFiles):
    """Reads and compresses each file once, and again when it changes."""

    def __init__(
        self, directory: Path | None = None, packages: list[str | tuple[str, str]] | None = None
    ) -> None:
        super().__init__(directory=directory, packages=packages)
        self._copies = LRUCache[str, _Copy](_KEPT_BYTES, getsizeof=lambda copy: copy.status.st_size + 1000)

    async def get_response(self, path: str, scope: Scope) -> Response:
        request = Request(scope)
        if request.headers.get("referer", "").endswith(_FIRST_RELEASES_ROUTES):
            return Response(_RELOAD, 200, {"Cache-Control": "no-store"}, "text/javascript")
        copy = self._copies.get(path)
        if not (copy and copy.is_current()):
            copy = await asyncio.to_thread(self._read, path)
            with suppress(ValueError):  # Too large to keep.
                self._copies[path] = copy
        return copy.document.response(request)

    def _read(self, path: str) -> _Copy:
        with suppress(OSError, ValueError):  # Such as a name that is too long.
            found, status = self.lookup_path(path)
            if status and S_ISREG(status.st_mode):
                file = Path(found)
                media_type = MEDIA_TYPES.get(file.suffix, "application/octet-stream")
                return _Copy(file, status, Document.of(file.read_bytes(), media_type))
        raise NotFound("There is no such file.")


class Files:
    """Answers for `static/` ahead of the router. A page asks for a hundred files, and none is a route."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        swagger_ui = Folder(packages=[("fastapi_swagger", "resources")])  # It draws the reference at /docs.
        self._folders = {"/static/swagger-ui/": swagger_ui, "/static/": Folder(shipped("frontend"))}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") in ("GET", "HEAD"):
            for start, folder in self._folders.items():
                if scope["path"].startswith(start):
                    return await folder({**scope, "path": scope["path"].removeprefix(start)}, receive, send)
        return await self._app(scope, receive, send)


class Frontend:
    """Answers whatever no route or file does with the one page, which routes itself."""

    def __init__(self, prefix: str) -> None:
        self._folder = shipped("frontend")
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path: str = scope["path"]
        if scope.get("method") not in ("GET", "HEAD") or f"{path}/".startswith(("/api/", "/metrics/")):
            raise NotFound("There is no such route. /docs lists them.")
        await self._document(path).response(Request(scope))(scope, receive, send)

    def _document(self, path: str) -> Document:
        if path == "/robots.txt":
            return Document.of(ROBOTS.encode(), "text/plain")
        if "." in path.lstrip("/").partition("/")[0] and path != "/index.html":
            raise NotFound("There is no such file.")  # Such as /sitemap.xml, for which a page is no answer.
        page = (self._folder / "index.html").read_bytes()
        based = page.replace(b'<base href="/"', f'<base href="{self._prefix}/"'.encode())
        return Document.of(based, "text/html")
