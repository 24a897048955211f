"""Reads a hand history, as a PHH file or as JSON with the same fields."""

import re
import tomllib
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from tapete.decoding import decode
from tapete.engine.refusals import Malformed, TooLarge
from tapete.games.holdem.settings import MAX_SEATS

MAX_AMOUNT = 10**14  # Nine such stacks still add up exactly in a browser.
MAX_ACTIONS = 1000
MAX_NAME = 40

# The time to read a TOML key grows with the square of its dots.
_DEEP_KEY = re.compile(r"""(?:\.[ \t]*+(?:[\w-]++|'[^'\n]*+'|"(?:[^"\\\n]|\\.)*+")[ \t]*+){32}""")


def _whole(amount: object) -> object:
    if isinstance(amount, float) and not amount.is_integer():
        raise ValueError(f"{amount} is not a whole number of chips; write a hand with cents in cents")
    return int(amount) if isinstance(amount, float) else amount


Chips = Annotated[int, Field(ge=1, le=MAX_AMOUNT), BeforeValidator(_whole)]
Ante = Annotated[int, Field(ge=0, le=MAX_AMOUNT), BeforeValidator(_whole)]
Blind = Annotated[int, Field(ge=-MAX_AMOUNT, le=MAX_AMOUNT), BeforeValidator(_whole)]


class HandHistory(BaseModel):
    """No-limit hold'em in PHH's fields; others are ignored. Lists run from the button's left."""

    model_config = ConfigDict(frozen=True, strict=True)

    variant: Literal["NT"]
    antes: list[Ante] = Field(max_length=MAX_SEATS, examples=[[0, 0]])
    blinds_or_straddles: list[Blind] = Field(
        max_length=MAX_SEATS,
        description="A negative one is posted out of turn. Heads-up, this and `antes` apply reversed.",
        examples=[[10, 20]],
    )
    min_bet: Chips = Field(examples=[20])
    starting_stacks: list[Chips] = Field(min_length=2, max_length=MAX_SEATS, examples=[[2000, 2000]])
    actions: list[str] = Field(max_length=MAX_ACTIONS, examples=[["d dh p1 AsKs", "d dh p2 ????", "p2 f"]])
    players: list[str] | None = Field(default=None, description="Names, given back for display.")

    @field_validator("players", mode="before")
    @classmethod
    def _names_if_readable(cls, names: object) -> list[str] | None:
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return ["".join(filter(str.isprintable, name[:MAX_NAME])) for name in names[:MAX_SEATS]]
        return None

    @model_validator(mode="after")
    def _one_entry_for_each_player(self) -> Self:
        for name, entries in (("antes", self.antes), ("blinds_or_straddles", self.blinds_or_straddles)):
            if len(entries) != len(self.starting_stacks):
                raise ValueError(f"{name} has {len(entries)} entries for {len(self.starting_stacks)} players")
        return self


def hands_in_file(content: bytes) -> list[dict[str, Any]]:
    """The one hand of a .phh file, or all those of a .phhs file, which has a numbered table for each."""
    if (decoded := decode(content)) is None:
        raise Malformed("This is not a PHH file: it is not text.", "unreadable_history")
    text = decoded.text
    if _DEEP_KEY.search(text):
        raise Malformed("This is nested too deeply to be a PHH file.", "unreadable_history")
    try:
        document = tomllib.loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    except RecursionError:
        raise Malformed("This is nested too deeply to be a PHH file.", "unreadable_history") from None
    except ValueError as error:
        raise Malformed(f"This is not a PHH file: {str(error)[:200]}.", "unreadable_history") from None
    tables = [table for table in document.values() if isinstance(table, dict)]
    return tables if tables and "variant" not in document else [document]


def read_hand(fields: object) -> HandHistory:
    if not isinstance(fields, dict):
        raise Malformed("A hand history is an object with PHH's fields.", "unreadable_history")
    variant = fields.get("variant")
    if isinstance(variant, str) and variant != "NT":
        name = ascii(variant[:20])
        raise Malformed(
            f"The variant {name} is not supported. Only no-limit Texas hold'em, 'NT', is.",
            "unsupported_variant",
            variant=name,
        )
    if isinstance(fields.get("actions"), list) and len(fields["actions"]) > MAX_ACTIONS:
        raise TooLarge(f"A hand may have at most {MAX_ACTIONS} actions.")
    try:
        return HandHistory.model_validate(fields)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field = ".".join(map(str, error["loc"])) or "hand"
        message = error["msg"].removeprefix("Value error, ")
        raise Malformed(f"{field}: {message}.", "invalid_history", field=field) from None
