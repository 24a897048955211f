"""What the contract suite needs to know about each game, in a module named after it.

SETTINGS
    A few settings objects, which between them reach the game's kinds of table.
twin(play, index, seat, random)
    `play.steps[index]` is a draw or an action. If it is secret from `seat`, give another `given` that could
    have stood in its place and that lets the later steps be played; otherwise give None.
reveals(event, step, seat)
    Whether this event, as JSON, rightfully tells `seat` something about the swapped `step`. The two worlds
    must look the same until one such event.
EXEMPT
    The names of fields that hold a salted commitment. Nothing else may differ.
"""
