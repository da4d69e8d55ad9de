"""How people word a deal, a variant, and a heading that names one."""

import re
from typing import NamedTuple

# Separators count only between groups of three, so that "1.5" and "12 34" are refused rather than misread.
DIGITS = r"\d+|\d{1,3}(?P<mark>[,.'\u2019_ \u00a0\u2009\u202f\u066c\uff0c])\d{3}(?:(?P=mark)\d{3})*"
NAME = r"\b(?:scorpion|wasp)(?>\s*ii\b|2\b|\s2(?=\s?(?:[:)#]|deals?\b|games?\b))|(?![^\W\d]))"
"""A variant among other words. The 2 of `Wasp 2` is a part of it only where it cannot be a deal."""
LONGEST_WORDING = 200

_DEAL = re.compile(
    rf"(?:(?P<before>{NAME})[ ,:]*)?(?:(?:deal|game)s?[ :]*)?(?:(?:no\.?|number)[ :]*)?"
    rf"(?P<number>(?:# ?)?(?:ms)?(?:{DIGITS})(?:\.00?)?)(?:[ ,(]+(?P<after>{NAME})\)?)?",
    re.IGNORECASE,
)
_NAME_IN_HEADING = re.compile(r"\b(?:scorpion|wasp)(?: ?2|(?: solitaire)?[ (-]{0,2}ii)?\b", re.IGNORECASE)
_VARIANT_FIRST = re.compile(rf"\s*+({NAME}) ?:", re.IGNORECASE)
_FILLER = re.compile(r"(?:deal|game|position|number|link)s?|solitaire|variant|my", re.IGNORECASE)


class Worded(NamedTuple):
    """A deal number, and the variant that is named before it or after it."""

    number: str
    before: str | None
    after: str | None


class Heading(NamedTuple):
    variants: set[str]
    says_more: bool
    """Whether it has words that are not needed to name a variant."""


def tidy(text: str) -> str:
    """With single spaces, and without the quotes or the marks of emphasis around it."""
    return " ".join(text.split()).strip('"*` ')


def variant_named(name: str) -> str | None:
    """The variant, if that is all that the text says."""
    name = tidy(name).lower()
    if not _NAME_IN_HEADING.fullmatch(name):
        return None
    return ("wasp" if name.startswith("wasp") else "scorpion") + "2" * name.endswith(("2", "ii"))


def split_variant(position: str) -> tuple[str | None, str]:
    """The variant that a position's text starts with, and the rest.

    >>> split_variant("Wasp II: KH QH / -")
    ('wasp2', ' KH QH / -')
    """
    found = _VARIANT_FIRST.match(position)
    return (variant_named(found[1]), position[found.end() :]) if found else (None, position)


def worded_deal(text: str) -> Worded | None:
    """The deal, if that is all that the text says.

    >>> worded_deal("Wasp 2, deal #617"), worded_deal("Wasp II game 617")
    (None, Worded(number='617', before='wasp2', after=None))
    """
    text = tidy(text)
    found = _DEAL.fullmatch(text) if len(text) < LONGEST_WORDING else None
    if not found or (found["before"] and found["after"]):
        return None
    return Worded(found["number"], variant_named(found["before"] or ""), variant_named(found["after"] or ""))


def as_heading(text: str) -> Heading:
    """What a line says if it is read as a heading, such as `Wasp:`, `# Wasp deals` or `Variant: wasp`."""
    text = tidy(text)
    variants = {variant for name in _NAME_IN_HEADING.findall(text) if (variant := variant_named(name))}
    if len(variants) > 1 and "scorpion solitaire" in text.lower():  # That is also the name of the whole family.
        variants.discard("scorpion")
    return Heading(variants, not all(map(_FILLER.fullmatch, re.findall(r"\w+", _NAME_IN_HEADING.sub("", text)))))
