import json
import operator
import os
import sys
from functools import partial
from itertools import islice, repeat
from pathlib import Path

import pytest

from freecell.cli import main
from freecell.commands import batch
from freecell.engine import deal, read_board, write_game
from freecell.solver import solve
from tests.support.boards import DEAL_1_UNDER_WAY


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def test_json_is_the_functions_answer(freecell):
    status, output, errors = freecell("solve", "--json", "--short", "--states", "5,000", "2")
    solution = solve(deal(2), short=True, states=5000)
    assert (status, errors) == (0, "")
    assert list(json.loads(output).items()) == [
        ("deal", 2),
        ("cells", 4),
        ("game", "freecell"),
        ("verdict", "winnable"),
        ("moves", [str(move) for move in solution.moves]),
        ("length", solution.length),
        ("states", solution.states),
    ]


def test_deals_ranges_and_boards_are_answered_in_order(freecell):
    Path("a-board").write_text(DEAL_1_UNDER_WAY)
    what = ["9", "a-board", "999-1,001", "-", "#4–4"]
    _, output, errors = freecell("solve", "--json", *what, stdin=str(deal(9)))
    answers = objects(output)
    assert [answer["deal"] for answer in answers] == [9, None, 999, 1000, 1001, None, 4]
    assert answers[1]["length"] == solve(read_board(DEAL_1_UNDER_WAY)).length
    assert answers[5]["moves"] == answers[0]["moves"]
    assert errors == ""


@pytest.mark.parametrize("cells", ["4", "2"])
def test_the_readable_answer_passes_verify(freecell, cells):
    _, output, _ = freecell("solve", "--cells", cells, "5")
    length = solve(deal(5, int(cells))).length
    assert output.startswith(f"# Deal 5 with {cells} cells: winnable, length {length}.\n")
    verified = freecell("verify", "--cells", cells, "5", "-", stdin=output)
    assert verified == (0, f"Wins: length {length}.\n", "")


@pytest.mark.parametrize(
    ("arguments", "verdict"),
    [(["--cells", "2", "57"], "unwinnable"), (["--states", "9", "1"], "unknown")],
)
def test_no_win_is_an_answer_too(freecell, arguments, verdict):
    status, output, _ = freecell("solve", "--json", *arguments)
    (answer,) = objects(output)
    assert (status, answer["verdict"], answer["moves"], answer["length"]) == (0, verdict, [], None)
    status, output, _ = freecell("solve", *arguments)
    assert (status, output.count("\n")) == (0, 1)
    assert f"cells: {verdict}" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "WHAT"),
        (["1", "0"], "no deal 0"),
        (["1", "0-5"], "no deal 0"),
        (["1", "1-8589934592"], "no deal 8589934592"),
        (["1", "9-3"], "write 3-9"),
        (["1", "1-"], "not a deal number"),
        (["1", "1-2-3"], "not a deal number"),
        (["1", "-5"], "not a deal number"),
        (["1", "missing.txt"], "missing.txt"),
        (["1", "-"], "standard input: there is no game here"),
        (["-", "-"], "only one board"),
        (["--states", "0", "1"], "number of positions"),
        (["--states", "many", "1"], "number of positions"),
        (["--cells", "5", "1"], "--cells"),
    ],
)
def test_bad_input_prints_no_answer(freecell, arguments, cause):
    status, output, errors = freecell("solve", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert cause in errors


def test_a_range_of_every_deal_is_answered_as_it_goes(freecell, monkeypatch):
    def until_deal_3(start, **options):
        if start == deal(3):
            raise KeyboardInterrupt
        return solve(start, **options)

    monkeypatch.setattr("freecell.commands.solve.solve", until_deal_3)
    monkeypatch.setattr(batch, "_cores", lambda: 1)
    status, output, _ = freecell("solve", "--json", "1-8589934591")
    assert (status, [answer["deal"] for answer in objects(output)]) == (130, [1, 2])


@pytest.mark.parametrize("output_is_terminal", [False, True])
def test_a_terminal_gets_a_progress_bar_for_a_range(freecell, monkeypatch, output_is_terminal):
    plain = freecell("solve", "1-3")[1]
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: output_is_terminal)
    _, output, errors = freecell("solve", "1-3")
    assert output == plain
    assert "0/3" in errors
    assert freecell("solve", "1")[2] == ""


def test_a_file_is_the_same_game_to_every_command(freecell, tmp_path):
    (tmp_path / "board").write_text(write_game(deal(2, 1), ()))
    (tmp_path / "game").write_text("> Deal 2, one cell\n> 1a")
    _, solved, _ = freecell("solve", "board")
    assert solved.startswith("# The board with 1 cell: winnable")
    assert freecell("verify", "board", "-", stdin=solved)[0] == 0
    assert "a game with 1 cell has no cell b" in freecell("verify", "board", "-", stdin="1b")[1]
    assert "cell a already holds" in freecell("verify", "game", "-", stdin="2a")[1]
    assert freecell("solve", "-", stdin="ms2")[1] == freecell("solve", "2")[1]
    for text, cause in (("#1\n#2", "more than one game"), ("#1\n1a 1a", "move 2 (1a) is illegal")):
        status, _, error = freecell("solve", "-", stdin=text)
        assert status == 2 and cause in error


def test_any_comment_may_stand_by_a_lone_board(freecell):
    text = f"#0 first of my boards\n{deal(2)}\n#2 12 34"
    assert freecell("solve", "-", stdin=text)[1].startswith("# The board with 4 cells: winnable")


def test_shortest_adds_its_proof(capsys):
    main(["solve", "--shortest", "--json", "--states", "100000", "6", "4", "11982"])
    proved, unproved, lost = map(json.loads, capsys.readouterr().out.splitlines())
    assert (proved["length"], proved["at_least"], proved["proved"]) == (33, 33, True)
    assert unproved["at_least"] < unproved["length"] and unproved["proved"] is False
    assert (lost["at_least"], lost["proved"]) == (None, False)
    main(["solve", "--json", "1"])
    assert "proved" not in json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("words", [("solve", "--json", "1-600"), ("rate", "1-25")])
def test_a_batch_gives_the_same_answers_in_order_on_any_number_of_cores(capsys, monkeypatch, words):
    printed = []
    for cores in (1, 2):
        monkeypatch.setattr(batch, "_cores", lambda cores=cores: cores)
        assert main(words) == 0
        printed.append(capsys.readouterr().out)
    assert printed[0] == printed[1] and printed[0].count("\n") in (25, 600)


def test_a_batch_runs_as_many_processes_as_fit_its_memory(monkeypatch):
    monkeypatch.setattr(batch, "_cores", lambda: 2)
    ask = partial(batch.in_order, operator.call, [os.getpid] * 4, 4)
    assert len({*ask(25_000_000)} - {os.getpid()}) == 2 and {*ask(30_000_000)} == {os.getpid()}


def test_an_endless_batch_answers_as_it_goes_and_leaves_no_process(monkeypatch):
    monkeypatch.setattr(batch, "_cores", lambda: 2)
    answers = batch.in_order(operator.call, repeat(os.getpid), 10**9, 0)
    processes = {*islice(answers, 6)}
    answers.close()
    for each in processes:
        with pytest.raises(ProcessLookupError):
            os.kill(each, 0)


def test_a_search_that_runs_out_of_memory_ends_the_batch_as_on_one_core(monkeypatch):
    monkeypatch.setattr(batch, "_cores", lambda: 2)
    answers = batch.in_order(bytes, [1, 2**60], 2, 0)
    assert next(answers) == bytes(1)
    with pytest.raises(MemoryError):
        next(answers)
