"""Deleting a player or a club, a batch at a time."""
