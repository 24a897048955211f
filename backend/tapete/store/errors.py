"""What the store raises."""


class Conflict(Exception):
    """Someone else changed the row first. Nothing was written; read again and retry."""


class StatementRefused(Exception):
    """The database is well, and the statement is wrong."""


class StoreUnavailable(Exception):
    """The database is out of reach, full, or too busy."""


class UnusableDatabase(Exception):
    """The database cannot be opened at all. The message is for the operator."""
