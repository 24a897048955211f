"""CI runs no benchmark, so a moved module would break one unseen."""

import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).parents[2]
PEERS = ("treys", "phevaluator", "pyspiel", "rlcard", "pypokerengine")


def test_every_benchmark_loads():
    files = sorted((ROOT / "tests/benchmarks").rglob("[!_]*.py"))
    assert files
    for file in files:
        try:
            import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
        except ModuleNotFoundError as error:
            if error.name not in PEERS:
                raise


def test_every_test_and_benchmark_that_the_docs_name_exists():
    text = "".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))
    modules = [name.replace(".", "/") + ".py" for name in re.findall(r"python -m (tests\.[\w.]+\w)", text)]
    paths = re.findall(r"\btests/[\w/]+(?:\.py)?", text)
    assert modules
    assert [name for name in (*modules, *paths) if not (ROOT / name).exists()] == []
