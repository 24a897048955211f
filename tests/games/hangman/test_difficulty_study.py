from datetime import date

import pytest

from tapete.engine.game import Occasion
from tapete.games.hangman import lists
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.settings import HangmanSettings


@pytest.mark.parametrize("category", ["animals", "local"])
def test_given_its_study_a_difficulty_is_chosen_without_the_solver(category, tmp_path, monkeypatch):
    file = tmp_path / "words.txt"
    file.write_text("cat\nbat\nhat\nrat\nmat\notter")
    settings = HangmanSettings(category=category, difficulty="hard")
    worker = Hangman(file)
    study = worker.study(worker.study_name(settings))
    expected = worker.library.choose("en", category, "hard").entries

    lists.built_in.cache_clear()
    monkeypatch.setattr(lists, "misses_on_each", None)
    rules = Hangman(file).rules(settings, Occasion(date(2030, 1, 16), study=study))
    assert rules.dealer.words.entries == expected != ()
