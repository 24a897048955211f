import gc
import io
import os

import pytest

pytest.register_assert_rewrite("tests.support", "tests.contract")

from tapete.cli import main  # noqa: E402
from tests.ops.cluster import Cluster  # noqa: E402
from tests.support.api import Api  # noqa: E402
from tests.support.databases import PostgresDatabases, SqliteDatabases  # noqa: E402
from tests.support.statement_cache import share_compiled_statements  # noqa: E402


def pytest_collection_finish():
    share_compiled_statements()
    gc.freeze()  # Or every full collection walks all that has been imported.
    gc.set_threshold(5000)


@pytest.fixture(scope="session")
def sqlite(tmp_path_factory):
    return SqliteDatabases(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def postgres_for_all():
    databases = PostgresDatabases()
    yield databases
    databases.drop_all()


@pytest.fixture
def postgres(postgres_for_all):
    with postgres_for_all.dropping() as databases:
        yield databases


@pytest.fixture(params=["sqlite", "postgres"])
def databases(request):
    """A test that uses this, or a fixture built on it, runs on both."""
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def spare_apis():
    """Closed applications with the default settings."""
    return []


@pytest.fixture
def make_api(databases, spare_apis):
    """Takes settings by name. The room is new, and so is its database."""
    made = []

    def make(**options):
        url = databases.fresh()
        api = spare_apis.pop().start_afresh(url) if spare_apis and not options else Api(url, **options)
        made.append((api, options))
        return api

    yield make
    for api, options in made:
        api.close()
        if not options:
            spare_apis.append(api)


@pytest.fixture
def api(make_api):
    return make_api()


@pytest.fixture(scope="session")
def calculators(sqlite):
    """One application for all the tests of routes that store nothing."""
    api = Api(sqlite.fresh())
    yield api
    api.close()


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
