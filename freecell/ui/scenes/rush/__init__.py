"""Rush: its tables and its result."""
