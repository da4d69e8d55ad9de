"""Loading a user's own player, named as `file.py:function` or `module:function`.

A survey reads the player's file once. Those bytes give the hash in its rows, and those same bytes go to every worker
to be run. So neither an edit during the survey nor a worker's own copy of the file can change what plays.
"""

import hashlib
import importlib
import importlib.util
import random
import sys
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from ..errors import quoted
from ..rules import ScorpionError, View
from .players import PLAYERS, SOLVER, Advice, Player


@contextmanager
def blaming_player(what_failed: str) -> Iterator[None]:
    """Turns whatever a player's code raises, even by `sys.exit`, into an error that names the user's file and line."""
    try:
        yield
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        libraries = (str(Path(__file__).parents[1]), *map(sysconfig.get_path, ("stdlib", "purelib")), "<")
        frames = [each for each in traceback.extract_tb(error.__traceback__) if not each.filename.startswith(libraries)]
        place = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
        cause = str(error) if isinstance(error, ScorpionError) else f"{type(error).__name__}: {error}"
        raise ScorpionError(f"{what_failed}: {cause}{place}") from error


class _Source(NamedTuple):
    """A player's file as it was when the survey began."""

    module: str
    """Empty for a player that was named by its file."""
    file: str
    code: bytes
    folder: Path
    """The survey's working folder, which a cluster's worker may or may not see."""


def _look_in(*folders: Path) -> None:
    """Lets a player import from these folders."""
    sys.path.extend(str(folder) for folder in folders if str(folder) not in sys.path)


def _read(file_or_module: str) -> _Source:
    if file_or_module.endswith(".py"):
        return _Source("", file_or_module, Path(file_or_module).read_bytes(), Path.cwd())
    _look_in(Path.cwd())
    importlib.invalidate_caches()
    file: str | None
    if file_or_module in sys.modules:
        file = sys.modules[file_or_module].__file__
    else:
        spec = importlib.util.find_spec(file_or_module)
        file = spec.origin if spec else None
    if not file:
        raise ModuleNotFoundError(f"No module named {file_or_module!r}")
    return _Source(file_or_module, file, Path(file).read_bytes(), Path.cwd())


def _run(source: _Source) -> ModuleType:
    """A new module made of the source's code, whatever this process has imported before."""
    file = source.folder / source.file
    if not file.exists():  # This is another machine, which may have the player's other files in its working folder.
        file = Path(source.file)
    _look_in(*([source.folder, Path.cwd()] if source.module else [file.parent]))
    if source.module == "__main__" or file.suffix != ".py":  # A running script or compiled code cannot be run anew.
        module = importlib.import_module(source.module)
        if Path(module.__file__ or "").read_bytes() != source.code:
            raise ScorpionError(f"{module.__file__} is not the file that the survey began with")
        return module
    name = source.module or "scorpion_player"
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec is not None
    module = importlib.util.module_from_spec(spec)
    imported = sys.modules.get(name)
    sys.modules[name] = module  # Dataclasses and pickle look for it there while it loads.
    try:
        exec(compile(source.code, source.file, "exec"), vars(module))
    finally:
        sys.modules.pop(name, None)
        if imported:  # The caller's own import stays as it was.
            sys.modules[name] = imported
    return module


class OwnPlayer:
    """A user's player that carries its code with it."""

    def __init__(self, name: str, source: _Source) -> None:
        self.__name__, self._source = name, source

    @property
    def source_hash(self) -> str:
        """Tells whether the file has been edited. A checkout with Windows line ends has the same one."""
        return hashlib.sha256(self._source.code.replace(b"\r\n", b"\n")).hexdigest()[:12]

    @cached_property
    def function(self) -> Player:
        """The first use in each process runs the code."""
        callers_state = random.getstate()
        random.seed(0)  # What the code draws as it loads is then the same in every worker.
        try:
            with blaming_player(f"cannot load the player {self.__name__}"):
                function: Player = getattr(_run(self._source), self.__name__.rpartition(":")[2])
        finally:
            random.setstate(callers_state)
        return function

    def __call__(self, view: View) -> Advice:
        return self.function(view)

    def __reduce__(self) -> tuple[Any, ...]:
        return _received, (self.__name__, self._source)


@cache
def _received(name: str, source: _Source) -> OwnPlayer:
    """A worker is sent the player with each batch of deals, and loads it once. No such process serves two surveys."""
    return OwnPlayer(name, source)


def load_player(player: str | Player) -> str | Player:
    """Reads and loads a user's player that is given by name. A built-in player's name or a function stays as it is."""
    if not isinstance(player, str) or player in (SOLVER, *PLAYERS):
        return player
    file_or_module = player.rpartition(":")[0]
    if not file_or_module:
        choices = ", ".join([SOLVER, *PLAYERS])
        raise ScorpionError(f"{quoted(player)} is not a player; choose {choices}, or give file.py:function")
    with blaming_player(f"cannot load the player {player}"):
        own = OwnPlayer(player, _read(file_or_module))
    if not callable(own.function):
        raise ScorpionError(f"cannot load the player {player}: it is not a function")
    return own
