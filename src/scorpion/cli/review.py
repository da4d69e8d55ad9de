"""`scorpion review`."""

from typing import Annotated

import typer

from .. import engine
from ..engine.reporting import card_text, review_fields, review_text
from .describing import game_fields, game_title
from .inputs import Answer, Question, answer_each
from .options import FileOption, InputsArgument, JsonOption, MovesOption, NodesOption, VariantOption


def review(
    inputs: InputsArgument = None,
    moves: MovesOption = "",
    variant: VariantOption = None,
    file: FileOption = None,
    nodes: NodesOption = engine.DEFAULT_NODES,
    seed: Annotated[int, typer.Option(min=0, max=2**32, help="Chooses the sampled worlds.")] = 0,
    as_json: JsonOption = False,
) -> None:
    """Judge each move of a game, and find the one that lost it. Example: scorpion review 617 --moves 4D-2,deal"""

    def answer(question: Question) -> Answer:
        game = question.game(moves)
        found, card = engine.review_with_card(game, nodes, seed=seed)
        lines = [game_title(game), review_text(game, found), *([card_text(card)] if game.history else [])]
        return Answer(game_fields(game) | review_fields(game, found, card), "\n".join(lines))

    answer_each(inputs, file, variant, as_json, answer)
