"""An object in JSON: a line of our own `--json` or of a survey's results, or a deal as Solvitaire writes it."""

import json

from ..errors import NotationError
from .text import Entry, Lines

_MOST_LINES = 500


def entry_in_json(line: str, below: Lines) -> Entry:
    """Our `moves` are an answer or a count, and so are not read."""
    lines, depth = [line], line.count("{") - line.count("}")
    while depth > 0 and len(lines) < _MOST_LINES and (further := next(below, None)) is not None:
        if further.startswith("{"):
            below.put_back()
            break
        lines.append(further)
        depth += further.count("{") - further.count("}")
    try:
        found = {name.lower(): value for name, value in json.loads("\n".join(lines)).items()}
        if "tableau piles" in found:
            # There a suit in lower case is face down, and the stock is dealt from its end.
            piles = [[f"<{card}>" if card[-1] in "cdhs" else card for card in pile] for pile in found["tableau piles"]]
            reserve = " ".join(f"<{card}>" for card in reversed(found.get("stock", [])))
            return Entry(position=" / ".join(map(" ".join, piles)) + f" | {reserve}")
        variant, deal, position = (found.get(name) and str(found[name]) for name in ("variant", "deal", "position"))
        if deal or position:
            return Entry(variant or None, deal or None, position=position or None)
    except json.JSONDecodeError as error:
        raise NotationError(f"this JSON is broken: {error.msg}") from None
    except (ValueError, LookupError, TypeError, RecursionError):
        pass
    raise NotationError('this JSON has no "deal" or "position", nor Solvitaire\'s "tableau piles"')
