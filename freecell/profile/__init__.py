"""What a player keeps: settings, games under way and the history. Private to the game."""
