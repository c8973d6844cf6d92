"""Every sentence that a player reads. Nothing else puts facts into words."""
