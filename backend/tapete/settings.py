"""The server's settings, from `TAPETE_*` environment variables. docs/hosting.md describes each."""

from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

LAN_ORIGIN_VARIABLE = (
    "_TAPETE_LAN_ORIGIN"  # No setting: how `tapete serve` tells its workers where it listens.
)
PATH_PATTERN = r"(/[A-Za-z0-9._~-]+)*/?"


def _split(value: object) -> object:
    return value.replace(",", " ").split() if isinstance(value, str) else value


Words = Annotated[list[str], NoDecode, BeforeValidator(_split)]


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('tapete', appauthor=False) / 'tapete.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TAPETE_", env_ignore_empty=True, hide_input_in_errors=True)

    database_url: str = Field(default_factory=_default_database_url)
    public_url: str | None = Field(default=None, pattern=rf"^https?://[^/?#\s]+{PATH_PATTERN}$")
    base_path: str | None = Field(default=None, pattern=rf"^{PATH_PATTERN}$")
    trusted_proxies: Words = ["127.0.0.1", "::1"]
    cors_origins: Words = []
    games: Words = []
    words_file: Path | None = None
    registration: Literal["open", "closed"] = "open"
    competitions: Literal["anyone", "accounts", "off"] = "anyone"
    max_competitions: int = Field(default=100, ge=1)
    rate_limits: bool = True
    solver: bool = True
    keep_guests_days: int = Field(default=365, ge=0)
    keep_steps_days: int = Field(default=365, ge=0)
    metrics: bool = False
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator("public_url", "base_path")
    @classmethod
    def _no_closing_slash(cls, value: str | None) -> str | None:
        return value and value.rstrip("/")

    @property
    def prefix(self) -> str:
        """The sub-path that the room is served under, or the empty string."""
        return self.base_path or urlsplit(self.public_url or "").path
