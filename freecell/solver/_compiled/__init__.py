"""The inner loops in Cython. `_plain` has the same, and must give the same answers."""
