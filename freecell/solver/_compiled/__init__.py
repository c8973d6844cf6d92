"""The inner loops, in Cython. `build/hatch_hook.py` compiles them."""
