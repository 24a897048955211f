"""Clubs and classes: who is in them, their nights, and the standings that those add up to."""
