"""What every scene stands on: its base classes, the scene stack and the notices over it."""
