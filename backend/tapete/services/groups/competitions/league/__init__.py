"""The format `league`: everyone plays everyone, two at a table."""
