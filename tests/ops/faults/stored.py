"""Holds what the clients of a fault run were told against what the database has."""

import json
import subprocess
import sys
from collections import defaultdict
from itertools import zip_longest

from tests.ops.faults.crowd import essence
from tests.ops.helpers import sql
from tests.support.server import environment


def compare_with_database(crowds, database_url):
    actions, tables = defaultdict(list), defaultdict(set)
    for id, steps in sql(database_url, "SELECT session_id, steps FROM moves ORDER BY version, round"):
        for step in json.loads(steps):
            if step["kind"] == "action":
                actions[id, step["seat"]].append(essence(step["given"]))
    rounds = dict(sql(database_url, "SELECT session_id, count(*) FROM rounds GROUP BY session_id"))
    for id, competition_id in sql(database_url, "SELECT id, competition_id FROM game_sessions"):
        tables[competition_id].add(id)

    for crowd in crowds:
        for (id, seat), turns in crowd.acknowledged.items():
            pairs = zip_longest(filter(None, turns), actions[id, seat], fillvalue=())
            if wrong := next(((told, kept) for told, kept in pairs if kept not in told), None):
                crowd.faults.append(f"{id}, seat {seat}: acknowledged {wrong[0]}, stored {wrong[1]}")
        for id, paired in crowd.leagues.items():
            crowd.expect(f"league {id} opened the tables", tables[id], paired)
        crowd.counts["rounds"] = sum(rounds.get(id, 0) for id in {id for id, _ in crowd.acknowledged})


def failed_checks(database_url):
    command = [sys.executable, "-m", "tapete", "check"]
    check = subprocess.run(command, env=environment(database_url), capture_output=True, text=True)
    return [f"tapete check: {check.stdout}{check.stderr}"] if check.returncode else []
