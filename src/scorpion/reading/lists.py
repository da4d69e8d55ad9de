"""A line of a list: deals or links, perhaps with a bullet, a variant and a remark."""

import re

from ..errors import NotationError, quoted
from .links import is_link, read_links
from .text import Entry, Mention, OtherKindError
from .wording import NAME, as_heading, tidy, variant_named, worded_deal

_BULLET = re.compile(r"^(?:[-*+\u2022\u2013](?: \[[ x]\])?|\d{1,4}[.)])\s++(?=\S)")
_STARTS_AS_DEAL = re.compile(rf"({NAME}\W*+)?((deal|game)\W*+)?((no|number)\W*+)?([#+-]\s*+)?(ms)?\d", re.IGNORECASE)
_IN_BRACKETS = re.compile(r"\(([^()]*)\)")
_BEFORE_REMARK = re.compile(r" [-\u2013\u2014] |: |, (?=[^\W\d]\D*+$)")
_BETWEEN_DEALS = re.compile(r",? and |[,;] ")
_BETWEEN_CELLS = re.compile(r"[\t|]|[,;](?! )|(?<=\d)  ")
_UNSURE_TWO = re.compile(r"(scorpion|wasp) 2(?=$|[,;]| and | (- )?\d)", re.IGNORECASE)
_ONE_OR_SEVERAL = re.compile(
    rf"({NAME}\W*+)?((deals|games)\W*+)?(?P<digits>\d{{1,3}}([, ]\d{{3}})++|#\d{{1,3}}( \d{{3}})++)(\W+{NAME})?",
    re.IGNORECASE,
)


class UnsureTwoError(NotationError):
    """`Wasp 2` is a deal of Wasp, or the variant Wasp II."""


def _check_one_reading(text: str) -> None:
    if found := _UNSURE_TWO.match(tidy(text)):
        raise UnsureTwoError(
            f"{quoted(found[0])} could be a deal or a variant; write {found[1]} deal 2, or {found[1]} II"
        )
    if found := _ONE_OR_SEVERAL.fullmatch(text.strip("*` ")):
        parts = re.findall(r"\d+", found["digits"])
        one, several = quoted("".join(parts)), quoted(", ".join(parts))
        raise NotationError(f"{quoted(text)} could be one deal or several; write {one}, or {several}")


def _deals(text: str, variant: str | None, mention: Mention) -> list[Entry] | None:
    """A variant that stands before a deal holds for those after it. One that follows a deal is that deal's alone."""
    listed, *remarks = _BEFORE_REMARK.split(_IN_BRACKETS.sub("", text).strip(" \t,;"), maxsplit=1)
    _check_one_reading(listed)
    cells = [cell for cell in _BETWEEN_CELLS.split(listed) if cell.strip()]
    is_one_deal = worded_deal(listed) and not re.search(r"\d(\t|  )\s*+\d", listed)
    if len(cells) > 1 and any(map(worded_deal, cells)) and not (is_one_deal or _BETWEEN_DEALS.search(listed)):
        raise OtherKindError(
            f"{quoted(text)} has several cells, but no heading says which is the deal; "
            "put one above with a column Deal, or write a list as 617, 25"
        )
    items = [listed] if worded_deal(listed) else _BETWEEN_DEALS.split(listed)
    deals = [deal for item in items if (deal := worded_deal(item))]
    if len(deals) < len(items):
        return None
    for remark in remarks:
        if re.match(r"#?\d+( |$)|\w{2,3}-[1-7]\b|deal$", remark):
            raise NotationError(f"{quoted(remark)} could be a deal, a move or a remark; put a remark in brackets")
    remarks = [tidy(each) for each in (*remarks, *_IN_BRACKETS.findall(text))]
    if named := next(filter(variant_named, remarks), None):
        remarks.remove(named)
        deals[-1] = deals[-1]._replace(after=variant_named(named))
    mixed = next((remark for remark in remarks if as_heading(remark).variants), None)
    if mixed and not (deals[-1].before or deals[-1].after or variant):
        raise NotationError(f"{quoted(mixed)} may or may not name the deal's variant; put that before the number")
    if any(deal.after for deal in deals) and not all(deal.before or deal.after for deal in deals):
        raise NotationError("it is unclear which deals the variant is for; put it first, as in Wasp: 617, 618")
    if remarks:
        mention(f"passed over {', '.join(map(quoted, remarks))}")
    return [Entry(deal.after or (variant := deal.before or variant), deal.number) for deal in deals]


def entries_on(line: str, mention: Mention) -> list[Entry] | None:
    """The entries on a line that is no position, or None if it is prose.

    >>> [(entry.variant, entry.deal) for entry in entries_on("- Wasp: 617, 618", print)]
    [('wasp', '617'), ('wasp', '618')]
    """
    text = _BULLET.sub("", line.strip())
    if is_link(text):
        return read_links(text, mention)
    label, _, listed = text.partition(":")
    variants, says_more = as_heading(label)
    if label.lower() == "variant" and variant_named(listed):
        return None
    if listed and (not says_more or not _STARTS_AS_DEAL.match(tidy(label))):
        found = _deals(listed.lstrip("* "), next(iter(variants), None), mention)
        if found and says_more and len(variants) != 1:
            raise NotationError(
                f"{quoted(label)} does not say that a deal follows; put the deal first, as in 617 - won"
            )
        if found and says_more:
            mention(f"took {quoted(label)} as naming the variant")
        return found
    _check_one_reading(text)
    if not says_more:
        return None
    is_meant = _STARTS_AS_DEAL.match(tidy(text)) or re.search(r"\bdeal #?\d", text, re.IGNORECASE)
    if (found := _deals(text, None, mention)) or text.endswith(":") or not is_meant:
        return found
    raise NotationError(
        f"{quoted(tidy(line))} is not a deal number; use a whole number, such as 617, with any remark in brackets"
    )
