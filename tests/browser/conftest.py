import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

pytest.register_assert_rewrite("tests.browser.helpers")

from tests.browser.watch import Watch  # noqa: E402
from tests.support.needs import missing  # noqa: E402
from tests.support.server import Server  # noqa: E402

PATIENCE_MILLISECONDS = 45_000
# A page loads for a seventh less CPU.
FEWER_PROCESSES = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-software-rasterizer",
    "--num-raster-threads=1",
    "--disable-audio-output",
]
# A page lives for seconds, so collecting its garbage never pays.
ROOMY_HEAP = "--js-flags=--single-threaded-gc --min-semi-space-size=32 --initial-old-space-size=256"

expect.set_options(timeout=PATIENCE_MILLISECONDS)


# Playwright keeps an event loop running, which tests outside this package must not find there.
@pytest.fixture(scope="package")
def browser():
    # The headless shell is the same engine, and opens a page for a sixth of the CPU.
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    chromium = os.environ.get("TAPETE_CHROMIUM") or found
    if not chromium:
        missing("Chromium is not on PATH, and TAPETE_CHROMIUM does not name it")
    with sync_playwright() as playwright:
        # `lan.test` is loopback under a name that browsers trust no more than a plain-HTTP LAN address.
        arguments = ["--disable-gpu", "--no-proxy-server", "--host-resolver-rules=MAP lan.test 127.0.0.1"]
        arguments += [*FEWER_PROCESSES, ROOMY_HEAP]
        launched = playwright.chromium.launch(executable_path=chromium, args=arguments)
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def server(sqlite):
    """Shared by all tests. One that restarts a server, or needs settings, uses `own_server`."""
    with Server(sqlite.fresh()) as running:
        yield running


@pytest.fixture
def own_server(sqlite):
    """Starts a server with these settings. Give its `url` to `new_page`."""
    started = []

    def start(**settings):
        started.append(Server(sqlite.fresh(), **settings).start())
        return started[-1]

    yield start
    for running in started:
        running.__exit__()


@pytest.fixture
def new_page(browser, server, own_server):
    """Gives another player: a browser with its own cookies, whose faults fail the test.

    It asks for `own_server` so that its pages close before those servers stop.
    """
    contexts = []

    def make(locale="en-US", width=1280, height=800, dark=False, motion=False, url=None, **options):
        base_url = f"{(url or server.url).rstrip('/')}/"
        context = browser.new_context(
            base_url=base_url,
            locale=locale,
            viewport={"width": width, "height": height},
            color_scheme="dark" if dark else "light",
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        context.set_default_timeout(PATIENCE_MILLISECONDS)
        context.base_url, context.watch = base_url, Watch(context, base_url)
        contexts.append(context)
        return context.new_page()

    yield make
    faults = [fault for context in contexts for fault in context.watch.faults]
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()
