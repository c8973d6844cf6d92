"""Playing a game, and looking back on it."""
