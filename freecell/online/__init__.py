"""Talking to a server, and merging what it sends. Private to the game."""
