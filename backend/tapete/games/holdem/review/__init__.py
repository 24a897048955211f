"""Looking back at a hand: what each decision cost, the luck of its all-in, and drills."""
