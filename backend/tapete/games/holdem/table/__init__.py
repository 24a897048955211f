"""What lasts from hand to hand: seats, stacks, blinds and places."""
