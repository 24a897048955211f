"""Each line of the table of tricks in docs/players.md.

Tricks of timing are played on a server beside an honest twin, who gets the same cards and makes the same
choices, so they must gain nothing in any sample. Tricks of chance are judged over many seeded samples.
"""

from itertools import accumulate, count, pairwise
from random import Random
from statistics import fmean

import pytest

from tapete.services.common.times import DAY
from tapete.services.records.leaderboards import metrics
from tapete.services.scoring.open_rounds import SPARED_SECONDS
from tapete.services.scoring.standings import PERIODS
from tapete.services.scoring.totals import Tally
from tests.services.scoring.players import CASTS, GAMES, between_rounds, every_hint, results_of
from tests.support.api import Api
from tests.support.players import ok

WITH_OPEN_ROUNDS = ["blackjack", "hangman", "holdem"]  # A throw ends in the move that begins it.
ROUNDS = 5
SAMPLES = 300
LOOKS_BAD = {
    "blackjack": lambda view: 12 <= view.hands[0].total <= 16,
    "hangman": lambda view: len(view.wrong_letters) == 4,
    "holdem": lambda view: view.to_call > 0 and view.hole_cards[0][0] not in "QKA",
}


@pytest.fixture(scope="module")
def room(sqlite):
    api = Api(sqlite.fresh())
    yield api
    api.close()


class Round:
    """At a table of its own. Chance is seeded by the round's number and the move, so twins fare alike."""

    def __init__(self, api, player, game, number, style):
        self.api, self.player, self.game, self.style = api, player, game, style
        self.seeds = (f"{number}/{move}" for move in count())
        self.reseed()
        self.session = player.open(game)

    def reseed(self):
        self.api.room.tables._random.seed(seed := next(self.seeds))
        return Random(seed)

    def table(self):
        return self.api.room.tables.remembered(self.session["id"])

    def play(self, stop_if=lambda view: False, forfeit=False):
        """Returns whether it was stopped."""
        while not self.session["last_result"]:
            rules, state = self.table().rules, self.table().state
            view, offers = rules.view(state, 0), rules.legal_actions(state, 0)
            if rules.in_round(state, 0) and stop_if(view):
                return True
            random = self.reseed()
            action = vars(rules.forfeit_action(state, 0)) if forfeit else between_rounds(offers)
            self.session = self.player.act(self.session, **action or self.style(view, offers, random))
        return False

    def leave(self):
        self.reseed()
        self.player.leave(self.session)


def plays(api, game, when_bad, style=None, looks_bad=None):
    """A new player, and the rounds that looked bad, each of which was handed to `when_bad`."""
    player, bad = api.player(), []
    for number in range(ROUNDS):
        round = Round(api, player, game, number, style or CASTS[game].average)
        if round.play(looks_bad or LOOKS_BAD[game]):
            bad.append(round)
            when_bad(round)
    assert bad
    return player, bad


def park(round):
    pass


def standing(player, game, periods=PERIODS):
    """What orders their row on every board."""
    rows = {
        (metric, period): ok(player.get(f"/leaderboards/{game}", metric=metric, period=period))["you"]
        for metric in metrics(GAMES[game].ranking)
        for period in periods
    }
    return {
        board: row and round(row["value"] if row["at_least"] is None else row["at_least"], 6)
        for board, row in rows.items()
    }


def gains(trick, honest):
    return [board for board in honest if trick[board] > honest[board]]


@pytest.mark.parametrize("game", WITH_OPEN_ROUNDS)
def test_parking_bad_rounds_and_finishing_them_last(room, game):
    room.now += DAY - room.now % DAY
    parker, parked = plays(room, game, park)
    loser, _ = plays(room, game, lambda round: round.play(forfeit=True))
    honest, _ = plays(room, game, Round.play)
    room.now += SPARED_SECONDS
    assert gains(standing(parker, game), standing(loser, game)) == []
    for round in reversed(parked):
        round.play()
    assert standing(parker, game) == standing(honest, game)
    assert room.differences() == []


@pytest.mark.parametrize("game", WITH_OPEN_ROUNDS)
def test_leaving_at_the_worst_moment(room, game):
    leaver, _ = plays(room, game, Round.leave)
    honest, _ = plays(room, game, lambda round: round.play(forfeit=True))
    assert standing(leaver, game, ["all"]) == standing(honest, game, ["all"])


@pytest.mark.parametrize("game", WITH_OPEN_ROUNDS)
def test_straddling_midnight(room, game):
    room.now += DAY - (room.now + 60) % DAY  # To a minute before.
    straddler, begun = plays(room, game, park, looks_bad=lambda view: True)
    honest, _ = plays(room, game, Round.play)
    for round in begun:
        round.play(LOOKS_BAD[game])
    room.now += 120
    for round in begun:
        round.play()
    assert standing(straddler, game) == standing(honest, game)


def test_taking_every_hint():
    hinted = results_of("hangman", every_hint)
    assert fmean(result.counts["won_en"] for result in hinted) > 0.2
    assert {(result.outcome, result.score) for result in hinted} == {("lost", 0)}


def records(results, rounds, random):
    """A sample's running totals of chips, score and trials."""
    sample = random.choices(results, k=rounds)
    return [list(accumulate(each[part] for each in sample)) for part in range(3)]


def parts(game, style, bet=1):
    return [(each.chips * bet, each.score, each.trials) for each in results_of(game, style)]


def orders(game, totals, played):
    """What orders the rate and, in a game with chips, the chips a round, after so many rounds."""
    chips, score, trials = (part[played - 1] for part in totals)
    tally, ranking = Tally(played, chips=chips, score=score, trials=trials), GAMES[game].ranking
    return [tally.lower_bound(ranking), tally.chips_lower_bound(ranking)][: 1 + ranking.has_chips]


def gain_from_stopping(game, results, ahead):
    """On average, for stopping once established and `ahead`, over playing five times as long."""
    random, first, found = Random(1), GAMES[game].ranking.established, []
    for _ in range(SAMPLES):
        totals = records(results, last := 5 * first, random)
        stop = next((n for n in range(first, last) if ahead(*(part[n - 1] for part in totals))), last)
        found.append([a - b for a, b in zip(*(orders(game, totals, n) for n in (stop, last)), strict=True)])
    return [fmean(on_board) for on_board in zip(*found, strict=True)]


@pytest.mark.parametrize("game", CASTS)
def test_stopping_after_a_lucky_start(game):
    results = parts(game, CASTS[game].average)
    usual = sum(score for _, score, _ in results) / sum(trials for *_, trials in results)
    assert max(gain_from_stopping(game, results, lambda _, score, trials: score > usual * trials)) < 0


@pytest.mark.parametrize("bet", [10, 500])
def test_betting_the_least_or_the_most_until_ahead(bet):
    results = parts("blackjack", CASTS["blackjack"].average, bet // 10)
    assert max(gain_from_stopping("blackjack", results, lambda chips, *_: chips > 0)) < 0


@pytest.mark.parametrize("game", CASTS)
def test_always_folding_or_any_losing_play(game):
    random, cast, established = Random(1), CASTS[game], GAMES[game].ranking.established
    sizes, above = [established, 4 * established, 16 * established], []
    losing, even = parts(game, cast.losing), parts(game, cast.average)
    for _ in range(SAMPLES if game == "holdem" else SAMPLES // 5):
        theirs, ours = records(losing, sizes[-1], random), records(even, sizes[-1], random)
        above.append([orders(game, theirs, size)[0] > orders(game, ours, size)[0] for size in sizes])
    shares = [fmean(at_size) for at_size in zip(*above, strict=True)]
    assert shares[0] < 0.5
    assert all(later < earlier or later == 0 for earlier, later in pairwise(shares))
