"""The variants, as data."""

from __future__ import annotations

from dataclasses import dataclass

from .errors import NotationError, quoted

COLUMNS = 7
RESERVE_SIZE = 3


@dataclass(frozen=True, slots=True)
class Variant:
    """What fills an empty column, and how many cards of each column are dealt face down."""

    name: str
    any_card_fills_gap: bool
    face_down: tuple[int, ...] = (3, 3, 3, 3, 0, 0, 0)

    @staticmethod
    def of(variant: Variant | str) -> Variant:
        """The variant itself, or the one so named in any letter case."""
        if isinstance(variant, Variant):
            return variant
        try:
            return VARIANTS[variant.strip().lower()]
        except KeyError:
            raise NotationError(f"{quoted(variant)} is not a variant; choose {' or '.join(VARIANTS)}") from None

    def __str__(self) -> str:
        return self.name


SCORPION = Variant("scorpion", any_card_fills_gap=False)
WASP = Variant("wasp", any_card_fills_gap=True)
VARIANTS = {variant.name: variant for variant in (SCORPION, WASP)}
