"""What stands above a table: challenges."""
