"""Reading a command's inputs, and answering each as it comes."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, cast

import typer

from ..catalogue.opening import open_entry
from ..reading.files import Found, read_entries, read_entry
from ..reading.text import LONGEST_LINE
from ..rules import Game, NotationError, OwnGame, ScorpionError
from .options import BAD_INPUT, complain, variant_of

_ENDLESS = 50 * LONGEST_LINE

Answer = Mapping[str, Any] | str
"""The fields for `--json`, or else the text."""


def _as_windows_1252(error: Any) -> tuple[str, int]:
    """Spreadsheets save in it. It looks like UTF-8 until its first accent, which may come late in a pipe."""
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("windows-1252", _as_windows_1252)


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has come. Of one that is too long, only enough is given to have it refused."""
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)[:4]), errors="windows-1252")
    while line := text.readline(LONGEST_LINE + 2):
        yield line
        if not line.endswith("\n") and len(text.readline(_ENDLESS)) == _ENDLESS:
            raise ScorpionError(f"a line goes on for over {_ENDLESS:,} characters, so the rest was not read")


def note(words: str) -> None:
    complain(f"note: {words}")


def _in_argument(text: str) -> Iterator[Found]:
    """An argument is one input, or a list on one line."""
    try:
        found = [] if "\n" in text else [(0, entry) for _, entry in read_entries([text], note)]
        yield from found or [(0, read_entry(text, note))]
    except NotationError as error:
        yield 0, error


def _inputs(arguments: list[str] | None, file: str | None) -> Iterator[Found]:
    if not arguments and file is None:
        raise ScorpionError("give a deal number, or --file with a file of positions (- for standard input)")
    for text in arguments or []:
        yield from _in_argument(text)
    if file is not None:
        found = None
        with cast(io.BufferedReader, sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            for found in read_entries(_lines(stream), note):
                yield found
        if not found and file != "-":
            raise ScorpionError(f"{file} holds no position or deal number")


def answer_each(
    arguments: list[str] | None,
    file: str | None,
    variant: str | None,
    moves: str,
    answer: Callable[[Game | OwnGame], Answer],
    as_json: bool,
) -> None:
    """A bad input gets its error in place and makes the exit code 2; the rest are still answered."""
    chosen, failed = variant_of(variant), False
    for line, entry in _inputs(arguments, file):
        try:
            if isinstance(entry, NotationError):
                raise entry.with_traceback(None)
            reply = answer(open_entry(entry, chosen, insist=variant is not None)[0].play_all(moves))
        except ScorpionError as error:
            complain(message := f"line {line}: {error}" if line else str(error))
            failed, reply = True, {"error": message}
        if as_json or isinstance(reply, str):
            print(json.dumps(reply) if as_json else reply, flush=True)
    if failed:
        raise typer.Exit(BAD_INPUT)
