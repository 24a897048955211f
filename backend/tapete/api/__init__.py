"""The HTTP face of the room."""
