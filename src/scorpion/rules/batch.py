"""Cutting a file or a pipe into single inputs: positions, deal numbers and links."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .cards import RUN_LENGTH
from .errors import NotationError, quoted
from .layouts import COLUMN_LABEL, NUMBERS_ROW, RESERVE_LABEL, split_piles, words
from .links import is_link
from .variants import COLUMNS, RESERVE_SIZE, VARIANT_NAME

LONGEST_LINE = 200_000
"""In characters: room for a link with the longest game."""

_COMMENT = re.compile(r"(^|\s)#(?!(ms)?\d|\s+\d[\d,]*\s*$).*", re.IGNORECASE)
_DECORATION = re.compile(r"```\w*|[| ]*[-=_*]{3}[-=_*| ]*")  # a code fence or a ruled line
_CARD_LIKE = re.compile(r"<?((10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|\?\?)>?|[-\u2013\u2014]", re.IGNORECASE)
_NUMBER_LIKE = re.compile(rf"({VARIANT_NAME}\W*)?((deal|game)\W*)?([#+-]\s*)?(ms)?\d.*", re.IGNORECASE)
_TITLE = re.compile(rf"#?\s*({VARIANT_NAME})\s+(deal\s+\d+|position)\b.*", re.IGNORECASE)


class Entry(NamedTuple):
    """The text of one input, good or bad, and the line on which it starts."""

    line: int
    text: str


def named_variant(text: str) -> tuple[str | None, str]:
    """The variant that a position's title names, as `scorpion deal` prints it; and the text without comments."""
    first, _, rest = text.strip().partition("\n")
    title = _TITLE.fullmatch(first.strip()) if rest else None
    lines = (rest if title else text).split("\n")
    return title and title[1], "\n".join(line for line in lines if not re.match(r"\s*#\s", line)) or text


def _tokens(text: str) -> list[str]:
    return words(COLUMN_LABEL.sub("", RESERVE_LABEL.sub(r" \1", text)).replace("/", " ").replace("|", " "))


def looks_like_position(text: str) -> bool:
    """Whether the text is meant as a position or a part of one, even if it has mistakes."""
    tokens = _tokens(text)
    cards = sum(bool(_CARD_LIKE.fullmatch(token)) for token in tokens)
    is_marked = text.lstrip().startswith("{") or RESERVE_LABEL.match(text) or NUMBERS_ROW.fullmatch(text)
    return not is_link(text) and bool(is_marked or 2 * cards >= len(tokens) or text.count("/") >= COLUMNS - 2)


def _is_one_liner(text: str) -> bool:
    return text.count("/") >= COLUMNS - 2 and "|" in text and text.lstrip()[0] != "/"


def _is_complete(text: str) -> bool:
    """Whether no further line could belong to this position."""
    lines = text.split("\n")
    if RESERVE_LABEL.search(lines[-1]) and (len(lines) > 1 or "/" in text):
        return len(_tokens(lines[-1])) > 0
    try:
        piles, reserve, _ = split_piles(text)
    except NotationError:
        return len(lines) > COLUMNS
    if RESERVE_LABEL.match(text):
        return len(piles) >= COLUMNS and not any(map(NUMBERS_ROW.fullmatch, lines))
    if reserve is not None:
        held = words(reserve)
        return bool(held) and (len(held) >= RESERVE_SIZE or len(held[0]) == 1 or _is_one_liner(lines[-1]))
    # Seven columns on a single line wait for more only if exactly the reserve is lacking.
    cards = sum(len(token) > 1 for token in _tokens(text))
    is_table = len(piles) >= COLUMNS and (cards + RESERVE_SIZE) % RUN_LENGTH != 0 and not NUMBERS_ROW.fullmatch(text)
    return len(lines) == 1 and (is_table or (len(piles) == 1 and cards == 4 * RUN_LENGTH))


class _Reader:
    """Takes a line at a time, and gives the inputs that it completes."""

    def __init__(self, mention: Callable[[str], object]) -> None:
        self.mention = mention
        self.pending: list[Entry] = []
        self.heading = ""  # names the variant of the next position
        self.title: Entry | None = None
        self.started = False

    def flush(self) -> Iterator[Entry]:
        if self.pending:
            yield Entry(self.pending[0].line, self.heading + "\n".join(part.text for part in self.pending))
            self.pending, self.heading = [], ""

    def _json(self, entry: Entry) -> Iterator[Entry]:
        self.pending.append(entry)
        whole = "".join(part.text for part in self.pending)
        if whole.count("{") <= whole.count("}") or len(whole) > LONGEST_LINE:
            yield from self.flush()

    def _position(self, entry: Entry) -> Iterator[Entry]:
        text = entry.text
        is_whole = _is_one_liner(text) or text.strip("/").count("/") >= COLUMNS - 1
        if is_whole and not (len(self.pending) == 1 and RESERVE_LABEL.match(self.pending[0].text)):
            yield from self.flush()
        self.pending.append(entry)
        if len(self.pending) > 4 * RUN_LENGTH + 2 or _is_complete("\n".join(part.text for part in self.pending)):
            yield from self.flush()

    def _blank(self, raw: str) -> Iterator[Entry]:
        """A gap ends a block of lines, unless every line has one or only the reserve is to come."""
        pending = self.pending
        if _TITLE.fullmatch(raw.strip()):
            yield from self.flush()
            self.heading = raw.strip() + "\n"
        block = len(pending) > 1 and pending[1].line == pending[0].line + 1
        if block and not raw.strip() and len(pending) != COLUMNS + bool(NUMBERS_ROW.fullmatch(pending[0].text)):
            yield from self.flush()

    def read(self, number: int, raw: str) -> Iterator[Entry]:
        pending, raw = self.pending, raw.lstrip("\ufeff").rstrip("\r\n")
        if len(raw) > LONGEST_LINE:
            raise NotationError(
                f"line {number} is longer than {LONGEST_LINE:,} characters, so it is no position or link"
            )
        if raw.lstrip().startswith("{") or (pending and pending[0].text.lstrip().startswith("{")):
            if pending and not pending[0].text.lstrip().startswith("{"):
                yield from self.flush()
            self.started = True
            yield from self._json(Entry(number, raw))
            return
        bare = _COMMENT.sub("", raw)
        text = bare.strip().strip('"')
        if not words(text) or _DECORATION.fullmatch(text) or (text == "|" and not pending):
            yield from self._blank(raw)
            return
        if looks_like_position(text):
            in_rows = NUMBERS_ROW.fullmatch(text) or any(NUMBERS_ROW.fullmatch(part.text) for part in pending)
            yield from self._position(
                Entry(number, bare if in_rows else text)
            )  # There a card's place in its line counts.
        elif pending and len(pending[0].text.split("/")) < COLUMNS and len(text) <= 3 and not text.isdigit():
            pending.append(Entry(number, text))  # a mistyped card, alone in its column
        elif is_link(text) or ((_NUMBER_LIKE.fullmatch(text) or self.started) and not text.endswith(":")):
            yield from self.flush()
            self.heading = ""
            yield Entry(number, text)
        else:
            self.title = self.title or Entry(number, text)
            if _TITLE.fullmatch(text):
                yield from self._blank(text)
            elif re.search(r"\d", text):
                self.mention(f"line {number}: skipped {quoted(text)} as a title")
            return
        self.started = True


def read_entries(lines: Iterable[str], mention: Callable[[str], object] = str) -> Iterator[Entry]:
    """Yields each input as soon as its last line has been read.

    Blank lines, ruled lines and comments are skipped. So is prose before the first input (a title) or ending in a
    colon (a heading), which is passed to `mention` if it holds a digit. Other prose is an input, so that it gets its
    error. A title alone is one too.
    """
    reader = _Reader(mention)
    for number, raw in enumerate(lines, 1):
        yield from reader.read(number, raw)
    yield from reader.flush()
    if reader.title and not reader.started:
        yield reader.title
