"""`scorpion review`."""

from typing import Annotated

import typer

from .. import engine
from ..catalogue.opening import with_every_card
from ..engine.replies import review_fields
from ..engine.words.review import card_text, review_text
from ..rules import Game, OwnGame
from .describing import game_fields, game_title
from .inputs import Answer, answer_each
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

    def answer(game: Game | OwnGame) -> Answer:
        game = with_every_card(game)
        found, card = engine.review_with_card(game, nodes, seed=seed)
        if as_json:
            return {**game_fields(game), **review_fields(game, found, card)}
        return "\n".join([game_title(game), review_text(game, found), *([card_text(card)] if game.history else [])])

    answer_each(inputs, file, variant, moves, answer, as_json)
