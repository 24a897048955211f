"""Lists as teachers have them. Each is read rightly, or raises a doubt whose other reading is right."""

import io
import zipfile
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

from tapete.engine.refusals import TooLarge
from tapete.games.hangman.checking import check_list
from tapete.games.hangman.choices import ReadingChoices
from tapete.games.hangman.reader import read
from tapete.workbook import MAX_UNPACKED_BYTES

BARE = "WINDOW|DOOR|ROOF"
CLUED = "WINDOW=lets light in|DOOR=opens|ROOF=on top"
SPANISH = "VENTANA=window|PUERTA=door|TECHO=roof"
FRUIT = "APPLE|BANANA|CHERRY|GRAPE|LEMON"
ITEMS = [("window", "lets light in"), ("door", "opens"), ("roof", "on top")]
MARKERS = [
    *([f.format(n) for n in (1, 2, 3)] for f in ("{}. ", "{}.", "{}) ", "({}) ", "{} ", "{}\t", "{}.\t")),
    *([f.format(n) for n in (9, 10, 11)] for f in ("{} - ", "{}- ", "{}-", "{}: ", "{}.- ", "#{} ", "1.{} ")),
    *([f.format(n) for n in "abc"] for f in ("{}) ", "{}. ", "({}) ", "{}.\t", "{})\t", "{}.- ", "{} - ")),
    ["A. ", "B. ", "C. "],
    ["k. ", "l. ", "m. "],
    ["[a] ", "[b] ", "[c] "],
    ["1/ ", "2/ ", "3/ "],
    ["1] ", "2] ", "3] "],
    ["IV. ", "V. ", "VI. "],
    *([bullet] * 3 for bullet in ("» ", "~ ", "Ø ", "ü\t", "v\t")),
    ["i. ", "ii. ", "iii. "],
    ["I) ", "II) ", "III) "],
    ["1º ", "2º ", "3º "],
    ["1. ", "   a. ", "   b. "],
    *([bullet] * 3 for bullet in ("", "- ", "-", "* ", "•", "•\t", "◦ ", "➢ ", "✓ ", "☐ ", "– ", "— ")),
    *([bullet] * 3 for bullet in ("\uf0a7\t", "o\t", "- [ ] ", "  + ", "→ ", "⭐ ", "\t- ")),
]


def data_of(source):
    file = Path(__file__).parent / "lists" / source
    return file.read_bytes() if source.endswith((".txt", ".csv", ".xlsx")) else source.encode()


def played(checked):
    assert read(checked.text).entries == checked.entries
    return "|".join(f"{e.word}={e.clue}" if e.clue else e.word for e in checked.entries)


@pytest.mark.parametrize("markers", MARKERS, ids=lambda markers: ascii(markers[0]))
def test_a_marked_list_with_or_without_clues_raises_no_doubt(markers):
    for sign in (None, " - ", " – ", " — ", " -- ", "\u00a0− ", " － ", " ⸺ ", "\t", ": ", "; "):
        lines = (m + (f"{w}{sign}{c}" if sign else w) for m, (w, c) in zip(markers, ITEMS, strict=True))
        checked = check_list("\n".join(lines).encode())
        assert (played(checked), checked.doubts) == (CLUED if sign else BARE, ()), sign


@pytest.mark.parametrize(
    ("source", "right"),
    [
        ("word-numbers.txt", CLUED),
        ("numbered-dash-clue.txt", CLUED),
        ("lettered.txt", BARE),
        ("numbered-space.txt", BARE),
        ("docs-bullets.txt", BARE),
        ("word-bullets.txt", BARE),
        ("id-column-no-clue.csv", BARE),
        ("anki-deck-columns.txt", SPANISH),
        ("anki-html-tags.txt", "VENTANA=lets light in|PUERTA=door gate|TECHO=roof"),
        ("anki-cloze.txt", "VENTANA=window|PUERTA=door"),
        ("workbook.xlsx", "WINDOW=lets light in|DOOR=opens"),
        ("markdown-bold.txt", "WINDOW=lets light in|DOOR=opens"),
        ("one-line-commas.txt", FRUIT),
        ("one-line-commas-tight.txt", FRUIT),
        ("opposites.csv", "HOT=cold|BIG=small|UP=down|QUESTION=answer|DAY=night|OPEN=closed"),
        ("ligatures.txt", "COEUR=heart|SOEUR=sister|ENCYCLOPAEDIA|GROSS=big|STRASSE=street"),
        ("title-line.txt", "WINDOW|DOOR"),
        ("ice cream\nwell-known\ndon't\nT-shirt\nE. coli", "ICE CREAM|WELL-KNOWN|DON'T|T-SHIRT|E. COLI"),
        ("Monday\nTuesday\nWednesday", "MONDAY|TUESDAY|WEDNESDAY"),
        ("front\nback\nquestion\nanswer", "FRONT|BACK|QUESTION|ANSWER"),
        ("a\tun\nan apple\tuna manzana\no sea\tthat is", "AN APPLE=una manzana|O SEA=that is"),
        ("window\ndoor - opens\nroof\nwall\nfloor", "WINDOW|DOOR=opens|ROOF|WALL|FLOOR"),
        ("actor, actriz - actor\nrey, reina - monarch", "ACTOR, ACTRIZ=actor|REY, REINA=monarch"),
        ("window - glass, in a wall; clear\ndoor - in - out", "WINDOW=glass, in a wall; clear|DOOR=in - out"),
        ("window,lets light in, and air\ndoor,opens", "WINDOW=lets light in, and air|DOOR=opens"),
        ("window; glass; lets light in\ndoor; opens", "WINDOW=glass; lets light in|DOOR=opens"),
        ("seven,7\neight,8", "SEVEN=7|EIGHT=8"),
        ("cat\t1. a pet\ndog\t- barks", "CAT=1. a pet|DOG=- barks"),
        ("Clue,Word\nlets light in,window\nopens,door\non top,roof", CLUED),
        ("word,clue,notes\nwindow,lets light in,a\ndoor,opens,b\nroof,on top,", CLUED),
        ("No.\tWord\tClue\n1.\twindow\tlets light in\n2.\tdoor\topens\n3.\troof\ton top", CLUED),
        ("Term,Definition\nwindow,lets light in\ndoor,opens\nroof,on top", CLUED),
        ("Unit 3,,\n,,\nWord,Clue,\nwindow,lets light in,\ndoor,opens,\nroof,on top,", CLUED),
        ("- **window:** lets light in\n- *door*: opens\n- `roof`: on top", CLUED),
        ("ventana\twindow;puerta\tdoor;techo\troof;", SPANISH),
        ("ventana,window;puerta,door;techo,roof", SPANISH),
        ("ventana - window; puerta - door; techo - roof", SPANISH),
        ("1. apple\t4. grape\n2. banana\t5. lemon\n3. cherry", FRUIT),
        ("1) window, 2) door, 3) roof", BARE),
        ("1. bank - 1. a shore 2. a lender\n2. door - opens", "BANK=1. a shore 2. a lender|DOOR=opens"),
        ("1. word\n2. phrase\n3. letter", "WORD|PHRASE|LETTER"),
        ("- name - nombre\n- country - país", "NAME=nombre|COUNTRY=país"),
        ("a) question - pregunta\nb) answer - respuesta", "QUESTION=pregunta|ANSWER=respuesta"),
        ("1\tTerm\tDefinition\n2\tdoor\topens", "DOOR=opens"),
        ("• break a leg - luck\n• piece of cake - easy", "BREAK A LEG=luck|PIECE OF CAKE=easy"),
        ("1. cat\n2. dog\n3. once in a while - rarely", "CAT|DOG|ONCE IN A WHILE=rarely"),
        ("1. window\t-\tlets light in\n2. door\t– opens\n3. roof -\ton top", CLUED),
        ("Word    Clue\nwindow  lets light in\ndoor    opens\nroof    on top", CLUED),
        ("E. coli\nC. elegans\nT. rex", "E. COLI|C. ELEGANS|T. REX"),
        ("animals\nplanets\nshapes", "ANIMALS|PLANETS|SHAPES"),
        ("Mr. Smith\nSt. Louis", "MR. SMITH|ST. LOUIS"),
        ("apple; banana; cherry; grape; lemon", FRUIT),
        ('#separator:Semicolon\n#guid column:1\n"#a;";ventana;"a\nb";c\n# note', "VENTANA=a b"),
        ("#separator:tab\n#html:false\nword\tclue\nless\ta <b> c", "WORD=clue|LESS=a <b> c"),
        ("#html:true\nLa {{c1::casa}} es {{c2::roja::color}}\t", "CASA=La ___ es roja"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_list_that_is_clear_is_read_with_no_doubt(source, right):
    checked = check_list(data_of(source))
    assert (played(checked), checked.doubts) == (right, ())


@pytest.mark.parametrize(
    ("source", "code", "right"),
    [
        ("header-word-category.csv", "columns", "WINDOW=home|TIGER=animals"),
        ("header-front-back.csv", "header", "VENTANA=window|PUERTA=door"),
        ("chapter-column.csv", "columns", SPANISH),
        ("extra-columns.csv", "columns", "WINDOW=ventana|DOOR=puerta"),
        ("three-columns.csv", "columns", "ABATE=to lessen|BRISK=quick and lively"),
        ("brackets.txt", "brackets", "AIDER [QQN]=to help|PASAR (+ TIEMPO)=to spend|VENTANA=window"),
        ("tight-dash.txt", "separator", CLUED),
        ("quizlet-custom-sign.txt", "separator", "VENTANA=window|PUERTA=door"),
        ("window—lets light in\ndoor—opens\nroof—on top", "separator", CLUED),
        ("window => lets light in\ndoor => opens\nroof => on top", "separator", CLUED),
        ("window -> lets light in\ndoor -> opens\nroof -> on top", "separator", CLUED),
        ("window::lets light in\ndoor::opens\nroof::on top", "separator", CLUED),
        ("window ..... lets light in\ndoor ....... opens\nroof ...... on top", "separator", CLUED),
        ("ventana,window,f\npuerta,door,f\ntecho,roof,m", "columns", SPANISH),
        ("ventana; window; noun\npuerta; door; noun\ntecho; roof; noun", "columns", SPANISH),
        ("ventana\twindow\npuerta\tdoor\tsee p. 4\ntecho\troof", "columns", SPANISH),
        ("cat, dog, fish", "several_words", "CAT|DOG|FISH"),
        ("Veni, vidi, vici", "several_words", "VENI, VIDI, VICI"),
        ("1. cat\n2. dog\nBirds\n3. owl", "headings", "CAT|DOG|BIRDS|OWL"),
        ("cat\ta <b>pet</b>", "markup", "CAT=a <b>pet</b>"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_a_likely_reading_is_given_with_a_doubt(source, code, right):
    checked = check_list(data_of(source))
    assert played(checked) == right
    assert code in [doubt.code for doubt in checked.doubts]


@pytest.mark.parametrize(
    ("source", "right"),
    [
        ("Spelling list\nwindow\ndoor", "WINDOW|DOOR"),
        ("parenthesis-clue.txt", SPANISH),
        ("rows-of-commas.txt", FRUIT + "|MANGO"),
        ("mac-roman.txt", "NIÑO|CANCIÓN|CAFÉ"),
        ("The house\nwindow\ndoor\nroof", BARE),
        ("Animals\nCat\nDog", "CAT|DOG"),
        ("colores\nrojo\nazul", "ROJO|AZUL"),
        ("Cat, dog, fish", "CAT|DOG|FISH"),
        ("house\n\nwindow\ndoor\nroof", BARE),
        ("parts of a house:\nwindow\ndoor\nroof", BARE),
        ("Week 3\nOur House\nWindow\nDoor\nRoof", BARE),
        ("the house\n1. window\n2. door\n3. roof", BARE),
        ("la casa\nventana,window\npuerta,door\ntecho,roof", SPANISH),
        ("Cosa,Thing\nventana,window\npuerta,door\ntecho,roof", SPANISH),
        ("question,answer\nday,night", "QUESTION=answer|DAY=night"),
        ("front,back\nday,night", "FRONT=back|DAY=night"),
        ("answer\nbecause\ncould", "ANSWER|BECAUSE|COULD"),
        ("ventana-window\npuerta-door\ntecho-roof", SPANISH),
        ("ventana / window\npuerta / door\ntecho / roof", SPANISH),
        ("ventana [window]\npuerta [door]\ntecho [roof]", SPANISH),
        ("window    lets light in\ndoor      opens\nroof      on top", CLUED),
        ("window\ndoor: opens\nroof", "WINDOW|DOOR=opens|ROOF"),
        ("window\nlets light in\n\nroof\nis on top", "WINDOW=lets light in|ROOF=is on top"),
        ("lets light in,window\nis on top,roof", "WINDOW=lets light in|ROOF=is on top"),
        ("Hola, amigo\nAdiós, amigo", "HOLA, AMIGO|ADIÓS, AMIGO"),
        ("apple, banana, cherry,\ngrape, lemon", FRUIT),
        ("apple\tbanana\tcherry\ngrape\tlemon", FRUIT),
        ("apple\nbanana, cherry, grape\nlemon", FRUIT),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_where_the_first_reading_is_wrong_a_doubt_offers_the_right_one(source, right):
    data = data_of(source)
    doubts = check_list(data).doubts
    assert right in [played(check_list(data, doubt.instead)) for doubt in doubts if doubt.instead]
    assert all(doubt.example in doubt.detail for doubt in doubts)


def test_columns_and_rows_that_are_chosen_settle_the_doubts():
    data, chosen = data_of("chapter-column.csv"), ReadingChoices(word_column=3, clue_column=2, skip_rows=1)
    checked = check_list(data, chosen)
    assert (played(checked), checked.doubts) == ("WINDOW=ventana|DOOR=puerta|ROOF=techo", ())
    assert checked.rows[:2] == (("unit", "spanish", "english"), ("3", "ventana", "window"))
    assert played(check_list(data, replace(chosen, clue_column=0, skip_rows=2))) == "DOOR|ROOF"
    assert check_list(data, replace(chosen, word_column=9)).entries == ()
    assert check_list(data, replace(chosen, skip_rows=99)).entries == ()


def test_a_workbook_of_several_sheets_asks_which():
    book = openpyxl.Workbook()
    first, second = book.create_sheet("Week A"), book.create_sheet("Week B")
    for row in ([], [None, "Word", "Clue"], [None, "seven", 7], [None, "door", 'say "open",\nplease']):
        first.append(row)
    second.append(["roof"])
    book.save(file := io.BytesIO())
    checked = check_list(file.getvalue())
    assert played(checked) == 'SEVEN=7|DOOR=say "open", please'
    assert (checked.sheets, [doubt.code for doubt in checked.doubts]) == (("Week A", "Week B"), ["sheets"])
    assert played(check_list(file.getvalue(), ReadingChoices(sheet=2))) == "ROOF"


def test_a_workbook_that_unpacks_past_the_limit_is_refused_unread():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * (MAX_UNPACKED_BYTES + 1))
    with pytest.raises(TooLarge, match="unpack"):
        check_list(file.getvalue())
