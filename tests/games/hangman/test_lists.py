from typing import get_args

import pytest

from tapete.games.hangman.letters import KEYS, keys_in
from tapete.games.hangman.lists import built_in, sections
from tapete.games.hangman.reader import FILE_LIMITS, read
from tapete.games.hangman.settings import BuiltInCategory, Difficulty
from tests.games.hangman.table import GAME

CATEGORIES = get_args(BuiltInCategory)

# Common words that the sources hold. The Spanish ones are harmless in one country and coarse in another.
UNFIT = {
    "en": "bastard bitch cock cripple kill moron murder queer rape sexy slave suicide whore",
    "es": "bicho chaqueta coger concha culo maricón paja pendejo pico pito polvo tortilla verga zorra",
}

pytestmark = pytest.mark.parametrize("language", KEYS)


def test_there_are_enough_words_and_categories(language):
    assert len(built_in(language).entries) >= 3000
    assert set(sections(language)) == {*CATEGORIES, "general"}
    assert all(len(set(sections(language)[category])) >= 50 for category in CATEGORIES)


def test_every_word_can_be_won_with_the_keys_on_offer(language):
    entries = built_in(language).entries
    assert all(set(keys_in(entry.word, language)) <= set(KEYS[language]) for entry in entries)
    assert read("\n".join(entry.word for entry in entries), FILE_LIMITS).entries == entries


def test_no_unfit_word_has_crept_in(language):
    assert not set(UNFIT[language].upper().split()) & {entry.word for entry in built_in(language).entries}


def test_the_difficulties_share_out_every_category(language):
    for category in (None, *CATEGORIES):
        parts = [GAME.library.choose(language, category, level).entries for level in get_args(Difficulty)]
        assert all(parts)
        assert sum(map(len, parts)) == len(GAME.library.choose(language, category).entries)


def test_the_solver_wins_often_enough(language):
    words = built_in(language)
    won = sum(words.solver_misses(entry.word) < 6 for entry in words.entries)
    assert won / len(words.entries) >= {"en": 0.93, "es": 0.97}[language]
