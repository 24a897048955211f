"""`tapete serve`"""

import os
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from tapete.commands.shared import AddParser, read_settings

EVERY_INTERFACE = ("0.0.0.0", "::")
GRACE_SECONDS = 5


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
    import uvicorn

    from tapete.settings import LAN_ORIGIN_VARIABLE
    from tapete.store.connect import make_engine
    from tapete.store.migrate import migrate

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The sums are small, and idle threads spin.
    settings = read_settings()
    engine = make_engine(settings.database_url)
    migrate(engine)  # Here, so that a bad database is one clear message and not a traceback from each worker.
    engine.dispose()

    everywhere = options.host in EVERY_INTERFACE
    host = "127.0.0.1" if everywhere else f"[{options.host}]" if ":" in options.host else options.host
    print(f"Tapete is at http://{host}:{options.port}{settings.prefix}/", flush=True)
    if everywhere and (address := lan_address()):
        origin = os.environ[LAN_ORIGIN_VARIABLE] = f"http://{address}:{options.port}"
        print(f"Friends on your network can open {origin}{settings.prefix}/", flush=True)

    uvicorn.run(
        "tapete.app:create_app",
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
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,
    )


def lan_address() -> str | None:
    """This machine's address on its local network, read from its interfaces."""
    import ifaddr

    addresses = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in addresses if not address.startswith(("127.", "169.254."))]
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
