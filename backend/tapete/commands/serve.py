"""`tapete serve`"""

import errno
import gc
import os
import signal
import socket
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import ExitStack
from ipaddress import ip_address
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from tapete.commands.failure import Failure
from tapete.commands.shared import AddParser, read_settings

if TYPE_CHECKING:
    from tapete.settings import Settings

# An address for every interface, and one that reaches it. Each takes only its own version of IP.
LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}
GRACE_SECONDS = 5
OPEN_FILES = 10_240
MAX_SOCKET_MESSAGE_BYTES = 1024  # A page sends nothing over its socket.


def _between(low: int, high: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and low <= int(text) <= high):
            raise ArgumentTypeError(f"must be a whole number from {low} to {high}")
        return int(text)

    return number


def add_to(add_parser: AddParser) -> None:
    summary = "migrate the database, then serve the pages and the API"
    parser = add_parser("serve", help=summary, description=summary)
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices in (default: %(default)s)"
    )
    parser.add_argument("--port", type=_between(1, 65535), default=8000, help="default: %(default)s")
    parser.add_argument("--workers", type=_between(1, 64), default=1, help="processes (default: %(default)s)")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    # A container's first process ignores a signal that it has no handler for. While it serves, uvicorn has
    # its own, and calls this one when it has finished.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    gc.set_threshold(100_000)  # Imports make little garbage. The application lowers this again.
    import uvicorn

    from tapete.store.connect import make_engine
    from tapete.store.migrate import migrate

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The sums are small, and idle threads spin.
    settings = read_settings()
    _require_free(options.host, options.port)
    engine = make_engine(settings.database_url)
    migrate(engine)  # Here, so that a bad database is one clear message and not a traceback from each worker.
    engine.dispose()
    _allow_many_sockets()
    _announce(options.host, options.port, settings)

    with ExitStack() as stack:
        if settings.metrics and options.workers > 1:
            folder = stack.enter_context(TemporaryDirectory(prefix="tapete-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            "tapete.app:create_served_app",
            factory=True,
            host=options.host,
            port=options.port,
            workers=options.workers,
            forwarded_allow_ips=settings.trusted_proxies,
            log_config=_logging(settings.log_level.upper()),
            access_log=False,  # Paths hold invite codes and the keys of shared links.
            server_header=False,
            timeout_keep_alive=75,  # Longer than a proxy's, so that it never reuses a closing connection.
            timeout_graceful_shutdown=GRACE_SECONDS,
            timeout_worker_healthcheck=60,  # A worker that is slow to start on a busy machine is not hung.
            http="tapete.commands.sockets:BoundedHttp",
            ws="tapete.commands.sockets:ImpatientSocket",
            ws_max_size=MAX_SOCKET_MESSAGE_BYTES,
            ws_per_message_deflate=False,
        )


def _require_free(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failure(
                f"Port {port} is in use. Choose another with --port, or with PORT for make."
            ) from None
        raise Failure(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def _allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files, or even 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _announce(host: str, port: int, settings: "Settings") -> None:
    from tapete.settings import LAN_ORIGIN_VARIABLE

    print(f"Tapete is at {_origin(LOOPBACK_OF.get(host, host), port)}{settings.prefix}/", flush=True)
    in_container = os.getpid() == 1  # Its own address is of no use to anyone outside it.
    if settings.public_url:
        print(f"Shared links begin with {settings.public_url}/", flush=True)
    elif host in LOOPBACK_OF and not in_container and (address := lan_address(ipv6=":" in host)):
        origin = os.environ[LAN_ORIGIN_VARIABLE] = _origin(address, port)
        print(f"Friends on your network can open {origin}{settings.prefix}/", flush=True)


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_address(ipv6: bool = False) -> str | None:
    """This machine's address on its local network, read from its interfaces."""
    import ifaddr

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]
    version = 6 if ipv6 else 4
    usable = [
        str(ip) for ip in addresses if ip.version == version and not (ip.is_loopback or ip.is_link_local)
    ]
    # Home routers hand out 192.168 or 10; 172 is more often a container bridge.
    return min(usable, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")), default=None)


def _logging(level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        # Libraries stay at warnings: below that they log headers, cookies and statements.
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"tapete": {"level": level}},
    }
