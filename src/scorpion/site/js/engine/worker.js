// The worker's whole script: it passes each request to the WebAssembly module, and posts the reply.
// engine/kernels/build/exports.py describes the module. This is a classic script, since Firefox had no module workers
// before 114, so it imports nothing: each message says how much memory the searches need.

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

self.onmessage = async ({ data: { request, nodes, bytes } }) => {
  try {
    loading = loading.then((loaded) => loaded ?? load());
    const engine = await loading;
    searchAddress ||= PAGE_BYTES * engine.memory.grow(Math.ceil(bytes / PAGE_BYTES));
    new Float64Array(engine.memory.buffer, engine.request(), request.length).set(request);
    const length = engine.answer(searchAddress, nodes);
    self.postMessage(new Float64Array(engine.memory.buffer, engine.reply(), length).slice());
  } catch {
    self.postMessage(null);
  }
};
