import dataclasses
import inspect
from dataclasses import FrozenInstanceError, dataclass, field

import pytest

from tapete.engine.frozen import quick_init, replace


def chair_class():
    @dataclass(frozen=True)
    class Chair:
        seat: int
        chips: int = 100
        away: bool = field(default=False, kw_only=True)

    return Chair


Standard, Quick = chair_class(), quick_init(chair_class())


def test_the_quick_constructor_is_the_standard_one_to_its_callers():
    assert inspect.signature(Quick) == inspect.signature(Standard)
    for given, named in (((1,), {}), ((1, 5), {"away": True}), ((), {"seat": 2, "chips": 0})):
        assert vars(Quick(*given, **named)) == vars(Standard(*given, **named))
    with pytest.raises(TypeError):
        Quick(1, 5, True)
    with pytest.raises(FrozenInstanceError):
        Quick(1).chips = 0


def test_a_class_that_needs_more_than_its_fields_filled_is_refused():
    @dataclass(frozen=True)
    class Shoe:
        cards: list = field(default_factory=list)

    with pytest.raises(TypeError, match="Shoe needs the standard constructor"):
        quick_init(Shoe)


def test_a_copy_equals_the_standard_copy_and_leaves_the_original():
    chair = Quick(1)
    assert replace(chair, chips=7) == dataclasses.replace(chair, chips=7) != chair == Quick(1)
    with pytest.raises(TypeError, match="Chair has no field stack"):
        replace(chair, stack=7)
