"""Hands the pictures of closed scenes and old looks back to the system."""

import gc
import sys


def give_back() -> None:
    # pygame_gui holds pictures in cycles, and the collector, blind to their size, comes late.
    gc.collect()
    if sys.platform == "linux":
        import ctypes

        # glibc keeps the gaps that they leave unless it is asked. Other C libraries lack the call.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
