"""Where the bundled program starts."""

import multiprocessing

from freecell.commands.streams import fill_closed_streams


def start() -> int:
    fill_closed_streams()  # a windowed program on Windows has none
    # The solver's process is this same program, and does not return from here.
    multiprocessing.freeze_support()

    from freecell.cli import main

    return main()


if __name__ == "__main__":
    raise SystemExit(start())
