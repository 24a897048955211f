"""Challenges: one link and the same rounds for everyone, and the lists that they are made from."""
