"""Exact values, for all the hands that can follow from a position at once, as NumPy arrays.

Two facts carry the method. The order of unseen cards does not matter, so the hole card can be drawn
last. And while values are being combined, a round that the dealer's blackjack would have ended counts as
zero; dividing once by the chance of no blackjack then gives the value after the peek.
"""
