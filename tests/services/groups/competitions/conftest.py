import pytest

from tests.support.api import Api


@pytest.fixture
def make_room(sqlite):
    """For what does not depend on the database."""
    made = []

    def make(**settings):
        made.append(Api(sqlite.fresh(), **settings))
        return made[-1]

    yield make
    for api in made:
        assert api.differences() == []
        api.close()


@pytest.fixture
def room(make_room):
    return make_room()
