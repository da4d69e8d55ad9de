// The page's own worker script, run in this process.

import { readFileSync } from "node:fs";
import { KNOWN_ANSWER } from "../../src/scorpion/site/js/generated/known-answer.js";
import { PAGE_NODES, SEARCH_BYTES } from "../../src/scorpion/site/js/generated/protocol.js";

const wasm = readFileSync(new URL("../../src/scorpion/engine/engine.wasm", import.meta.url));
globalThis.self = globalThis;
globalThis.fetch = async () => new Response(wasm);
await import("../../src/scorpion/site/js/engine/worker.js");

/** Hands a request's words to the worker, and gives the reply's. Wait for one answer before asking again. */
export async function answer(request) {
  let reply;
  globalThis.postMessage = (words) => (reply = [...words]);
  await self.onmessage({ data: { request, nodes: PAGE_NODES, bytes: SEARCH_BYTES, known: KNOWN_ANSWER } });
  return reply;
}
