"""Reading a command's inputs, and answering each as it comes."""

import io
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import typer

from ..catalogue.opening import notes_on, open_any, with_every_card
from ..reading.files import Entry, read_argument, read_entries
from ..reading.text import LONGEST_LINE
from ..rules import Game, OwnGame, ScorpionError, Variant
from .options import BAD_INPUT, complain, variant_of

_LINE_ENCODINGS = ["utf-8", "windows-1252", "latin-1"]  # Latin-1 has the five bytes that Windows-1252 lacks.


class Question(NamedTuple):
    """One input, and how to read it. A variant given as an option outranks one that the text names in words."""

    text: str
    variant: Variant
    is_given: bool

    def any_game(self, moves: str = "") -> Game | OwnGame:
        return open_any(self.text, self.variant, insist=self.is_given)[0].play_all(moves)

    def game(self, moves: str = "") -> Game:
        return with_every_card(self.any_game(moves))


class Answer(NamedTuple):
    fields: dict[str, Any]
    text: str


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line as soon as it has come, from text in UTF-8, UTF-16, UTF-32 or Windows-1252.

    The first bytes tell the UTFs apart. Windows-1252 looks like UTF-8 until its first accent, so bytes that are not
    UTF-8 are carried through as surrogates, and each line is then decoded by itself.
    """
    from bs4 import UnicodeDammit

    utf = json.detect_encoding(stream.peek(4)[:4])
    text = io.TextIOWrapper(stream, utf, errors="surrogateescape" if utf.startswith("utf-8") else "replace")
    while line := text.readline(LONGEST_LINE + 2):  # so that an endless line is refused, not read
        yield UnicodeDammit(line.encode(errors="surrogateescape"), _LINE_ENCODINGS).unicode_markup or ""


def _note(note: str) -> None:
    complain(f"note: {note}")


def _inputs(arguments: list[str] | None, file: str | None) -> Iterator[Entry]:
    if not arguments and file is None:
        raise ScorpionError("give a deal number, or --file with a file of positions (- for standard input)")
    for text in arguments or []:
        yield from read_argument(text, _note)
    if file is not None:
        found = False
        with cast(io.BufferedReader, sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
            for entry in read_entries(_lines(stream), _note):
                found = True
                yield entry
        if not found and file != "-":
            raise ScorpionError(f"{file} holds no position or deal number")


def answer_each(
    arguments: list[str] | None,
    file: str | None,
    variant: str | None,
    as_json: bool,
    answer: Callable[[Question], Answer],
) -> None:
    """A bad input gets its error in place and makes the exit code 2; the rest are still answered."""
    chosen, failed = variant_of(variant), False
    for entry in _inputs(arguments, file):
        place = f"line {entry.line}: " if entry.line else ""
        try:
            text = entry.checked()
            reply, notes = answer(Question(text, chosen, variant is not None)), notes_on(text)
        except ScorpionError as error:
            failed = True
            complain(f"{place}{error}")
            if as_json:
                print(json.dumps({"error": f"{place}{error}"}), flush=True)
        else:
            for note in notes:
                _note(place + note)
            print(json.dumps(reply.fields | ({"notes": notes} if notes else {})) if as_json else reply.text, flush=True)
    if failed:
        raise typer.Exit(BAD_INPUT)
