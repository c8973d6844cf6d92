"""The event mapper and its devices."""
