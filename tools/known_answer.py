"""Writes the question that the page asks the engine before it trusts it, with the right answer. `make wasm` runs this.

WebKit before late 2023 is reported to miscalculate WebAssembly's SIMD, which the hint's network uses.
"""

import json

from scorpion import Position
from scorpion.engine import runners
from scorpion.engine.wire import protocol
from scorpion.engine.wire.codec import encode
from scorpion.engine.wire.packing import pack_position
from scorpion.site.pages import SOURCE

PATH = SOURCE / "js/generated/known-answer.js"
_METHOD = protocol.Method(line_nodes=300, lines=2, worlds=4, work=2000, trust=1.0)


def known_answer() -> str:
    position = Position.deal(617)
    request = encode(protocol.Hint(pack_position(position, position.view.unseen), _METHOD, None, True, False))
    reply = runners.exchange(list(map(float, request)))[1:]  # The first word is about memory, not the answer.
    words = json.dumps({"request": list(map(float, request)), "reply": reply}, indent=2)
    return f"// Written by tools/known_answer.py. Do not edit.\n\nexport const KNOWN_ANSWER = {words};\n"


if __name__ == "__main__":
    PATH.write_text(known_answer(), newline="\n")
