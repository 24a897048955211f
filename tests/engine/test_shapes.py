from dataclasses import dataclass

import pytest

from tapete.engine.shapes import (
    Shape,
    UnreadableShape,
    added,
    converted,
    removed,
    renamed,
    rewritten,
    upgraded_memory,
)


@dataclass(frozen=True)
class Chair:
    cards: str
    stack: int = 0


@dataclass(frozen=True)
class Room:
    chairs: tuple[Chair, ...] = ()
    dealer: Chair | None = None


ROOM = Room((Chair("AsKs", 70),))


def test_the_first_version_is_unmarked_and_later_ones_carry_their_number():
    assert Shape("room", Room).write(Room()) == '{"chairs":[],"dealer":null}'
    second = Shape("room", Room, [added("dealer", None)])
    assert second.write(Room()) == '{"@":2,"chairs":[],"dealer":null}'
    assert second.read(second.write(ROOM)) == ROOM


@pytest.mark.parametrize(
    "text",
    [
        '{"chairs":[{"cards":"AsKs","chips":"7","hat":1}]}',
        '{"@":2,"chairs":[{"cards":"AsKs","stack":"7","hat":1}]}',
        '{"@":4,"chairs":[{"cards":"AsKs","stack":7}]}',
        '{"@":6,"chairs":[{"cards":"AsKs","stack":70}],"dealer":null}',
    ],
)
def test_data_of_any_version_passes_just_the_upgrades_after_it(text):
    upgrades = [
        renamed("chairs.chips", "stack"),
        converted("chairs.stack", int),
        removed("chairs.hat"),
        rewritten("chairs.stack", lambda chair: chair.update(stack=chair["stack"] * 10)),
        added("dealer", None),
    ]
    assert Shape("room", Room, upgrades).read(text) == ROOM


def test_an_added_field_may_be_worked_out_and_a_null_on_its_path_is_passed_over():
    upgrades = [added(f"{part}.stack", lambda chair: len(chair["cards"])) for part in ("chairs", "dealer")]
    read = Shape("room", Room, upgrades).read('{"chairs":[{"cards":"AsKs"}],"dealer":null}')
    assert read == Room((Chair("AsKs", 4),))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"@":2,"chairs":[{"cards":"AsKs"}],"dealer":null}', "chairs.stack: missing field"),
        ('{"@":2,"chairs":[{"cards":"AsKs","stack":1,"x":1}],"dealer":null}', "chairs.x: unknown field"),
        ('{"@":2,"chairs":[{"cards":"AsKs","stack":"AsKs"}],"dealer":null}', "chairs.0.stack: int_parsing"),
        ('{"chairs":[{"cards":"AsKs","stack":"AsKs"}],"dealer":null}', "its upgrade raised ValueError"),
        ('{"@":3,"chairs":[],"dealer":null}', "reads versions 1 to 2"),
        ('{"chairs":[{"cards":"AsKs"', "not a JSON object"),
        ('["AsKs"]', "not a JSON object"),
    ],
)
def test_what_cannot_be_read_is_an_error_that_names_the_cause_and_no_card(text, cause):
    with pytest.raises(UnreadableShape, match=f"unreadable room.*{cause}") as raised:
        Shape("room", Room, [converted("chairs.stack", int)]).read(text)
    assert "AsKs" not in str(raised.value)
    assert raised.value.__context__ is None or raised.value.__suppress_context__


def test_the_quick_read_takes_no_default_either():
    chair = Shape("chair", Chair)
    assert chair.read_flat('{"stack":7,"cards":""}') == Chair("", 7)
    with pytest.raises(UnreadableShape, match="chips: unknown field; stack: missing field"):
        chair.read_flat('{"cards":"","chips":7}')


def test_a_memory_passes_the_upgrades_after_its_version():
    upgrades = [lambda data: data + b"2", lambda data: data + b"3"]
    assert [upgraded_memory(b"m", version, upgrades) for version in (1, 2, 3)] == [b"m23", b"m3", b"m"]
    with pytest.raises(UnreadableShape):
        upgraded_memory(b"m", 4, upgrades)
