"""Play with no screen: what the player asks for, and what comes of it. Private to the game."""
