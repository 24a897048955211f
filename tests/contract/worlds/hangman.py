"""The secret is the word. Its twin has other letters wherever this round's guesses never reach."""

from tapete.games.hangman.letters import KEYS, PUNCTUATION, folded

SETTINGS = [
    {},
    {"language": "es", "category": "animals", "practice": True},
    {"language": "es", "words": "¿Qué tal?;Un saludo\npingüino\naño"},
    {"mode": "daily"},
]
EXEMPT = ()


def twin(play, index, seat, random):
    draw = play.steps[index]
    if draw.kind != "draw" or draw.given is None:
        return None
    ending = next((played.step.state for played in play.steps[index:] if played.step.results), None)
    if ending is None:
        return None
    language, word = play.rules.language, draw.given["word"]
    untried = [key for key in KEYS[language] if key not in ending.guessed]
    other = "".join(
        shown if key in ending.guessed + PUNCTUATION else random.choice(untried)
        for shown, key in zip(word, folded(word, language), strict=True)
    )
    return draw.given | {"word": other, "solver_misses": 99}


def reveals(event, step, seat):
    return event["type"] == "word_revealed"
