import io

import pytest

from freecell.cli import main


@pytest.fixture
def freecell(capsys, monkeypatch, tmp_path):
    """Runs the command line in an empty folder, and gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return main(arguments), *capsys.readouterr()

    return run
