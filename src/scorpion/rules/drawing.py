"""A position as a picture, for notebooks."""

from html import escape

from ..reading.text import UNKNOWN
from .cards import SUIT_SYMBOLS, SUITS

_WIDTH, _HEIGHT, _GAP, _STEP, _TOP = 44, 60, 8, 20, 24


def _card(word: str, x: int, y: int) -> str:
    code, is_down = word.strip("<>"), word[0] in "<?"
    label = "" if word == UNKNOWN else code[0].replace("T", "10") + SUIT_SYMBOLS[SUITS.index(code[1])]
    ink = "#fff" if is_down else "#c81e2b" if code[1] in "DH" else "#191c22"
    fill = "#9c2433" if is_down else "#fffefb"
    return (
        f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="4" fill="{fill}" stroke="#0006"/>'
        f'<text x="{x + 4}" y="{y + 15}" fill="{ink}">{label}</text>'
    )


def draw_svg(columns: list[list[str]], reserve: list[str], title: str) -> str:
    """The columns under their numbers, and the reserve beside them. A named face-down card is white on red."""
    piles = [*((str(number), pile) for number, pile in enumerate(columns, 1)), ("Reserve", reserve)]
    width = len(piles) * (_WIDTH + _GAP) + 3 * _GAP
    height = _TOP + _HEIGHT + _GAP + _STEP * max(0, *(len(pile) - 1 for _, pile in piles))
    parts = [f'<title>{escape(title)}</title><rect width="{width}" height="{height}" rx="8" fill="#1d7150"/>']
    for place, (name, pile) in enumerate(piles):
        x = _GAP + place * (_WIDTH + _GAP) + _GAP * (place == len(columns))
        parts.append(
            f'<text x="{x + _WIDTH // 2}" y="16" fill="#fff" font-size="11" text-anchor="middle">{name}</text>'
        )
        parts += [_card(word, x, _TOP + depth * _STEP) for depth, word in enumerate(pile)]
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14">{"".join(parts)}</svg>'
    )
