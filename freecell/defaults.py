"""What the command line and the window must agree on."""

SMALLEST_SIDE = 320
IDLE_SECONDS = 90
STORAGE_MIB = 1024
PUBLIC_CODE = "11982"
"""Old manuals print it, so it opens no kiosk."""
VERSION = "2.0.0"
FORMAT = 4
"""Of the save, the history, account.json and what is synced."""
