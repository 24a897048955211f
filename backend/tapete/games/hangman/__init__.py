"""Hangman: find the word, in English or Spanish, before the sixth miss."""
