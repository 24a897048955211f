"""Hand histories in PHH, the poker hand history format: read, replayed and written."""
