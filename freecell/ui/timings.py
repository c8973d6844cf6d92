"""How long everything takes, in seconds."""

STEP = 1 / 120
FRAME = 1 / 60
# At rest there is a frame every REST while news is likely, as for EXPECTANT after any input,
# and else every LONG_REST. Where input cannot wake the game, it looks every LISTEN.
REST = 0.24
LONG_REST = 1.0
EXPECTANT = 4.0
LISTEN = 0.038
# Frames keep their full rate this long after any input, so that a drag never starts slowly.
ATTENTIVE = 0.5
LONGEST_CATCH_UP = LONG_REST + 0.1
# While things move, widgets are worked out this often, and after each action and message.
COMPOSE_IN_MOTION = 0.1


MOVE = 0.22
DEAL_EACH = 0.013
DEAL_FLIGHT = 0.3
CASCADE_FIRST = 0.2
CASCADE_LAST = 0.05
CASCADE_SPEED_UP = 0.88
SHAKE = 0.32
TRAIL = 0.035
SPARK = 0.9
VICTORY = 4.0
STUCK = 0.7
"""How long a player sees a game that is stuck, before the ways out are offered."""
FADE = 0.15
TITLE = 3.5
PACES = {"slow": 0.6, "normal": 1.0, "fast": 1.8}
REVIEW_PAUSE = 0.4
PREVIEW_STEP = 1.1
"""How long a move that is watched is pointed at, before it is played."""
PREVIEW_END = 1.6
WATCHED_MOVE = 0.9
"""Between the moves of a game that plays itself."""
SWEEP = 0.35
"""Between the first and the last card's leaving a table that a Rush has cleared."""
SHOUT = 1.1
LATE_PRESS = 0.7
"""For this long after a Rush ends, a press is taken to be meant for the cards."""
SLEPT = 5.0
"""A longer gap between two frames means that the device was asleep."""
UNNOTICED_WAIT = 0.3
READING_AT_ONCE = 0.05
"""How long a frame waits for a pasted text to be read. Then the reading goes on behind it."""

NOTICE = 3.0
LONG_NOTICE = 10.0
NOTICE_PER_LETTER = 0.035
RESIZE_SETTLES = 0.12

DOUBLE_TAP = 0.45
REPEAT_AFTER = 0.36
REPEAT_EVERY = 0.085
HOLD = 0.45
RESTING = 1.5
RUMBLE = 0.09
ONE_PRESS = 0.06
TRIGGER_WAIT = 0.15
"""How long a trigger waits to see whether it is a mouse button too."""
ABSENT = 300.0
"""After this long with no input the game pauses, and a gamepad no longer keeps the screen on."""
ONE_MOVE = 1.0
NUDGE = 0.5

KIOSK_COUNTDOWN = 10.0
OPERATOR_HOLD = 5.0
SHARE_WAIT = 1.6
"""How long Share waits for a first look at each move, before it does without."""
LONGEST_REPEAT = 10.0
"""A key that is down for longer is stuck."""
PATIENT_REPEAT = 0.8
AWAITING_A_PRESS = 8.0
LONGEST_CODE_WAIT = 300.0
OPERATOR_IDLE = 60.0

SPEECH_POLL = 0.05
SPEECH_RETRY = 2.0
"""How often a speech engine that is missing is looked for."""
