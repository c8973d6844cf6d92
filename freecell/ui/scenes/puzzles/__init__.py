"""The way in to the puzzles, and one puzzle on the table."""
