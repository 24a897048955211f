"""The terminal's sentences, in the player's language."""

import json
import os
from importlib.resources import files
from typing import Any

LANGUAGES = ("en", "es")


def spoken_language() -> str:
    """By the usual variables, the first that is set deciding."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    code = next((os.environ[name] for name in names if os.environ.get(name)), "")[:2].lower()
    return code if code in LANGUAGES else "en"


class Words:
    def __init__(self, language: str) -> None:
        self.language = language
        source = files("tapete.client.terminal") / "locales" / f"{language}.json"
        self._phrases: dict[str, str] = json.loads(source.read_text(encoding="utf-8"))

    def __call__(self, key: str, /, **values: Any) -> str:
        return self._phrases[key].format(**values)

    def __contains__(self, key: str) -> bool:
        return key in self._phrases

    def percent(self, share: float) -> str:
        text = f"{100 * share:.1f}".removesuffix(".0")
        return f"{text.replace('.', ',')} %" if self.language == "es" else f"{text}%"
