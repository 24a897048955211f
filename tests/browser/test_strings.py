"""Every folder of strings under `frontend/`. These need no browser."""

import json
import re
from pathlib import Path

import pytest

FRONTEND = Path(__file__).parents[2] / "frontend"
FOLDERS = sorted(FRONTEND.rglob("locales"))

each_folder = pytest.mark.parametrize("folder", FOLDERS, ids=lambda path: str(path.relative_to(FRONTEND)))


def strings(folder, language):
    return json.loads((folder / f"{language}.json").read_text(encoding="utf-8"))


def forms(phrase):
    return [phrase] if isinstance(phrase, str) else list(phrase.values())


def placeholders(phrase):
    return {name for form in forms(phrase) for name in re.findall(r"\{(\w+)\}", form)}


def test_the_shell_and_every_game_have_strings():
    owners = {FRONTEND, *(entry.parent for entry in FRONTEND.glob("games/*/entry.js"))}
    assert len(owners) > 1
    assert owners <= {folder.parent for folder in FOLDERS}


@each_folder
def test_both_languages_have_the_same_keys_and_placeholders(folder):
    english, spanish = strings(folder, "en"), strings(folder, "es")
    assert {key: placeholders(phrase) for key, phrase in english.items()} == {
        key: placeholders(phrase) for key, phrase in spanish.items()
    }


@each_folder
def test_no_phrase_is_blank_and_every_plural_has_a_general_form(folder):
    for key, phrase in [*strings(folder, "en").items(), *strings(folder, "es").items()]:
        assert all(form.strip() for form in forms(phrase)), key
        assert isinstance(phrase, str) or "other" in phrase, key


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_key_has_two_wordings(language):
    """Folders share one table of strings, so the page that was opened last would win."""
    seen = {}
    for folder in FOLDERS:
        for key, phrase in strings(folder, language).items():
            assert seen.setdefault(key, phrase) == phrase, f"{key} in {folder}"


def test_every_key_that_a_script_spells_out_exists():
    known = {key for folder in FOLDERS for key in strings(folder, "en")}
    used = {
        key
        for script in FRONTEND.rglob("*.js")
        for key in re.findall(r'\bt\(\s*"([\w.]+)"', script.read_text(encoding="utf-8"))
    }
    assert used
    assert not used - known
