"""`scorpion deal`."""

from typing import Annotated

import typer

from ..catalogue import grade_of
from .describing import game_fields, game_title
from .inputs import Answer, Question, answer_each
from .options import FileOption, InputsArgument, JsonOption, VariantOption


def deal(
    inputs: InputsArgument = None,
    reveal: Annotated[bool, typer.Option("--reveal", help="Name the face-down cards too.")] = False,
    variant: VariantOption = None,
    file: FileOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a deal. Example: scorpion deal 617 --reveal"""

    def answer(question: Question) -> Answer:
        game = question.game()
        shown = game.position if reveal else game.view
        grade = None if game.deal is None else grade_of(game.deal, game.variant)
        # Everything but the position is a comment, so the output can be piped into solve or hint.
        picture = [game_title(game) + (f" ({grade})" if grade else ""), *shown.diagram().splitlines()]
        return Answer(
            game_fields(game) | {"position": str(shown), "grade": grade},
            "".join(f"# {line}\n" for line in picture) + str(shown),
        )

    answer_each(inputs, file, variant, as_json, answer)
