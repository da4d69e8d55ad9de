"""Playing a user's player on a Dask worker, in a child process that serves one thread of one survey.

A Dask worker outlives a survey, so it would keep the modules that an earlier player imported. Its threads also share
one `random` module, with each other and with Dask. A child process has neither fault. It is started by `subprocess`,
because a Dask worker is usually a daemon, to which `multiprocessing` allows no children.
"""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from queue import SimpleQueue

from .games import Row, play_deals

_IDLE_SECONDS = 10
_Owner = tuple[str, int]  # a survey and a thread
_idle: dict[_Owner, tuple["subprocess.Popen[bytes]", threading.Timer]] = {}


def _start_child() -> "subprocess.Popen[bytes]":
    program = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"
    return subprocess.Popen([sys.executable, "-c", program, *sys.path], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def _end_idle_child(owner: _Owner) -> None:
    with suppress(KeyError):  # Its thread has just taken it back.
        child, _ = _idle.pop(owner)
        child.communicate()


def play_in_child(survey: str, arguments: bytes) -> list[Row]:
    """`play_deals`, with its arguments pickled so that only the child loads the player. `survey` is a unique name."""
    owner = survey, threading.get_ident()
    try:
        child, timer = _idle.pop(owner)
        timer.cancel()
    except KeyError:
        child = _start_child()
    assert child.stdin is not None
    assert child.stdout is not None
    try:
        pickle.dump(arguments, child.stdin)
        child.stdin.flush()
        reply: list[Row] | Exception = pickle.load(child.stdout)
    except (EOFError, OSError, pickle.UnpicklingError):
        child.kill()
        child.communicate()
        raise BrokenExecutor from None
    # Nothing tells a worker that a survey is over, so a child ends when it has had no work for a while.
    timer = threading.Timer(_IDLE_SECONDS, _end_idle_child, [owner])
    timer.daemon = True
    _idle[owner] = child, timer
    timer.start()
    if isinstance(reply, Exception):
        raise reply
    return reply


def serve() -> None:
    """The child's side. It takes the two pipes for itself, so what a player prints goes to the worker's log."""
    from_worker, to_worker = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    requests = SimpleQueue[bytes]()

    def listen() -> None:
        """Ends this process when the worker closes the pipe or dies, even in the middle of a game."""
        try:
            while True:
                requests.put(pickle.load(from_worker))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    while True:
        reply: list[Row] | Exception
        try:
            reply = play_deals(*pickle.loads(requests.get()))
        except Exception as error:
            traceback.print_exc()
            reply = error
        pickle.dump(reply, to_worker)
        to_worker.flush()
