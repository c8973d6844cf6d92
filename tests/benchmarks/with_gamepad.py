"""The game as on a handheld: with a gamepad plugged in, which is SDL's virtual one."""

import ctypes

# The solver's process imports this module too, and must not load pygame.
if __name__ == "__main__":
    import pygame

    from freecell.cli import main
    from freecell.ui.input.gamepad import Gamepads

    start = Gamepads.start

    def start_and_plug(gamepads):
        start(gamepads)
        ctypes.CDLL(pygame.window.__file__).SDL_JoystickAttachVirtual(1, 6, 15, 0)
        assert pygame.joystick.get_count()

    Gamepads.start = start_and_plug
    raise SystemExit(main())
