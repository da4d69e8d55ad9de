// The worker's whole script: it passes each request to the WebAssembly module, and posts the reply.
// engine/kernels/build/exports.py describes the module. This is a classic script, since Firefox had no module workers
// before 114, so it imports nothing: each message says how much memory the searches need, and brings a question
// with a known answer. An engine that gets that wrong is never asked another.

const PAGE_BYTES = 65536;

async function load() {
  // Not `instantiateStreaming`, which needs a media type that not every file server sends.
  const response = await fetch("engine.wasm");
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance.exports;
}

// If it fails, it is tried again for the first request, which reports a second failure.
/** @type {Promise<any>} */
let loading = load().catch(() => null);
let searchAddress = 0;
/** @type {boolean | undefined} */
let isTrusted;

self.onmessage = async ({ data: { request, nodes, bytes, known } }) => {
  try {
    loading = loading.then((loaded) => loaded ?? load());
    const engine = await loading;
    searchAddress ||= PAGE_BYTES * engine.memory.grow(Math.ceil(bytes / PAGE_BYTES));
    /** @param {number[]} words */
    const ask = (words) => {
      new Float64Array(engine.memory.buffer, engine.request(), words.length).set(words);
      const length = engine.answer(searchAddress, nodes);
      return new Float64Array(engine.memory.buffer, engine.reply(), length).slice();
    };
    isTrusted ??= ask(known.request).slice(1).join() === known.reply.join();
    self.postMessage(isTrusted ? ask(request) : "miscalculates");
  } catch {
    self.postMessage(null);
  }
};
