"""Looking back at a game, and trying its mistakes again."""
