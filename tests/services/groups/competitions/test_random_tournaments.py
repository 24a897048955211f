"""Random tournaments, with the server lost after every commit that it makes for them.

`TAPETE_TEST_TOURNAMENTS=200` plays that many.
"""

import asyncio
import json
import math
import os
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

from tapete.engine.refusals import NotNow
from tapete.games import all_games
from tapete.services.groups.competitions.directing import Adjustment
from tapete.services.room import Room, World
from tapete.settings import Settings
from tests.support.players import random_action

SEEDS = range(int(os.environ.get("TAPETE_TEST_TOURNAMENTS", "3")))
STACK = 200


class Crash(Exception):
    pass


class RandomTournament:
    def __init__(self, url, seed, seen):
        self.random, self.seen, self.now = Random(seed), seen, 2e9
        world = World(self.clock, Random(seed), real_clock=lambda: 0)
        self.room = Room(Settings(database_url=url), all_games(), world)
        self.parts, self.numbers = self.room.competitions, count()
        self.write, self.room.database.write = self.room.database.write, self.write_and_crash
        self.fragile = self.down = False
        self.happened = []  # What the referee is told: the time, what, whom, and the hands in step.
        self.in_step = {}  # Hands that were dealt hand for hand, by table and number.

    def clock(self):
        self.now += 0.001
        return self.now

    async def write_and_crash(self, work, brief=False):
        if self.down:
            raise Crash
        self.down = self.fragile
        value = await self.write(work, brief)
        if self.down:
            raise Crash
        return value

    async def through_crashes(self, first=None):
        """Each try gets one commit further, with nothing in memory."""
        while True:
            self.fragile, self.down = True, False
            try:
                await (first or self.parts.runner.attend(self.id))
                if not first:
                    return await self.parts.stored.read(self.id)
            except Crash:
                self.parts.stored._cache.clear()
                self.room.tables._cache.clear()
                await self.inspect()
            finally:
                self.fragile = self.down = first = False

    async def inspect(self):
        assert await self.parts.audit.differences() == []
        competition = await self.parts.stored.read(self.id)
        for slot in competition.roster.slots:
            table = await self.room.tables.read(slot.session_id) if slot.orders_done else None
            done = bool(table) and table.progress.orders_done > slot.orders_done
            if slot.order and slot.order.deal and not done and competition.play.shared_wave:
                self.in_step[slot.session_id, table.progress.round + 1 if table else 1] = (
                    competition.play.shared_wave
                )
            if slot.order and any(departure.chips for departure in slot.order.departures):
                self.seen["seat cleared" if done else "departure ordered"] += 1
            if slot.order and slot.order.arrivals and table:
                self.seen["seat taken" if done else "arrival ordered"] += 1

    async def newcomer(self):
        token = await self.room.players.register(f"Player {next(self.numbers)}", bot=True)
        return await self.room.tokens.identify(token)

    async def play(self):
        random, director = self.random, await self.newcomer()
        self.size = random.randint(2, 5)
        settings = {
            "table_size": self.size,
            "stack": STACK,
            "level_seconds": 25,
            "deal_seconds": 5,
            "late_entry_levels": 2,
            "rebuys": random.randint(0, 2),
            "rebuy_levels": 2,
            "fill_to": random.choice([0, 0, 9]),
            "bot_level": "easy",
            "break_every": 3,
            "break_seconds": 8,
            "payouts": [10] * random.randint(1, 7),
            "levels": [{"small_blind": 10, "big_blind": 20, "ante": random.choice([0, 5])}],
            "big_blind_ante": random.random() < 0.5,
        }
        made = await self.parts.directing.make(
            director.id, "holdem", "tournament", None, Adjustment(settings=settings)
        )
        self.id = made.id
        for _ in range(random.randint(6, 11)):
            await self.parts.entering.enter(self.id, await self.newcomer(), made.invite_code)
        competition = await self.through_crashes(self.parts.directing.start(self.id, director.id))
        while competition.status != "finished":
            await self.come_and_go(competition)
            everywhere = random.random() < 0.5
            for slot in (await self.through_crashes()).roster.slots:
                if slot.orders_done and (everywhere or random.random() < 0.5):
                    await self.play_hand(slot.session_id)
                    if not everywhere:
                        await self.through_crashes()
            await self.through_crashes()
            self.now += 6
            competition = await self.through_crashes()
            if everywhere:
                await self.require_level_tables(competition)
        await self.require_right_result(competition)
        assert await self.room.audit.differences() == []

    async def come_and_go(self, competition):
        random, entering = self.random, self.parts.entering
        people = [each for each in competition.roster.entrants if each.player_id and not each.gone]
        with suppress(NotNow):
            if random.random() < 0.4:
                late = await self.newcomer()
                await self.through_crashes(entering.enter(self.id, late, competition.invite_code))
                self.seen["late entry"] += 1
        for entrant in people:
            if competition.play.contenders[entrant.number].exit and random.random() < 0.5:
                with suppress(NotNow):
                    at = self.clock()
                    await self.through_crashes(self.rebuy(entrant))
                    self.happened.append((at, "rebuy", entrant.player_id, None))
        competition = await self.through_crashes()
        if people and competition.status == "playing" and random.random() < 0.15:
            leaver = random.choice(people)
            self.happened.append((self.clock(), "leave", leaver.player_id, competition.play.shared_wave))
            at = competition.roster.whereabouts().get(leaver.number)
            if at and random.random() < 0.5:
                await self.room.seating.leave(at[0].session_id, leaver.player_id)
            else:
                await self.through_crashes(entering.leave(self.id, leaver.player_id))

    async def rebuy(self, entrant):
        """The crashes begin with its own commit."""
        self.fragile = False
        await self.parts.runner.attend(self.id)
        self.fragile = True
        await self.parts.entering.rebuy(self.id, entrant.player_id)

    async def play_hand(self, id):
        table = await self.room.tables.read(id)
        while seat := next((seat for seat in table.progress.seats if seat.turn), None):
            action = random_action(json.loads(_json(table.legal_actions(seat))), self.random)
            table = await self.room.play.act(id, seat.player_id, action, None)

    async def require_level_tables(self, competition):
        """Every table has just had its chance to move players."""
        sizes = [len(slot.seats) for slot in competition.roster.slots]
        if sizes and not competition.roster.ending:
            assert max(sizes) - min(sizes) <= 1
            assert len(sizes) == math.ceil(sum(sizes) / self.size)

    async def require_right_result(self, competition):
        """A referee works it out again from each hand's winnings alone."""
        query = "SELECT ended_at, seats, session_id, number FROM rounds"
        rounds = await self.room.database.read(lambda connection: connection.exec_driver_sql(query).all())
        hands = [(at, "hand", json.loads(seats), self.in_step.get((id, n))) for at, seats, id, n in rounds]
        standings = {
            row.player.id or row.player.name: row for row in self.parts.replies.standings(competition)
        }
        stacks, exits, began = dict.fromkeys(standings, STACK), {}, {}
        for at, what, whom, in_step in sorted([*self.happened, *hands], key=lambda each: each[0]):
            when = began.setdefault(in_step, at) if in_step else at
            if what == "rebuy":
                stacks[whom] = STACK
                del exits[whom]
            elif what == "leave":
                exits.setdefault(whom, (when, 0))
            else:
                for seat in whom:
                    player = seat.get("player_id") or seat["name"]
                    if stacks[player] + seat["chips"] == 0:
                        exits.setdefault(player, (when, stacks[player]))
                    stacks[player] += seat["chips"]
            self.seen["hand for hand" if in_step else what] += 1
        merits = {player: exits.get(player, (math.inf, stack)) for player, stack in stacks.items()}
        for player, row in standings.items():
            assert row.place == 1 + sum(merit > merits[player] for merit in merits.values())
            assert row.chips == (0 if player in exits else stacks[player])
        rebuys = sum(what == "rebuy" for _, what, _, _ in self.happened)
        left_with = sum(stacks[player] for player in exits)
        assert sum(row.chips for row in standings.values()) + left_with == STACK * (len(standings) + rebuys)
        assert left_with == competition.roster.chips_removed


def _json(value):
    return json.dumps(value, default=vars)


def test_chips_are_conserved_tables_are_level_and_every_place_is_right(sqlite):
    seen = Counter()
    for seed in SEEDS:
        tournament = RandomTournament(sqlite.fresh(), seed, seen)
        try:
            asyncio.run(tournament.play())
        except Exception as error:
            error.add_note(f"with seed {seed}")
            raise
        finally:
            tournament.room.close()
    steps = {"departure ordered", "seat cleared", "arrival ordered", "seat taken"}
    assert steps | {"late entry", "rebuy", "leave", "hand for hand"} <= seen.keys()
