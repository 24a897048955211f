"""Rosters as teachers paste them."""

import pytest

from tapete.engine.refusals import TooLarge
from tapete.services.groups.classes.roster_reader import RosterChoices, read_roster

THREE = ["Ana García", "Ben Okafor", "Zoë O'Neil-Ruiz"]


def names(text, known=(), **choices):
    return [line.name for line in read_roster(text, RosterChoices(**choices), known).lines if line.wanted]


def notes(text, known=()):
    return [(line.name, line.note) for line in read_roster(text, RosterChoices(), known).lines]


@pytest.mark.parametrize(
    "text",
    [
        "Ana García\nBen Okafor\nZoë O'Neil-Ruiz",
        "\ufeff Ana\u00a0 Garci\u0301a \r\n\r\nBen Okafor\u200b\rZoë O'Neil-Ruiz,\n",
        "1. Ana García\n2) Ben Okafor\n10 - Zoë O'Neil-Ruiz",
        "1.\tAna García\n2.\tBen Okafor\n3.\tZoë O'Neil-Ruiz",
        "• Ana García\n- Ben Okafor\n* Zoë O'Neil-Ruiz",
        "García, Ana\nOkafor, Ben\nO'Neil-Ruiz, Zoë",
        "1.- García, Ana\nBen Okafor\n3.- O'Neil-Ruiz, Zoë",
        "Student\tQuiz\nPoints Possible\t9\nAna García\t7\nBen Okafor\t8\nZoë O'Neil-Ruiz\t9\nMedia\t8",
        "García, Ana, 4B\nOkafor, Ben, 4B\nO'Neil-Ruiz, Zoë, 4B",
        "4B English\n\nAna García\nBoys:\nBen Okafor\nZoë O'Neil-Ruiz\nTotal 3",
        "Name\nAna García\nBen Okafor\nName\nZoë O'Neil-Ruiz",
        "Ana\tGarcía\nBen\tOkafor\nZoë\tO'Neil-Ruiz",
        "Ana,García\nBen,Okafor\nZoë,O'Neil-Ruiz",
        "101\tAna García\tF\ta@x.test\n102\tBen Okafor\tM\t\n103\tZoë O'Neil-Ruiz\tF\tz@x.test",
        "Red\tAna García\tyes\nRed\tBen Okafor\tno\nRed\tZoë O'Neil-Ruiz\tyes",
        "Hill School\t\t\nSurname\tFirst name\tParent name\n"
        "García\tAna\tEva\nOkafor\tBen\tIke\nO'Neil-Ruiz\tZoë\tSam",
        "Nº;Apellidos;Nombre;Grupo\n1;García;Ana;A\n2;Okafor;Ben;A\n3;O'Neil-Ruiz;Zoë;A\n;;;",
        "Alumno/a\tNIE\nGarcía, Ana\t12\nOkafor, Ben\t13\nO'Neil-Ruiz, Zoë\t14",
        "Apellidos y nombre\nGarcía, Ana\nOkafor, Ben\nO'Neil-Ruiz, Zoë",
        "Last name, First name\nGarcía, Ana\nOkafor, Ben\nO'Neil-Ruiz, Zoë",
        'Student,ID\n"García, Ana",1\n"Okafor, Ben",2\n"O\'Neil-Ruiz, Zoë",3',
        "Student ID,Student First Name,Student Last Name\n1,Ana,García\n2,Ben,Okafor\n3,Zoë,O'Neil-Ruiz",
        "| Name | Age |\n|---|---|\n| Ana García | 9 |\n| Ben Okafor | 9 |\n| Zoë O'Neil-Ruiz | 8 |",
        'Name\t"Seat and\nnotes"\nAna García\t"Front\nrow"\nBen Okafor\t\nZoë O\'Neil-Ruiz\t"Says ""hi"""',
        "First name,Surname,Notes\nAna,García,a\tb\nBen,Okafor,\nZoë,O'Neil-Ruiz,",
        "Ana García, Ben Okafor, Zoë O'Neil-Ruiz",
        "Ana García <a@x.test>; Ben Okafor <b@x.test>; Zoë O'Neil-Ruiz <z@x.test>",
    ],
)
def test_the_same_three_pupils(text):
    assert names(text) == THREE


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (
            "Primer apellido\tSegundo apellido\tNombre\nde la Cruz\tPeña\tJosé Luis",
            ["José Luis de la Cruz Peña"],
        ),
        ("Last\tFirst\tMiddle\nLee\tJo\tAnn", ["Jo Lee"]),
        ("Sam Hill, Jr.\nKing, Al, III\nBo Li", ["Sam Hill Jr.", "Al III King", "Bo Li"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("García, Ana", ["Ana García"]),
        ("王芳\nمريم\nИван", ["王芳", "مريم", "Иван"]),
        ("Ana 2\nBen\nCruz", ["Ana 2", "Ben", "Cruz"]),
        ("علی\u200cرضا", ["علی\u200cرضا"]),
        ('"Al" Lee\nBo "Bobby" Li', ["Al Lee", 'Bo "Bobby" Li']),
        ("", []),
    ],
)
def test_other_rosters(text, wanted):
    assert names(text) == wanted


def test_each_line_that_is_changed_or_left_out_says_why():
    text = "Class 4B\nAna\nana\nBen Okafor\n7. Ben Okafor\nCruz\n42\nMaría del Carmen Fernández Rodríguez"
    assert notes(text, known={"cruz"}) == [
        ("Class 4B", "heading"),
        ("Ana", None),
        ("ana 2", "namesake"),
        ("Ben Okafor", None),
        ("Ben Okafor 2", "repeated"),
        ("Cruz", "known"),
        ("", "no_name"),
        ("María del Carmen Fernández R.", "shortened"),
    ]


def test_namesakes_whose_rows_differ_are_two_pupils_and_are_known_the_next_time():
    text = "Name\tDOB\nAna García\t2020-01-05\nAna García\t2020-03-09"
    assert names(text) == ["Ana García", "Ana García 2"]
    assert names(text, known={"ana garcía", "ana garcía 2"}) == []


def test_each_guess_can_be_corrected():
    text = "García\tAna\tAnita\nOkafor\tBen\tBenji"
    assert read_roster(text, RosterChoices()).samples == ["García", "Ana", "Anita"]
    assert names(text) == ["García Ana", "Okafor Ben"]
    assert names(text, surname_first=True) == THREE[:2]
    assert names(text, columns=[3]) == ["Anita", "Benji"]
    assert names("Ana, Ben\nCruz, Dan", every_cell=True) == ["Ana", "Ben", "Cruz", "Dan"]
    assert names("García, Ana", surname_first=False) == ["García Ana"]


@pytest.mark.parametrize("text", ["Ana\n" * 1001, "Ana," * 1001, "Ana\tBen\n" + "x\t" * 101])
def test_too_many_lines_or_columns_are_refused(text):
    with pytest.raises(TooLarge):
        names(text)
