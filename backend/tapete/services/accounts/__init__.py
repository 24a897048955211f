"""Tokens, players and passwords."""
