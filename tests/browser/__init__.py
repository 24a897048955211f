"""Tests that play in a real Chromium, against a real server process."""
