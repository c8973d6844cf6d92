from pathlib import Path

import pytest

from freecell.online.account import read_account
from freecell.online.client import is_exposed, read_address


@pytest.mark.parametrize(
    ("typed", "address", "exposed"),
    [
        (" Club.Example.org/ ", "https://club.example.org", False),
        ("192.0.2.5:8000", "http://192.0.2.5:8000", True),
        ("localhost:8000", "http://localhost:8000", False),
        ("HTTP://[::1]:8000", "http://[::1]:8000", False),
        ("http://example.org/cards/", "http://example.org/cards", True),
        ("attic.local", "http://attic.local", True),
        ("myserver:443", "https://myserver:443", False),
        ("attic.lan:443", "https://attic.lan:443", False),
        ("192.0.2.5:443", "https://192.0.2.5:443", False),
        ("[2001:db8::5]:443", "https://[2001:db8::5]:443", False),
        ("http://myserver:443", "http://myserver:443", True),
    ],
)
def test_an_address_as_people_type_it(typed, address, exposed):
    assert (read_address(typed), is_exposed(read_address(typed))) == (address, exposed)


@pytest.mark.parametrize("typed", ["ftp://a", "a b", "a:port", "http://", "me@a", "a..b", "[x"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError):
        read_address(typed)


def test_an_account_file_of_version_1_opens_whole():
    account = read_account(Path(__file__).parent / "formats" / "1").value
    assert (account.player.name, account.has_password, account.seen.cursor) == ("Zoë", True, 7)
    assert account.seen.slots["free_play"].theirs.turns == ("6a",)
    assert account.seen.settings["cells"].value == 3
