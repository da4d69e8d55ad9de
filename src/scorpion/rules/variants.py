"""The variants, as data."""

from __future__ import annotations

from dataclasses import dataclass

from ..errors import NotationError, ScorpionError, quoted

COLUMNS = 7
RESERVE_SIZE = 3
DEALT_TO_A_COLUMN = 7


@dataclass(frozen=True, slots=True)
class Variant:
    """What fills an empty column, and how many cards of each column are dealt face down."""

    name: str
    any_card_fills_gap: bool
    face_down: tuple[int, ...] = (3, 3, 3, 3, 0, 0, 0)

    def __post_init__(self) -> None:
        object.__setattr__(self, "face_down", tuple(self.face_down))
        object.__setattr__(self, "any_card_fills_gap", bool(self.any_card_fills_gap))
        if len(self.face_down) != COLUMNS:
            raise ScorpionError(f"a variant has {COLUMNS} columns, but face_down gives {len(self.face_down)}")
        if not all(isinstance(count, int) and 0 <= count < DEALT_TO_A_COLUMN for count in self.face_down):
            raise ScorpionError(f"a column can hide from 0 to {DEALT_TO_A_COLUMN - 1} cards, not {self.face_down}")

    @staticmethod
    def of(variant: Variant | str) -> Variant:
        """The variant itself, or the one so named or titled in any letter case."""
        if isinstance(variant, Variant):
            return variant
        try:
            return VARIANTS["".join(variant.lower().split()).replace("ii", "2")]
        except KeyError:
            raise NotationError(f"{quoted(variant)} is not a variant; choose {', '.join(VARIANTS)}") from None

    @property
    def title(self) -> str:
        """How it is shown."""
        return self.name.title().replace("2", " II") if self.name in VARIANTS else self.name

    def __str__(self) -> str:
        return self.name


SCORPION = Variant("scorpion", any_card_fills_gap=False)
WASP = Variant("wasp", any_card_fills_gap=True)
SCORPION2 = Variant("scorpion2", False, (3, 3, 3, 0, 0, 0, 0))
WASP2 = Variant("wasp2", True, (3, 3, 3, 0, 0, 0, 0))
VARIANTS = {variant.name: variant for variant in (SCORPION, WASP, SCORPION2, WASP2)}
"""The one list of them. The page reads it too."""
