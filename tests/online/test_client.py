from pathlib import Path

import pytest

from freecell.online.account import peek_account
from freecell.online.address import is_exposed, read_address


@pytest.mark.parametrize(
    ("typed", "address", "exposed"),
    [
        (" Club.Example.org/ ", "https://club.example.org", False),
        ("192.0.2.5:8000", "https://192.0.2.5:8000", False),
        ("club.example.org:8443", "https://club.example.org:8443", False),
        ("fußball-club.example", "https://xn--fuball-club-w6a.example", False),
        ("127.0.0.2:8000", "http://127.0.0.2:8000", False),
        ("localhost:8000", "http://localhost:8000", False),
        ("HTTP://[::1]:8000", "http://[::1]:8000", False),
        ("http://example.org/cards/", "http://example.org/cards", True),
        ("attic.local", "https://attic.local", False),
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
    account = peek_account(Path(__file__).parent / "formats" / "1")
    assert (account.player.name, account.has_password, account.seen.latest) == ("Zoë", True, 7)
    assert account.seen.slots["free_play"].theirs.turns == ("6a",)
    assert account.seen.settings["cells"].value == 3
