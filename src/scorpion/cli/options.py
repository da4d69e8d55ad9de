"""Options that several commands share."""

import os
import re
import sys
from typing import Annotated

import typer

from ..engine.limits import MAX_NODES
from ..engine.runners import NATIVE_VARIABLE, chosen_runner
from ..errors import quoted
from ..rules import SCORPION, VARIANTS, NotationError, Variant, parse_deal_number

BAD_INPUT = 2
INTERRUPTED = 130

VariantOption = Annotated[
    str | None,
    typer.Option(
        metavar="|".join(VARIANTS), help="Which game; Scorpion if not given.", autocompletion=lambda: list(VARIANTS)
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Answer in JSON, one line each.")]
FileOption = Annotated[
    str | None,
    typer.Option("--file", "-f", metavar="FILE", help="Read positions or deal numbers; - is standard input."),
]
MovesOption = Annotated[
    str, typer.Option(metavar="M", help="The moves played, such as 7D-1,undo,deal; with ??, such as deal:2H:KC:9S.")
]
NodesOption = Annotated[
    int, typer.Option(min=1, max=MAX_NODES, metavar="M", help="Give up on a deal after this many positions.")
]
NativeOption = Annotated[
    bool, typer.Option("--native", help="Use the [native] extra. It is slow to start, and faster only on long runs.")
]
InputsArgument = Annotated[
    list[str] | None,
    typer.Argument(metavar="[N]...", help="Deal numbers, links or quoted positions.", show_default=False),
]


def choose_runner(native: bool) -> None:
    """Through the environment, so that worker processes follow."""
    if native:
        os.environ[NATIVE_VARIABLE] = "1"
    chosen_runner()  # If it is missing, say so before any file is written.


def variant_of(name: str | None) -> Variant:
    return SCORPION if name is None else Variant.of(name)


def deal_range(text: str) -> range:
    """Reads `A-B`, or one number."""
    ends = re.split(r"[-\u2013\u2014]|\.\.", text)
    if len(ends) > 2 or not all(end.strip() for end in ends):
        raise NotationError(f"{quoted(text)} is not a range of deals; write it as 1-1000")
    first, last = parse_deal_number(ends[0]), parse_deal_number(ends[-1])
    if first > last:
        raise NotationError(f"the range {quoted(text)} runs backwards")
    return range(first, last + 1)


def complain(message: str) -> None:
    print(f"scorpion: {message}", file=sys.stderr, flush=True)
