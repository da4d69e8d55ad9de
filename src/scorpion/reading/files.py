"""Cutting a file or a pipe into entries. A line's look says which small reader takes it."""

import re
from collections.abc import Iterable, Iterator

from ..errors import NotationError, quoted
from .blocks import looks_like_position, position_from
from .jsons import entry_in_json
from .links import is_link, read_links
from .lists import UnsureTwoError, entries_on
from .rows import is_heading
from .sheets import Sheet
from .text import LONGEST_LINE, TOO_LONG, Entry, Lines, Mention, OtherKindError, unquoted, with_commas, words
from .wording import NAME, as_heading, split_variant, tidy, variant_named, worded_deal

# A deal may be written #617, and a spreadsheet writes #N/A or #REF! for a value that it lacks.
_COMMENT = re.compile(r"(^|\s)#(?!(?i:ms)?\d|\s+\d[\d,]*\s*$| *[|,;\t]|N/A|[A-Z/0]{3,7}[!?])(?!\w.*://).*")
_TITLE = re.compile(rf"\s*+#?\s*+({NAME})\s++(?:deal\s++\d+|position)\b.*", re.IGNORECASE)
"""What `scorpion deal` prints above a position."""
_NAME_STANDS_OUT = re.compile(
    r"(^|[^\w ] ?)(scorpion|wasp)\w*(\W+\w+){0,4}\W*$|^(scorpion|wasp)( ?ii| ?2)? ?[^\w ]"
    r"|(scorpion|wasp)( ?ii| ?2)? (deal|game|position|solitaire)",
    re.IGNORECASE,
)
"""In a comment that is a heading, a few words or a mark follow the variant's name, and no sentence leads up to it."""

Found = tuple[int, Entry | NotationError]
"""An entry or its refusal, with the line on which it starts."""


def _without_comment(line: str) -> str:
    return line if "#" not in line or is_heading(with_commas(line)) else _COMMENT.sub("", line)


class _Reader:
    def __init__(self, lines: Iterable[str], mention: Mention) -> None:
        self._lines, self._mention = Lines(lines), mention
        self._variant: str | NotationError | None = None
        """What a heading has named for the entries below it."""
        self._title: str | None = None
        """The variant of the next position alone."""
        self._sheet: Sheet | None = None
        self._bare_heading: Found | None = None
        """The refusal of the last heading, unless an entry comes below it."""
        self._has_started = False

    def _note(self, note: str) -> None:
        self._mention(f"line {self._lines.number}: {note}")

    def _heading(self, text: str) -> None:
        variants, says_more = as_heading(text)
        if variants:
            self._variant = next(iter(variants)) if len(variants) == 1 else None
        if says_more or len(variants) > 1:
            self._note(f"took {quoted(text)} as " + ("naming the variant" if len(variants) == 1 else "a title"))
        if not self._has_started or not (text.endswith(":") or text.startswith("#")):
            cause = "has no deal below it; put a variant first" if variants else "is not a deal number"
            self._bare_heading = self._lines.number, NotationError(f"{quoted(text)} {cause}")

    def _comment(self, comment: str) -> None:
        """A comment counts only if it names a variant. A deal or a link that has been commented out names none."""
        said = tidy(comment.lstrip("# "))
        variants, says_more = as_heading(said)
        if says_more and (title := _TITLE.fullmatch(comment)):
            self._title = variant_named(title[1])
        elif variants and not is_link(said) and not (says_more and worded_deal(said)):
            if _NAME_STANDS_OUT.search(said):
                self._heading(comment.strip())
            else:
                self._note(f"skipped the comment {quoted(comment)}, which sets no variant")

    def _entries(self, line: str) -> list[Entry]:
        if len(line) > LONGEST_LINE:
            raise NotationError(TOO_LONG)
        if line.isdecimal() and not self._sheet:
            return [Entry(deal=line)]
        if re.match(r"PK\x03|%PDF|\{\\rtf|.*\x00", line):
            raise OtherKindError("this is not plain text; save it as CSV or as text")
        if re.match(r"\s*\[\s*(\{|$)", line):
            raise OtherKindError("a list in JSON is not read; write one object on each line, as jq -c '.[]' does")
        if line.lstrip().startswith("{"):
            return [entry_in_json(line, self._lines)]
        if not re.match(r"#+ +\w", line):
            if self._sheet and self._sheet.holds(line):
                return self._sheet.entries_in(line, self._lines, self._note)
            if sheet := Sheet.headed(line, self._note):
                self._sheet = sheet
                return []
            if self._sheet and (self._sheet.divider in line or re.match(r'\s*["#\d]', line)):
                return self._sheet.entries_in(line, self._lines, self._note)
        bare = _without_comment(line)
        if not words(bare.replace("|", " ")):
            self._comment(line)
            return []
        self._sheet = None
        if looks_like_position(bare):
            named, position = split_variant(position_from(bare, self._lines, _without_comment))
            entry, self._title = Entry(named or self._title, position=position), None
            return [entry]
        entries = entries_on(bare, self._note)
        self._title = entries[0].variant if entries and _TITLE.fullmatch(bare) else None
        if entries is None and self._has_started and not (bare.rstrip("* ").endswith(":") or as_heading(bare).variants):
            raise NotationError(f"{quoted(bare.strip())} is not a deal number; use a whole number, such as 617")
        if entries is None:
            self._heading(bare.strip())
        return entries or []

    def _under_heading(self, entry: Entry) -> Entry | NotationError:
        if entry.variant or not self._variant:
            return entry
        return self._variant if isinstance(self._variant, NotationError) else entry._replace(variant=self._variant)

    def __iter__(self) -> Iterator[Found]:
        for line in self._lines:
            number = self._lines.number
            try:
                found = [*map(self._under_heading, self._entries(line))] if line.strip() else []
            except NotationError as error:
                found = [error]
                if isinstance(error, UnsureTwoError):
                    self._variant = NotationError(f"its variant is unclear, since on line {number} {error}")
                if isinstance(error, OtherKindError) and not self._has_started:
                    yield number, error
                    return  # The whole input is of a kind that cannot be read.
            if found:
                self._has_started, self._bare_heading = True, None
                yield from ((number, each) for each in found)
        if self._bare_heading:
            yield self._bare_heading


def read_entries(lines: Iterable[str], mention: Mention = str) -> Iterator[Found]:
    """Yields each entry as soon as its last line has been read.

    Prose is a heading if it comes before the first entry, ends in a colon or names a variant, which then holds for the
    entries below it. Other prose is refused, and so is a heading that has nothing below it.
    """
    return iter(_Reader(lines, mention))


def read_entry(text: str, mention: Mention = str) -> Entry:
    """The one entry of a text. A link may stand anywhere in a message, and a position under the title of its deal."""
    if len(text) > LONGEST_LINE:
        raise NotationError(TOO_LONG)
    entries = read_links(text, mention) if is_link(text) else []
    for _, found in read_entries([] if entries else re.split(r"\r\n?|\n", text), mention):
        if isinstance(found, NotationError):
            raise found
        entries.append(found)
    if len(entries) == 2 and entries[0].deal and entries[1].position and _TITLE.match(unquoted(text.strip())):
        return entries[1]
    if len(entries) != 1:
        raise NotationError(f"the text holds {len(entries) or 'no'} deals, links or positions; give one")
    return entries[0]
