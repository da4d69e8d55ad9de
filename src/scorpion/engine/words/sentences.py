"""The coach's sentences, and the choice among them. `make generate` writes the page's copy from this file.

A table is a list of rules, and the first rule whose conditions all hold gives the sentence. A condition is a code from
protocol.py that a value must equal, or True or False for whether there is such a value. With no rule, nothing is said.
Each table's docstring lists its values.
"""

from typing import NamedTuple

from ..wire.protocol import Detail, Ending, Fact, Opens, Place, Wait


class Rule(NamedTuple):
    text: str
    conditions: dict[str, str | bool]


def _say(text: str, **conditions: str | bool) -> Rule:
    return Rule(text, conditions)


MOVE = [
    _say("dealing the reserve", card=False),
    _say("{card} onto {other}", other=True),
    _say("{card} into the gap"),
]
"""Part of a sentence: `card` goes on `other`."""

STEP = [
    _say("{move} uncovers {card}.", opens=Opens.CARD),
    _say("{move} empties column {column}.", opens=Opens.GAP),
    _say("{move} turns up {card}.", opens=Opens.TURN, card=True),
    _say("{move} turns a card in column {column}.", opens=Opens.TURN),
    _say("{move} uncovers the finished {suits}.", opens=Opens.RUN, is_other_suit=True),
    _say("{move} finishes the {suits}.", opens=Opens.RUN),
    _say("Deal the reserve.", opens=Opens.RESERVE),
]
"""A `ChainStep`, with its `move` in words and the `suits` that leave. It `is_other_suit` if its own does not."""

PAYOFF = [
    _say("Turn a card.", ending=Ending.TURN),
    _say("Finish a run.", ending=Ending.RUN),
    _say("Open a gap.", ending=Ending.GAP),
    _say("Use the gap, and get it back.", ending=Ending.GAP_BACK),
    _say("Deal the reserve.", ending=Ending.RESERVE),
]
"""What a chain with this `ending` is for."""

FACT = [
    _say("The reserve covers {other} before {card} can go there.", fact=Fact.RESERVE_EARLY, card=True),
    _say("The reserve fills the gap in column {column}.", fact=Fact.RESERVE_EARLY),
    _say("The reserve now covers {other}, which {card} needs.", fact=Fact.RESERVE_COVERS, card=True),
    _say("The reserve fills the gap in column {column}.", fact=Fact.RESERVE_COVERS),
    _say("{card} stays in the gap, but {named} there would have won it back.", detail=Detail.WINS_BACK),
    _say("{card} takes the gap that {named} needs to get off its column.", fact=Fact.GAP_SPENT),
    _say("That leaves {card} on the very card that it needs.", fact=Fact.OWN_TARGET),
    _say("That makes a ring: {cards} cover the cards that they need.", fact=Fact.RING),
    _say("That traps {card} under {other}, the card that it needs.", fact=Fact.KNOT),
    _say("That buries {card} under {other}, the one card that it can go on.", fact=Fact.BURIED),
    _say("That costs {card} its move onto {other}: the two end up in one column.", fact=Fact.BUILD_LOST),
    _say("That gives up a way to turn the card under {card} in column {column}.", fact=Fact.TURN_PASSED),
    _say("That gives up a way to empty a column.", fact=Fact.GAP_PASSED),
    _say("Too early: this move has to wait until the reserve is dealt.", fact=Fact.TOO_EARLY),
    _say("{card} needs the gap more than {other} does.", fact=Fact.GAP_NEEDED),
    _say("Too early to deal: {card} has to move first.", fact=Fact.DEAL_TOO_EARLY),
]
"""A `Reason`, with its `number` as a `column`, and `lower`, the card that goes on its `detail_card`."""

DETAIL = [
    _say("Only a gap could part them.", detail=Detail.GAP_PARTS),
    _say("Nothing can part them.", fact=Fact.KNOT),
    _say("The move bares {named} in column {column}, where the reserve will land.", detail=Detail.BARES),
    _say("The move turns a card in column {column}, where the reserve will cover it.", detail=Detail.TURNS),
    _say("The move empties column {column}, which the reserve will then fill.", detail=Detail.EMPTIES),
    _say("{card} covers {named}, which {lower} needs.", detail=Detail.COVERS),
    _say("{card} covers the hidden cards of column {column}.", detail=Detail.ON_HIDDEN),
    _say("Another gap may never come.", fact=Fact.GAP_NEEDED),
    _say("It goes on {named} in column {column}, where the reserve lands.", detail=Detail.TARGET_LANDS),
    _say("It lies in column {column}, where the reserve lands.", detail=Detail.CARD_LANDS),
]
"""Why the fact matters on this table. It has the same values."""

_DEAL_LATER = "Before you deal, look at what the reserve will cover."
_SAVE_THE_GAP = "Save a gap for the card that needs it most."
_MIND_THE_RESERVE = "Keep the cards that you need out of the reserve’s way."

HABIT = [
    _say(_MIND_THE_RESERVE, is_by_reserve=True),
    _say("Use a gap only if you can get it back.", detail=Detail.WINS_BACK),
    *(
        _say(habit, fact=fact)
        for habit, facts in {
            _DEAL_LATER: (Fact.RESERVE_EARLY, Fact.DEAL_TOO_EARLY),
            _MIND_THE_RESERVE: (Fact.RESERVE_COVERS, Fact.TOO_EARLY),
            _SAVE_THE_GAP: (Fact.GAP_SPENT, Fact.GAP_NEEDED),
            "Look first for a way to empty a column.": (Fact.GAP_PASSED,),
            "Never bury a card under the one that it needs.": (Fact.OWN_TARGET, Fact.RING, Fact.KNOT, Fact.BURIED),
            "Before a move, check that it does not block a better one.": (Fact.BUILD_LOST, Fact.TURN_PASSED),
        }.items()
        for fact in facts
    ),
    _say(_DEAL_LATER, opens=Opens.RESERVE),
    _say(_SAVE_THE_GAP, fills_gap=True),
    _say("Before a move, look at what it will cover.", opens=True),
]
"""What to do another time: by a `Reason`, whose harm `is_by_reserve` if it comes only with the deal that follows; or
with none, by what the move `opens` and whether it `fills_gap`."""

LINK = [
    _say("{card} needs {other}, which it traps beneath itself.", wait=Wait.COVERED, blocks_itself=True),
    _say("{card} needs {other}, which lies under {blocker}.", wait=Wait.COVERED),
    _say("{card} needs {other}, which lies on top of it. To part them, {blocker} would have to move.", wait=Wait.TIED),
    _say("{card} lies face down under {blocker}.", wait=Wait.FACE_DOWN),
    _say("{card} needs {other}, which is still hidden.", wait=Wait.HIDDEN),
    _say("{card} needs a gap, and no column can be emptied any more.", wait=Wait.GAP),
    _say("{card} can leave only with its whole run, which can never be finished.", wait=Wait.HOME),
]
"""A `Link`, with its card's target as `other`, its blockers as `blocker`, and whether it `blocks_itself`."""

LEAD = [
    _say("The cards hidden under {covers} can never be turned.", covers=True),
    _say("{card} lies on hidden cards.", wait=Wait.GAP),
]
"""Before a story: the `covers` of the unknown cards, if it needs one; and its first link's `card` and `wait`."""

LOCK_END = [
    _say("Only a gap could help, and no column can be emptied any more.", gap_is_untold=True),
    _say("So it can never be built.", is_loop=True, is_single=True),
    _say("So each waits for another, and none of them can ever be built.", is_loop=True),
]
"""After the last link of a story. It `is_loop` if it waits for no gap and no unknown card."""

LUCK = [
    _say("The reserve put {card} on {other}.", place=Place.DEALT, other=True),
    _say("The reserve put {card} in the gap.", place=Place.DEALT),
    _say("{card} was in the reserve, bound for column {column}.", place=Place.RESERVE),
    _say("{card} lay face down under {other}, in column {column}.", place=Place.FACE_DOWN),
]
"""A `Luck`."""

ODDS = [
    _say("The two moves are close.", are_close=True),
    _say("From the cards seen, {move} wins about {wins} in 100 games, and the other move about {fewer}."),
]
"""How often the better `move` wins, and the other."""

BETTER = [_say("Better for now:", is_interim=True), _say("Better:")]
"""Before the better move. It `is_interim` if the fact names a card or the reserve to wait for, and it is neither."""

TABLES = {name: rules for name, rules in globals().items() if name.isupper() and isinstance(rules, list)}


def say(table: list[Rule], **values: object) -> str:
    def holds(name: str, wanted: str | bool) -> bool:
        return bool(values.get(name)) is wanted if isinstance(wanted, bool) else values.get(name) == wanted

    fitting = (rule for rule in table if all(holds(*condition) for condition in rule.conditions.items()))
    return next((rule.text.format_map(values) for rule in fitting), "")
