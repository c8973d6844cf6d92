"""The keys on the screen: pages of rows. ⌫ rubs out, ⇧ turns the page, and a space is a gap."""

Keys = tuple[tuple[str, ...], ...]

KEYPAD: Keys = (("123", "456", "789", " 0⌫"),)
WIDE_KEYPAD: Keys = (("12345⌫", "67890 "),)
"""For a window too low for the usual one."""
INITIALS: Keys = (("ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ0123", "456789   ⌫"),)
KEYBOARD: Keys = (
    ("1234567890", "qwertyuiop", "asdfghjkl⌫", "⇧zxcvbnm.␣"),
    ("1234567890", "QWERTYUIOP", "ASDFGHJKL⌫", "⇧ZXCVBNM-␣"),
    (":/-_@!?#$%", "&*+=()[]'\"", ",;<>{}|~\\⌫", "⇧^`äöüéèñß"),
)
ADDRESS: Keys = (("1234567890", "qwertyuiop", "asdfghjkl⌫", "zxcvbnm.-:/"),)
