"""One suite over the registry of games."""

from functools import cache
from importlib import import_module
from random import Random

import orjson
import pytest

from tapete.games import all_games
from tests.contract.playing import Play, rules_for
from tests.contract.promises import PROMISES
from tests.contract.two_worlds import compare_worlds

GAMES = all_games()
pytestmark = pytest.mark.parametrize("game_id", list(GAMES))


def world_of(game_id):
    return import_module(f"tests.contract.worlds.{game_id}")


@cache
def plays_of(game_id):
    tables = world_of(game_id).SETTINGS
    return [
        Play(GAMES[game_id], settings, Random(seed), rounds=6) for settings in tables for seed in range(4)
    ]


@pytest.mark.parametrize("promise", PROMISES)
def test_random_play_keeps_the_promise(game_id, promise):
    for play in plays_of(game_id):
        promise(play)


def test_two_worlds_look_the_same_until_a_rightful_reveal(game_id):
    random = Random(0)
    assert sum(compare_worlds(play, world_of(game_id), random) for play in plays_of(game_id)) >= 50


def test_resolved_settings_resolve_to_themselves(game_id):
    game = GAMES[game_id]
    for settings in (*world_of(game_id).SETTINGS, *game.presets.values()):
        stored = game.settings_type.model_validate_json(orjson.dumps(settings)).model_dump_json()
        assert game.settings_type.model_validate_json(stored).model_dump_json() == stored


def test_the_default_is_ranked_without_a_coach_and_practice_is_the_reverse(game_id):
    game = GAMES[game_id]
    default, practice = rules_for(game, {}).plan, rules_for(game, {"practice": True}).plan
    assert (default.board, default.coached) == (game.ranking.boards[0], False)
    assert (practice.board, practice.coached) == (None, True)
