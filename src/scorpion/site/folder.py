"""Writing the site to a folder, in place of an earlier one and of nothing else."""

from collections.abc import Iterator
from pathlib import Path

from ..rules import ScorpionError

INVENTORY = ".scorpion-site"
"""Lists the files that are ours to replace."""
_PARTIAL = ".scorpion-site.part"
_LEFT_ALONE = ("CNAME", "Thumbs.db", "desktop.ini")
"""With every name that starts with a dot, these belong to the host, to git or to the system."""


def _paths(folder: Path) -> Iterator[Path]:
    """All that is in a folder and is not to be left alone. A folder comes after its contents."""
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(".") and path.name not in _LEFT_ALONE:
            yield from _paths(path) if path.is_dir() and not path.is_symlink() else ()
            yield path


def _own_files(folder: Path) -> set[str]:
    """What an earlier run left there. Raises if the folder holds anything else."""
    inventory = folder / INVENTORY
    listed = set(inventory.read_text(encoding="utf-8", errors="replace").splitlines()) if inventory.is_file() else set()
    folders = {parent.as_posix() for name in listed for parent in Path(name).parents}
    found = {path.relative_to(folder).as_posix(): path for path in _paths(folder)}
    for name, path in found.items():
        # An old release's folder stays behind if the system has put a file of its own in it.
        is_ours = (name in folders or name.startswith("static/")) if path.is_dir() else name in listed
        if path.is_symlink() or not is_ours:
            raise ScorpionError(f"{folder} holds {name}, which is not part of a Scorpion site; choose an empty folder")
    return listed & set(found)


def _replace(folder: Path, name: str, body: bytes) -> None:
    """A full disk leaves the file as it was."""
    partial = folder / _PARTIAL
    try:
        partial.unlink(missing_ok=True)
        partial.write_bytes(body)
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        partial.replace(folder / name)
    except OSError as error:
        error.filename = str(folder / name)
        raise
    finally:
        partial.unlink(missing_ok=True)


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """A visitor meanwhile, or a run that is cut short, finds a page whose files are all there and whole."""
    if folder.exists() and not folder.is_dir():
        raise ScorpionError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    old = _own_files(folder)
    _replace(folder, INVENTORY, "\n".join(sorted(old | set(files))).encode())
    for name, body in files.items():
        _replace(folder, name, body)
    for name in old - set(files):
        (folder / name).unlink()
    for path in _paths(folder):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    _replace(folder, INVENTORY, "\n".join(sorted(files)).encode())
