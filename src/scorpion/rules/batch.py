"""Cutting a file or a pipe into single inputs: positions, deal numbers and links."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from .cards import RUN_LENGTH
from .errors import NotationError, quoted
from .layouts import COLUMN_LABEL, NUMBERS_ROW, RESERVE_LABEL, split_piles
from .links import is_link
from .lists import cells_of, from_sheet, heading_variant, inputs_on, is_sheet_heading, variants_named, without_bullet
from .text import plain_line, words
from .variants import COLUMNS, RESERVE_SIZE, SCORPION, VARIANT_NAME

LONGEST_LINE = 200_000
"""In characters: room for a link with the longest game."""

_COMMENT = re.compile(r"(^|\s)#(?!(ms)?\d|\s+\d[\d,]*\s*$).*", re.IGNORECASE)
_CARD_LIKE = re.compile(r"<?((10|[2-9atjqk])[cdhs♣♦♥♠♧♢♡♤]\ufe0f?|\?\?)>?|[-\u2013\u2014]", re.IGNORECASE)
_NUMBER_LIKE = re.compile(rf"({VARIANT_NAME}\W*)?((deal|game)\W*)?([#+-]\s*)?(ms)?\d.*", re.IGNORECASE)
_TITLE = re.compile(rf"#?\s*({VARIANT_NAME})\s+(deal\s+\d+|position)\b.*", re.IGNORECASE)


class Entry(NamedTuple):
    """The text of one input, good or bad, and the line on which it starts."""

    line: int
    text: str


def named_variant(text: str) -> tuple[str | None, str]:
    """The variant that a title or heading names on the first line; and the text below it, without comments."""
    lines = [line for line in map(plain_line, re.split(r"\r\n?|\n", text)) if line.strip()]
    title = _TITLE.fullmatch(lines[0].strip()) if len(lines) > 1 else None
    named = title[1] if title else heading_variant(lines[0]) if len(lines) > 1 else None
    body = "\n".join(line for line in lines[bool(named) :] if not re.match(r"\s*#\s", line))
    return named, body or "\n".join(lines[bool(named) :])


def _without_comment(line: str) -> str:
    """A link after a hashtag is no comment, unless an input stands before that."""
    bare = _COMMENT.sub("", line)
    is_input = is_link(bare) or _NUMBER_LIKE.fullmatch(bare.strip()) or (bare.strip() and looks_like_position(bare))
    return line if is_link(line) and not is_input and not re.match(r"\s*#+\s", line) else bare


def _tokens(text: str) -> list[str]:
    return words(
        COLUMN_LABEL.sub("", RESERVE_LABEL.sub(r" \1", text)).replace(":", " ").replace("/", " ").replace("|", " ")
    )


def looks_like_position(text: str) -> bool:
    """Whether the text is meant as a position or a part of one, even if it has mistakes."""
    tokens = _tokens(text)
    cards = sum(bool(_CARD_LIKE.fullmatch(token)) for token in tokens)
    first = next((line for line in text.split("\n") if line.strip()), "")
    is_marked = text.lstrip().startswith("{") or RESERVE_LABEL.match(text.lstrip()) or NUMBERS_ROW.fullmatch(first)
    return not is_link(text) and bool(is_marked or 2 * cards >= len(tokens) or text.count("/") >= COLUMNS - 2)


def _is_one_liner(text: str) -> bool:
    return text.count("/") >= COLUMNS - 2 and "|" in text and text.lstrip()[0] != "/"


def _is_complete(text: str) -> bool:
    """Whether no further line could belong to this position."""
    lines = text.split("\n")
    if RESERVE_LABEL.search(lines[-1]) and (len(lines) > 1 or "/" in text):
        return len(_tokens(lines[-1])) > 0
    try:
        piles, reserve, note = split_piles(text, SCORPION)
    except NotationError:
        return len(lines) > COLUMNS and not NUMBERS_ROW.fullmatch(lines[0])
    if RESERVE_LABEL.match(text):
        return len(piles) >= COLUMNS and not any(map(NUMBERS_ROW.fullmatch, lines))
    if len(lines) == 1 and "/" not in text:
        return len(_tokens(text)) == 4 * RUN_LENGTH
    if note and NUMBERS_ROW.fullmatch(lines[0]):
        return False  # The next line may say that the reserve has been dealt.
    if reserve is not None:
        held = words(reserve)
        return bool(held) and (len(held) >= RESERVE_SIZE or len(held[0]) == 1 or _is_one_liner(lines[-1]))
    # Seven columns on a single line wait for more only if exactly the reserve is lacking.
    cards = sum(len(token) > 1 for token in _tokens(text))
    is_table = len(piles) >= COLUMNS and (cards + RESERVE_SIZE) % RUN_LENGTH != 0 and not NUMBERS_ROW.fullmatch(text)
    return len(lines) == 1 and is_table


def _is_bulleted_number(text: str) -> bool:
    """The dash of `- 617` is no empty column."""
    return without_bullet(text) != text and without_bullet(text).lstrip("#").replace(",", "").isdecimal()


class _Reader:
    """Takes a line at a time, and gives the inputs that it completes."""

    def __init__(self, mention: Callable[[str], object]) -> None:
        self.mention = mention
        self.pending: list[Entry] = []
        self.heading = ""  # names the variant of the next position
        self.variant = ""  # named by a heading, for every input below it
        self.columns = ""  # the first row of a sheet
        self.braces = self.json_length = 0
        self.title: Entry | None = None
        self.started = False

    def flush(self) -> Iterator[Entry]:
        if self.pending:
            yield Entry(
                self.pending[0].line, (self.heading or self.variant) + "\n".join(part.text for part in self.pending)
            )
            self.pending, self.heading = [], ""

    def _json(self, entry: Entry) -> Iterator[Entry]:
        self.pending.append(entry)
        self.braces += entry.text.count("{") - entry.text.count("}")
        self.json_length += len(entry.text) + 1
        if self.braces <= 0 or self.json_length > LONGEST_LINE:
            self.braces = self.json_length = 0
            yield from self.flush()

    def _position(self, entry: Entry) -> Iterator[Entry]:
        text = entry.text
        is_whole = _is_one_liner(text) or text.strip("/").count("/") >= COLUMNS - 1
        if (is_whole or NUMBERS_ROW.fullmatch(text)) and not (
            len(self.pending) == 1 and RESERVE_LABEL.match(self.pending[0].text)
        ):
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
        raw = plain_line(raw)
        is_sheet_row = self.columns and len(cells_of(raw, self.columns)) > 1
        if not is_sheet_row and (named := heading_variant(raw)):
            yield from self.flush()
            self.variant, self.title = f"{named}\n", self.title or Entry(number, raw.strip())
            return
        bare = _without_comment(raw)
        text = bare.strip().strip('"')
        if not words(text) or (text == "|" and not pending):
            yield from self._blank(raw)
        elif not self.columns and looks_like_position(text) and not _is_bulleted_number(text):
            # Under a heading of numbers, a card's place in its line counts.
            in_rows = NUMBERS_ROW.fullmatch(text) or any(NUMBERS_ROW.fullmatch(part.text) for part in pending)
            self.started = True
            yield from self._position(Entry(number, bare if in_rows else text))
        elif pending and len(pending[0].text.split("/")) < COLUMNS and len(text) <= 3 and not text.isdigit():
            pending.append(Entry(number, text))  # a mistyped card, alone in its column
        elif not is_link(text) and is_sheet_heading(bare):
            self.columns, self.started = bare, True
        else:
            yield from self._listed(number, from_sheet(bare, self.columns) if self.columns else bare.strip())

    def _listed(self, number: int, line: str) -> Iterator[Entry]:
        """A line with deal numbers or links, or else a title."""
        texts = inputs_on(without_bullet(line.strip()), lambda note: self.mention(f"line {number}: {note}"))
        text = texts[0].strip('"')
        if is_link(text) or ((_NUMBER_LIKE.fullmatch(text) or self.started) and not text.endswith(":")):
            yield from self.flush()
            self.heading, self.started = "", True
            yield from (Entry(number, self.variant + each.strip('"')) for each in texts)
            return
        self.title = self.title or Entry(number, text)
        names = variants_named(text)
        if _TITLE.fullmatch(text):
            yield from self._blank(text)
        elif names:
            yield from self.flush()
            self.variant = f"{names.pop()}\n" if len(names) == 1 else ""
            taken = (
                f"as naming the variant {self.variant.strip()}"
                if self.variant
                else "as a title that names no one variant"
            )
            self.mention(f"line {number}: took {quoted(text)} {taken}")
        elif re.search(r"\d", text):
            self.mention(f"line {number}: skipped {quoted(text)} as a title")


def read_entries(lines: Iterable[str], mention: Callable[[str], object] = str) -> Iterator[Entry]:
    """Yields each input as soon as its last line has been read.

    Blank lines, ruled lines and comments are skipped. So is prose before the first input (a title) or ending in a
    colon (a heading), which is passed to `mention` if it holds a digit. One that names a variant holds for the inputs
    below it. Other prose is an input, so that it gets its error. A title alone is one too.
    """
    reader = _Reader(mention)
    for number, raw in enumerate(lines, 1):
        yield from reader.read(number, raw)
    yield from reader.flush()
    if reader.title and not reader.started:
        yield reader.title
