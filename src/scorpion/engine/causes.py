"""Why a lost position is lost."""

from ..rules import Position
from .asking import ask
from .packing import pack_position, unpack_cards
from .protocol import Cause, FindCause

EXPLANATIONS = {
    Cause.COVERS_OWN_TARGET: "{} lies directly on its own face-down target",
    Cause.RING: "a ring: {} each lie on another one's target",
    Cause.NO_GAP: "no column can ever be emptied",
    Cause.BURIED: "some card stays out of reach, whatever goes into the gaps",
    Cause.KNOT: "a knot: freeing some card would mean putting a column on itself",
    Cause.DEEP: "no one lock shows it, but every line of play was tried",
}


def why_lost(position: Position) -> tuple[str, str]:
    """The cause, and the same in words."""
    reply = ask(FindCause(pack_position(position)))
    return reply.cause.value, EXPLANATIONS[reply.cause].format(" ".join(map(str, unpack_cards(reply.ring))))
