"""What every game is made of. Pure: no clock, database, web or display text."""
