"""Equilibria of heads-up poker. `spot` and `tree` need no NumPy, so the server checks a question itself."""
