"""How answers name their game."""

from ..engine.words import counted
from ..rules import Game, OwnGame


def game_fields(game: Game | OwnGame) -> dict[str, str | None]:
    return {"variant": game.variant.name, "deal": None if game.deal is None else str(game.deal)}


def game_title(game: Game | OwnGame) -> str:
    start = "position" if game.deal is None else f"deal {game.deal}"
    return f"{game.variant.title} {start}" + (f" after {counted(len(game.moves), 'move')}" if game.moves else "")
