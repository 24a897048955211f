"""Blackjack against the house, with an exact coach."""
