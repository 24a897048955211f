"""The files that `tapete starter` writes out, one for each game."""
