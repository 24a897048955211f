"""A table of up to seven seats. Each seat's hands are played and paid by the solo rules."""
