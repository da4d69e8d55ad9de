// The worker's whole script: it passes each request to the WebAssembly module, and posts the reply.
// It is a classic script, since Firefox had no module workers before 114.

/** @type {Promise<any> | undefined} */
let loading;

async function load() {
  // Not `instantiateStreaming`, which needs a media type that not every file server sends.
  const response = await fetch("engine.wasm");
  return (await WebAssembly.instantiate(await response.arrayBuffer())).instance.exports;
}

self.onmessage = async ({ data: request }) => {
  try {
    loading ??= load();
    const engine = await loading;
    new Float64Array(engine.memory.buffer, engine.request(), request.length).set(request);
    const length = engine.answer();
    self.postMessage(new Float64Array(engine.memory.buffer, engine.reply(), length).slice());
  } catch {
    self.postMessage(null);
  }
};
