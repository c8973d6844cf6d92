"""The compiled core is safe to call.

After a change to the core, build it and test it under the sanitizers:

    CFLAGS="-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all" pip install -e .
    LD_PRELOAD=$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 \\
        pytest -n0 -s tests/solver -k "not memory"
"""

import subprocess
import sys
import threading

import pytest

from freecell.engine import deal
from freecell.solver._compiled.core import BestFirst, Graph
from freecell.solver._layout import Layout, layout_of
from freecell.solver._weights import THOROUGH


@pytest.mark.parametrize(
    "layout",
    [
        Layout((b"",) * 9, b"", 4),
        Layout((b"",) * 8, b"\x10\x11\x12", 2),
        Layout((b"",) * 8, b"", 5),
        Layout((b"\x34",) + (b"",) * 7, b"", 4),
        Layout((b"\x10",) * 8, b"", 4),
    ],
)
def test_the_core_itself_refuses_what_would_overrun_its_arrays(layout):
    with pytest.raises(ValueError, match="a position has"):
        Graph(layout, THOROUGH)


@pytest.mark.parametrize("ask", ["moves_from", "path_to", "score_at", "in_play", "room", "layout"])
def test_a_graph_refuses_a_position_that_it_has_not_found(ask):
    with pytest.raises(IndexError):
        getattr(Graph(layout_of(deal(1)), THOROUGH), ask)(1)


def test_other_threads_run_during_a_search():
    search = BestFirst(layout_of(deal(94717719)), THOROUGH, True)
    stop, interval = threading.Event(), sys.getswitchinterval()

    def work():
        while not stop.is_set() and search.advance(2_000_000):
            pass

    sys.setswitchinterval(1000)  # so that this thread runs again only if the other lets go
    try:
        (thread := threading.Thread(target=work)).start()
        stop.set()
        thread.join()
    finally:
        sys.setswitchinterval(interval)
    assert search.positions < 2_000_000


SHORT_OF_MEMORY = """
import resource, sys
from freecell.cli import main
import freecell.commands.solve
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + 12 * 2**20, -1))
print(main(["solve", "--states", "50000000", *sys.argv[1:]]), main(["solve", "--json", "1"]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("search", [["94717719"], ["--short", "1"]])
def test_running_out_of_memory_is_an_error_and_the_next_search_works(search):
    command = [sys.executable, "-c", SHORT_OF_MEMORY, *search]
    done = subprocess.run(command, capture_output=True, text=True)
    assert "out of memory" in done.stderr
    assert '"winnable"' in done.stdout
    assert done.stdout.endswith("2 0\n")


REFERENCES = """
import gc, sys
from freecell.engine import deal
from freecell.solver import solve
for _ in range(4):
    solve(deal(1), shortest=True, states=500_000)
    gc.collect()
    print(*map(sys.getrefcount, (True, False, None)))
"""


def test_searching_loses_no_references_to_pythons_constants():
    """This matters on Python 3.11 with a core that a later one built, as at the end of .ci/run."""
    counts = subprocess.check_output([sys.executable, "-c", REFERENCES], text=True).splitlines()
    assert counts[-2] == counts[-1]
