"""The README and the manual: their examples are true, and their links lead somewhere.

A `pycon` block runs as a doctest. Each `$ ` line of a `console` block runs in a shell, and must
print the lines under it. A command that installs something or keeps running belongs in an `sh`
block, which is not run.
"""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from freecell import engine

ROOT = Path(__file__).resolve().parent.parent
README = ROOT / "README.md"
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [README, ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
FENCED = re.compile(r"(?ms)^```(\w*)\n(.*?)^```$")
SAMPLE_HISTORY = ROOT / "tests" / "profile" / "formats" / "1" / "history.jsonl"
# What a `console` example may run. Any other program might install something.
PROGRAMS = {"freecell", "echo", "fc-solve"}


def name(page):
    return page.relative_to(ROOT).as_posix()


def programs(command):
    return {part.split()[0] for part in re.split(r"[|&;]+", command)}


def console_examples():
    for page, text in PAGES.items():
        blocks = [block for language, block in FENCED.findall(text) if language == "console"]
        for block in blocks:
            for example in re.split(r"(?m)^\$ ", block)[1:]:
                command, _, output = example.partition("\n")
                marks = [pytest.mark.needs("fc-solve")] if "fc-solve" in programs(command) else []
                yield pytest.param(command, output, id=f"{page.name}: {command}", marks=marks)


def prose(page):
    return FENCED.sub("", PAGES[page])


def links(page):
    """Each relative link of a page, as it is written, with its file and its anchor."""
    for link in re.findall(r"\]\(([^)\s]+)", prose(page)):
        parts = urlsplit(link)
        if not parts.scheme:
            target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            yield link, target, parts.fragment


def anchors(page):
    """The anchors that GitHub gives to a page's headings."""
    found = set()
    for heading in re.findall(r"(?m)^#+ (.+)$", prose(page)):
        anchor = first = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
        repeats = 0
        while anchor in found:
            repeats += 1
            anchor = f"{first}-{repeats}"
        found.add(anchor)
    return found


@pytest.fixture
def shell(tmp_path):
    """Runs a command with this checkout's `freecell`, for a player who has two games on record."""
    home, folder, scripts = (tmp_path / part for part in ("home", "folder", "bin"))
    for each in (home, folder, scripts):
        each.mkdir()
    script = scripts / "freecell"
    script.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -m freecell "$@"\n')
    script.chmod(0o755)
    data = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    (home / data / "freecell").mkdir(parents=True)
    shutil.copy(SAMPLE_HISTORY, home / data / "freecell")
    env = {key: value for key, value in os.environ.items() if not key.startswith("XDG_")} | {
        "HOME": str(home),
        "PATH": f"{scripts}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "LANGUAGE": "en",
        "FREECELL_SOLVER_QUIET": "1",
    }

    def run(command):
        return subprocess.run(
            ["sh", "-c", command],
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=60,
        ).stdout

    return run


@pytest.mark.skipif(sys.platform == "win32", reason="the examples are for a POSIX shell")
@pytest.mark.parametrize(("command", "output"), list(console_examples()))
def test_a_command_prints_what_the_page_says(shell, command, output):
    assert programs(command) <= PROGRAMS, "write it in an `sh` block"
    assert "freecell server" not in command, "write it in an `sh` block"
    assert shell(command) == output


@pytest.mark.parametrize("page", [page for page in PAGES if "\n>>> " in PAGES[page]], ids=name)
def test_the_python_examples_on_a_page_are_true(page):
    # A blank line in place of each fence ends the expected output, and keeps the line numbers.
    text = re.sub(r"(?m)^```.*$", "", PAGES[page])
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    results = doctest.DocTestRunner(verbose=False).run(examples)
    assert (results.failed, results.attempted) == (0, text.count("\n>>> "))


def test_no_example_escapes_being_run():
    prompts = sum(len(re.findall(r"(?m)^\s*\$ ", text)) for text in PAGES.values())
    assert prompts == len(list(console_examples())) > 0


def test_every_relative_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{name(page)}: {link}"
        for page in PAGES
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and not (target in PAGES and anchor in anchors(target)))
    ]
    assert broken == []


def test_the_readme_links_to_every_page():
    assert set(PAGES) - {target for _, target, _ in links(README)} <= {README}


def test_the_python_page_lists_exactly_the_public_names():
    text = PAGES[ROOT / "docs" / "programmers" / "python.md"]
    assert sorted(re.findall(r"(?m)^\| `(\w+)", text)) == sorted(engine.__all__)
