"""One module for each command of the command line. Private to the game."""


class BadInput(Exception):
    """Ends a command with one line on standard error and exit status 2."""
