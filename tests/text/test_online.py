import re

from freecell.online.client import read_address
from freecell.text.online import BAD_ADDRESS


def test_a_bad_address_is_answered_with_examples_that_would_do():
    examples = re.fullmatch(r"Write an address like (\S+) or (\S+)\.", BAD_ADDRESS()).groups()
    assert [read_address(example).partition("://")[2] for example in examples] == list(examples)
