"""What the page takes from Python: the variants and other tables, the lists of deals, and the puzzles."""

import json

from ..catalogue import FIRST_DAY, Grade
from ..catalogue.lists import FIRST_DEALS, ListName, list_path, read_list
from ..catalogue.puzzles import THEMES
from ..rules import VARIANTS, Variant
from .pages import figures

_SKIP = 255
_FIRST_LETTER = 16  # past the tab and the ends of lines
_GRADES = {grade: index for index, grade in enumerate(Grade)}


def packed_list(variant: Variant, name: ListName) -> bytes:
    """A byte a deal: three times the numbers passed over, plus the grade. 255 only passes over 85."""
    packed, expected = bytearray(), FIRST_DEALS[name]
    for number, grade in read_list(variant, name).items():
        skips, passed = divmod(number - expected, _SKIP // 3)
        packed += bytes([*[_SKIP] * skips, 3 * passed + _GRADES[grade]])
        expected = number + 1
    return bytes(packed)


def packed_puzzles(variant: Variant) -> bytes:
    """The words of the positions, then a puzzle a line, with a character for each word of its position."""
    rows = [line.split("\t") for line in list_path(variant, "puzzles").read_text(encoding="utf-8").splitlines()[1:]]
    words = sorted({word for *_, position in rows for word in position.split()})
    letters = {word: chr(_FIRST_LETTER + index) for index, word in enumerate(words)}
    lines = ["\t".join([*fields, "".join(letters[word] for word in position.split())]) for *fields, position in rows]
    return "\n".join([" ".join(words), *lines]).encode()


def _tables() -> bytes:
    """js/rules/data.d.ts describes them."""
    tables = {
        "VARIANTS": {
            name: {"title": its.title, "anyCardFillsGap": its.any_card_fills_gap, "faceDown": its.face_down}
            for name, its in VARIANTS.items()
        },
        "FIRST_DAY": FIRST_DAY.isoformat(),
        "FIRST_DAILY_DEAL": FIRST_DEALS["daily"],
        "FACTS": THEMES,
        "HINT_WINS": {name: figures()["hint"][name]["wins"] for name in VARIANTS},
    }
    return "".join(f"export const {name} = {json.dumps(table)};\n" for name, table in tables.items()).encode()


def data_files() -> dict[str, bytes]:
    files = {"js/rules/data.js": _tables()}
    for variant in VARIANTS.values():
        files |= {f"data/{variant}-{name}.bin": packed_list(variant, name) for name in FIRST_DEALS}
        files[f"data/{variant}-puzzles.txt"] = packed_puzzles(variant)
    return files
