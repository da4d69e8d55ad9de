"""A line of a list: deals or links, perhaps with a bullet, a label, variants and a remark."""

import re

from ..errors import NotationError, quoted
from .links import is_link, queries_in, words_around
from .sheets import cells_of, divider_of, holds_moves
from .text import Mention
from .wording import NAME, Worded, as_heading, could_be_either, tidy, variant_named, worded_deal

_BULLET = re.compile(r"^(?:[-*+\u2022\u2013](?: \[[ x]\])?|\d{1,4}[.)])\s++(?=\S)")
_STARTS_AS_DEAL = re.compile(rf"({NAME}\W*+)?((deal|game)\W*+)?([#+-]\s*+)?(ms)?\d", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(([^()]*)\)")
_BEFORE_REMARK = re.compile(r" [-\u2013\u2014] |: ")
_TWO_THEN_MORE = re.compile(r"(scorpion|wasp) 2 (- )?\d", re.IGNORECASE)
_UNSURE_TWO = "that 2 could be a deal or a part of the variant's name; write II, or deal 2"
_COUNTS_SOMETHING = re.compile(r"#?\d+( |$)")


def _written(deal: Worded, variant: str | None) -> str:
    variant = deal.before or deal.after or variant
    return f"{variant}: {deal.number}" if variant else deal.number


def _cells(line: str, divider: str, mention: Mention) -> list[str]:
    """A comma between digits divides two deals, unless other commas do that and it can be a number's own."""
    if divider != "," or '"' in line:
        return [cell for cell in cells_of(line, divider) if cell]
    cells: list[str] = []
    for part in re.split(r",? and |, ", tidy(line)):
        if not worded_deal(part) and re.search(r"\d,\d", part):
            mention(f"each comma in {quoted(part)} was read as dividing two deals")
        cells += [part] if worded_deal(part) else [tidy(cell) for cell in part.split(",") if tidy(cell)]
    return cells


def _several(deals: list[Worded], variant: str | None) -> list[str]:
    """A variant that stands before a deal holds for those after it. One that follows a deal is that deal's alone."""
    if any(deal.after for deal in deals) and not all(deal.before or deal.after for deal in deals):
        raise NotationError("it is unclear which deals the variant is for; put it first, as in Wasp: 617, 618")
    return [_written(deal, variant := deal.before or variant) for deal in deals]


def _with_remark(deal: Worded, variant: str | None, rest: list[str], is_row: bool, mention: Mention) -> str:
    """What follows a deal may name its variant. The rest is a remark, if it cannot be more deals or moves."""
    named = next((cell for cell in rest if variant_named(cell)), "") if not (deal.before or deal.after) else ""
    remarks = [cell for cell in rest if cell != named]
    for remark in remarks:
        if holds_moves(remark):
            raise NotationError(f"{quoted(remark)} is not a deal number; give moves in a link, or with --moves")
        if not is_row and (worded_deal(remark) or _COUNTS_SOMETHING.match(remark)):
            raise NotationError(f"{quoted(remark)} could be a deal or a remark; put a remark in brackets")
    if remarks:
        mention(f"read deal {deal.number}, and passed over {', '.join(map(quoted, remarks))}")
    return _written(deal, variant_named(named) or variant)


def _deals_on(line: str, variant: str | None, mention: Mention) -> list[str] | None:
    divider = divider_of(_IN_BRACKETS.sub("", line).replace(" and ", ", "))
    is_row = divider not in ",;"
    if _TWO_THEN_MORE.match(line):
        raise NotationError(_UNSURE_TWO)
    if (deal := worded_deal(line)) and not re.search(r"\d(\t|  )\s*+\d", line):
        return [line if could_be_either(line) else _written(deal, variant)]
    notes: list[str] = []
    bracketed = [tidy(each) if variant_named(each) else f"({tidy(each)})" for each in _IN_BRACKETS.findall(line)]
    line, *set_off = _BEFORE_REMARK.split(_IN_BRACKETS.sub("", line), maxsplit=1)
    cells = _cells(line, divider, notes.append)
    if not is_row and any(map(could_be_either, cells)) and not all(as_heading(cell).variants for cell in cells):
        raise NotationError(_UNSURE_TWO)
    if len(cells) > 1 and variant_named(cells[0]) and (is_row or not worded_deal(cells[0])):
        variant = variant_named(cells.pop(0))
    deals = [deal for cell in cells if (deal := worded_deal(cell))]
    if not is_row and len(deals) == len(cells) > 1 and not bracketed and not set_off:
        for note in notes:
            mention(note)
        return _several(deals, variant)
    if not cells or not (deal := worded_deal(cells[0])):
        return None
    remarks = [tidy(each) for text in set_off for each in re.split(r"[,;] ", text)]
    return [_with_remark(deal, variant, [*cells[1:], *remarks, *bracketed], is_row and not set_off, mention)]


def inputs_on(line: str, variant: str | None, mention: Mention) -> list[str] | None:
    """The inputs on a line that is no position, or None if it is prose. `variant` is for deals that name none.

    >>> inputs_on("- Wasp: 617, 618", None, print)
    ['wasp: 617', 'wasp: 618']
    """
    written, line = tidy(line), _BULLET.sub("", line.strip())
    if is_link(line):
        if len(queries := queries_in(line)) > 1 and (around := words_around(line)):
            mention(f"read the links, and passed over {quoted(around)}")
        return [f"?{query}" for query in queries] if len(queries) > 1 else [line]
    if not as_heading(line).says_more and not could_be_either(line):
        return None
    label, _, listed = line.partition(":")
    is_label = could_be_either(label) or not _STARTS_AS_DEAL.match(label) or not as_heading(label).says_more
    if is_label and len((heading := as_heading(label)).variants) < 2:
        found = _deals_on(listed.lstrip("* "), next(iter(heading.variants), variant), mention)
        if found:
            if heading.says_more:
                mention(f"took {quoted(label)} as a label")
            return found
    is_prose = not _STARTS_AS_DEAL.match(tidy(line) if as_heading(line).variants else written.lstrip("-*+ "))
    if (found := _deals_on(line, variant, mention)) or line.endswith(":") or is_prose:
        return found
    raise NotationError(
        f"{quoted(written)} is not a deal number; use a whole number, such as 617, with any remark in brackets"
    )
