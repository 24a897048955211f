import orjson
import pytest
from pydantic import ValidationError

from tapete.engine.refusals import NotNow
from tapete.games.hangman.settings import HangmanSettings
from tests.games.hangman.table import GAME, Table


def test_hits_show_and_misses_count():
    table = Table(words="python").guess("PONXZ")
    assert table.view.pattern == ("P", None, None, None, "O", "N")
    assert table.view.misses_left == 4
    assert table.view.guessed == tuple("PONXZ")
    assert table.view.wrong_letters == ("X", "Z")
    assert table.view.word is None


@pytest.mark.parametrize(
    ("language", "word", "typed", "shown", "misses_left"),
    [
        ("es", "canción", "O", "_____Ó_", 6),
        ("es", "pingüino", "U", "____Ü___", 6),
        ("es", "año", "N", "___", 5),
        ("es", "año", "ñ", "_Ñ_", 6),
        ("es", "año", "n\u0303", "_Ñ_", 6),
        ("es", "nene", "Ñ", "____", 5),
        ("es", "bebé", "é", "_E_É", 6),
        ("es", "bebé", "e\u0301", "_E_É", 6),
        ("es", "bebé", "e", "_E_É", 6),
        ("en", "piñata", "n", "__Ñ___", 6),
        ("en", "façade", "c", "__Ç___", 6),
    ],
)
def test_accents_are_folded_when_guessing_and_shown_when_revealed(language, word, typed, shown, misses_left):
    table = Table(words=word, language=language).guess([typed])
    assert (table.shown, table.view.misses_left) == (shown, misses_left)


def test_spaces_and_punctuation_start_visible():
    assert Table(words="¿Qué tal?", language="es").shown == "¿___ ___?"


@pytest.mark.parametrize(("language", "keys"), [("en", 26), ("es", 27)])
def test_the_untried_keys_are_on_offer(language, keys):
    table = Table(language=language)
    assert len(table.offers["guess_letter"]["letter"].options) == keys
    options = table.guess("e").offers["guess_letter"]["letter"].options
    assert len(options) == keys - 1
    assert "E" not in options


@pytest.mark.parametrize("letter", ["7", "?", "P", "p", "X", "Ñ", "Ж"])
def test_a_digit_or_a_letter_already_tried_is_refused_at_no_cost(letter):
    table = Table(words="python").guess("PX")
    with pytest.raises(NotNow):
        table.guess(letter)
    assert table.view.misses_left == 5


@pytest.mark.parametrize(
    "action",
    [
        {"type": "guess_letter", "letter": ""},
        {"type": "guess_letter", "letter": "ab"},
        {"type": "guess_letter", "letter": 7},
        {"type": "guess_word", "word": " ?"},
        {"type": "guess_word", "word": "pyth0n"},
        {"type": "guess_word", "word": "<b>"},
    ],
)
def test_what_is_no_letter_or_word_is_malformed(action):
    with pytest.raises(ValidationError):
        GAME.actions.validate_json(orjson.dumps(action))


def test_the_last_letter_wins_even_on_the_last_life():
    table = Table(words="cat").guess("BDEFGCA")
    assert table.results == []
    assert table.guess("T").view.outcome == "won"
    assert [(result.outcome, result.score, result.detail["misses"]) for result in table.results] == [
        ("won", 1, 5)
    ]
    assert list(table.offers) == ["next"]


def test_the_sixth_miss_loses_and_shows_the_word():
    table = Table(words="cat").guess("ABDEFG")
    assert table.view.word is None
    table.guess("H")
    assert (table.view.outcome, table.view.word, table.shown, table.view.misses_left) == (
        "lost",
        "CAT",
        "_A_",
        0,
    )
    assert [(result.score, result.detail["gave_up"]) for result in table.results] == [(0, False)]


@pytest.mark.parametrize("guess", ["¿Qué tal, niño?", "que tal niño", " QUETALNIN\u0303O "])
def test_a_right_word_wins_however_it_is_typed(guess):
    table = Table(words="¿Qué tal, niño?", language="es")
    table.act("guess_word", word=guess)
    assert (table.view.outcome, table.shown) == ("won", "¿QUÉ TAL, NIÑO?")


def test_a_wrong_word_is_one_miss_and_reveals_nothing():
    table = Table(words="año", language="es")
    table.act("guess_word", word="ajo")
    assert (table.shown, table.view.misses_left, table.view.wrong_words) == ("___", 5, ("AJO",))


def test_n_is_not_enye_in_a_whole_word_either():
    table = Table(words="caña", language="es")
    table.act("guess_word", word="cana")
    assert table.view.outcome is None


def test_a_hint_reveals_a_letter_everywhere_for_one_miss():
    table = Table(words="banana").guess("B")
    table.act("hint")
    assert (table.shown, table.view.misses_left, table.view.wrong_letters) == ("BA_A_A", 5, ())
    assert "A" not in table.offers["guess_letter"]["letter"].options


def test_a_hint_never_takes_the_last_miss():
    table = Table(words="python").guess("ABCD")
    assert "hint" in table.offers
    assert "hint" not in table.guess("E").offers


def test_giving_up_counts_as_six_misses():
    table = Table(words="python")
    table.act("give_up")
    assert table.view.word == "PYTHON"
    assert table.results[0].detail == {
        "word": "PYTHON",
        "language": "en",
        "misses": 6,
        "hints": 0,
        "gave_up": True,
    }


def test_the_next_word_starts_clean():
    table = Table(words="cat\ndog").guess("Z")
    table.act("guess_word", word="cow")
    table.solve().act("next")
    view = table.view
    assert (table.shown, view.misses_left, view.guessed, view.wrong_words, view.word) == (
        "___",
        6,
        (),
        (),
        None,
    )
    assert (view.number, view.solved) == (2, 1)


def test_a_view_holds_nothing_of_the_hidden_letters():
    views = [Table(words=word).guess("AZ").view for word in ("cat", "bad")]
    assert views[0] == views[1]


def test_the_solvers_misses_are_told_only_afterwards():
    table = Table()
    assert table.view.solver_misses is None
    assert table.solve().view.solver_misses >= 0


@pytest.mark.parametrize(
    ("settings", "board", "coached"),
    [
        ({}, "en", False),
        ({"language": "es"}, "es", False),
        ({"practice": True}, None, True),
        ({"category": "food"}, None, True),
        ({"difficulty": "easy"}, None, True),
        ({"words": "cat"}, None, True),
        ({"mode": "daily"}, None, False),
        ({"words": "cat", "challenge": True, "practice": True}, None, False),
    ],
)
def test_only_the_default_game_is_ranked_and_it_has_no_coach(settings, board, coached):
    plan = Table(**settings).rules.plan
    assert (plan.board, plan.coached) == (board, coached)


@pytest.mark.parametrize(
    "settings",
    [
        {"mode": "daily", "practice": True},
        {"mode": "daily", "practice": True, "seed": 1},
        {"mode": "daily", "words": "cat"},
        {"mode": "daily", "category": "local"},
        {"mode": "daily", "difficulty": "easy"},
        {"words": "cat", "category": "food"},
        {"language": "fr"},
    ],
)
def test_choices_that_do_not_go_together_are_refused(settings):
    with pytest.raises(ValidationError):
        HangmanSettings(**settings)


def test_statistics_are_kept_by_language():
    english, spanish = Table(words="cat"), Table(words="año", language="es")
    english.guess("XCAT").act("next")
    english.act("give_up")
    spanish.solve()
    counts = {}
    for result in english.results + spanish.results:
        for name, count in result.counts.items():
            counts[name] = counts.get(name, 0) + count
    figures = GAME.figures(counts, {})
    assert figures["languages"] == {
        "en": {"played": 2, "won": 1, "win_rate": 0.5, "misses": 7, "average_misses": 3.5},
        "es": {"played": 1, "won": 1, "win_rate": 1, "misses": 0, "average_misses": 0},
    }
    assert (figures["average_misses"], figures["flawless"]) == (7 / 3, 1)
    assert GAME.figures({}, {})["languages"]["es"]["win_rate"] is None
