"""Which of a list's first rows are titles and column names, and which columns hold words and clues."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tapete.games.hangman.choices import MAX_COLUMNS, Doubt, ReadingChoices, doubt
from tapete.games.hangman.columns import Row
from tapete.games.hangman.letters import folded, spelled

_WORD = re.compile(
    r"((VOCAB|VOCABULARY|SPELLING|KEY|TARGET|ENGLISH|SPANISH) ?)?"
    r"(WORD|PHRASE|TERM|ANSWER|PALABRA|FRASE|TERMINO|RESPUESTA)S?(( O | OR |/)(PHRASE|FRASE)S?)?"
    r"|VOCAB(ULAR(Y|IO))?"
)
_CLUE = re.compile(
    r"(CLUE|HINT|DEFINITION|MEANING|DESCRIPTION|TRANSLATION|QUESTION|PISTA|AYUDA|SIGNIFICADO|PREGUNTA)S?"
    r"|(DEFINICION|DESCRIPCION|TRADUCCION)(ES)?"
)
_PLAIN_WORD = re.compile(r"(WORD|PALABRA)S?(( O | OR |/)\w+)?")
_PLAIN_CLUE = re.compile("(CLUE|HINT|PISTA)S?")
_OPPOSITES = re.compile("(ANSWER|RESPUESTA)S?")  # With "question", a pair that a list may well hold.
_SIDE = re.compile(
    "FRONT|BACK|ANVERSO|REVERSO|ENGLISH|SPANISH|FRENCH|GERMAN|ITALIAN|PORTUGUESE|LATIN"
    "|INGLES|ESPANOL|CASTELLANO|FRANCES|FRANCAIS|ALEMAN|DEUTSCH|ITALIANO|PORTUGUES|CATALAN?"
)
_EXTRA = re.compile(
    r"(N|NO|NUM|NUMBER|NUMERO|ID|UNIT|UNIDAD|WEEK|SEMANA|CHAPTER|CAPITULO|LESSON|LECCION|TEMA|TOPIC|LEVEL|NIVEL"
    r"|PAGE|PAGINA|CATEGORY|CATEGORIA|TYPE|TIPO|TAG|NOTE|NOTA|EXAMPLE|EJEMPLO|SENTENCE|EXAMPLE SENTENCE"
    r"|PART OF SPEECH|POS|GENDER|GENERO|DIFFICULTY|DIFICULTAD|PRONUNCIATION|PRONUNCIACION|DATE|FECHA)S?"
)
_OTHER = re.compile(
    r"(NAME|NOMBRE|COUNTRY|PAIS|CAPITAL|VERB|VERBO|INFINITIVE|INFINITIVO|NOUN|ADJECTIVE|ADJETIVO|OPPOSITE"
    r"|SYNONYM|SINONIMO|ANTONYM|ANTONIMO|SINGULAR|PLURAL|CONCEPT|CONCEPTO|ITEM|COLUMN ?\w|COLUMNA ?\w)S?"
)
_NAMES = (_WORD, _CLUE, _SIDE, _EXTRA, _OTHER)
_ASIDE = re.compile(r"\([^()]*\)|[:*#.°]")
_MAX_TITLE_ROWS = 10


@dataclass(frozen=True)
class Layout:
    skip: int  # The header, and any titles above it.
    word: int
    clue: int | None
    named: bool = False  # Whether a header says which columns they are.
    doubts: tuple[Doubt, ...] = ()


def layout_of(rows: Sequence[Row], choices: ReadingChoices, items: Collection[int]) -> Layout:
    """The rows' cells have lost their list markers. `items` are the lines of a marked list, not a table."""
    skip, doubts = _header(rows, items) if choices.skip_rows is None else (choices.skip_rows, [])
    labels = _labels(rows[skip - 1]) if 0 < skip <= len(rows) else []
    body = rows[skip:]
    filled = Counter(
        column for row in body for column, cell in enumerate(row.cells[:MAX_COLUMNS]) if _has_letter(cell)
    )
    texts = sorted(filled)
    # A column that only a stray row fills, or that only letters the rows, does not hold the words.
    dense = [column for column in texts if filled[column] * 2 >= max(filled.values())]
    dense = [column for column in dense if any(len(row.cell(column).strip()) > 1 for row in body)]
    extras = _columns(labels, _EXTRA)
    words, clues = _columns(labels, _WORD), _columns(labels, _CLUE)
    word = (words or [column for column in dense if column not in extras + clues] or dense or [0])[0]
    if choices.word_column:
        word = choices.word_column - 1
    others = sorted(set(texts) - {word}, key=lambda column: (column in extras, column < word, column))
    # With no text beside the words, a clue may still be a number: "seven, 7".
    following = [word + 1] if not labels and any(row.cell(word + 1).strip() for row in body) else []
    clue = next((column for column in (*clues, *others, *following) if column != word), None)
    if choices.clue_column is not None:
        clue = choices.clue_column - 1 if choices.clue_column else None

    plain = bool(_columns(labels, _PLAIN_WORD) and _columns(labels, _PLAIN_CLUE))
    named = word in words and clue in clues
    chosen = choices.clue_column is not None and (choices.word_column or word in words)
    if body and not (plain or chosen or choices.every_cell):
        example = (rows[skip - 1] if labels else max(body[:50], key=lambda row: len(row.cells))).text
        if len(texts) > 2 or clue in extras or _has_spare_numbers(body, word, clue):
            doubts.append(
                doubt("columns", "There are more columns than a word and a clue, as in {}.", example)
            )
        elif (
            clue is not None
            and not (named or choices.word_column or items)
            and _looks_swapped(body, word, clue)
        ):
            swapped = ReadingChoices(word_column=clue + 1, clue_column=word + 1)
            doubts.append(
                doubt("columns", "The clues may come before the words, as in {}.", example, swapped)
            )
    return Layout(skip, word, clue, named, tuple(doubts))


def _header(rows: Sequence[Row], items: Collection[int]) -> tuple[int, list[Doubt]]:
    """How many rows are skipped."""

    def skipping(number: int, sure: bool) -> tuple[int, list[Doubt]]:
        detail = "{} is taken for a heading, and is not played."
        unsure = doubt("header", detail, rows[number].text, ReadingChoices(skip_rows=0))
        return number + 1, [] if sure else [unsure]

    full_rows = 0  # Above the one in hand. A title has one cell, or perhaps a comma.
    for number, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        labels = _labels(row)
        names = [label for label in labels if label]
        words, clues = _columns(labels, _WORD), _columns(labels, _CLUE)
        if row.line in items and not (_columns(labels, _PLAIN_WORD) and _columns(labels, _PLAIN_CLUE)):
            break
        if words and clues:
            weak = words == _columns(labels, _OPPOSITES)
            if not (weak and full_rows):
                return skipping(number, not weak and full_rows < 2)
        elif not full_rows and number + 1 < len(rows):
            known = [label for label in names if any(name.fullmatch(label) for name in _NAMES)]
            if len(names) == 1 and words and (number == 0 or len(row.cells) > 1):
                return skipping(number, bool(_columns(labels, _PLAIN_WORD)) or row.text.strip()[-1] in "sS:")
            # Two names for the word are a translation, as in "word, palabra".
            if len(names) > 1 and len(words) < 2 and (len(known) * 3 >= len(names) * 2 or clues[:1] > [0]):
                return skipping(number, len(words) == 1 and len(names) == 1 + len(_columns(labels, _EXTRA)))
        full_rows += len(names) > 1
    return 0, []


def names_a_column(row: Row) -> bool:
    labels = _labels(row)
    return sum(map(bool, labels)) > 1 and any(
        _columns(labels, name) for name in (_WORD, _CLUE, _SIDE, _EXTRA)
    )


def _labels(row: Row) -> list[str]:
    return [folded(spelled(_ASIDE.sub("", cell[:200])), "en") for cell in row.cells[:MAX_COLUMNS]]


def _columns(labels: Sequence[str], name: re.Pattern[str]) -> list[int]:
    return [column for column, label in enumerate(labels) if name.fullmatch(label)]


def _has_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _has_spare_numbers(body: Sequence[Row], word: int, clue: int | None) -> bool:
    """Whether a column is left over that does more than count the rows."""
    for column in set(range(min(MAX_COLUMNS, max(len(row.cells) for row in body)))) - {word, clue}:
        cells = [cell for row in body if (cell := row.cell(column).strip())]
        if clue is not None and len(set(cells)) < len(cells):
            return True
    return False


def _looks_swapped(body: Sequence[Row], word: int, clue: int) -> bool:
    lengths = [(len(row.cell(word).split()), len(row.cell(clue).split())) for row in body]
    return sum(first >= 3 and 0 < second * 2 < first for first, second in lengths) * 2 > len(body)
