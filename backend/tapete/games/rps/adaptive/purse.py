"""The cap on what anyone can win by knowing what the house will throw.

A throw made from the forecast can be foreseen: by teaching the house a habit in one game session and
dropping it in others, or by running this code. So in ranked games each such throw stakes one win from a
small purse, and with an empty purse the house throws at random, which nobody can beat. Only the newest
sealed throw can win its stake back; one left waiting in another game session is written off. Whatever a
player does, their expected net wins are then at most `FULL_PURSE`, plus `ALLOWANCE` a throw.
"""

from tapete.engine.frozen import replace
from tapete.games.rps.adaptive.memory import FULL_PURSE, NO_STAKE, Memory

ALLOWANCE = 0.04


def can_stake(memory: Memory) -> bool:
    return memory.purse >= 1


def place_stake(memory: Memory, commitment: str) -> Memory:
    if not can_stake(memory):
        return memory
    return replace(memory, purse=memory.purse - 1, stake=_tag(commitment))


def settle_stake(memory: Memory, commitment: str, house_net: int) -> Memory:
    purse, stake = memory.purse + ALLOWANCE, memory.stake
    if stake == _tag(commitment):
        purse, stake = purse + 1 + house_net, NO_STAKE
    return replace(memory, purse=min(purse, FULL_PURSE), stake=stake)


def _tag(commitment: str) -> bytes:
    return bytes.fromhex(commitment)[: len(NO_STAKE)]
