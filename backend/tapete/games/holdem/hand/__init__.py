"""One hand, from the forced bets to the showdown. Live tables and hand histories share it."""
