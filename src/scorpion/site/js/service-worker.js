// The service worker. The builder puts it beside the page as sw.js, after a line that defines `RELEASE`.
//
// Each release has its own cache, which is written only after every file has arrived and matched its digest. Pages are
// served from the newest cache. A page's files are in a folder named after its release, so the files of two releases
// are never mixed.

/** @type {any} */
const worker = self;
/** @type {{name: string, pages: string[], files: Record<string, string>}} */
const release = worker.RELEASE;
const scope = String(worker.registration.scope);
const PREFIX = `scorpion ${scope} `;
const folder = `${scope}static/${release.name}/`;

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * Fetches a file, and throws unless it arrived complete. Pages have no digest, because a host may add to them: a page
 * only has to name this release and not be cut short.
 * @param {string} path
 * @param {string} [integrity]
 */
async function fetchWhole(path, integrity) {
  const response = await fetch(scope + path, { cache: integrity ? "default" : "reload", integrity }).catch(() =>
    fetch(scope + path, { cache: "reload", integrity }),
  );
  const body = await response.blob();
  const text = integrity ? "" : await body.text();
  const isComplete = integrity || (text.includes(release.name) && /(<\/html>|\})\s*$/m.test(text.slice(-4000)));
  if (!response.ok || !isComplete) throw new Error(path);
  // Build a new response, because one that came through a redirect cannot answer a navigation.
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return /** @type {[string, Response]} */ ([scope + path, new Response(body, { headers })]);
}

/** Fetches whatever this release's cache lacks. Another site on the same host may have cleared it. */
async function fill() {
  const cacheName = PREFIX + release.name;
  /** @type {[string, string?][]} */
  const files = [...release.pages.map((page) => /** @type {[string]} */ ([page])), ...Object.entries(release.files)];
  const kept = await Promise.all(files.map(([path]) => caches.match(scope + path, { cacheName })));
  const fetched = await Promise.all(
    files.filter((_, i) => !kept[i]).map(([path, integrity]) => fetchWhole(path, integrity)),
  );
  const cache = await caches.open(cacheName);
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
}

/**
 * Handles a page's report of the release that it uses. Tells it if that is an older one, and deletes older releases
 * once no page could need them.
 * @param {{data: {release: string}, source: MessagePort}} message
 */
async function tidy({ data: page, source }) {
  const names = await ownCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(PREFIX + release.name)));
  if (older.some((name) => page.release.endsWith(`/${name.slice(PREFIX.length)}/`))) source.postMessage("upgraded");
  await fill().catch(() => {});
  const windows = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (page.release !== folder || windows.length > 1 || installing || waiting) return;
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} url
 */
async function respond(request, url) {
  const cacheName = url.startsWith(`${scope}static/`) ? undefined : PREFIX + release.name;
  return (await caches.match(url, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) =>
  event.waitUntil(fill().then(() => worker.skipWaiting())),
);
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : tidy(event)),
);
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = (url.slice(scope.length) || "index").replace(/^(index|guide)$/, "$1.html");
  if (release.pages.includes(path) || /^static\/[0-9a-f]{12}\//.test(path))
    event.respondWith(respond(event.request, scope + path));
});
