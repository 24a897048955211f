"""What a game of Hangman can be asked for."""

from typing import ClassVar, Literal, Self

from pydantic import Field, model_validator

from tapete.engine.game import GameSettings
from tapete.games.hangman.letters import Language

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
        default=False, description="In a challenge, each try gets the words in an order of its own."
    )

    @model_validator(mode="after")
    def _choices_go_together(self) -> Self:
        if self.mode == "daily" and not self.plain:
            raise ValueError(
                "the daily word takes only a language: no category, difficulty, words or practice"
            )
        if self.words is not None and (self.category or self.difficulty):
            raise ValueError("your own words take no category or difficulty")
        return self

    @property
    def plain(self) -> bool:
        """Whether it is a game without advice on a language's whole built-in list."""
        return not (self.practice or self.category or self.difficulty) and self.words is None
