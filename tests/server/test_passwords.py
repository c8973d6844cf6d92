from freecell.server import passwords
from tests.server.club import PASSWORD


def test_a_password_is_stored_at_full_cost_and_only_it_matches():
    stored = passwords.hashed(PASSWORD)
    assert stored.startswith("$argon2id$v=19$m=19456,t=2,p=1$")
    assert passwords.matches(PASSWORD, stored)
    assert not passwords.matches("wrong horse", stored)
    assert not passwords.matches(PASSWORD, None)
