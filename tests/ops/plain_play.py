"""Cheap moves that are sensible enough to make rounds as long as a person's."""

LETTERS = "EAIRTONSLCUDPMHGBFYWKVXZJQÑ"


def plain_action(session, random):
    offers = {offer["type"]: offer for offer in session["legal_actions"]}
    return {"turn": session["turn"], **_choose(offers, session["view"], random)}


def mid_round(player, session, random):
    """Plays until a round is under way. Gives the game session, and the action that led to it."""
    while True:
        action = plain_action(session, random)
        session = player.act(session, **action)
        if session["game"] == "rps" or (session["last_result"] or {}).get("round") != session["round"]:
            return session, action


def _choose(offers, view, random):
    if "throw" in offers:
        return {"type": "throw", "choice": random.choice(offers["throw"]["choice"]["options"])}
    if "guess_letter" in offers:
        untried = offers["guess_letter"]["letter"]["options"]
        return {"type": "guess_letter", "letter": next(letter for letter in LETTERS if letter in untried)}
    if "hit" in offers:
        return {"type": "hit" if view["hands"][0]["total"] < 15 else "stand"}
    if "call" in offers:
        return {"type": "call" if random.random() < 0.6 else "fold"}
    if "check" in offers and random.random() < 0.8:
        return {"type": "check"}
    if "bet" in offers:
        return {"type": "bet", "amount": offers["bet"]["amount"]["min"]}
    return {"type": next(t for t in ("check", "decline_insurance", "next", "rebuy", "start") if t in offers)}
