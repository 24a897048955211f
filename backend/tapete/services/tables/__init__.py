"""A table, its repository, one change, the journal, live updates, and who may see what."""
