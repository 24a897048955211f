import httpx
import pytest

from tapete.client import Client
from tests.support.server import Server


class Wire(httpx.HTTPTransport):
    """A real connection, whose next requests each meet one of `faults`."""

    def __init__(self):
        super().__init__()
        self.faults = []
        self.requests = []

    def handle_request(self, request):
        self.requests.append(request)
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, httpx.Response):
            return fault
        if isinstance(fault, httpx.ConnectError):
            raise fault
        reply = super().handle_request(request)
        if fault:
            reply.close()
            raise fault
        return reply


class Clock:
    """Stands in for the `time` module: a sleep passes at once."""

    def __init__(self):
        self.sleeps = []
        self.sleep = self.sleeps.append

    def monotonic(self):
        return sum(self.sleeps)


@pytest.fixture(scope="session")
def server(sqlite):
    with Server(sqlite.fresh()) as running:
        yield running


@pytest.fixture
def wire():
    return Wire()


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    monkeypatch.setattr("tapete.client.connection.time", clock)
    return clock


@pytest.fixture
def client(server, wire, clock):
    with Client(server.url, transport=wire) as client:
        client.register("Rocky", bot=True)
        wire.requests.clear()
        yield client
