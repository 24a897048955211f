import pytest

BOTS = {
    "folder.py": 'def decide(turn): return "fold", {}',
    "caller.py": 'def decide(turn): return ("check" if turn.offer("check") else "call"), {}',
    "raiser.py": """
def decide(turn):
    wager = turn.offer("raise") or turn.offer("bet")
    if wager and turn.view["pot"] < 100:
        return wager["type"], {"amount": wager["amount"]["min"]}
    return ("check" if turn.offer("check") else "call"), {}
""",
    # Deterministic, and swayed by everything that it has ever been told.
    "moody.py": """
import zlib
mood = 0
def decide(turn):
    global mood
    mood = zlib.crc32(repr((turn.id, turn.turn, turn.seats, turn.view, turn.events)).encode(), mood)
    offer = turn.legal_actions[mood % len(turn.legal_actions)]
    return offer["type"], {"amount": offer["amount"]["min"]} if "amount" in offer else {}
""",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tapete.arena.contest.TURN_SECONDS", 600)
    for name, source in BOTS.items():
        (tmp_path / name).write_text(source)
    return tmp_path
