"""Judging every move that was tried in a game, once, by what was known when it was first tried."""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..rules import Card, Game, Move, Position, ScorpionError
from . import protocol
from .asking import ask
from .packing import pack_game
from .protocol import LONGEST_GAME, NO_INDEX, Help


@dataclass(slots=True)
class _Node:
    """A node of the game's tree."""

    index: int
    """Its place in the order in which the moves were first tried."""
    position: Position
    children: dict[Move, "_Node"] = field(default_factory=dict)


_Line = list[tuple[Move, _Node]]


class Judged(NamedTuple):
    """A move that was tried, and the engine's answer on it."""

    number: int
    """In its line, from 1."""
    line: tuple[Move, ...]
    """The whole line in which it was judged."""
    played: protocol.PlayedGame
    """That line, with what the player knew along it."""
    tried: protocol.TriedMove
    reply: protocol.JudgeReply


def _lines_of(game: Game) -> tuple[list[_Node], list[_Line]]:
    """The tree's nodes in order; and the game's own line, followed by each that was left, in order."""
    if len(game.history) > LONGEST_GAME:
        raise ScorpionError(f"a game may have at most {LONGEST_GAME} moves")
    start = _Node(NO_INDEX, game.positions[0])
    nodes: list[_Node] = []
    line: _Line = []
    left: dict[int, _Line] = {}
    for entry in game.history:
        here = line[-1][1] if line else start
        if not isinstance(entry, Move):
            if not here.children:
                left[here.index] = line.copy()
            line.pop()
            continue
        if entry not in here.children:
            here.children[entry] = _Node(len(nodes), here.position.play(entry))
            nodes.append(here.children[entry])
        line.append((entry, here.children[entry]))
    return nodes, [line, *(each for index, each in left.items() if not nodes[index].children)]


def _first_seen(start: Position, nodes: list[_Node]) -> dict[Card, int]:
    """For each hidden card that some move showed, the index of the first such node."""
    seen: dict[Card, int] = {}
    for index, node in enumerate(nodes):
        for card in set(start.view.unseen) - set(node.position.view.unseen):
            seen.setdefault(card, index)
    return seen


def judge_all(
    game: Game, known: Mapping[Card, int] | None, hinted: Collection[int], seed: int, with_praise: bool
) -> list[Judged]:
    """In the order of first trying. A move is judged in the game's own line, or else in the first line that has it."""
    nodes, lines = _lines_of(game)
    kept = [node.index for _, node in lines[0]]
    followed = {index for depth, index in enumerate(kept) if depth in hinted}
    seen = _first_seen(game.positions[0], nodes)
    for card, since in (known or {}).items():
        # The caller's knowledge dates from just before the game's next move was first tried.
        time = kept[since] - 1 if 0 < since < len(kept) else NO_INDEX if since <= 0 else len(nodes)
        seen[card] = min(time, seen.get(card, time))
    judged: dict[int, Judged] = {}
    for line in lines:
        moves, path = tuple(move for move, _ in line), [node.index for _, node in line]
        known_along = {card: bisect(path, time) for card, time in seen.items()}
        hinted_along = {depth for depth, index in enumerate(path) if index in followed}
        positions = (game.positions[0], *(node.position for _, node in line))
        played = pack_game(Game(game.deal, positions, moves), known_along, hinted_along)
        for depth, index in enumerate(path):
            if index in judged:
                continue
            help_had = Help.FOLLOWED if index in followed else None
            reply = ask(protocol.Judge(depth, seed, played, with_praise and not help_had))
            tried = protocol.TriedMove(path[depth - 1] if depth else NO_INDEX, line is lines[0], help_had, reply.merit)
            judged[index] = Judged(depth + 1, moves, played, tried, reply)
    return [judged[index] for index in range(len(nodes))]


def worst_of(line: Sequence[Judged]) -> int | None:
    """The number, from 1, of the worst move of one line from the start."""
    moves = [protocol.TriedMove(i - 1, True, each.tried.help, each.tried.merit) for i, each in enumerate(line)]
    worst = ask(protocol.Report(moves)).worst
    return None if worst == NO_INDEX else worst + 1
