"""Every question that the engine answers: its request, its reply, and the codes and limits that they use.

A message is a class whose fields are whole numbers, real numbers, flags, codes (enums), lists or other messages. A
list gives its greatest length, as in `Annotated[list[MoveCode], LONGEST_LINE]`. Nothing else describes a message.
Python's codec (codec.py), the kernels' (kernels/core/messages.py) and the page's (site/js/generated/protocol.js) are
all made from these classes. After a change here, run `make generate wasm`.

An answer depends on its request alone.

| Word | Means |
|---|---|
| gap | an empty column |
| target | the one card that a card can be built on: the next higher of its suit |
| line | a sequence of moves |
| world | one way in which the cards that the player does not know may lie |
| chain | a move, and the moves that lead from it to a payoff |
| lock | cards that can never be built, because each waits for another of them or for a gap |
| moment | a move that was played, with a better one and the reason |
| telling world | one that the better line wins and the worse one loses |
| ring | cards of which each lies directly on the next one's target |
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

# Limits

PAGE_NODES = 500_000
"""The budget of one search in the page, the API and the hint."""
LONGEST_LINE = 1000
LONGEST_CHAIN = 100
LONGEST_GAME = 20_000
MOST_MOMENTS = 5
"""In one review."""
MOST_LINES = 64
"""In one hint."""
BATCH_SIZE = 250
BYTES_PER_NODE = 48
"""At most: 24 for the node, and 12 to 24 for its share of the set of positions seen."""
SPARE_NODES = 512
"""A search stops once it has passed its budget, so it needs room for one more node's children."""


def search_bytes(nodes: int) -> int:
    """How much memory a runner must lend the kernels for searches with this budget."""
    return BYTES_PER_NODE * (nodes + SPARE_NODES)


# Cards and moves

CardCode = Annotated[int, "card"]
"""`suit * 13 + rank`, as in the rules library; or NO_CARD."""
CardSet = Annotated[int, "cards"]
"""A set of cards as the bits of one number: card 0 is the lowest bit."""
MoveCode = Annotated[int, "move"]
"""`card + MOVE_STEP * column`, with columns counted from 0; or DEAL_CODE for the reserve."""
Index = Annotated[int, "index"]
"""A place in a list, from 0; or NO_INDEX."""
Moves = Annotated[list[MoveCode], LONGEST_LINE]

NO_CARD = NO_INDEX = -1
MOVE_STEP = 64
DEAL_CODE = 63

# Codes


class Verdict(StrEnum):
    WON = "won"
    LOST = "lost"
    UNKNOWN = "unknown"


class Cause(StrEnum):
    """Why a lost position is lost: the first of these that applies. docs/command-line.md describes them."""

    COVERS_OWN_TARGET = "covers-own-target"
    RING = "ring"
    NO_GAP = "no-gap"
    BURIED = "buried"
    KNOT = "knot"
    DEEP = "deep"


class Outlook(StrEnum):
    LINE = "line"
    """A line was found, but it is not a proven win."""
    WINS = "wins"
    """Every card is known, and the line starts a win."""
    NONE_EXISTS = "none-exists"
    NONE_FOUND = "none-found"
    FINISHED = "finished"


class Judgement(StrEnum):
    """A drop of 5, 10 or 15 points from the best choice."""

    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Help(StrEnum):
    """What the player was shown when they first tried a move."""

    SEEN = "seen"
    """A hint, which they did not follow."""
    FOLLOWED = "followed"
    FINISH = "finish"
    """Nothing: the page made the move, to play out a win."""


class Fact(StrEnum):
    """What is wrong after the moves that are argued against ("they"), and is not after the better chain."""

    RESERVE_EARLY = "reserve-early"
    """They deal the reserve onto `other`, on which the chain builds `card`. Without those cards: onto the gap in the
    column with index `number`, which leaves fewer gaps than the chain does."""
    RESERVE_COVERS = "reserve-covers"
    """The chain deals the reserve too. But after them it lands on `other`, which `card` needs; or without those cards,
    on the gap in the column with index `number`, which leaves fewer gaps than the chain does."""
    GAP_SPENT = "gap-spent"
    """They leave `card` in a gap, and end with fewer gaps than the chain does. A detail names its better use."""
    OWN_TARGET = "own-target"
    """They newly leave `card` directly on its own face-down target."""
    RING = "ring"
    """They newly leave `cards` in a ring."""
    KNOT = "knot"
    """They newly put `other`, the target of `card`, on top of it, and no build could part them. With the detail
    `GAP_PARTS` a gap could; otherwise nothing can."""
    BURIED = "buried"
    """They newly put `other`, the target of `card`, on top of it."""
    BUILD_LOST = "build-lost"
    """They newly leave `card` in one column with `other`, on which the chain builds it."""
    TURN_PASSED = "turn-passed"
    """They show no card, and after them the chain cannot be played. It turns the card under `card`, in the column with
    index `number`."""
    GAP_PASSED = "gap-passed"
    """After them the chain cannot be played. It ends with more gaps than they do, and than there were."""
    TOO_EARLY = "too-early"
    """In half of the telling worlds or more, the first of them, a move of `card`, loses until the reserve is dealt,
    which does not cover its target."""
    GAP_NEEDED = "gap-needed"
    """The first of them puts `other` in a gap. In half of the telling worlds or more, the win gives that gap to `card`,
    and the loss leaves `card` stuck. The chain leaves no other card in a gap."""
    DEAL_TOO_EARLY = "deal-too-early"
    """The first of them deals the reserve. In half of the telling worlds or more, that wins once `card` is built."""


class Detail(StrEnum):
    """What on the table makes a fact matter. It is about the card `detail_card`, or the column with index `number`."""

    GAP_PARTS = "gap-parts"
    WINS_BACK = "wins-back"
    """The chain puts `detail_card` in the gap, and gets the gap back."""
    NEEDS_GAP = "needs-gap"
    """`detail_card` is a King that lies on another card, and is stuck there in two of every three telling worlds."""
    BARES = "bares"
    """The move leaves `detail_card` at the end of that column, where the reserve lands."""
    TURNS = "turns"
    """The move turns a card in that column, where the reserve lands."""
    EMPTIES = "empties"
    """The move empties that column, where the reserve lands."""
    COVERS = "covers"
    """`card` lies directly on the face-up `detail_card`, which is not its target, and on which another card must go."""
    ON_HIDDEN = "on-hidden"
    """`card` lies directly on the face-down cards of that column."""
    TARGET_LANDS = "target-lands"
    """`detail_card`, the target of `card`, lies in that column, where the reserve lands."""
    CARD_LANDS = "card-lands"
    """`card` lies in that column, where the reserve lands."""


class Place(StrEnum):
    """Where a card turned out to be, that the player could not know of."""

    DEALT = "dealt"
    """The losing move dealt it onto `other`, or into a gap."""
    RESERVE = "reserve"
    FACE_DOWN = "face-down"
    """Under `other`, the deepest face-up card of its column."""


class Opens(StrEnum):
    """What a move does for the player. If it finishes a run, that is all that is said."""

    CARD = "card"
    """It uncovers a face-up card."""
    GAP = "gap"
    TURN = "turn"
    RUN = "run"
    RESERVE = "reserve"


class Ending(StrEnum):
    """A chain's payoff; or with none, why it goes no further."""

    TURN = "turn"
    RUN = "run"
    RESERVE = "reserve"
    GAP = "gap"
    """Its last move empties a column, and there are more gaps than before it."""
    GAP_BACK = "gap-back"
    """It fills a gap, and its last move brings their number back to what it was."""
    ACE = "ace"
    """It uncovers an Ace, on which nothing goes."""
    HIDDEN = "hidden"
    """It uncovers a card whose next lower card is hidden."""
    OWN_COLUMN = "own-column"
    """It uncovers a card whose next lower card is in the same column."""
    OPEN = "open"
    """None of the above."""


class Wait(StrEnum):
    """Why a card of a lock cannot move. In Wasp, every one of them waits for a gap as well."""

    COVERED = "covered"
    """Its target lies under its blocker, which may be the card itself."""
    TIED = "tied"
    """Its target lies on top of it, and only its blockers could take the target away."""
    FACE_DOWN = "face-down"
    """It lies face down under its blocker."""
    HIDDEN = "hidden"
    """Its target is an unknown card, and its blockers cover all of those."""
    GAP = "gap"
    """It is a King, and no column can be emptied any more."""
    HOME = "home"
    """It is a King at the bottom of a column, and its run can never be finished. No other card waits for that."""


# Parts of requests


@dataclass(slots=True)
class Column:
    face_down: int
    """How many of the cards lie face down."""
    cards: Annotated[list[CardCode], 52]
    """The deepest first."""


@dataclass(slots=True)
class Layout:
    """A position. Where the player does not know a card, any unplaced one stands in for it.

    No verdict rests on a stand-in: a question that needs every card is answered as unknown.
    """

    any_card_fills_gap: bool
    reserve: Annotated[list[CardCode], 3]
    columns: Annotated[list[Column], 7]
    stand_ins: CardSet


@dataclass(slots=True)
class TriedMove:
    """A node of a game's tree."""

    parent: Index
    """Of the move before it."""
    move: MoveCode
    help: Help | None


@dataclass(slots=True)
class PlayedGame:
    """Every move that was tried in a game."""

    start: Layout
    known_since: Annotated[list[int], 52]
    """For each card, how many moves had been tried when the player knew where it lay; LONGEST_GAME if never."""
    moves: Annotated[list[TriedMove], LONGEST_GAME]
    """In the order in which they were first tried, so that each comes after its parent."""


@dataclass(slots=True)
class Search:
    nodes: int
    prune_dead_ends: bool
    prune_moves: bool
    with_moves: bool
    """Whether to send each win's moves, or only their number."""


class Method(NamedTuple):
    """The budget of one hint. Every limit counts work, not time."""

    line_nodes: int
    """Positions searched for lines."""
    lines: int
    """How many of the best-looking lines are tried in worlds, up to 48."""
    worlds: int
    """The most winnable worlds to try. With 0 the best-looking line is taken."""
    work: int
    """The most nodes to spend on worlds."""
    trust: float
    """The weight of the network's opinion of a line, beside its results in the worlds."""
    lookahead_nodes: int = 0
    """Positions searched for the line after next, once for each card that might turn up. 0 skips this."""


FOR_SCORPION = Method(line_nodes=10_000, lines=16, worlds=300, work=150_000, trust=0.5)
FOR_WASP = Method(line_nodes=6_000, lines=6, worlds=60, work=70_000, trust=1.0, lookahead_nodes=400)
FROM_MEMORY = Method(line_nodes=3_000, lines=10, worlds=120, work=100_000, trust=0.3)
QUICK = Method(line_nodes=300, lines=1, worlds=0, work=0, trust=1.0)


class Thumb(NamedTuple):
    """The rule of thumb's points for each thing that it likes."""

    turned: float = 0.5
    cleared_pile: float = 0.2
    built: float = 0.12
    gap: float = 1.2
    king_home: float = 0.6
    exposed_ace: float = -0.4
    reserve_kept: float = 1.5


# Replies and their parts


@dataclass(slots=True)
class SolveReply:
    """Each list has an item for each position. Python reads that far faster than a message for each."""

    verdicts: Annotated[list[Verdict], BATCH_SIZE]
    nodes: Annotated[list[int], BATCH_SIZE]
    causes: Annotated[list[Cause | None], BATCH_SIZE]
    """Why each position is lost; None if it is not."""
    lengths: Annotated[list[int], BATCH_SIZE]
    """How many moves each win takes; 0 if there is none."""
    wins: Annotated[list[Moves], BATCH_SIZE]
    """This list is empty unless the moves were asked for."""


@dataclass(slots=True)
class CauseReply:
    cause: Cause


@dataclass(slots=True)
class Reason:
    """A fact, with the cards and the number that its description names."""

    fact: Fact
    card: CardCode
    other: CardCode
    number: int
    cards: CardSet
    """The cards to light up."""
    detail: Detail | None
    detail_card: CardCode


@dataclass(slots=True)
class ChainStep:
    move: MoveCode
    onto: CardCode
    """None, for a gap or the reserve."""
    column: int
    """The index of the column that the card leaves."""
    opens: Opens
    card: CardCode
    """The card that it uncovers or turns, if that is known and it finishes no run."""
    runs: CardSet
    """The Kings of the runs that it finishes."""


@dataclass(slots=True)
class Chain:
    steps: Annotated[list[ChainStep], LONGEST_CHAIN]
    ending: Ending


@dataclass(slots=True)
class Link:
    card: CardCode
    wait: Wait
    blockers: CardSet


@dataclass(slots=True)
class ColumnLink:
    column: int
    """Its index."""
    link: Link


@dataclass(slots=True)
class Lock:
    after: Chain
    """The moves after which it shows: any that are being judged, and then the best try."""
    links: Annotated[list[Link], 52]
    """Each after the first is of a card that an earlier one waits for."""
    columns: Annotated[list[ColumnLink], 7]
    """If the story needs a gap: for each column, its deepest known card."""


@dataclass(slots=True)
class Luck:
    card: CardCode
    place: Place
    other: CardCode
    column: int
    """The index of the column in which it lay, or on which it lands."""


@dataclass(slots=True)
class Explanation:
    """Why one move is better than another. With no fact and no lock, there are only the odds."""

    chain: Chain
    against: Chain
    """The worse move, and the best that can be seen to follow from it, or as far as its harm."""
    why: Reason | None
    lock: Lock | None
    """One that the worse move leads to, among cards that the player knows."""
    odds: float
    """How often the better move wins: in a hint, of the games that can still be won."""
    worse_odds: float


@dataclass(slots=True)
class RankedLine:
    chance: float
    moves: Moves
    """As far as the first that turns a card, finishes a run or deals the reserve."""
    chain: Chain
    """Of its first move."""


@dataclass(slots=True)
class HintReply:
    outlook: Outlook
    verdict: Verdict
    """Unknown, unless what the player knows settles it."""
    worlds: int
    """How many ways for the unknown cards to lie were tried."""
    winnable_worlds: float
    tried_every_world: bool
    lines: Annotated[list[RankedLine], MOST_LINES]
    """The best first."""
    explanation: Explanation | None
    """Why the best line is better than the other one that a player would see first, if there is such a line."""
    chance_terms: Annotated[list[float], 8]
    """What the best line's chance is a weighted sum of, for tools/fit_chance.py."""


@dataclass(slots=True)
class RescueReply:
    verdict: Verdict
    last_winnable: Index
    """How many of the game's moves to keep for a proven win, if any such point is known. With stand-ins: for a
    position that the known cards do not prove lost."""
    certain: bool
    """Whether every later position is proven lost."""
    moves: Moves
    """A win from here, if there is one."""


@dataclass(slots=True)
class ChainsReply:
    chains: Annotated[list[Chain], LONGEST_CHAIN]
    """For each move of the line, its chain at the moment when it is to be played."""


@dataclass(slots=True)
class LockReply:
    lock: Lock | None


@dataclass(slots=True)
class FirstLockReply:
    formed: Index
    """After how many of the moves a lock shows, if one does."""


@dataclass(slots=True)
class Moment:
    """A move that was played, a better one if there is one, and what is known against it."""

    index: int
    """Of the move, among those that were tried."""
    played: Chain
    """The move alone."""
    chance: float
    """After the move, by what the player knew."""
    best: float
    """After the best choice."""
    judgement: Judgement | None
    has_lost: bool
    """Whether it is proven that the game could be won before the move, and not after it."""
    better: Moves
    """For a marked move or one that lost, as far as the first that makes progress. After a loss it keeps the win."""
    chain: Chain
    """Of the first of those."""
    explanation: Explanation | None
    """Of a marked move. For one that lost by bad luck: by every card, if that gives a fact about those on show."""
    dead_end: Lock | None
    """Of a move that lost: the first lock that formed in the game, or else in one try at a win. It names cards that
    the player has not seen only if those that they have seen show no lock."""
    luck: Luck | None
    """Of a move that lost and is not marked: where a card lay that, lying elsewhere, would have let the move win."""


@dataclass(slots=True)
class ExplainReply:
    moment: Moment


@dataclass(slots=True)
class Step:
    """A review's short verdict on one move. Its `Moment` has the rest."""

    chance: float
    best: float
    judgement: Judgement | None
    fact: Fact | None
    has_lost: bool
    teaches: bool
    """Whether it is fit to be a moment: it lost the game, or it has a fact against it and the better move would not
    have. A slip teaches nothing, and nor does a move in a game that was lost already."""


@dataclass(slots=True)
class KeyDecision:
    index: int
    is_right: bool


@dataclass(slots=True)
class ReviewReply:
    """Its indexes are of the request's moves."""

    steps: Annotated[list[Step], LONGEST_GAME]
    moments: Annotated[list[Moment], MOST_MOMENTS]
    """The mistakes that lost the game come first, then the moves that lost it by bad luck, then the costliest."""
    verdict: Verdict
    """Of the position where the game stands."""
    was_hopeless: bool
    """Whether it is proven that the start could not be won."""
    dead_ends: int
    """How many losing moves the player was told of."""
    accuracy: float
    has_enough_choices: bool
    """Whether the player made enough of their own for the accuracy to say anything."""
    decisions: Annotated[list[KeyDecision], LONGEST_GAME]
    best: Index
    """Of the right decision with the widest margin, in the line where the game stands."""
    passed_over: MoveCode
    """The plausible choice that was clearly worse than that one."""
    worst: Index
    """Of the marked move in that line that gave up the most before the game was lost. An inaccuracy needs a reason."""
    hints: int
    undos: int
    """How many moves were taken back, but for those that were only redone."""


@dataclass(slots=True)
class GradeReply:
    wins: Annotated[list[int], BATCH_SIZE]


# Requests

Reply = TypeVar("Reply")


class Request(Generic[Reply]):
    """A question. Its type argument is the class of its reply."""

    __slots__ = ()
    in_page: ClassVar[bool] = False
    """Whether the page asks it too."""


@dataclass(slots=True)
class Solve(Request[SolveReply]):
    """Decides positions, seeing every card."""

    in_page: ClassVar[bool] = True
    search: Search
    positions: Annotated[list[Layout], BATCH_SIZE]


@dataclass(slots=True)
class SolveDeals(Request[SolveReply]):
    """Like `Solve` for numbered deals, which the kernels lay out far faster than Python does."""

    search: Search
    any_card_fills_gap: bool
    face_down: Annotated[list[int], 7]
    high_bits: Annotated[list[int], BATCH_SIZE]
    """A deal's number can be too long for one word, so it is sent in two parts: `(high << 32) + low`."""
    low_bits: Annotated[list[int], BATCH_SIZE]


@dataclass(slots=True)
class FindCause(Request[CauseReply]):
    """Why a position is lost, on the assumption that it is."""

    position: Layout


@dataclass(slots=True)
class Hint(Request[HintReply]):
    """Advice from what the player knows."""

    in_page: ClassVar[bool] = True
    position: Layout
    method: Method | None
    """Without one, the engine chooses."""
    thumb: Thumb | None
    """To value positions by, in place of the network."""
    with_chances: bool
    with_explanation: bool
    """Whether the chains and the explanation are wanted."""


@dataclass(slots=True)
class Rescue(Request[RescueReply]):
    """Whether a game can still be won, and if not, where it last could."""

    in_page: ClassVar[bool] = True
    nodes: int
    start: Layout
    moves: Annotated[list[MoveCode], LONGEST_GAME]


@dataclass(slots=True)
class Review(Request[ReviewReply]):
    """Judges every move of a game by what could be known when it was first tried, and finds those that lost it."""

    in_page: ClassVar[bool] = True
    nodes: int
    seed: int
    """Chooses the sampled worlds."""
    game: PlayedGame
    last: Index
    """Of the move after which the game stands."""
    watched_since: int
    """From the move with this index on, the player was told at once of a lost game. Before, only of a lock."""
    with_praise: bool
    """Whether to weigh the other plausible choices too, which the accuracy needs."""


@dataclass(slots=True)
class FindChains(Request[ChainsReply]):
    """The chains along a hint's line."""

    in_page: ClassVar[bool] = True
    position: Layout
    moves: Moves


@dataclass(slots=True)
class FindLock(Request[LockReply]):
    """The lock of a position that is known to be lost. It names no stand-in."""

    in_page: ClassVar[bool] = True
    position: Layout


@dataclass(slots=True)
class FirstLock(Request[FirstLockReply]):
    """When a lock first shows along some moves, among the known cards. It proves the game lost, with no search."""

    in_page: ClassVar[bool] = True
    start: Layout
    """Every card that the moves show must be known."""
    moves: Annotated[list[MoveCode], LONGEST_GAME]


@dataclass(slots=True)
class Explain(Request[ExplainReply]):
    """Judges one move of a game by what could be known when it was made, and says whether it lost the game."""

    in_page: ClassVar[bool] = True
    nodes: int
    seed: int
    game: PlayedGame
    index: int


@dataclass(slots=True)
class Grade(Request[GradeReply]):
    """How often the rule of thumb wins each position, with random noise on its scores."""

    games: int
    positions: Annotated[list[Layout], BATCH_SIZE]
    by_network: bool = False
    """Whether the hint's network does the scoring instead."""


REQUESTS: tuple[type[Request[Any]], ...] = (
    Solve,
    SolveDeals,
    FindCause,
    Hint,
    Rescue,
    Review,
    Explain,
    FindChains,
    FindLock,
    Grade,
    FirstLock,
)
