"""Hint, verdict, rewind and review, and the questions that they put to the solver."""
