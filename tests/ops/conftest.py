import io
import os

import pytest

from tapete.cli import main
from tests.ops.cluster import Cluster


@pytest.fixture
def tapete(monkeypatch, capsys):
    """Runs a command in this process, on that database. Gives what it printed; a failure is `SystemExit`."""
    for name in [name for name in os.environ if name.startswith("TAPETE_") and "_TEST_" not in name]:
        monkeypatch.delenv(name)

    def run(database_url, *arguments, typed=""):
        monkeypatch.setenv("TAPETE_DATABASE_URL", database_url)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        capsys.readouterr()
        main([str(argument) for argument in arguments])
        return capsys.readouterr().out

    return run


@pytest.fixture(scope="session")
def cluster():
    """A PostgreSQL that no other test is using. Leave it running."""
    with Cluster() as running:
        yield running
