"""The secret is the word. Its twin has other letters wherever this round's guesses never reach.

In a race, another racer's guess is a secret too. Its twin is a different guess that fills as many blanks.
"""

from tapete.games.hangman.letters import KEYS, PUNCTUATION, folded

SETTINGS = [
    {},
    {"language": "es", "category": "animals", "practice": True},
    {"language": "es", "words": "¿Qué tal?;Un saludo\npingüino\naño"},
    {"mode": "daily"},
    {"seats": 3},
    {"seats": 4, "language": "es", "words": "¿Qué tal?;Un saludo\nmurciélago\naño", "hints": False},
]
EXEMPT = ()


def twin(play, index, seat, random):
    draw = play.steps[index]
    if draw.given is None:
        return None
    ending = next((played.step.state for played in play.steps[index:] if played.step.results), None)
    if ending is None:
        return None
    language = play.rules.language
    if draw.kind == "action":
        return _other_guess(draw, ending, language, random) if ending.race and draw.seat != seat else None
    word = draw.given["word"]
    guessed = "".join(racer.guessed for racer in ending.race.racers) if ending.race else ending.guessed
    untried = [key for key in KEYS[language] if key not in guessed]
    other = "".join(
        shown if key in guessed + PUNCTUATION else random.choice(untried)
        for shown, key in zip(word, folded(word, language), strict=True)
    )
    return draw.given | {"word": other, "solver_misses": 99}


def _other_guess(played, ending, language, random):
    racer, keys = ending.race.racers[played.seat], folded(ending.word, language)
    if played.given["type"] == "guess_word":
        return played.given | {"word": "another"}
    if (
        played.given["type"] != "guess_letter" or "hint" in racer.marks
    ):  # A hint follows what is still hidden.
        return None
    count = keys.count(played.given["letter"])
    alike = [key for key in KEYS[language] if key not in racer.guessed and keys.count(key) == count]
    return played.given | {"letter": random.choice(alike)} if alike else None


def reveals(event, step, seat):
    """Nothing ever tells another racer's guesses."""
    return step.kind == "draw" and event["type"] in ("word_revealed", "word_ended")
