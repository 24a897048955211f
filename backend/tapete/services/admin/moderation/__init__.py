"""What operators find and do, what players report to them, and the log of it."""
