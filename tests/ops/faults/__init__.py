"""Every kind of play at once, while servers are killed and PostgreSQL crashes. `run.py` is the way in."""
