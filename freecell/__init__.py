"""FreeCell. Programs may rely on what docs/python.md lists; all else is private."""
