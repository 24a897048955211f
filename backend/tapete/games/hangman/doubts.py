"""Looks over a first reading for whatever a person could have meant otherwise. Nothing here changes it."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from tapete.games.hangman.anki import TAG
from tapete.games.hangman.choices import Doubt, ReadingChoices, Separator, doubt
from tapete.games.hangman.columns import HYPHEN, LOOSE_DASH, SPACED_DASH, SPACES, Row, is_series
from tapete.games.hangman.headers import names_a_column

LAST_BRACKETS = re.compile(r"(?<=\S)\s*[(\[]([^()\[\]]+)[)\]]\s*$")

_TITLE = re.compile(
    r"\b(words|list|vocab(ulary|ulario)?|spelling|unit|week|lesson|chapter|terms|homework|quiz|test"
    r"|palabras|lista|tema|unidad|semana|lecci[oó]n|dictado|repaso|ortograf[ií]a|glos+ar(y|io))\b",
    re.IGNORECASE,
)
# Titles of one word. In the plural these are seldom words to learn, unless among their like.
_TOPIC = re.compile(
    r"(animal|colou?r|fruit|vegetable|number|month|season|sport|job|planet|shape|verb|noun|adjective"
    r"|fruta|verdura|n[uú]mero|deporte|planeta|verbo|sustantivo|adjetivo|alimento)s"
    r"|countries|(animal|color|mes|estacion|profesion|pa[ií]s)es",
    re.IGNORECASE,
)
# Signs left inside a word, the share of the words that must have one for a doubt, and the way to cut there.
_LEFT_OVER = (
    (SPACED_DASH, 0, ReadingChoices(separator="dash")),
    (LOOSE_DASH, 0, ReadingChoices(separator="dash")),
    (re.compile(r":\s*\S"), 0, ReadingChoices(separator="colon")),
    (re.compile(r";\s*\S"), 0, ReadingChoices(separator="semicolon")),
    (re.compile(r"\S\s*\t\s*\S"), 0, ReadingChoices(separator="tab")),
    (re.compile(r"//"), 0, ReadingChoices(separator="other", sign="//")),
    (SPACES, 0.5, ReadingChoices(separator="spaces")),
    (re.compile(r",\s*\S"), 0.4, ReadingChoices(separator="comma")),
    (re.compile(r"/"), 0.6, ReadingChoices(separator="other", sign="/")),
    (re.compile(r"\w{4}\. \w"), 0.7, ReadingChoices(separator="other", sign=". ")),
    (re.compile(r"(\.\.\.|…)\s*\w"), 0.6, ReadingChoices(separator="other", sign="...")),
    (HYPHEN, 0.7, ReadingChoices(separator="dash")),
)


class Line(NamedTuple):
    """A row that is played, with its word and clue as they were typed."""

    row: Row
    word: str
    clue: str
    marked: bool  # With a number, a letter or a bullet.


def separator_doubts(lines: Sequence[Line], separator: Separator) -> Iterator[Doubt]:
    cut = [line.row.text for line in lines if line.clue]
    typed_comma = separator == "comma" and all(", " in text[text.find(",") :][:2] for text in cut)
    loose_dash = separator == "dash" and not any(SPACED_DASH.search(text.expandtabs()) for text in cut)
    if cut and (typed_comma or loose_dash or separator == "other"):
        detail = "{} is read as a word and its clue, but may be one phrase."
        yield doubt("separator", detail, cut[0], ReadingChoices(separator="none"))

    bare = [line for line in lines if not line.clue]
    for sign, share, instead in _LEFT_OVER:
        having = [line for line in bare if sign.search(line.word[:300])]
        if len(having) > share * len(lines) and (share < 0.6 or len(lines) > 1):
            detail = "{} is played as one phrase, but may be a word and its clue."
            yield doubt("sign_in_words", detail, having[0].word, instead if separator == "none" else None)
            return
    lengths = [len(line.word.split()) for line in bare]
    alternating = all(long > short <= 2 for short, long in zip(lengths[::2], lengths[1::2], strict=False))
    if not cut and len(lengths) >= 4 and alternating and sum(lengths[1::2]) > len(lengths):
        detail = "{} is played as a phrase, but may be the clue of the line before."
        yield doubt("sign_in_words", detail, bare[1].word, ReadingChoices(separator="line"))


def series_doubts(lines: Sequence[Line], sign: str) -> Iterator[Doubt]:
    for line in lines:
        if is_series(line.row.text if sign else line.word, sign or ",") and (sign or not line.clue):
            instead = ReadingChoices(separator=None if sign else "comma", every_cell=True)
            yield doubt("several_words", "{} may be several words to play.", line.row.text, instead)
            return


def bracket_doubts(lines: Sequence[Line]) -> Iterator[Doubt]:
    having = [line for line in lines if LAST_BRACKETS.search(line.word[:300])]
    if len(having) * 2 > len(lines) or any(not line.clue for line in having):
        detail = "What is in brackets in {} has to be guessed too, but may be a clue."
        yield doubt("brackets", detail, having[0].word, ReadingChoices(bracket_clues=True))


def title_doubts(lines: Sequence[Line], rows_before: int) -> Iterator[Doubt]:
    """Whether the first line that is played stands out from the rest."""
    if len(lines) < 2:
        return
    first, *rest = lines

    def all_others(test: Callable[[Line], object]) -> bool:
        return len(rest) > 1 and all(map(test, rest))

    words = first.word.split()
    capital = words[0][0].isupper()
    stands_out = (
        (first.word.rstrip().endswith(":") and not first.clue)
        or (not first.marked and all(line.marked for line in rest))
        or (not first.clue and all_others(lambda line: line.clue))
        or (not first.clue and len(words) > 1 and _TITLE.search(first.word))
        or (not first.clue and _is_topic(first) and all_others(lambda line: not _is_topic(line)))
        or names_a_column(first.row)
        or (capital and all_others(lambda line: line.word.lstrip()[0].islower()))
        or (capital and not first.clue and len(words) > 1 and all_others(lambda line: not _is_phrase(line)))
        or (first.word.isupper() and all_others(lambda line: not line.word.isupper()))
        or (rest[0].row.line > first.row.line + 1 and not first.clue and _unbroken(rest))
    )
    if stands_out and not first.marked:
        detail = "{} is played, but may be a title or the names of the columns."
        yield doubt("title", detail, first.row.text, ReadingChoices(skip_rows=rows_before + 1))


def content_doubts(lines: Sequence[Line]) -> Iterator[Doubt]:
    mostly_marked = sum(line.marked for line in lines) * 2 > len(lines)
    for line in lines[1:]:
        if not line.clue and (line.word.rstrip().endswith(":") or (mostly_marked and not line.marked)):
            yield doubt("headings", "{} is played, but may be a heading. If so, delete it.", line.row.text)
            break
    for line in lines:
        if TAG.search(line.clue) or "&nbsp;" in line.clue or "[sound:" in line.clue:
            detail = "The clue {} is shown with its HTML. To drop that, begin the list with #html:true."
            yield doubt("markup", detail, line.clue)
            break


def _is_topic(line: Line) -> bool:
    return bool(_TOPIC.fullmatch(line.word.strip()))


def _is_phrase(line: Line) -> bool:
    return len(line.word.split()) > 1


def _unbroken(lines: Sequence[Line]) -> bool:
    return len(lines) > 1 and all(one.row.line + 1 == other.row.line for one, other in pairwise(lines))
