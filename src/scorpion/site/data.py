"""The lists of deals and the puzzles, packed for the page."""

from ..catalogue import Grade
from ..catalogue.lists import FIRST_DEALS, ListName, is_listed_fair, list_path, read_list
from ..rules import VARIANTS, Variant

_KINDS = 6  # three grades, fair or not
_SKIP = 252
_FIRST_LETTER = 16  # past the tab and the ends of lines
_GRADES = {grade: index for index, grade in enumerate(Grade)}


def packed_list(variant: Variant, name: ListName) -> bytes:
    """Each deal is one byte: 6 * skipped + grade, and 3 more if it is fair.

    `skipped` counts the numbers left out since the last deal. The byte 252 names no deal, and skips 42 numbers.
    """
    packed, expected = bytearray(), FIRST_DEALS[name]
    for number, grade in read_list(variant, name).items():
        skips, passed = divmod(number - expected, _SKIP // _KINDS)
        packed += bytes([*[_SKIP] * skips, _KINDS * passed + _GRADES[grade] + 3 * is_listed_fair(number, variant)])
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
