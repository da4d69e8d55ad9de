"""Writes site/js/generated/ from the Python that declares it: `make generate`. A test fails if that is stale."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from scorpion.catalogue import FIRST_DAY
from scorpion.catalogue.lists import FIRST_DEALS
from scorpion.catalogue.puzzles import THEMES
from scorpion.engine.wire import protocol
from scorpion.engine.wire.shapes import Code, ListOf, Maybe, Message, Number, Shape, message_of, reply_to
from scorpion.engine.words.sentences import TABLES, Rule
from scorpion.rules import VARIANTS
from scorpion.site.pages import SOURCE

FOLDER = SOURCE / "js" / "generated"
_HEADER = "// Written by tools/generate.py from {}. Do not edit: run `make generate`.\n\n"
_CONSTANTS = ("PAGE_NODES", "LONGEST_GAME", "NO_CARD", "NO_INDEX", "MOVE_STEP", "DEAL_CODE")
_QUESTIONS = [request for request in protocol.REQUESTS if request.in_page]
# For each kind of number: its type in the page, and the method of engine/codec.js that writes or reads it.
_NUMBERS = {
    "int": ("number", "number"),
    "float": ("number", "number"),
    "bool": ("boolean", "flag"),
    "card": ("string", "card"),
    "cards": ("string[]", "cards"),
    "move": ("string", "move"),
    "index": ("number | null", "index"),
}


def _camel_case(name: str) -> str:
    return re.sub(r"_(\w)", lambda match: match[1].upper(), name[0].lower() + name[1:])


def _list_name(code: Code) -> str:
    return f"{code.enum.__name__.upper()}S"


def _parts(shape: Shape) -> Iterator[Shape]:
    """A shape and all that it is made of, innermost first."""
    match shape:
        case ListOf(inner, _) | Maybe(inner):
            yield from _parts(inner)
        case Message(_, fields):
            yield from (part for _, field in fields for part in _parts(field))
    yield shape


def _messages(shapes: list[Message]) -> list[Message]:
    return list(dict.fromkeys(part for shape in shapes for part in _parts(shape) if isinstance(part, Message)))


def _codes(shapes: list[Message]) -> list[Code]:
    return list({part.enum: part for shape in shapes for part in _parts(shape) if isinstance(part, Code)}.values())


def _type(shape: Shape) -> str:
    match shape:
        case Number(kind):
            return _NUMBERS[kind][0]
        case Code(enum, is_optional):
            return enum.__name__ + " | null" * is_optional
        case ListOf(item, _):
            return f"({_type(item)})[]" if "|" in _type(item) else f"{_type(item)}[]"
        case Maybe(message):
            return f"{_type(message)} | null"
        case Message(message_class, _):
            return message_class.__name__


def _writing(shape: Shape, value: str) -> str:
    match shape:
        case Number(kind):
            return f"words.{_NUMBERS[kind][1]}({value})"
        case Code():
            return f"words.code({_list_name(shape)}, {value})"
        case ListOf(item, most):
            return f"words.list({value}, {most}, (item) => {_writing(item, 'item')})"
        case Maybe(message):
            return f"words.optional({value}, (item) => {_writing(message, 'item')})"
        case Message():
            return f"write{_type(shape)}(words, {value})"


def _reading(shape: Shape) -> str:
    match shape:
        case Number(kind):
            return f"words.{_NUMBERS[kind][1]}()"
        case Code(_, is_optional):
            return f"words.{'optionalCode' if is_optional else 'code'}({_list_name(shape)})"
        case ListOf(item, _):
            return f"words.list(() => {_reading(item)})"
        case Maybe(message):
            return f"words.optional(() => {_reading(message)})"
        case Message():
            return f"read{_type(shape)}(words)"


def _writer(message: Message) -> str:
    name = _type(message)
    body = "".join(f"  {_writing(shape, f'value.{_camel_case(field)}')};\n" for field, shape in message.fields)
    tags = f"/**\n * @param {{Writer}} words\n * @param {{Protocol.{name}}} value\n */\n"
    return f"{tags}function write{name}(words, value) {{\n{body}}}\n"


def _reader(message: Message) -> str:
    name = _type(message)
    body = "".join(f"  {_camel_case(field)}: {_reading(shape)},\n" for field, shape in message.fields)
    return f"/** @type {{(words: Reader) => Protocol.{name}}} */\nconst read{name} = (words) => ({{\n{body}}});\n"


def _codec() -> str:
    requests, replies = [message_of(each) for each in _QUESTIONS], [reply_to(each) for each in _QUESTIONS]
    constants = {name: getattr(protocol, name) for name in _CONSTANTS}
    constants["SEARCH_BYTES"] = protocol.search_bytes(protocol.PAGE_NODES)
    parts = [
        "".join(f'/** @typedef {{import("../engine/codec.js").{name}}} {name} */\n' for name in ("Writer", "Reader")),
        "".join(f"export const {name} = {value};\n" for name, value in constants.items()),
    ]
    for code in _codes(requests + replies):
        values = json.dumps([member.value for member in code.enum], indent=2)
        parts.append(f"/** @type {{Protocol.{code.enum.__name__}[]}} */\nexport const {_list_name(code)} = {values};\n")
    parts += [*map(_writer, _messages(requests)), *map(_reader, _messages(replies))]
    for request, reply in zip(requests, replies, strict=True):
        name, number = _type(request), protocol.REQUESTS.index(request.kind)
        codec = f"{{ number: {number}, write: write{name}, read: read{_type(reply)} }}"
        parts.append(f"export const {_camel_case(name)} = {codec};\n")
    return "\n".join(parts)


def _types() -> str:
    shapes = [shape(request) for request in _QUESTIONS for shape in (message_of, reply_to)]
    parts = [
        f"  type {code.enum.__name__} =" + "".join(f'\n    | "{member.value}"' for member in code.enum) + ";\n"
        for code in _codes(shapes)
    ]
    for message in _messages(shapes):
        fields = "".join(f"    {_camel_case(field)}: {_type(shape)};\n" for field, shape in message.fields)
        parts.append(f"  interface {_type(message)} {{\n{fields}  }}\n")
    return "declare namespace Protocol {\n" + "\n".join(parts) + "}\n"


def _variants() -> str:
    def table(name: str, meaning: str, kind: str, entries: dict[str, object]) -> str:
        rows = "".join(f"  {json.dumps(key)}: {json.dumps(value)},\n" for key, value in entries.items())
        return f"/**\n * {meaning}\n * @type {{Record<string, {kind}>}}\n */\nexport const {name} = {{\n{rows}}};\n"

    variants: dict[str, object] = {
        name: {"title": its.title, "anyCardFillsGap": its.any_card_fills_gap, "faceDown": its.face_down}
        for name, its in VARIANTS.items()
    }
    themes: dict[str, object] = {fact.value: THEMES[fact] for fact in protocol.Fact}
    variant_type = "{title: string, anyCardFillsGap: boolean, faceDown: number[]}"
    return "\n".join(
        [
            table("VARIANTS", "`faceDown` counts the cards dealt face down to each column.", variant_type, variants),
            f'export const FIRST_DAY = "{FIRST_DAY}";\nexport const FIRST_DAILY_DEAL = {FIRST_DEALS["daily"]};\n',
            table("THEMES", "The theme in Practice of each of the engine's facts.", "string", themes),
        ]
    )


def _rule(rule: Rule) -> str:
    tests = [
        f"{'' if wanted else '!'}v.{_camel_case(name)}"
        if isinstance(wanted, bool)
        else f'v.{_camel_case(name)} === "{wanted}"'
        for name, wanted in rule.conditions.items()
    ]
    condition = f"if ({' && '.join(tests)})\n    " if tests else ""
    return f"  {condition}return t({json.dumps(rule.text, ensure_ascii=False)}, v);\n"


def _sentences() -> str:
    kind = "/** @typedef {(t: (english: string, values: any) => string, v: Record<string, any>) => string} Table */\n"
    tables = (
        f"/** @type {{Table}} */\nexport function {_camel_case(name.lower())}(t, v) {{\n{''.join(map(_rule, rules))}"
        + ('  return "";\n' if rules[-1].conditions else "")
        + "}\n"
        for name, rules in TABLES.items()
    )
    return "\n".join([kind, *tables])


def generated_files() -> dict[Path, str]:
    return {
        FOLDER / "protocol.js": _HEADER.format("engine/wire/protocol.py") + _codec(),
        FOLDER / "messages.d.ts": _HEADER.format("engine/wire/protocol.py") + _types(),
        FOLDER / "sentences.js": _HEADER.format("engine/words/sentences.py") + _sentences(),
        FOLDER / "variants.js": _HEADER.format("rules/ and catalogue/") + _variants(),
    }


if __name__ == "__main__":
    for path, text in generated_files().items():
        path.write_text(text, encoding="utf-8", newline="\n")
