"""The ladder of puzzles, and one puzzle on the table."""
