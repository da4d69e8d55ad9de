"""A game's tree, as the kernels hold it: every move that was tried, each with what a review has found of it."""

from typing import Annotated

from ...wire.protocol import LONGEST_GAME, NO_INDEX, Fact, Help, Judgement, PlayedGame
from ..advice.worlds import mixed
from ..core.board import CARDS
from ..core.jit import kernel
from ..core.messages import item_at, size
from ..core.records import Array, Ints, Record, code_of, wipe
from .rescue import Game, start_game
from .sampling import identity_of

SEEN, FOLLOWED, FINISH = code_of(Help.SEEN), code_of(Help.FOLLOWED), code_of(Help.FINISH)


class Merit(Record):
    """What is found of one move by itself."""

    key: int
    """A hash of all that it was worked out from."""
    position: int
    """The identity of the position in which the move was made."""
    chance: float
    best: float
    judgement: Judgement | None
    was_a_choice: bool
    """Whether there was another move, and a chance to lose."""
    shows_card: bool
    margin: float
    """For a marked move, the chance that it gave up. For a praised one, how much more it kept than the worse choice."""
    bad_move: int
    """A marked move itself; or for a praised one, the worse choice. NO_INDEX for any other."""
    fact: Fact | None
    has_reason: bool
    """Whether there is a fact or a lock against it."""
    is_better_safe: bool
    """Whether the better move is not proven to lose a game that could be won."""


class Node(Record):
    parent: int
    first_child: int
    move: int
    help: Help | None
    is_kept: bool
    """Whether it is in the line where the game stands."""
    has_lost: bool
    was_lost: bool
    """Whether an earlier move of its line had lost the game."""
    is_told: bool
    """Whether it lost the game, and the player was told of a dead end that followed."""
    merit: Merit


class Tried(Record):
    length: int
    nodes: Annotated[Array[Node], LONGEST_GAME]
    known_since: Annotated[Ints, CARDS]
    path: Annotated[Ints, LONGEST_GAME]
    """The nodes of the line that `load_line` loaded last."""


@kernel
def load_tree(tried: Tried, game: Game, played: PlayedGame) -> None:
    start_game(game, played.start)
    tried.length = size(played.moves)
    for card in range(CARDS):
        tried.known_since[card] = item_at(played.known_since, card)
    for index in range(tried.length):
        node, move = tried.nodes[index], item_at(played.moves, index)
        wipe(node)
        node.parent, node.first_child, node.move, node.help = move.parent, NO_INDEX, move.move, move.help
        if node.parent != NO_INDEX and tried.nodes[node.parent].first_child == NO_INDEX:
            tried.nodes[node.parent].first_child = index


@kernel
def load_line(tried: Tried, game: Game, index: int) -> int:
    """Loads the line to a node, and on by what was tried first after it. Returns the node's index in it."""
    game.length, last = 0, index
    while last != NO_INDEX:
        game.length, last = game.length + 1, tried.nodes[last].parent
    before, last = game.length - 1, index
    while last != NO_INDEX and tried.nodes[last].first_child != NO_INDEX:
        game.length, last = game.length + 1, tried.nodes[last].first_child
    tried_by_its_end = last + 1
    for i in range(game.length - 1, -1, -1):
        node = tried.nodes[last]
        tried.path[i], game.moves[i], game.hinted[i] = last, node.move, node.help in (FOLLOWED, FINISH)
        last = node.parent
    for card in range(CARDS):
        since = 0
        while since < game.length and tried.path[since] < tried.known_since[card]:
            since += 1
        game.known_since[card] = LONGEST_GAME if tried.known_since[card] > tried_by_its_end else since
    return before


@kernel
def key_of_moves(game: Game, length: int, salt: int) -> int:
    """A hash of the start and the first moves of the loaded line. It is never 0, which marks an empty place."""
    key = mixed(mixed(identity_of(game.start) ^ game.stand_ins) + salt)
    for i in range(min(length, game.length)):
        key = mixed(key + game.moves[i])
    return key | 1


@kernel
def key_of_choice(game: Game, index: int, length: int, salt: int) -> int:
    """The same, with all else that the verdict on one move depends on: its place, and what the player knew by then."""
    salt = mixed(salt + 2 * index + game.hinted[index])
    for card in range(CARDS):
        salt = mixed(salt + min(game.known_since[card], index + 1))
    return key_of_moves(game, length, salt)
