"""Running the real command."""

import io
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import redirect_stderr, redirect_stdout

import httpx
import pytest

from scorpion.cli import main

COMMAND = [sys.executable, "-m", "scorpion"]
IN_PROCESS = ("deal", "solve", "hint", "review", "site", "survey")


def _in_process(arguments, data):
    out, err, code = io.StringIO(), io.StringIO(), 0
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.setattr(sys, "argv", ["scorpion", *arguments])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        try:
            main()
        except SystemExit as exit:
            code = exit.code
    return subprocess.CompletedProcess(arguments, code, out.getvalue(), err.getvalue())


def scorpion(*arguments, stdin=b"", **options):
    """A command that ends by itself runs in this process, unless it needs a setting or a player of its own."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    is_special = options or any(re.fullmatch(r"--native|\S+:[a-z_]+", str(each)) for each in arguments)
    if arguments and arguments[0] in IN_PROCESS and not is_special:
        return _in_process(list(map(str, arguments)), data)
    done = subprocess.run([*COMMAND, *map(str, arguments)], input=data, capture_output=True, timeout=300, **options)
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done


def start(*arguments, command=COMMAND, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def accept_ctrl_c():  # A test run in the background would pass on its ignoring of it.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    return subprocess.Popen([*command, *map(str, arguments)], text=True, preexec_fn=accept_ctrl_c, **(pipes | options))


def wait_for(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return value


class Server:
    """A server on a free loopback port, as a context manager."""

    def __init__(self, *arguments, port=0, verb="serve", **options):
        options["env"] = os.environ | {"BROWSER": "true"} | options.get("env", {})
        self.process = start(verb, "--port", port, *arguments, stderr=None, **options)
        self.greeting = self.process.stdout.readline()
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.greeting)[1])
        self.url = f"http://127.0.0.1:{self.port}/"
        self.http = httpx.Client(base_url=self.url, timeout=240, trust_env=False)
        self.http.get("api/health").raise_for_status()

    def warm(self):
        wait_for(lambda: self.http.get("api/health").json()["engine"] == "ready")
        return self

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        self.process.terminate()
        self.process.communicate(timeout=30)
