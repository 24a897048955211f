import pytest

from tests.ops.helpers import opened


@pytest.fixture(scope="module")
def sqlite_app(sqlite):
    with opened(sqlite.fresh()) as api:
        yield api


@pytest.fixture
def sqlite_api(sqlite_app, sqlite):
    """For rules that do not depend on the database. `api` runs a test on both."""
    sqlite_app.close()
    return sqlite_app.start_afresh(sqlite.fresh())
