import pytest

from tests.support.api import Api


@pytest.fixture(scope="module")
def shared_room(sqlite):
    api = Api(sqlite.fresh(), max_competitions=2)
    yield api
    api.close()


@pytest.fixture
def room(shared_room):
    """For what does not depend on the database. It has no competition yet, and no clock running."""
    shared_room.sql("DELETE FROM competitions")
    shared_room.sql("UPDATE game_sessions SET due_at = NULL")
    return shared_room
