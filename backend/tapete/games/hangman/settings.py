"""What a game of Hangman can be asked for."""

from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from tapete.engine.game import GameSettings
from tapete.games.hangman.letters import Language
from tapete.games.hangman.race.state import MAX_RACERS

BuiltInCategory = Literal[
    "animals",
    "arts",
    "body",
    "clothes",
    "food",
    "home",
    "jobs",
    "nature",
    "places",
    "school",
    "science",
    "sports",
    "transport",
]
Category = Literal[BuiltInCategory, "local"]
Difficulty = Literal["easy", "medium", "hard"]


class HangmanSettings(GameSettings):
    """A game is ranked when nothing but the language is chosen."""

    secret: ClassVar[frozenset[str]] = GameSettings.secret | {"words"}

    language: Language = Field(default="en", description="The words and the keys: Spanish adds Ñ.")
    category: Category | None = Field(
        default=None, description="Null is every built-in word; `local` is this server's own list."
    )
    difficulty: Difficulty | None = Field(
        default=None, description="By the solver's misses on the word: none, one or two, three or more."
    )
    mode: Literal["normal", "daily"] = Field(
        default="normal", description="`daily` is one try at the word of the UTC date."
    )
    words: str | None = Field(
        default=None,
        description="Your own list: a word or phrase on each line, with an optional clue in a second column.",
    )

    hints: bool = Field(default=True, description="Whether the action `hint` is offered.")
    shuffle: bool = Field(
        default=False, description="Each try at a challenge, or a race, gets `words` in a random order."
    )

    seats: int = Field(default=1, ge=1, le=MAX_RACERS, description="More than 1 makes a live race.")
    rounds: int | None = Field(
        default=None, ge=1, le=2000, description="The words of a race. Null is all of `words`, or else 10."
    )
    turn_seconds: int | None = Field(
        default=90, ge=1, le=3600, description="A race's one clock for each word. Null is none."
    )
    deal_seconds: float | None = Field(
        default=None, ge=0, le=3600, description="The rest between a race's words. Null is 10."
    )
    auto_deal: bool = Field(default=True, description="With false, a race's next word waits for the host.")
    top_five: bool = Field(default=False, description="Pages show only the first five places of a race.")

    @model_validator(mode="after")
    def _choices_go_together(self) -> Self:
        if self.mode == "daily" and not self.plain:
            raise ValueError(
                "the daily word takes only a language: no category, difficulty, words or practice"
            )
        if self.mode == "daily" and self.seats > 1:
            raise ValueError("the daily word cannot be raced")
        if self.rounds and self.seats == 1:
            raise ValueError("rounds is for a race, which needs seats")
        if self.words is not None and (self.category or self.difficulty):
            raise ValueError("your own words take no category or difficulty")
        return self

    @property
    def plain(self) -> bool:
        """Whether it is a game without advice on a language's whole built-in list."""
        return not (self.practice or self.category or self.difficulty) and self.words is None
