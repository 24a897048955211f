"""Quicker ways to make frozen dataclasses, for the few that every move makes by the dozen.

The standard library sets each frozen field through a call of its own, the largest cost of a poker move.
These fill the instance's `__dict__`, so they are only for classes with no slots, `__post_init__` or cache.
"""

from dataclasses import MISSING, fields
from typing import TYPE_CHECKING, Any, TypeVar

__all__ = ["quick_init", "replace"]

T = TypeVar("T")
_new, _set = object.__new__, object.__setattr__

if TYPE_CHECKING:
    from dataclasses import replace  # Type checkers know its fields.
else:

    def replace(original, /, **changes):
        before = original.__dict__
        values = before | changes
        if len(values) != len(before):
            raise TypeError(f"{type(original).__name__} has no field {min(values.keys() - before)}")
        changed = _new(type(original))
        _set(changed, "__dict__", values)
        return changed


def quick_init(cls: type[T]) -> type[T]:
    """Goes above `@dataclass(frozen=True)`. The constructor keeps its signature."""
    standard: Any = cls.__init__
    every = fields(cls)  # type: ignore[arg-type]
    if hasattr(cls, "__post_init__") or any(each.default_factory is not MISSING for each in every):
        raise TypeError(f"{cls.__name__} needs the standard constructor")
    positional = [each.name for each in every if not each.kw_only]
    named = [each.name for each in every if each.kw_only]
    parameters = ", ".join(["self", *positional, *(["*", *named] if named else [])])
    values = ", ".join(f"{each.name!r}: {each.name}" for each in every)
    made: dict[str, Any] = {"_set": _set}
    exec(f"def __init__({parameters}): _set(self, '__dict__', {{{values}}})", made)
    for name in ("__defaults__", "__kwdefaults__", "__annotations__", "__qualname__"):
        setattr(made["__init__"], name, getattr(standard, name))
    cls.__init__ = made["__init__"]  # type: ignore[method-assign]
    return cls
