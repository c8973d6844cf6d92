"""The commands of the command line, and what they share. Private to the game."""


class BadInput(Exception):
    """Ends a command with one line on standard error and exit status 2."""
