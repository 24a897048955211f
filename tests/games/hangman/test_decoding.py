from random import Random

import pytest

from tapete.engine.refusals import Malformed, TooLarge
from tapete.games.hangman.checking import check_list
from tapete.games.hangman.lists import built_in
from tapete.games.hangman.reader import OWN_LIMITS

SPANISH = [entry.word for entry in built_in("es").entries]
ACCENTED = [word for word in SPANISH if not word.isascii()]


def doubtful(checked):
    quoted = (doubt.example.split(" / ") for doubt in checked.doubts if doubt.code == "encoding")
    return tuple(next(quoted, ()))


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_a_list_of_ordinary_length_reads_in_every_documented_encoding(encoding):
    random = Random(1)
    for ending in ("\n", "\r\n", "\r") * 10:
        words = [random.choice(ACCENTED), *random.sample(SPANISH, random.randint(4, 30))]
        text = random.choice((str.lower, str.upper, str.title))(ending.join(words))
        assert check_list(text.encode(encoding)).source == text


def test_utf_8_is_never_taken_for_anything_else_however_short():
    for text in (*ACCENTED, "ñ", "¿a?", "año 🎉", "#coding: latin-1\nniño"):
        checked = check_list(text.encode())
        assert (checked.source, doubtful(checked)) == (text, ())


def test_an_accent_on_the_last_line_of_a_long_file_counts():
    text = "cat;" + "a pet " * 7 + "\n"
    assert check_list((text * 1990 + "niño").encode("cp1252")).entries[-1].word == "NIÑO"


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        ("año".encode("cp1252"), ("año",)),
        ("gato\nniño\ncanción\ncafé\naño".encode("mac_roman"), ("ni–o", "canci—n", "cafŽ")),
        ("año\n".encode() + "niño\n".encode("cp1252"), ("año", "ni\ufffdo")),
        ("año".encode("utf-16"), ()),
        ("cat\ndog\nbird".encode("utf-16-le"), ()),
    ],
)
def test_the_check_shows_what_rests_on_a_guess(data, shown):
    assert doubtful(check_list(data)) == shown


def test_a_file_that_is_too_large_or_not_text_is_refused():
    with pytest.raises(TooLarge):
        check_list(b"a" * (OWN_LIMITS.bytes + 1))
    old_office, picture = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(16), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
    for data in (b"PK\x03\x04xl/workbook", b"%PDF-1.7", b"{\\rtf1 cat}", old_office, picture):
        with pytest.raises(Malformed, match="not plain text"):
            check_list(data)
