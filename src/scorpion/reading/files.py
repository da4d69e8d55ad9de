"""Cutting a file or a pipe into single inputs: positions, deal numbers and links."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..errors import NotationError, quoted
from .blocks import is_complete, is_json, looks_like_position, may_go_on_after_a_gap, starts_another
from .links import is_link
from .lists import inputs_on
from .rows import COLUMNS, is_heading
from .sheets import Sheet, cells_of, check_under, divider_of, opens_a_quote
from .single import TITLE
from .text import LONGEST_LINE, Mention, plain_line, unquoted, words
from .wording import as_heading, could_be_either, tidy, variant_named, worded_deal

# A deal may be written #617, and a spreadsheet writes #N/A or #REF! for a value that it lacks.
_COMMENT = re.compile(r"(^|\s)#(?!(?i:ms)?\d|\s+\d[\d,]*\s*$| *[|,;]|N/A|[A-Z/0]{3,7}[!?]).*")
_NAME_STANDS_OUT = re.compile(
    r"(^|[^\w ] ?)(scorpion|wasp)\w*(\W+\w+){0,4}\W*$|^(scorpion|wasp)( ?ii| ?2)? ?[^\w ]"
    r"|(scorpion|wasp)( ?ii| ?2)? (deal|game|position|solitaire)",
    re.IGNORECASE,
)
"""In a comment that is a heading, a few words or a mark follow the variant's name, and no sentence leads up to it."""
_MOST_LINES_IN_A_CELL = 50


class Entry(NamedTuple):
    """One input, and the line on which it starts."""

    line: int
    text: str
    fault: str = ""
    """Why it is refused, if that is known already."""

    def checked(self) -> str:
        if self.fault:
            raise NotationError(self.fault)
        return self.text


def _split_comment(line: str) -> tuple[str, str]:
    """A link after a hashtag is no comment, unless an input stands before that."""
    found = None if is_heading(plain_line(line)) else _COMMENT.search(line)
    if not found:
        return line, ""
    bare = line[: found.start()]
    is_input = is_link(bare) or worded_deal(bare) or (bare.strip() and looks_like_position(bare))
    if is_link(line) and not is_input and not re.match(r"\s*#+\s", line):
        return line, ""
    return bare, found[0].strip()


class _Reader:
    def __init__(self, lines: Iterable[str], mention: Mention) -> None:
        self.lines, self.mention = iter(lines), mention
        self.ahead: deque[str] = deque()  # lines that were only looked at
        self.number = self.start = 0  # of the last line read, and of the first of its row
        self.block: list[Entry] = []  # the lines of a position
        self.variant: str | None = None  # named by a heading, for every input below it
        self.title = ""  # names the variant of the next position alone
        self.sheet: Sheet | None = None
        self.either: Entry | None = None  # a line `Wasp 2`, which waits for the next to tell what it is
        self.unused: Entry | None = None  # a heading whose variant no input has had yet
        self.prose: Entry | None = None  # the last heading
        self.has_started = self.is_after_gap = False

    def _following(self) -> Iterator[str]:
        while (raw := self.ahead.popleft() if self.ahead else next(self.lines, None)) is not None:
            self.number += 1
            line = raw.lstrip("\ufeff").rstrip("\r\n")
            if len(line) > LONGEST_LINE:
                raise NotationError(
                    f"line {self.number} is longer than {LONGEST_LINE:,} characters, so it is no position or link"
                )
            yield line

    def _cells(self, line: str, divider: str) -> list[str]:
        """The cells of a row, which uses up the lines below it only if a quote is closed there."""
        below: list[str] = []
        for each in self._following() if opens_a_quote(line, divider) else ():
            below.append(each)
            if not opens_a_quote("\n".join([line, *map(unquoted, below)]), divider):
                return cells_of("\n".join([line, *map(unquoted, below)]), divider)
            if len(below) == _MOST_LINES_IN_A_CELL:
                break
        self.ahead.extendleft(reversed(below))
        self.number -= len(below)
        return cells_of(line.replace('"', "") if opens_a_quote(line, divider) else line, divider)

    def _note(self, note: str) -> None:
        self.mention(f"line {self.start}: {note}")

    def _block_lines(self) -> list[str]:
        return [part.text for part in self.block]

    def _is_tight(self) -> bool:
        """Whether the block's lines follow one another with no gaps."""
        return len(self.block) > 1 and self.block[1].line == self.block[0].line + 1

    def _end_block(self) -> Iterator[Entry]:
        if not self.block:
            return
        lines, start, title = self._block_lines(), self.block[0].line, self.title
        self.block, self.title = [], ""
        if len(lines) == 1 and is_heading(lines[0]) and re.fullmatch(r"[\d, ]+", lines[0]) and "," in lines[0]:
            # With no cards under it, 1, 2, 3, 4, 5, 6, 7 is a list.
            yield from (Entry(start, text) for text in inputs_on(lines[0], self.variant, str) or [])
            return
        # A title that is no comment is a deal too, so it holds only for a table.
        above = title if title.startswith("#") or (title and len(lines) > 1) else self.variant
        yield Entry(start, "\n".join(filter(None, [above, *lines])))

    def _settle_either(self, is_heading: bool) -> Iterator[Entry]:
        if self.either and is_heading:
            self.variant = variant_named(tidy(self.either.text))
            self.mention(
                f"line {self.either.line}: took {quoted(self.either.text)} as naming the variant {self.variant}"
            )
        elif self.either:
            self.has_started = True
            yield self.either
        self.either = None

    def _position(self, line: str) -> Iterator[Entry]:
        yield from self._settle_either(True)
        lines = self._block_lines()
        if lines and starts_another(lines, line, self.is_after_gap and self._is_tight()):
            yield from self._end_block()
        self.has_started, self.sheet, self.unused = True, None, None
        self.block.append(Entry(self.start, line))
        if is_complete(self._block_lines()):
            yield from self._end_block()

    def _gap(self) -> Iterator[Entry]:
        """A gap ends a block of lines, unless every line has one."""
        if self._is_tight() and not may_go_on_after_a_gap(self._block_lines()):
            yield from self._end_block()
        self.is_after_gap = True

    def _mention_unused(self) -> None:
        if self.unused:
            self.mention(f"line {self.unused.line}: {quoted(self.unused.text)} has no input below it")

    def _heading(self, text: str) -> Iterator[Entry]:
        yield from self._end_block()
        yield from self._settle_either(False)
        self.prose = Entry(self.start, text)
        self.sheet = None if self.is_after_gap else self.sheet
        variants, says_more = as_heading(text)
        if variants:
            self._mention_unused()
            self.variant = next(iter(variants)) if len(variants) == 1 else None
            self.unused = Entry(self.start, text)
        if len(variants) > 1:
            self._note(f"took {quoted(text)} as a title that names no one variant")
        elif says_more and variants:
            self._note(f"took {quoted(text)} as naming the variant {self.variant}")
        elif says_more:
            self._note(f"skipped {quoted(text)} as a title")

    def _comment(self, comment: str, is_alone: bool) -> Iterator[Entry]:
        """A comment counts only if it names a variant. A deal or a link that has been commented out names none."""
        said = tidy(comment.lstrip("#"))
        if is_alone and TITLE.fullmatch(comment) and as_heading(said).says_more:
            yield from self._end_block()
            self.title = comment
        elif as_heading(said).variants and not is_link(said) and (could_be_either(said) or not worded_deal(said)):
            if is_alone and _NAME_STANDS_OUT.search(said):
                yield from self._heading(comment)
            else:
                self._note(f"skipped the comment {quoted(comment)}, which sets no variant")

    def _is_row(self, line: str) -> bool:
        """Under a sheet's heading, a line is a row if it has cells or goes straight on. A comment is none."""
        if not self.sheet or re.match(r"#+ +\w", line):
            return False
        return self.sheet.divider in line or (not self.is_after_gap and bool(re.match(r'\s*["#\d]', line)))

    def _row(self, sheet: Sheet, line: str) -> Iterator[Entry]:
        cells = self._cells(line, sheet.divider)
        if any(cells):
            self.has_started, self.unused = True, None
            yield Entry(self.start, sheet.input_in(cells, self.variant, self._note))

    def _listed(self, line: str) -> Iterator[Entry]:
        if could_be_either(line):
            yield from self._end_block()
            yield from self._settle_either(False)
            self.either = Entry(self.start, line.strip())
            return
        divider = divider_of(line)
        if not is_link(line) and opens_a_quote(line, divider):
            cells = self._cells(line, divider)
            line = divider.join('"{}"'.format(cell.replace('"', "")) for cell in cells)
        if self.either:
            yield from self._settle_either(not is_link(line) and not as_heading(line).variants)
        yield from self._end_block()
        self.title = line.strip() if TITLE.fullmatch(line) else ""
        if self.prose:
            check_under(self.prose.text, line)
        texts = inputs_on(line, self.variant, self._note)
        if texts is None and (not self.has_started or line.rstrip("* ").endswith(":") or as_heading(line).variants):
            yield from self._heading(line.strip())
            return
        self.has_started, self.unused = True, None
        yield from (Entry(self.start, text) for text in texts or [line.strip()])

    def _line(self, raw: str) -> Iterator[Entry]:
        if is_json(self.block[0].text if self.block else "") or is_json(raw):
            yield from self._position(raw)
            return
        if not raw.strip():
            yield from self._gap()
        if not (line := unquoted(raw)).strip():
            return
        if not re.match(r"#+ +\w", line) and not is_link(line) and (sheet := Sheet.headed(line)):
            yield from self._end_block()
            yield from self._settle_either(True)
            self.sheet, self.has_started = sheet, True
        elif self.sheet and self._is_row(line):
            yield from self._row(self.sheet, line)
        else:
            bare, comment = _split_comment(line)
            yield from self._words(bare)
            if comment:
                yield from self._comment(comment, not bare.strip())
        self.is_after_gap = False

    def _words(self, line: str) -> Iterator[Entry]:
        cards = plain_line(line)
        text = cards.strip().strip('"')
        if not words(text) or (text == "|" and not self.block):
            return
        is_mistyped_card = self.block and self.block[0].text.count("/") < COLUMNS - 1 and len(text) <= 3
        if looks_like_position(text) or (is_mistyped_card and not text.isdigit()):
            yield from self._position(cards.replace('"', ""))
        else:
            yield from self._listed(line)

    def entries(self) -> Iterator[Entry]:
        for raw in self._following():
            self.start = self.number
            try:
                yield from self._line(raw)
            except NotationError as error:
                yield from self._end_block()
                self.has_started, self.unused = True, None
                yield Entry(self.start, raw, str(error))
        yield from self._end_block()
        yield from self._settle_either(False)
        if self.prose and not self.has_started:
            yield self.prose
        elif self.unused and not self.unused.text.endswith(":") and not self.unused.text.startswith("#"):
            yield self.unused._replace(fault=f"{quoted(self.unused.text)} has no input below it; put a variant first")
        else:
            self._mention_unused()


def read_entries(lines: Iterable[str], mention: Mention = str) -> Iterator[Entry]:
    """Yields each input as soon as its last line has been read.

    Prose is a heading if it comes before the first input, ends in a colon or names a variant, which then holds for the
    inputs below it. Other prose is an input, so that it gets its error. A heading with nothing below it is one too.
    """
    return _Reader(lines, mention).entries()


def read_argument(text: str, mention: Mention) -> list[Entry]:
    """An argument is one input, or a list on one line."""
    if variant_named(text) and not could_be_either(text):
        return [Entry(0, text, f"{quoted(text)} is not a deal number; give a variant with --variant")]
    try:
        listed = None if "\n" in text or looks_like_position(text) else inputs_on(text, None, mention)
    except NotationError as error:
        return [Entry(0, text, str(error))]
    return [Entry(0, each) for each in listed or [text]]
