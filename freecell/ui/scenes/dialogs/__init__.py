"""Small scenes that any other can open over itself."""
