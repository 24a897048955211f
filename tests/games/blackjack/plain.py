"""The obvious way to analyse a hand, a memoised recursion: the referee of the tests and the speed baseline.

It shares no code with the product. A shoe is ten counts, ace to ten, of the cards not yet seen.
"""

from functools import cache

BUST = 22


def total_of(points, has_ace):
    return points + 10 if has_ace and points <= 11 else points


def less(shoe, rank):
    return (*shoe[: rank - 1], shoe[rank - 1] - 1, *shoe[rank:])


class PlainAnalysis:
    def __init__(self, upcard, hit_soft_17=False, coin=False):
        self.upcard, self.hit_soft_17, self.coin = upcard, hit_soft_17, coin
        self.ruled_out = {1: 10, 10: 1}.get(upcard)
        self.dealer, self.stand, self.hit = cache(self.dealer), cache(self.stand), cache(self.hit)

    def values(self, hand, shoe):
        position = (shoe, sum(hand), 1 in hand)
        values = {"stand": self.stand(*position), "hit": self.hit(*position)}
        if len(hand) == 2:
            values["double"] = self.double(*position)
            if hand[0] == hand[1]:
                values["split"] = 2 * self.split_hand(shoe, hand[0])
        return values

    def holes(self, shoe):
        allowed = {rank: shoe[rank - 1] for rank in range(1, 11) if rank != self.ruled_out}
        size = sum(allowed.values())
        return {rank: count / size for rank, count in allowed.items() if count}

    def next_cards(self, shoe):
        holes, size = self.holes(shoe), sum(shoe) - 1
        chances = [(rank, (shoe[rank - 1] - holes.get(rank, 0)) / size) for rank in range(1, 11)]
        return [(rank, chance) for rank, chance in chances if chance > 0]

    def dealer(self, shoe, points, has_ace):
        total = total_of(points, has_ace)
        must_hit = total < 17 or (self.hit_soft_17 and total == 17 and points == 7)
        hits = 1 if must_hit else 0.5 if self.coin and total <= 18 else 0
        endings = {min(total, BUST): 1 - hits} if hits < 1 else {}
        if hits:
            size = sum(shoe)
            for rank, count in enumerate(shoe, 1):
                if count:
                    for end, chance in self.dealer(
                        less(shoe, rank), points + rank, has_ace or rank == 1
                    ).items():
                        endings[end] = endings.get(end, 0) + hits * count / size * chance
        return endings

    def stand(self, shoe, points, has_ace):
        total, value = total_of(points, has_ace), 0
        if total > 21:
            return -1
        for hole, likely in self.holes(shoe).items():
            endings = self.dealer(less(shoe, hole), self.upcard + hole, 1 in (self.upcard, hole))
            for end, chance in endings.items():
                value += likely * chance * (1 if end == BUST or total > end else -(total < end))
        return value

    def after_a_card(self, then, shoe, points, has_ace):
        return sum(
            chance * then(less(shoe, rank), points + rank, has_ace or rank == 1)
            for rank, chance in self.next_cards(shoe)
        )

    def best(self, shoe, points, has_ace):
        stand = self.stand(shoe, points, has_ace)
        return stand if total_of(points, has_ace) >= 21 else max(stand, self.hit(shoe, points, has_ace))

    def hit(self, *position):
        return self.after_a_card(self.best, *position)

    def double(self, *position):
        return 2 * self.after_a_card(self.stand, *position)

    def best_or_double(self, shoe, points, has_ace):
        best = self.best(shoe, points, has_ace)
        return best if total_of(points, has_ace) == 21 else max(best, self.double(shoe, points, has_ace))

    def split_hand(self, shoe, rank):
        return self.after_a_card(self.stand if rank == 1 else self.best_or_double, shoe, rank, rank == 1)
