"""Moderation, audit, personal data and housekeeping."""
