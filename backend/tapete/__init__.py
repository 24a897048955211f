"""Tapete: a game room that anyone can host."""
