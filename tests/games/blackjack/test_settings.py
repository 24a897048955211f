import pytest
from pydantic import ValidationError

from tests.games.blackjack.table import GAME, rules_of, settings_of


@pytest.mark.parametrize(
    ("settings", "board"),
    [
        ({}, "default"),
        ({"preset": "casino", "rules": {"decks": 6, "blackjack_pays": "3:2"}}, "default"),
        ({"practice": True}, None),
        ({"rules": {"penetration": 0.5}}, None),
        ({"preset": "classic"}, None),
    ],
)
def test_only_the_default_table_is_ranked_and_only_practice_is_coached(settings, board):
    plan = rules_of(**settings).plan
    assert (plan.board, plan.coached) == (board, "practice" in settings)


def test_rules_override_the_preset_and_survive_being_stored():
    settings = settings_of(preset="maverick", rules={"decks": 3})
    assert (settings.house.decks, settings.house.dealer_flips_coin, settings.rules.max_hands) == (3, True, 1)
    assert GAME.settings_type.model_validate_json(settings.model_dump_json()) == settings


@pytest.mark.parametrize(
    "settings",
    [
        {"preset": "vegas"},
        {"count_cards": True},
        {"rules": {"decks": 0}},
        {"rules": {"decks": 9}},
        {"rules": {"decks": True}},
        {"rules": {"max_hands": 5}},
        {"rules": {"blackjack_pays": 2}},
        {"rules": {"blackjack_pays": [1.5]}},
        {"rules": {"penetration": 0.95}},
        {"rules": {"jokers": 2}},
    ],
)
def test_rules_that_are_not_offered_are_refused(settings):
    with pytest.raises(ValidationError):
        settings_of(**settings)
