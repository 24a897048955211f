"""Competitions: entrants, and the tables that a format seats them at. Nothing here names a game."""
