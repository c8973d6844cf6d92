"""Makes the scenes that routes ask for, and hands each what it uses."""
