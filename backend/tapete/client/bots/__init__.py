"""Bot files: the process that runs one, for the arena and for `tapete bot` alike, and its play online."""
