"""Run on a handheld's Python, before `-m freecell`: plugs in a pad that presses from a file.

SDL takes it for a bare joystick, so it plays only if its mapping reaches SDL.
"""

import ctypes
import os
import runpy
import sys

import pygame

sdl = ctypes.CDLL(None)
if not hasattr(sdl, "SDL_Init"):  # the firmware has none
    sdl = ctypes.CDLL(pygame.window.__file__)
sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
sdl.SDL_GetRevision.restype = ctypes.c_char_p
presses, pads, get_events = open(os.environ["PRESSES"]), [], pygame.event.get  # noqa: PTH123, SIM115


def get_events_after_a_press(*kinds, **options):
    if not pads and pygame.joystick.get_init():
        pads.append(
            ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(0, 0, 15, 0)))
        )
        guid, size = pygame.Joystick(0).get_guid(), pygame.display.get_desktop_sizes()[0]
        print("pad", guid, size, sdl.SDL_GetRevision(), flush=True)
    elif pads and options.get("pump", True) and (line := presses.readline()):
        sdl.SDL_JoystickSetVirtualButton(pads[0], *map(int, line.split()))
    return get_events(*kinds, **options)


pygame.event.get = get_events_after_a_press
sys.argv = sys.argv[2:]
runpy.run_module("freecell", run_name="__main__")
