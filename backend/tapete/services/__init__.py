"""What the room does, for any game. Nothing here knows the web."""
