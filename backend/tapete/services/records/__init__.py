"""History, shared links, replay, statistics, leaderboards and the ledger."""
