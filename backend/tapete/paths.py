"""Where the files that ship with the package lie."""

from pathlib import Path


def shipped(name: str) -> Path:
    """`frontend` or `migrations`: inside an installed package, but at the top of a checkout."""
    package = Path(__file__).resolve().parent
    return package / name if (package / name).is_dir() else package.parents[1] / name
