"""`scorpion hint`."""

from typing import Annotated

import typer

from .. import engine
from ..catalogue.opening import knowledge_of
from ..engine.replies import hint_fields
from ..rules import Game, Knowledge, OwnGame
from .inputs import Answer, answer_each
from .options import FileOption, InputsArgument, JsonOption, MovesOption, VariantOption


def hint(
    inputs: InputsArgument = None,
    moves: MovesOption = "",
    remember: Annotated[
        bool, typer.Option("--remember", help="Take a named face-down card, as <5H>, to be known.")
    ] = False,
    variant: VariantOption = None,
    file: FileOption = None,
    as_json: JsonOption = False,
) -> None:
    """Advise from the visible cards alone; hidden ones may be written ??. Example: scorpion hint 617"""

    def answer(game: Game | OwnGame) -> Answer:
        known = knowledge_of(game)
        advice = engine.hint(known if remember else Knowledge.remembering(known.stand_in(), game.seen))
        if as_json:
            return hint_fields(advice)
        text = f"{' '.join(map(str, advice.moves))}  ({'. '.join(filter(None, [advice.reason, advice.why]))})"
        return text if advice.moves else advice.reason

    answer_each(inputs, file, variant, moves, answer, as_json)
