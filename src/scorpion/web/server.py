"""Taking the port and running Uvicorn on it."""

import errno
import json
import os
import socket
import sys
from contextlib import closing, suppress
from dataclasses import replace
from http.client import HTTPConnection, HTTPException

from ..engine.runners import chosen_runner
from ..rules import ScorpionError
from .settings import DEFAULT_HOST, Settings

_EVERYWHERE = {"0.0.0.0": DEFAULT_HOST, "::": "::1"}


class AlreadyRunningError(ScorpionError):
    def __init__(self, address: str) -> None:
        super().__init__(f"Scorpion is already running at {address}")
        self.address = address


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return _url(_EVERYWHERE.get(host, host), port)


def _is_scorpion(host: str, port: int) -> bool:
    with (
        suppress(OSError, HTTPException, ValueError, LookupError, TypeError),
        closing(HTTPConnection(host, port, timeout=3)) as connection,
    ):
        connection.request("GET", "/openapi.json")
        return bool(json.loads(connection.getresponse().read(1_000_000))["info"]["title"] == "Scorpion")
    return False


def _check_free_on_windows(host: str, port: int) -> None:
    """There 0.0.0.0 and 127.0.0.1 may share a port, and the narrower would take this machine's visitors unnoticed."""
    if host in (DEFAULT_HOST, "0.0.0.0"):
        with socket.socket() as probe:
            probe.settimeout(0.3)
            if probe.connect_ex((DEFAULT_HOST, port)) == 0:
                raise OSError(errno.EADDRINUSE, os.strerror(errno.EADDRINUSE))


def listen(host: str, port: int) -> socket.socket:
    """Takes the port or says who has it. It never picks another: saved games belong to the address."""
    try:
        if sys.platform == "win32" and port:
            _check_free_on_windows(host, port)
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise ScorpionError(f"cannot listen on {host} port {port}: {error.strerror}") from None
        local = _EVERYWHERE.get(host, host)
        if _is_scorpion(local, port):
            raise AlreadyRunningError(_url(local, port)) from None
        raise ScorpionError(
            f"port {port} is held by another program. Stop that, or choose another with --port; "
            "games saved in the browser stay with the port on which they were played"
        ) from None
    # Connections inherit this. Without it, each small reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket, settings: Settings, workers: int = 1) -> None:
    """Serves until interrupted, and then ends the process."""
    import uvicorn
    from uvicorn.supervisors import Multiprocess

    chosen_runner()  # If it is missing, say so now, and not to each client.
    host, port = listener.getsockname()[:2]
    if host == DEFAULT_HOST and not settings.public_url:
        settings = replace(settings, home=f"{host}:{port}")
    os.environ.update(settings.environment())
    config = uvicorn.Config(
        "scorpion.web.app:create_app",
        factory=True,
        workers=workers,
        log_level="warning",
        server_header=False,
        ws="none",
        timeout_graceful_shutdown=1,
    )
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            Multiprocess(config, sockets=[listener]).run()
    # A search may be under way in another thread, and is not waited for. There is nothing to save.
    sys.stdout.flush()
    os._exit(0)
