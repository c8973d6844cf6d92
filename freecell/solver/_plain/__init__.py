"""The inner loops in plain Python. `_compiled` has the same, and must give the same answers."""
