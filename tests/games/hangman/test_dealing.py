import logging
from collections import Counter
from datetime import timedelta
from random import Random

import orjson
import pytest

from tapete.engine.game import Occasion
from tapete.engine.refusals import Malformed
from tapete.engine.waits import Over
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.lists import WordList, built_in, sections
from tapete.games.hangman.reader import Entry
from tapete.games.hangman.shuffle import shuffled_place
from tests.games.hangman.table import TODAY, Player, Table

DAY = timedelta(days=1)


@pytest.mark.parametrize("size", [1, 2, 3, 64, 65, 1000])
def test_a_shuffle_is_a_permutation(size):
    assert sorted(shuffled_place(b"key", place, size) for place in range(size)) == list(range(size))


def test_every_order_of_a_short_list_is_about_as_likely():
    orders = Counter(tuple(shuffled_place(b"%d" % key, place, 3) for place in range(2)) for key in range(600))
    assert len(orders) == 6
    assert all(70 < count < 130 for count in orders.values())


def test_no_word_repeats_until_the_list_is_used_up():
    animals = sorted(entry.word for entry in sections("es")["animals"])
    table = Table(language="es", category="animals")
    first, second = table.words(len(animals)), table.words(len(animals))
    assert sorted(first) == sorted(second) == animals
    assert first != second


def test_a_word_never_follows_itself():
    assert Table(words="cat\ndog").words(40) in (["CAT", "DOG"] * 20, ["DOG", "CAT"] * 20)


def test_the_state_stays_small():
    table = Table()
    table.words(300)
    assert len(orjson.dumps(table.state)) < 300


def test_a_game_session_plays_on_when_its_list_changes_or_goes(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("uno\ndos\ntres\ncuatro")
    table = Table(game=Hangman(path), category="local")
    table.words(3)
    in_play = table.state.word

    path.write_text("cinco\nseis")
    table.rules = Table(game=Hangman(path), category="local").rules
    played = table.words(3)
    assert (played[0], set(played[1:])) == (in_play, {"CINCO", "SEIS"})

    table.rules = Hangman().rules(table.game.settings_type(category="local"), Occasion(TODAY))
    assert table.words(2)[1] in {entry.word for entry in built_in("en").entries}


def test_a_ranked_word_with_no_guess_is_spared_and_comes_next():
    player = Player()
    first = Table(player)
    first.leave()
    assert (first.results, first.view.word) == ([], None)
    second = Table(player)
    second.leave()
    third = Table(player)
    assert first.state.word == second.state.word == third.state.word
    third.solve()
    assert Table(player).state.word != first.state.word


@pytest.mark.parametrize(
    "move", [{"type": "guess_letter", "letter": "E"}, {"type": "hint"}, {"type": "guess_word", "word": "zz"}]
)
def test_a_word_begun_is_lost_on_leaving_and_does_not_come_back(move):
    player = Player()
    table = Table(player)
    table.act(**move)
    table.leave()
    assert [result.outcome for result in table.results] == ["lost"]
    assert Table(player).state.word != table.state.word


def test_opening_more_game_sessions_shows_no_other_word_to_choose_from():
    player = Player()
    assert len({Table(player).state.word for _ in range(30)}) == 1


def test_ranked_words_are_begun_in_one_order_whichever_game_sessions_play_them():
    player, random = Player(), Random(1)
    tables, begun = [Table(player)], []
    while len(begun) < 60:
        table = random.choice(tables)
        match random.choice(["open", "play", "play"]):
            case "open":
                tables.append(Table(player))
            case _ if table.view.outcome:
                table.act("next")
            case _ if table.view.marks:
                table.solve()
            case _:
                begun.append(table.guess("E").state.word)
    assert begun == Table(Player()).words(60)


def test_a_word_learned_at_one_table_wins_nothing_at_another():
    player = Player()
    first, second = Table(player), Table(player)
    first.act("give_up")
    second.act("guess_word", word=first.view.word)
    assert [event.type for event in second.events] == ["word_replaced", "word_guessed"]
    assert (second.view.outcome, second.view.misses_left, second.view.number) == (None, 5, 1)
    assert second.events[0].length == len(second.view.pattern)


def test_a_word_on_the_table_stands_when_the_ranked_list_changes():
    table = Table()
    word = table.state.word
    table.rules.dealer.words = WordList("en", (Entry("CAT"),))
    assert table.words(2) == [word, "CAT"]


def test_a_player_meets_no_ranked_word_twice_across_game_sessions():
    player = Player()
    words = [word for _ in range(100) for word in Table(player).words(5)]
    assert len(set(words)) == 500


def test_a_spared_word_waits_in_its_own_language():
    player = Player()
    english = Table(player)
    english.leave()
    assert Table(player, language="es").state.word != english.state.word
    assert Table(player).state.word == english.state.word


def daily_word(player=None, **more):
    return Table(player, mode="daily", **more).state.word


def test_the_daily_word_depends_on_the_date_the_language_and_the_servers_key():
    word = daily_word(Player(1))
    assert daily_word(Player(2)) == word
    assert word not in (daily_word(today=TODAY + DAY), daily_word(language="es"), daily_word(key=b"other"))


def test_the_daily_word_is_one_try_kept_secret_for_the_day():
    table = Table(mode="daily").solve()
    assert table.rules.waits_for(table.state) == Over()
    assert table.offers == {}
    assert table.rules.plan.once == "hangman-daily-en-2031-03-30"
    assert table.rules.plan.secret_until == "2031-03-31"


def test_the_daily_streak_grows_day_by_day_and_ends_with_a_loss_or_a_gap():
    player = Player()

    def play(day, won=True):
        table = Table(player, mode="daily", today=TODAY + day * DAY)
        table.solve() if won else table.act("give_up")
        assert table.results[0].peaks == {"daily_streak": table.view.daily.streak}
        return table.view.daily.streak

    assert [play(0), play(1), play(2), play(3, won=False), play(4), play(6), play(7)] == [1, 2, 3, 0, 1, 1, 2]


def test_an_old_daily_word_that_expires_late_leaves_the_streak_alone():
    player = Player()
    old = Table(player, mode="daily").guess("E")
    Table(player, mode="daily", today=TODAY + DAY).solve()
    old.leave()
    assert Table(player, mode="daily", today=TODAY + 2 * DAY).view.daily.streak == 1


def test_a_challenge_deals_everyone_the_makers_words_in_order_and_ends():
    for seed in range(3):
        table = Table(Player(seed), words="uno;first\ndos\ntres", challenge=True)
        assert (table.view.clue, table.view.total) == ("first", 3)
        assert table.words(3) == ["UNO", "DOS", "TRES"]
        assert table.rules.waits_for(table.state) == Over()


def test_a_challenge_needs_words():
    with pytest.raises(Malformed, match="words"):
        Table(challenge=True)


def test_the_servers_own_list_is_a_category_and_nothing_else(tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes("Palabra;Pista\r\nzarigüeya;un marsupial\r\n".encode("cp1252"))
    game = Hangman(path)
    local = Table(game=game, language="es", category="local")
    assert (local.state.word, local.view.clue) == ("ZARIGÜEYA", "un marsupial")
    for settings in ({}, {"mode": "daily"}):
        assert Table(game=game, language="es", **settings).rules.dealer.words == built_in("es")


@pytest.mark.parametrize("content", [None, b"", b"123", b"PK\x03\x04"])
def test_a_missing_or_useless_words_file_is_a_warning(tmp_path, caplog, content):
    path = tmp_path / "words.txt"
    if content is not None:
        path.write_bytes(content)
    with caplog.at_level(logging.WARNING):
        game = Hangman(path)
    assert "words.txt" in caplog.text
    assert Table(game=game).solve().view.outcome == "won"
    with pytest.raises(Malformed, match="no words of that category"):
        Table(game=game, category="local")
