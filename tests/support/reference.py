"""Outside answers for the rule engines. They are not part of the project."""

import os
from pathlib import Path

import pytest


def reference_file(name):
    folder = os.environ.get("TAPETE_REFERENCE_DIR")
    if not folder:
        pytest.skip("TAPETE_REFERENCE_DIR is not set")
    return Path(folder) / name
