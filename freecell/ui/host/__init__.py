"""The machine under the game: window, events, loop, clipboard and sound."""
