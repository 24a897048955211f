"""The format `tournament`: rising levels and shrinking tables, until one player has every chip."""
