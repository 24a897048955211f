from unittest.mock import Mock, call

import pytest

from tapete.commands.sockets import PairedWrites

HEAD = b"HTTP/1.1 200 OK\r\n\r\n"


@pytest.fixture
def wired():
    transport, loop = Mock(is_closing=lambda: False), Mock()
    return PairedWrites(transport, loop), transport, lambda: loop.call_soon.call_args.args[0]()


def test_a_head_goes_with_its_body_and_only_once(wired):
    writes, transport, next_turn = wired
    for data in (HEAD, b"one", b"two"):
        writes.write(data)
    next_turn()
    assert transport.mock_calls == [call.write(HEAD + b"one"), call.write(b"two")]


def test_a_head_does_not_wait_for_a_late_body(wired):
    writes, transport, next_turn = wired
    writes.write(HEAD)
    next_turn()
    assert transport.mock_calls == [call.write(HEAD)]


def test_a_head_with_no_body_goes_before_the_close(wired):
    writes, transport, _ = wired
    writes.write(HEAD)
    writes.close()
    assert transport.mock_calls == [call.write(HEAD), call.close()]
