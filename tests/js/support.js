import { readFileSync } from "node:fs";
import { Reply } from "../js/engine/questions.js";

const read = (name) => readFileSync(new URL(`../${name}`, import.meta.url));

/** What test_node.py has worked out in Python. */
export const given = JSON.parse(read("tests/given.json"));

export const fetchData = async (name) => new Response(read(name));

/** A seeded function that gives a whole number below a limit. */
export function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

export function loadEngine() {
  const module = new WebAssembly.Module(read("js/engine/engine.wasm"));
  const engine = new WebAssembly.Instance(module).exports;
  const ask = ({ request, read: readReply }) => {
    new Float64Array(engine.memory.buffer, engine.request(), request.length).set(request);
    return readReply(new Reply(new Float64Array(engine.memory.buffer, engine.reply(), engine.answer())));
  };
  return { ask, imports: WebAssembly.Module.imports(module) };
}
