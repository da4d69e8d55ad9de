// The worker's whole script: it passes each request to the WebAssembly module, and posts the reply.
// It is a classic script, since Firefox had no module workers before 114.

async function load() {
  // Not `instantiateStreaming`, which needs a media type that not every file server sends.
  const response = await fetch("engine.wasm");
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance.exports;
}

// If it fails, it is tried again for the first request, which reports a second failure.
/** @type {Promise<any>} */
let loading = load().catch(() => null);

self.onmessage = async ({ data: request }) => {
  try {
    loading = loading.then((loaded) => loaded ?? load());
    const engine = await loading;
    new Float64Array(engine.memory.buffer, engine.request(), request.length).set(request);
    const length = engine.answer();
    self.postMessage(new Float64Array(engine.memory.buffer, engine.reply(), length).slice());
  } catch {
    self.postMessage(null);
  }
};
