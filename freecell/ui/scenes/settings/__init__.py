"""Changing settings, and the player's account."""
