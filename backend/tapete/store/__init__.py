"""The database: its tables, the one writer, and the statements of the move path."""
