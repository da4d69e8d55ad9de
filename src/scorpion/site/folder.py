"""Writing the site to a folder, in place of an earlier one and of nothing else."""

from pathlib import Path

from ..rules import ScorpionError

INVENTORY = ".scorpion-site"
"""Lists the files that are ours to replace."""


def _own_files(folder: Path) -> set[str]:
    """What an earlier run left there. Raises if the folder holds anything else."""
    inventory = folder / INVENTORY
    listed = set(inventory.read_text(encoding="utf-8", errors="replace").splitlines()) if inventory.is_file() else set()
    folders = {parent.as_posix() for name in listed for parent in Path(name).parents}
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*") if path != inventory}
    for name, path in sorted(found.items()):
        if path.is_symlink() or name not in (folders if path.is_dir() else listed):
            raise ScorpionError(f"{folder} holds {name}, which is not part of a Scorpion site; choose an empty folder")
    return listed & set(found)


def write_site(folder: Path, files: dict[str, bytes]) -> None:
    """A visitor meanwhile, or a run that is cut short, finds a page whose files are all there."""
    if folder.exists() and not folder.is_dir():
        raise ScorpionError(f"{folder} is a file, not a folder")
    folder.mkdir(parents=True, exist_ok=True)
    old = _own_files(folder)
    (folder / INVENTORY).write_text("\n".join(sorted(old | set(files))), encoding="utf-8")
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    for name in old - set(files):
        (folder / name).unlink()
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir() and not any(path.iterdir()):
            path.rmdir()
    (folder / INVENTORY).write_text("\n".join(sorted(files)), encoding="utf-8")
