"""`scorpion deal`."""

from typing import Annotated

import typer

from ..catalogue import grade_of
from ..catalogue.lists import is_listed_fair
from ..rules import Game, Knowledge, OwnGame, Position, View
from ..rules.notation import variant_prefix
from .describing import game_fields, game_title
from .inputs import Answer, answer_each
from .options import FileOption, InputsArgument, JsonOption, MovesOption, VariantOption


def deal(
    inputs: InputsArgument = None,
    moves: MovesOption = "",
    reveal: Annotated[bool, typer.Option("--reveal", help="Name the face-down cards too.")] = False,
    variant: VariantOption = None,
    file: FileOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deal. Example: scorpion deal 617 --reveal"""

    def answer(game: Game | OwnGame) -> Answer:
        shown: View | Position | Knowledge = game.view
        if reveal:
            shown = game.position if isinstance(game, Game) else game.knowledge
        grade = grade_of(game.deal, game.variant) if game.deal else None
        if as_json:
            is_fair = game.deal is not None and is_listed_fair(game.deal, game.variant)
            return game_fields(game) | {"position": shown.layout, "grade": grade, "fair": is_fair}
        # Everything but the position is a comment, so the output can be piped into solve or hint.
        table = shown.diagram().removeprefix(variant_prefix(game.variant, "\n"))
        picture = [game_title(game) + (f" ({grade})" if grade else ""), *table.splitlines()]
        return "".join(f"# {line}\n" for line in picture) + str(shown)

    answer_each(inputs, file, variant, moves, answer, as_json)
