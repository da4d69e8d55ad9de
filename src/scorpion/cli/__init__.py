"""The `scorpion` command."""

import io
import sys
from typing import Annotated

import typer

from .. import __version__
from ..rules import ScorpionError
from . import bench, deal, hint, play, review, serve, site, solve, survey
from .options import BAD_INPUT, VariantOption, complain

app = typer.Typer(pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]})
for command in (
    play.play,
    serve.serve,
    site.site,
    deal.deal,
    solve.solve,
    hint.hint,
    review.review,
    survey.survey,
    bench.bench,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def scorpion(
    context: typer.Context,
    variant: VariantOption = None,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Scorpion and Wasp solitaire. With no command, opens the card table in your browser."""
    if version:
        print(f"scorpion {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.play(variant=variant)
    elif variant is not None:
        context.default_map = {context.invoked_subcommand: {"variant": variant}}


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="scorpion")
    except ScorpionError as error:
        complain(str(error))
        sys.exit(BAD_INPUT)
    except MemoryError:
        complain("out of memory; try a smaller --nodes")
        sys.exit(BAD_INPUT)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(BAD_INPUT)
