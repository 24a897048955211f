"""A new game needs its folder and a line in the registry. Everything else comes with the room."""

from random import Random
from types import SimpleNamespace

import pytest

from tapete.engine.cards import DECK
from tapete.games import all_games
from tests.api import test_every_game as every_game
from tests.contract.playing import Play
from tests.contract.promises import PROMISES
from tests.contract.two_worlds import compare_worlds
from tests.fifth_game.high_card import HighCard, HighCardRules, HighCardView
from tests.support.players import ok


def twin(play, index, seat, random):
    played = play.steps[index]
    if played.kind != "draw":
        return None
    return [played.given[0], random.choice([card for card in DECK if card not in played.given])]


WORLD = SimpleNamespace(twin=twin, reveals=lambda event, step, seat: event["type"] == "theirs", EXEMPT=())


@pytest.fixture
def api(make_api):
    return make_api(registry=all_games() | {"highcard": HighCard()})


@pytest.mark.parametrize(
    "test", [test for name, test in vars(every_game).items() if name.startswith("test_")]
)
def test_it_passes_what_every_game_passes(api, test):
    test(api, "highcard")


def test_it_has_its_own_statistics_and_types_in_the_api(api):
    ana = api.player()
    api.draws.append(["2c", "As"])
    session = ana.act(ana.open("highcard"), "deal")
    assert session["view"] == {"yours": "2c", "theirs": None}
    assert ana.act(session, "swap")["last_result"]["outcome"] == "won"
    assert ana.stats("highcard")["swaps"] == 1
    assert "HighCardView" in ok(api.http.get("/openapi.json"))["components"]["schemas"]


def test_it_keeps_the_contract():
    play = Play(HighCard(), {"practice": True}, Random(1), rounds=10)
    for promise in PROMISES:
        promise(play)
    assert compare_worlds(play, WORLD, Random(1)) == 20


def test_the_two_worlds_test_would_catch_it_leaking(monkeypatch):
    monkeypatch.setattr(HighCardRules, "view", lambda _, state, seat: HighCardView(state.yours, state.theirs))
    with pytest.raises(AssertionError):
        compare_worlds(Play(HighCard(), {}, Random(1), rounds=1), WORLD, Random(1))
