import json

import pytest
from pydantic import ValidationError

from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings


def settings(**given):
    return HoldemSettings.model_validate_json(json.dumps(given))


def plan(**given):
    return HoldemRules(settings(**given)).plan


def test_the_defaults_are_a_ranked_solo_table_without_clock_or_coach():
    default = plan()
    assert (default.seats, default.house_bots, default.turn_seconds) == (6, 5, None)
    assert (default.board, default.coached) == ("default", False)
    assert plan(seats=6, bot_level="medium", big_blind=20) == default


@pytest.mark.parametrize(
    "change",
    [{"seats": 2}, {"bots": 4}, {"bot_level": "easy"}, {"stack": 4000}, {"ante": 1}, {"practice": True}],
)
def test_any_other_table_is_unranked(change):
    assert plan(**change).board is None


def test_a_shared_table_has_a_clock_unless_told_not_to_and_never_a_coach():
    assert (plan(bots=0).turn_seconds, plan(bots=0, turn_seconds=None).turn_seconds) == (30, None)
    assert (plan(practice=True).coached, plan(practice=True, bots=4).coached) == (True, False)


def test_one_blind_gives_the_other():
    assert (settings(big_blind=5).small_blind, settings(small_blind=50).big_blind) == (2, 100)


@pytest.mark.parametrize("given", [{}, {"seats": 3}, {"bots": 1}, {"bots": 0, "turn_seconds": None}])
def test_resolved_settings_resolve_to_themselves(given):
    resolved = settings(**given)
    assert settings(**resolved.model_dump()) == resolved


@pytest.mark.parametrize(
    "given",
    [
        {"seats": 1},
        {"seats": 10},
        {"seats": "6"},
        {"seats": True},
        {"bots": 6},
        {"stack": 0},
        {"stack": 10**9 + 1},
        {"small_blind": 0},
        {"big_blind": 2.5},
        {"small_blind": 30, "big_blind": 20},
        {"turn_seconds": 0},
        {"bot_level": "expert"},
    ],
)
def test_settings_that_cannot_be_played_are_refused(given):
    with pytest.raises(ValidationError):
        settings(**given)
