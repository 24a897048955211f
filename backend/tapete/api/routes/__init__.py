"""The routes that serve every game, by topic."""
