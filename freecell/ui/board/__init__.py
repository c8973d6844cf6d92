"""The cards on the screen: where they belong, and how they get there."""
