import pytest

from tapete.engine.refusals import NotNow
from tapete.games.hangman.coach import LetterOdds
from tapete.games.hangman.lists import built_in
from tests.games.hangman.table import Player, Table


def table_with(word, words, **settings):
    tables = (Table(Player(seed), words=words, **settings) for seed in range(100))
    return next(table for table in tables if table.state.word == word)


def test_advice_counts_the_words_that_fit_and_gives_each_letters_odds():
    advice = table_with("CAT", "cat\ncap\ncar\nrat\nhorse").advice()
    assert advice.words_possible == 4
    assert advice.letters[:2] == (LetterOdds("A", 1), LetterOdds("C", 0.75))


def test_a_found_letter_is_in_no_other_place_and_a_missed_one_is_nowhere():
    table = table_with("BAKE", "bake\nbabe\nbare\nbase\ncake").guess("BS")
    assert table.advice().words_possible == 2
    assert {letter.letter for letter in table.advice().letters} == set("AEKR")


def test_a_wrong_word_is_ruled_out():
    table = table_with("CAT", "cat\ndog")
    table.act("guess_word", word="dog")
    assert table.advice().words_possible == 1


def test_a_shown_accent_rules_out_words_without_it():
    table = table_with("PAPÁ", "papá\nmapa\ncapa", language="es").guess("A")
    assert table.advice().words_possible == 1


def test_advice_is_the_same_whichever_word_hides_behind_the_pattern():
    words = "cat\nbad\nman\nsun"
    assert len({table_with(word, words).guess("AZ").advice() for word in ("CAT", "BAD", "MAN")}) == 1


def test_there_is_no_advice_on_a_finished_word():
    with pytest.raises(NotNow):
        Table(words="cat").solve().advice()


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_words_difficulty_is_what_following_the_advice_costs(language):
    table = Table(language=language, practice=True)
    for _ in range(25):
        while not table.view.outcome:
            table.guess(table.advice().letters[0].letter)
        assert table.state.misses == min(6, built_in(language).solver_misses(table.view.word))
        table.act("next")
