"""An evening on a phone in WebKit and in Firefox, with motion and sound. One test, as they start slowly."""

import sys

import pytest
from selenium.webdriver.common.keys import Keys

from tests.browser.helpers import REQUEST, SIDEWAYS
from tests.browser.other_browsers import firefox, webkit
from tests.support.players import ok
from tests.support.server import Server

AT_REST = "html:not([data-tap-guard]) .play-area[aria-busy=false]"

# The seats that lie off the stage, or on another.
MISPLACED_SEATS = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const plates = [...document.querySelectorAll(".holdem-plate")].map((each) => each.getBoundingClientRect());
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return plates.map((plate) => !meet(plate, stage) || plates.some((it) => it !== plate && meet(it, plate)));
}"""

# iOS zooms in on a field whose text is under 16 px.
SMALL_FIELDS = """() => [...document.querySelectorAll("input:not([type]), [type=text], [type=number]")]
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 16).map((each) => each.outerHTML)"""


@pytest.fixture(scope="module")
def url_and_host(sqlite):
    with Server(sqlite.fresh(), command=(sys.executable, "-m", "tests.browser.watched_pages")) as server:
        yield server.url, server.player("Ana")


def faults(window):
    return window.run("() => sessionStorage.faults ?? ''")


def version(window):
    return int(window.until(lambda: window.find(AT_REST).get_attribute("data-version"), "the table is drawn"))


def play(window, button):
    before = version(window)
    window.click(button)
    window.until(lambda: version(window) > before, f"{button} has made a move")


def open_table(window, url, game, **settings):
    status, session = window.run(REQUEST, ["POST", "sessions", {"game": game, "settings": settings}])
    assert status == 201, session
    window.driver.get(f"{url}/table/{session['id']}")


def shows(window, selector, text=""):
    window.until(lambda: text in window.find(selector).text, f"{selector} says {text}")
    assert window.run(SIDEWAYS) == []
    assert window.run(SMALL_FIELDS) == []
    assert not faults(window)


def play_each_game(window, url):
    window.driver.get(url)
    window.click(".tile[data-game=rps]")
    play(window, "[data-action=rock]")
    shows(window, ".rps-history .rps-you [data-choice=rock]")
    window.driver.get(f"{url}/profile")
    assert window.find(".rps-shares svg").rect["width"] == 36

    open_table(window, url, "blackjack", practice=True, seed=2976)
    play(window, "[data-action=bet]")
    window.find(".bj-tip[data-tone=advice]")  # The buttons are drawn again as it comes.
    play(window, "[data-action=stand]")
    shows(window, ".bj-result")

    open_table(window, url, "hangman", words="año", language="es")
    for letter in "AXÑO":
        play(window, f"[data-letter={letter}]")
    shows(window, ".plaque.won", "1 miss")

    open_table(window, url, "holdem", practice=True, seed=2976, seats=6)
    play(window, "[data-action=next]")
    assert window.run(MISPLACED_SEATS) == [False] * 6
    window.find(".holdem-coach-line b")
    play(window, "[data-action=fold]")
    shows(window, ".holdem-result", "win")


def join_by_link(window, url, host):
    table = host.open("holdem", seats=2, bots=0, turn_seconds=None)
    window.driver.get(f"{url}/robots.txt")
    window.driver.delete_all_cookies()
    window.driver.get(table["invite_url"])
    window.find("main:not([inert]) form input").send_keys("Ben", Keys.ENTER)
    shows(window, ".waiting-room", "Waiting for Ana to start")
    ok(host.post(f"/sessions/{table['id']}/start"))
    if host.read(table)["turn"]:
        host.act(table, "raise", amount=60)
    window.until(lambda: version(window) == host.read(table)["version"], "the table has caught up")
    play(window, ".dock:not(:has(.settling)) [data-action=fold]")
    assert host.read(table)["last_result"]["round"] == 1
    ok(host.post(f"/sessions/{table['id']}/chat", {"text": "Good night"}))
    window.click(".table-bar .chat-opener")
    shows(window, "dialog .chat", "Good night")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit class does.
@pytest.mark.parametrize("start", [webkit, firefox], ids=["webkit", "firefox"])
def test_a_round_of_each_game_and_a_seat_by_link(start, url_and_host, tmp_path):
    url, host = url_and_host
    with start(tmp_path) as window:
        window.resize(360, 700)
        play_each_game(window, url)
        join_by_link(window, url, host)
        assert window.run("() => innerWidth") == 360

        window.run("() => dispatchEvent(new Event('make-faults'))")
        kinds = ("CSP: style-src", "logged", "Rejected: Error: refused", "thrown")
        window.until(lambda: all(kind in faults(window) for kind in kinds), "each kind of fault is noted")
