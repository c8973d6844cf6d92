"""Pictures: themes, lettering, shapes and card faces."""
