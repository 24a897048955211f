"""Playing in a terminal, through the client alone."""
