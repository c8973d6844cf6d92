"""One module for each scene, grouped by what the player is doing. None imports another."""
