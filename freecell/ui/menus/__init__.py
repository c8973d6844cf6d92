"""Menus and dialogs: described by scenes, and built with pygame_gui."""
