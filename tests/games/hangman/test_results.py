from tapete.games.hangman.results import Sheet, WordRecord, hardest_first, results_table, word_records


def sheet(name, *misses):
    return Sheet(name, bytes(misses), misses.count(2))


WORDS, SHEETS = ["UNO", "DOS", "TRES"], [sheet("Ana", 5, 6, 2), sheet("Luis", 5, 0), sheet("Eva")]


def test_the_hardest_words_are_those_least_often_solved_and_then_most_missed():
    assert tuple(hardest_first(word_records(WORDS, SHEETS))) == (
        WordRecord("DOS", 2, 1, 3),
        WordRecord("UNO", 2, 2, 5),
        WordRecord("TRES", 1, 1, 2),
    )


def test_the_table_says_who_finished_and_their_misses_on_each_word():
    assert list(results_table(WORDS, SHEETS)) == [
        ["name", "finished", "played", "solved", "misses", "hints", "UNO", "DOS", "TRES"],
        ["Ana", "yes", 3, 2, 13, 1, 5, 6, 2],
        ["Luis", "no", 2, 2, 5, 0, 5, 0, ""],
        ["Eva", "no", 0, 0, 0, 0, "", "", ""],
    ]
