"""Hands the pictures of closed scenes and old looks back to the system."""

import ctypes
import gc
import sys


def give_back() -> None:
    # pygame_gui holds pictures in cycles, and the collector runs late since it ignores their size.
    gc.collect()
    # glibc keeps freed memory unless asked to return it. Other C libraries lack this call.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
