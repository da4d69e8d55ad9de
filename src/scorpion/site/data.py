"""The lists of deals and the puzzles, packed for the page."""

from ..catalogue import Grade
from ..catalogue.lists import FIRST_DEALS, ListName, list_path, read_list
from ..rules import VARIANTS, Variant

_SKIP = 255
_FIRST_LETTER = 16  # past the tab and the ends of lines
_GRADES = {grade: index for index, grade in enumerate(Grade)}


def packed_list(variant: Variant, name: ListName) -> bytes:
    """Each deal is one byte: 3 * skipped + grade, where skipped counts the numbers left out since the last deal.

    The byte 255 names no deal, and skips 85 numbers.
    """
    packed, expected = bytearray(), FIRST_DEALS[name]
    for number, grade in read_list(variant, name).items():
        skips, passed = divmod(number - expected, _SKIP // 3)
        packed += bytes([*[_SKIP] * skips, 3 * passed + _GRADES[grade]])
        expected = number + 1
    return bytes(packed)


def packed_puzzles(variant: Variant) -> bytes:
    """The first line lists every word that the positions use, such as `7D`, `<KH>` and `/`.

    Each further line is a puzzle as in the catalogue's file, but with one character for each word of its position.
    """
    rows = [line.split("\t") for line in list_path(variant, "puzzles").read_text(encoding="utf-8").splitlines()[1:]]
    words = sorted({word for *_, position in rows for word in position.split()})
    letters = {word: chr(_FIRST_LETTER + index) for index, word in enumerate(words)}
    lines = ["\t".join([*fields, "".join(letters[word] for word in position.split())]) for *fields, position in rows]
    return "\n".join([" ".join(words), *lines]).encode()


def data_files() -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    for variant in VARIANTS.values():
        files |= {f"data/{variant}-{name}.bin": packed_list(variant, name) for name in FIRST_DEALS}
        files[f"data/{variant}-puzzles.txt"] = packed_puzzles(variant)
    return files
