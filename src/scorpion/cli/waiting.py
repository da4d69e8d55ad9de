"""Explaining the one slow start."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from .options import complain


@contextmanager
def compiling() -> Iterator[None]:
    """Tells someone at a terminal why nothing is happening, if the block takes a while."""
    notice = threading.Timer(3, complain, ["compiling the engine; this happens only once"])
    notice.daemon = True
    if sys.stderr.isatty():
        notice.start()
    try:
        yield
    finally:
        notice.cancel()
