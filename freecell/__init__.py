"""FreeCell. Programs may rely on what docs/programmers/python.md lists; all else is private."""
