import pytest

pytest.register_assert_rewrite("tests.support", "tests.contract")

from tests.support.api import Api  # noqa: E402
from tests.support.databases import PostgresDatabases, SqliteDatabases  # noqa: E402


@pytest.fixture(scope="session")
def sqlite(tmp_path_factory):
    return SqliteDatabases(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def postgres():
    databases = PostgresDatabases()
    yield databases
    databases.drop_all()


@pytest.fixture(params=["sqlite", "postgres"])
def databases(request):
    """A test that uses this, or a fixture built on it, runs on both."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def make_api(databases):
    """Takes settings by name. The application is new, and so is its database."""
    made = []

    def make(**options):
        made.append(Api(databases.fresh(), **options))
        return made[-1]

    yield make
    for api in made:
        api.close()


@pytest.fixture
def api(make_api):
    return make_api()


@pytest.fixture(scope="session")
def calculators(sqlite):
    """One application for all the tests of routes that store nothing."""
    api = Api(sqlite.fresh())
    yield api
    api.close()
