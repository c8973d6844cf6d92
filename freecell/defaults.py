"""What the command line and the window must agree on."""

SMALLEST_SIDE = 320
IDLE_SECONDS = 90
OPERATOR_CODE = "11982"
VERSION = "1.2.0"
