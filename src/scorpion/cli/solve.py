"""`scorpion solve`."""

import textwrap

from .. import engine
from ..catalogue.opening import with_every_card
from ..engine.replies import lock_fields
from ..engine.solver import cause_of
from ..engine.words import counted
from ..engine.words.coaching import columns_text, lock_text
from ..rules import Game, OwnGame
from .describing import game_fields, game_title
from .inputs import Answer, answer_each
from .options import FileOption, InputsArgument, JsonOption, MovesOption, NodesOption, VariantOption


def solve(
    inputs: InputsArgument = None,
    moves: MovesOption = "",
    variant: VariantOption = None,
    file: FileOption = None,
    nodes: NodesOption = engine.DEFAULT_NODES,
    as_json: JsonOption = False,
) -> None:
    """Solve, seeing every card: won, lost or unknown. Example: scorpion solve 617 --variant wasp"""

    def answer(game: Game | OwnGame) -> Answer:
        game = with_every_card(game)
        solution = engine.solve(game.position, nodes)
        win = [str(move) for move in solution.moves]
        cause = cause_of(game.position) if solution.verdict == "lost" else None
        lock = engine.lock_of(game.position) if cause else None
        if as_json:
            fields = {"verdict": solution.verdict, "moves": win, "nodes": solution.nodes, "cause": cause}
            return {**game_fields(game), **fields, **lock_fields(lock)}
        verdict = {
            "won": f"won in {counted(len(win), 'move')}",
            "lost": "lost, whatever is played",
            "unknown": "unknown; try more --nodes",
        }[solution.verdict]
        lines = textwrap.wrap(" ".join(win), 80, break_on_hyphens=False)
        if lock:
            lines = [f"Why: {lock_text(lock, game.variant)}", *columns_text(lock)]
        elif cause:
            lines = ["Why: no one lock shows it, but every way to play on was tried."]
        return "\n".join([f"{game_title(game)}: {verdict} (nodes: {solution.nodes:,})", *lines])

    answer_each(inputs, file, variant, moves, answer, as_json)
