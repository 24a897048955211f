"""Actions, seating, hosting, clocks, chat and the lobby."""
