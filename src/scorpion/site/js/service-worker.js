// The service worker. The builder puts it beside the page as sw.js, after a line that defines `RELEASE`.
//
// Each release has its own cache, which is written only after every file has arrived and matched its digest. Pages are
// served from the newest cache. A page's files are in a folder named after its release, so the files of two releases
// are never mixed.

/** @type {any} */
const worker = self;
/** @type {{name: string, pages: string[], files: Record<string, string>, locales: Record<string, string>}} */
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

/** @param {[string, string?][]} wanted paths, each with its digest */
async function keep(wanted) {
  const fetched = await Promise.all(wanted.map(([path, integrity]) => fetchWhole(path, integrity)));
  const cache = await caches.open(PREFIX + release.name);
  await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
}

/** @param {(path: string) => boolean} isWanted */
const locales = (isWanted) =>
  Object.entries(release.locales).filter(([path]) => isWanted(path.slice(path.indexOf("/locales/"))));

async function install() {
  const requests = (await ownCaches()).map(async (name) => (await caches.open(name)).keys());
  const kept = (await Promise.all(requests)).flat();
  const inUse = locales((ending) => kept.some(({ url }) => url.endsWith(ending)));
  await keep([
    ...release.pages.map((page) => /** @type {[string]} */ ([page])),
    ...Object.entries(release.files),
    ...inUse,
  ]);
  await worker.skipWaiting();
}

/**
 * Handles a page's report of the release and language that it uses. Caches that language, and deletes older releases
 * once no other page could need them.
 * @param {{release: string, language: string}} page
 */
async function tidy(page) {
  const missing = [];
  for (const entry of locales((ending) => ending === `/locales/${page.language}.json`))
    if (!(await caches.match(scope + entry[0]))) missing.push(entry);
  await keep(missing).catch(() => {});
  const windows = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (page.release !== folder || windows.length > 1 || installing || waiting) return;
  const names = await ownCaches();
  await Promise.all(names.slice(0, names.indexOf(PREFIX + release.name)).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} url
 */
async function respond(request, url) {
  const cacheName = url.startsWith(`${scope}static/`) ? undefined : PREFIX + release.name;
  return (await caches.match(url, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (/** @type {any} */ event) => event.waitUntil(tidy(event.data)));
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const url = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !url.startsWith(scope)) return;
  const path = url
    .slice(scope.length)
    .replace(/^index\.html$/, "")
    .replace(/^guide$/, "guide.html");
  if (release.pages.includes(path) || /^static\/[0-9a-f]{12}\//.test(path))
    event.respondWith(respond(event.request, scope + path));
});
