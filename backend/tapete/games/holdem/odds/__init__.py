"""What a hand is worth: its equity, its outs and the price of a call."""
