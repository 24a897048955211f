from tapete.engine.cards import DECK
from tapete.games.blackjack.ranks import rank_of

SETTINGS = [
    {},
    {"preset": "maverick"},
    {"preset": "classic", "practice": True},
    {"practice": True, "count_cards": True, "rules": {"decks": 1, "penetration": 0.5}},
    {"seats": 7, "stack": 600, "rules": {"decks": 1, "penetration": 0}},
    {"seats": 2, "preset": "maverick", "reset_stacks": True},
]
EXEMPT = set()


def twin(play, index, seat, random):
    """Another hole card: any of a different value that is not dealt in this round."""
    played = play.steps[index]
    if played.kind != "draw" or played.before.phase != "deal":
        return None
    *shown, hole = played.given
    end = next(later.step.state for later in play.steps[index:] if later.step.results)
    spare = [card for card, left in zip(DECK, end.shoe, strict=True) if left != "0"]
    others = [card for card in spare if rank_of(card) != rank_of(hole)]
    return [*shown, random.choice(others)] if others else None


def reveals(event, step, seat):
    return event["type"] == "hole_card_turned"
