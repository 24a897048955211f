"""A live race: everyone gets the same word at once, and guesses it on their own."""
