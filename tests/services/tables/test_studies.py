import gc
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tapete.games.blackjack.game import Blackjack
from tapete.games.blackjack.settings import BlackjackSettings
from tapete.services.tables import studies
from tests.support.api import Api
from tests.support.players import ok
from tests.support.server import wait_until


@pytest.fixture
def api(sqlite, monkeypatch):
    """Every rule set gets the default one's study, which is stored already."""
    monkeypatch.setattr(studies, "CACHED_STUDIES", 2)
    api = Api(sqlite.fresh())
    default = api.call(api.room.rulebook.studies.of, Blackjack(), BlackjackSettings()).result
    monkeypatch.setattr(Blackjack, "study", lambda self, name: default)
    yield api
    api.close()


def test_a_study_that_is_still_in_use_is_not_loaded_again(api):
    def study(**rules):
        return api.call(api.room.rulebook.studies.of, Blackjack(), BlackjackSettings(rules=rules))

    first = [study(decks=decks, penetration=0.5) for decks in range(1, 5)]
    assert [study(decks=decks, penetration=0.6) for decks in range(1, 5)] == first


def test_cached_tables_keep_no_more_studies_alive_than_the_bound_and_still_play(api):
    def alive():
        gc.collect()
        return {id(each) for each in gc.get_objects() if type(each) is studies.Study}

    before, player = alive(), api.player()
    rules = [{"decks": decks, "penetration": p} for p in (0.1, 0.2, 0.3) for decks in range(1, 5)]
    sessions = [player.open("blackjack", rules=each) for each in rules]
    assert len(alive() - before) <= 2
    assert player.act(sessions[0], "bet", amount=10)["round"] == 1


def test_advice_and_new_tables_do_not_wait_for_a_chart_that_is_being_worked_out(api, monkeypatch):
    study, begun, release = Blackjack.study, threading.Event(), threading.Event()

    def stuck_once(self, name):
        if not begun.is_set():
            begun.set()
            release.wait()
        return study(self, name)

    monkeypatch.setattr(Blackjack, "study", stuck_once)
    monkeypatch.setattr("tapete.api.games.blackjack._charts", {})
    player, rules = api.player(), {"rules": {"decks": 7}}
    with ThreadPoolExecutor() as visitor:
        chart = visitor.submit(api.post, "/blackjack/chart", rules)
        try:
            wait_until(begun.is_set, "the chart is being worked out")
            assert player.open("blackjack", **rules)["view"]["rules"]["decks"] == 7
            session = player.open("hangman", practice=True)
            assert ok(player.get(f"/sessions/{session['id']}/advice"))
            assert not chart.done()
        finally:
            release.set()
        assert ok(chart.result())["rules"]["decks"] == 7


def test_charts_that_differ_only_in_the_cut_card_each_echo_their_own(api):
    shallow, deep = (ok(api.post("/blackjack/chart", {"rules": {"penetration": p}})) for p in (0.2, 0.8))
    assert (shallow["rules"]["penetration"], deep["rules"]["penetration"]) == (0.2, 0.8)
    assert shallow["rows"] == deep["rows"]
