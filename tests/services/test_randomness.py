from random import Random

from tapete.services.common import randomness


def test_every_byte_from_the_system_is_used_once_and_evenly(monkeypatch):
    fetched, source = [], Random(1)

    def urandom(size):
        fetched.append(source.randbytes(size))
        return fetched[-1]

    monkeypatch.setattr(randomness.os, "urandom", urandom)
    random = randomness.BatchedSystemRandom()
    words = [random.getrandbits(32) for _ in range(1024)]
    assert len(set(words)) == len(words) == len(b"".join(fetched)) // 4
    draws = [random.randrange(6) for _ in range(6000)]
    assert all(900 < draws.count(face) < 1100 for face in range(6))
    assert random.getrandbits(0) == 0
    tenths = [int(10 * random.random()) for _ in range(10_000)]
    assert all(900 < tenths.count(tenth) < 1100 for tenth in range(10))
