import ast
from collections import defaultdict
from pathlib import Path

import pytest

import freecell
from freecell.messages import Notice
from freecell.online.news import Failure, OnlineNews
from freecell.text.notices import SENTENCES, sentence

KINDS = {type(topic) for topic in SENTENCES}


@pytest.mark.parametrize("kind", sorted(KINDS, key=str), ids=lambda kind: kind.__name__)
def test_every_topic_has_a_sentence(kind):
    assert [topic for topic in kind if topic not in SENTENCES] == []
    assert all(SENTENCES[topic](**facts_for(topic)) for topic in kind)


def facts_for(topic):
    """Any value for each name that the sentence asks for."""
    facts = defaultdict(int)
    SENTENCES[topic]._singular.format_map(facts)
    return facts


def test_no_notice_in_the_source_has_a_kind_of_topic_without_sentences():
    named = set()
    for path in Path(freecell.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name("Notice" | "Trouble"), [topic, *_]):
                    named |= {n.id for n in ast.walk(topic) if isinstance(n, ast.Name)}
                case ast.Assign([ast.Name("topic")], topic):
                    named |= {n.id for n in ast.walk(topic) if isinstance(n, ast.Name)}
    assert {name for name in named if name[0].isupper()} == {kind.__name__ for kind in KINDS}


def test_a_notice_can_be_a_fact_of_another():
    why = Notice(Failure.ODD_STATUS, number=502)
    assert sentence(Notice(OnlineNews.OUT_OF_TOUCH, why=why)) == (
        "That address answered with status 502. Your games are safe here."
    )
