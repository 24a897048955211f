"""Steps and checks that browser tests share."""

from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.support.needs import missing

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Browsers log every refused request and lost connection as an error. A test that causes one allows it.
LOST_CONNECTION = r"net::ERR_|WebSocket connection to"

REQUEST = """async ([method, path, body]) => {
  const headers = { "Content-Type": "application/json" };
  const reply = await fetch(`api/v1/${path}`, { method, headers, body: body && JSON.stringify(body) });
  return [reply.status, reply.status === 204 ? null : await reply.json()];
}"""

AUDIT = """async () => {
  await Promise.allSettled(document.getAnimations()
    .filter((each) => each.effect.getComputedTiming().endTime !== Infinity).map((each) => each.finished));
  const lesser = axe._audit.rules.filter(({ impact }) => impact === "minor" || impact === "moderate");
  const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
  const { violations } = await axe.run({ rules, resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""

SIDEWAYS = """async () => {
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  return [document.documentElement, ...document.querySelectorAll("dialog[open] .sheet-body")]
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => `${each.className || "the page"} is ${each.scrollWidth} px wide`);
}"""


def allow(page, *patterns):
    """Let through the console errors that match, such as `status of 409` or `LOST_CONNECTION`."""
    page.context.watch.allowed.extend(patterns)


def call(page, method, path, body=None):
    """Use the API as the page's player."""
    if page.url == "about:blank":
        page.goto("static/fonts/figtree-LICENSE.txt")  # Any address of the origin, without starting the room.
    status, reply = page.evaluate(
        REQUEST.replace("api/v1/", f"{page.context.base_url}api/v1/"), [method, path, body]
    )
    assert status < 400, reply
    return reply


def guest(page, name=None):
    """The page's player, made if there is none yet."""
    return call(page, "GET", "room")["player"] or call(page, "POST", "players", {"name": name})


def open_table(page, game, settings=None, name=None):
    """Make a game session through the API and go to its table."""
    guest(page, name)
    session = call(page, "POST", "sessions", {"game": game, "settings": settings})
    page.goto(f"table/{session['id']}")
    settled(page)
    return session


def join_table(page, session, name=None, watch=False):
    guest(page, name)
    call(page, "POST", "join", {"code": session["invite_code"], "watch": watch})
    page.goto(f"table/{session['id']}")
    settled(page)


def settled(page, version=None):
    """Wait until the table is drawn and ready for a tap; with `version`, that one or a later one."""
    at_rest = "@aria-busy='false'" + ("" if version is None else f" and @data-version >= {version}")
    expect(
        page.locator(f"xpath=/html[not(@data-tap-guard)]//*[contains(@class, 'play-area') and {at_rest}]")
    ).to_be_attached()


def session_of(page):
    """The game session of the table on screen, as the server has it now."""
    return call(page, "GET", f"sessions/{page.url.rpartition('/table/')[2]}")


@cache
def _axe_source():
    if not AXE.exists():
        missing("axe-core is not installed: run `npm install`")
    return AXE.read_text()


def check_page(page):
    """axe-core finds nothing serious or critical, and nothing scrolls sideways at 320 px."""
    expect(page.locator("main:not([inert]) h1")).to_be_attached()
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {_axe_source()} }}")
    violations = page.evaluate(AUDIT)
    assert not violations, "\n".join(violations)
    size = page.viewport_size
    page.set_viewport_size({"width": 320, "height": 568})
    too_wide = page.evaluate(SIDEWAYS)
    page.set_viewport_size(size)
    assert not too_wide, too_wide
