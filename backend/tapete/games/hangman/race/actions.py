"""What only a racer can do."""

from typing import Literal

from tapete.engine.offers import Action


class StepAway(Action):
    """In a race, let the word end without you. A guess brings you back, and so does the next word."""

    type: Literal["step_away"] = "step_away"
