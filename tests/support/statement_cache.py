"""Every test has an engine of its own, and each would compile the same statements again."""

from sqlalchemy import Engine, event
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.util import LRUCache

_compiled = LRUCache(5000)


def share_compiled_statements():
    # The dialect is part of a statement's key, and each engine has its own.
    DefaultDialect.__hash__ = lambda self: hash(type(self))
    DefaultDialect.__eq__ = lambda self, other: (
        type(self) is type(other) and self.paramstyle == other.paramstyle
    )
    event.listen(Engine, "engine_connect", lambda made: made.execution_options(compiled_cache=_compiled))
