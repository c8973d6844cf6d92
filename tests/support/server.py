"""The real `freecell server` on loopback, and a PostgreSQL to throw away."""

import os
import select
import shutil
import signal
import ssl
import subprocess
import sys
import tempfile
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "freecell", "server")
# Debian keeps PostgreSQL's programs off the PATH.
INITDB = str(max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default="initdb"))


@contextmanager
def server_process(*flags, env=None, checkout=ROOT):
    """Yields the process and its base URL, once it answers. Kills it and its workers after."""
    command = [*COMMAND, "--port", "0", *map(str, flags)]
    options = {"cwd": checkout, "env": env, "text": True, "process_group": 0}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as process:
        try:
            assert select.select([process.stdout], [], [], 60)[0], "the server did not start"
            line = process.stdout.readline()
            assert line.startswith("Listening on "), "the server did not start"
            url = line.split()[-1].replace("0.0.0.0", "127.0.0.1")
            unchecked = urllib.request.HTTPSHandler(context=ssl._create_unverified_context())
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}), unchecked)
            direct.open(f"{url}/v1/health", timeout=60).close()
            yield process, url
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def serving(database_url, *flags):
    """Yields the base URL, such as http://127.0.0.1:40123. `"--port", N` chooses the port."""
    with server_process("--database", database_url, *flags) as (_, url):
        yield url


@contextmanager
def postgres(*, durable=False):
    """Yields a function from a database's name to its URL. Only a unix socket is opened."""
    programs = Path(shutil.which(INITDB)).resolve().parent
    # PostgreSQL will not run as root.
    user = {"user": "postgres", "group": "postgres"} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory(prefix="freecell-pg-") as folder:
        if user:
            shutil.chown(folder, **user)

        def run(program, *arguments):
            command = [programs / program, "-D", f"{folder}/data", *arguments]
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=90, **user)
            assert done.returncode == 0, done.stderr

        run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "-EUTF8", "--no-locale")
        settings = f"-c listen_addresses= -k {folder} -c fsync={'on' if durable else 'off'}"
        run("pg_ctl", "start", "--wait", "--log", f"{folder}/log", "-o", settings)
        try:
            yield lambda name: f"postgresql://postgres@/{name}?host={folder}"
        finally:
            run("pg_ctl", "stop", "--wait", "--mode=immediate")
