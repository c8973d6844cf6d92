import doctest
import re
from pathlib import Path

import pytest

from freecell import engine

DOCS = Path(__file__).parent.parent / "docs"


@pytest.mark.parametrize("page", sorted(DOCS.rglob("*.md")), ids=lambda page: page.name)
def test_the_examples_on_a_page_are_true(page):
    # A blank line in place of each fence ends the expected output, and keeps the line numbers.
    text = re.sub(r"(?m)^```.*$", "", page.read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(verbose=False).run(examples)
    assert (results.failed, results.attempted) == (0, text.count("\n>>> "))


def test_the_python_page_lists_exactly_the_public_names():
    text = (DOCS / "programmers" / "python.md").read_text(encoding="utf-8")
    assert sorted(re.findall(r"(?m)^\| `(\w+)", text)) == sorted(engine.__all__)
