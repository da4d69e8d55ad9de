"""`scorpion hint`."""

from .. import engine
from ..catalogue import view_of_text
from .inputs import Answer, answer_each
from .options import FileOption, InputsArgument, JsonOption, VariantOption, variant_of
from .waiting import compiling


def hint(
    inputs: InputsArgument = None, variant: VariantOption = None, file: FileOption = None, as_json: JsonOption = False
) -> None:
    """Advise from the visible cards alone; hidden ones may be written ??. Example: scorpion hint 617"""
    chosen = variant_of(variant)

    def answer(text: str) -> Answer:
        view = view_of_text(text, chosen)
        with compiling():
            engine.warm_hint()
        advice = engine.hint(view)
        moves = [str(move) for move in advice.moves]
        return Answer(
            {"moves": moves, "reason": advice.reason, "outlook": advice.outlook},
            f"{' '.join(moves)}  ({advice.reason})" if moves else advice.reason,
        )

    answer_each(inputs, file, as_json, answer)
