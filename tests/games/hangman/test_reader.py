import unicodedata
from random import Random

import pytest

from tapete.engine.refusals import Malformed
from tapete.games.hangman.choices import ReadingChoices
from tapete.games.hangman.decoding import decode_list
from tapete.games.hangman.letters import spelled
from tapete.games.hangman.reader import OWN_LIMITS, Entry, clean_text, read, read_playable

CLEAN = "canción\tSe canta\npingüino\n¿Qué tal?\tUn saludo, informal\naño\tDoce meses\n"
ENTRIES = (
    Entry("CANCIÓN", "Se canta"),
    Entry("PINGÜINO"),
    Entry("¿QUÉ TAL?", "Un saludo, informal"),
    Entry("AÑO", "Doce meses"),
)
CSV = 'canción,Se canta\npingüino,\n¿Qué tal?,"Un saludo, informal"\naño,Doce meses\n'


def words(text, **options):
    return [entry.word for entry in read(text, choices=ReadingChoices(**options)).entries]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_ending_gives_the_same_words(encoding, ending):
    data = CLEAN.replace("\n", ending).encode(encoding)
    assert read(decode_list(data, OWN_LIMITS.bytes).text).entries == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        unicodedata.normalize("NFD", CLEAN),
        "\n \n" + CLEAN.replace("\n", " \n\t\n\u00a0 ").replace(" tal", "   tal"),
        CLEAN + "CANCIÓN\nAño\tOtra pista",
        CLEAN.replace("canción", "\ufeffCanción\u200b"),
        CLEAN.replace("\t", ";"),
        CLEAN.replace("\t", " | "),
        CLEAN.replace("\t", ": "),
        CLEAN.replace("\t", " – "),
        CLEAN.replace("\t", " = "),
        CLEAN.replace("\t", ", "),
        CSV,
        CSV.replace("\n", ",,\n") + ",,,\n",
        CSV.replace("Un saludo, ", "Un saludo,\n"),
        "word,clue\n" + CSV,
        '"Palabra o frase","Pista (opcional)"\n' + CSV,
        "Español,Inglés\n" + CSV,
        "Cosas,Definición\n" + CSV,
        "sep=;\nPALABRA;PISTA\n" + CLEAN.replace("\t", ";"),
        "Tema 3, repaso\n\nWords\tHints\n" + CLEAN,
        "Palabras:\n" + CLEAN,
        "".join(f"{number}. {line}\n" for number, line in enumerate(CLEAN.splitlines(), 1)),
        "".join(f"• {line}\n" for line in CLEAN.splitlines()),
        "".join(f"{number}\t{line}\n" for number, line in enumerate(CLEAN.splitlines(), 1)),
        "".join(f",{line}\n" for line in CSV.splitlines()),
        "```csv\n" + CSV + "```",
        CSV.replace("Se canta", "Se\tcanta"),
        "| Word | Clue |\n|---|---|\n"
        + "".join(f"| {line} |\n" for line in CLEAN.replace("\t", "|").splitlines()),
        "n;pista;palabra;nota\n1;Se canta;canción;a\n2;;pingüino;b\n"
        "3;Un saludo, informal;¿Qué tal?;\n4;Doce meses;año;",
    ],
)
def test_lists_as_people_save_them_give_the_same_words(text):
    assert read(text).entries == ENTRIES


def test_commas_in_phrases_stay_in_them():
    assert words("Hola, ¿qué tal?") == ["HOLA, ¿QUÉ TAL?"]
    assert words("gato\nperro\nHola, amigo") == ["GATO", "PERRO", "HOLA, AMIGO"]
    assert (
        words("A mal tiempo, buena cara\nQuien mucho abarca, poco aprieta")[0] == "A MAL TIEMPO, BUENA CARA"
    )
    assert words("Hola, amigo;un saludo\nAdiós, amigo;una despedida\ngato;maúlla")[0] == "HOLA, AMIGO"


def test_a_separator_can_be_named():
    text = "Hola, amigo\nAdiós, amigo"
    assert (words(text), read(text).separator) == (["HOLA", "ADIÓS"], "comma")
    assert words(text, separator="none") == ["HOLA, AMIGO", "ADIÓS, AMIGO"]


def test_a_word_that_could_head_a_column_is_a_word_when_alone_or_further_down():
    assert words("word") == ["WORD"]
    assert words("cat\nword\nclue") == ["CAT", "WORD", "CLUE"]
    assert words("palabra;Se dice\ngato;Maúlla") == ["PALABRA", "GATO"]


def test_a_stray_quote_costs_no_other_line():
    assert words('cat,"a pet\ndog,barks\ncow,moos') == ["CAT", "DOG", "COW"]


def test_words_that_differ_by_an_accent_are_both_kept():
    assert words("papa\npapá") == ["PAPA", "PAPÁ"]


def test_each_line_left_out_has_its_number_and_reason():
    lines = [
        "gato",
        "",
        "R2D2",
        "кот",
        "¿?",
        "y",
        "a" * 61,
        "GATO",
        "perro\t" + "x" * 201,
        "=1+1",
        "ca\ufffda",
    ]
    reading = read("\n".join(lines))
    assert reading.entries == (Entry("GATO"),)
    assert [(line.line, line.reason, line.character) for line in reading.rejected] == [
        (3, "has_digit", None),
        (4, "no_key", "К"),
        (5, "no_word", None),
        (6, "too_short", None),
        (7, "too_long", None),
        (8, "duplicate", None),
        (9, "clue_too_long", None),
        (10, "no_key", "="),
        (11, "no_key", "\ufffd"),
    ]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "empty_list"),
        (" \r\n\t\n\ufeff", "empty_list"),
        (";;\n;;", "empty_list"),
        ("word,clue", "no_playable_words"),
        ("123\n456", "no_playable_words"),
        ("cat\n" * (OWN_LIMITS.words + 1), "too_many_words"),
        ("a" * (OWN_LIMITS.characters + 1), "list_too_long"),
    ],
    ids=lambda value: value[:20],
)
def test_an_empty_list_or_one_past_a_limit_is_refused_with_the_cause(text, code):
    with pytest.raises(Malformed) as refusal:
        read_playable(text)
    assert refusal.value.code == code


def test_a_pile_of_accents_is_cut_short_before_it_is_composed():
    pile = "a" + "\u0301\u0323" * 40_000
    assert len(spelled(pile)) <= 500
    assert [line.reason for line in read(pile).rejected] == ["no_key"]


def test_a_list_at_the_limit_is_read():
    assert words("word,clue\n" + "cat\n" * OWN_LIMITS.words) == ["CAT"]


def test_the_clean_text_is_plain_where_it_can_be():
    assert clean_text(ENTRIES[:2]) == "CANCIÓN\tSe canta\nPINGÜINO"


def test_the_clean_text_of_any_list_reads_back_the_same():
    random = Random(5)
    parts = [
        *'\n\n\n\t,;:"| -=1.',
        ", ",
        " - ",
        "word",
        "clue",
        "pista",
        "año",
        "gato",
        "sep=",
        *("**", "a) ", "1 ", "2 ", "(", ")", "//", "#", "{{c1::", "}}", "[sound:a]", "<b>", "œ", "o"),
        "\0",
        "ß",
        "\u0301",
    ]
    checked = 0
    for _ in range(900):
        try:
            entries = read_playable("".join(random.choices(parts, k=random.randint(1, 16)))).entries
        except Malformed:
            continue
        checked += 1
        assert read(clean_text(entries)).entries == entries
    assert checked > 150
