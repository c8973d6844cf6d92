"""The window: the only code that imports pygame. Private to the game."""
