"""How a command gives up."""


class Failure(Exception):
    """Its message is printed, with no traceback, and the exit status is 1."""
