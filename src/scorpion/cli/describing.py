"""How answers name their game."""

from ..rules import Game, OwnGame


def game_fields(game: Game | OwnGame) -> dict[str, str | None]:
    return {"variant": game.variant.name, "deal": None if game.deal is None else str(game.deal)}


def game_title(game: Game | OwnGame) -> str:
    start = "position" if game.deal is None else f"deal {game.deal}"
    return f"{game.variant.title} {start}" + (
        f" after {len(game.moves)} move{'s' * (len(game.moves) > 1)}" if game.moves else ""
    )
