"""Totals and standings, given ids and results."""
