"""Every reference value and house edge beside ours. Needs TAPETE_REFERENCE_DIR."""

import json
import os
import time
from collections import defaultdict
from pathlib import Path
from statistics import median

from tapete.games.blackjack.analysis.study import study_rules
from tests.games.blackjack.reference import edge_error, value_errors


def rule_sets(name):
    return json.loads((Path(os.environ["TAPETE_REFERENCE_DIR"]) / name).read_text())["rule_sets"]


def main():
    errors = defaultdict(list)
    for rule_set in rule_sets("blackjack_ev.json"):
        for name, error in value_errors(rule_set):
            errors[name].append(error)
    seconds = []
    for rule_set in rule_sets("blackjack_edges.json"):
        if not rule_set["resplit_aces"]:
            study_rules.cache_clear()
            started = time.process_time()
            errors["house edge, points"].append(edge_error(rule_set))
            seconds.append(time.process_time() - started)
    for name, differences in errors.items():
        print(f"{name:20} {len(differences):5} values, largest difference {max(differences):.1e}")
    print(f"A rule set's grading table: median {median(seconds):.2f} s, longest {max(seconds):.2f} s of CPU")


if __name__ == "__main__":
    main()
