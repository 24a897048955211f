import pytest

from tests.support.api import Api


@pytest.fixture(scope="module")
def room(sqlite):
    """For what does not depend on the database. Each test makes its own club and players in it."""
    api = Api(sqlite.fresh())
    yield api
    api.close()
