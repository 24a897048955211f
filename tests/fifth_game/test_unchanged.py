"""The toy games stand for those that people wrote against 1.0.0. If one fails, mend the engine."""

import hashlib
from pathlib import Path

import pytest

DIGESTS = {
    "high_card.py": "7f7be70b5ae7ef9d23779455eb138b5ac1a0f06cbc546b6f470c03c05e5f5a1c",
    "dice.py": "32163f1d9806c0d6cd62bc8167536aee454512ef7a68903e27bccdf52e7f63e3",
}


@pytest.mark.parametrize("name", DIGESTS)
def test_the_game_is_as_it_was_written(name):
    source = (Path(__file__).parent / name).read_text(encoding="utf-8")
    assert hashlib.sha256(source.encode()).hexdigest() == DIGESTS[name]
