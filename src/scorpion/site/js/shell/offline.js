// Keeping the game for offline play, taking up a new release, and installing.

import { byId } from "../lib/dom.js";

/** Long enough for the service worker to answer the page's first report. */
const ARRIVAL_MS = 1000;
/** Long enough for the page to finish fetching its files. */
const QUIET_MS = 2000;

export const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** An iPad's user agent says Macintosh, so it is recognised by its touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const isMobile = () => isIos() || /Android/.test(navigator.userAgent);

/** Safari's version on a Mac, or 0. */
const macSafari = () => Number(/Macintosh.*Version\/(\d+).*Safari/.exec(navigator.userAgent)?.[1] ?? 0);

export const isSafari = () => isIos() || macSafari() > 0;

/** Add to Dock came with Safari 17. It also needs macOS 14, which a page cannot detect, so its instruction says so. */
export const canSafariInstall = () => isIos() || macSafari() >= 17;

/**
 * Reloads into a new release at a moment that costs the player nothing: as they arrive, while they look elsewhere, or
 * as a new deal is laid out.
 * @param {Pick<App, "stage" | "dialogs" | "owner" | "database">} app
 * @param {() => boolean} hasJustArrived
 */
function takeUpUpgrades({ stage, dialogs, owner, database }, hasJustArrived) {
  let isReady = false;
  let isAllSaved = true;
  database.trouble.on((kind) => (isAllSaved &&= kind === "unreadable"));
  /** @param {() => boolean} isFree */
  async function reloadIf(isFree) {
    await owner.settled();
    const isCalm = stage.mode?.name === "play" && !dialogs.isOpen() && !byId("warnings").childElementCount;
    if (isReady && isAllSaved && isCalm && isFree()) location.reload();
  }
  navigator.serviceWorker.onmessage = () => {
    isReady = true;
    reloadIf(() => hasJustArrived() || document.hidden);
  };
  addEventListener("visibilitychange", () => reloadIf(() => document.hidden));
  owner.changed.on(({ cause }) => cause === "opened" && reloadIf(() => owner.game.state === "dealt"));
}

/**
 * Has a new release's worker ask once more to take over, if it is left waiting. Chromium stops the old worker to make
 * way, and forgets why if one of the page's requests wakes it just then.
 * @param {ServiceWorkerRegistration} registration
 */
function hurryTakeover(registration) {
  let timer = 0;
  function remindLater() {
    clearTimeout(timer);
    timer = setTimeout(() => registration.waiting?.postMessage("take over"), QUIET_MS);
    registration.installing?.addEventListener("statechange", remindLater);
  }
  registration.addEventListener("updatefound", remindLater);
  remindLater();
}

/**
 * Registers the service worker. This does nothing on plain HTTP, which has no service workers.
 * @param {Pick<App, "stage" | "dialogs" | "owner" | "database">} app
 * @param {URL} release where this page's files are
 */
export async function keepForOffline(app, release) {
  if (!navigator.serviceWorker) return;
  let hasJustArrived = true;
  const settleIn = () => (hasJustArrived = false);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, settleIn, { capture: true, once: true });
  takeUpUpgrades(app, () => hasJustArrived);
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => null);
  if (!registration) return;
  hurryTakeover(registration);
  const update = () => registration.update().catch(() => {});
  const report = () => registration.active?.postMessage({ release: release.href });
  // An installed game may stay open for weeks without a page load, so check again whenever it is shown.
  addEventListener("visibilitychange", () => document.hidden || update().then(report));
  navigator.serviceWorker.addEventListener("controllerchange", report);
  const first = (await navigator.serviceWorker.ready).active;
  report();
  await update();
  // A release that is uploaded later finds a player who may be looking at the cards.
  if (!registration.installing && !registration.waiting && registration.active === first)
    setTimeout(settleIn, ARRIVAL_MS);
}

/** @param {Pick<App, "stage" | "dialogs">} app */
export function offerInstall({ stage, dialogs }) {
  /** @param {(() => unknown) | null} install */
  const offer = (install) => {
    stage.everywhere.install = install;
    byId("install").hidden = !install;
  };
  byId(isIos() ? "install-mac" : "install-ios").hidden = true;
  if (canSafariInstall() && !isInstalled()) offer(() => dialogs.open("install"));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer(() => {
      offer(null); // The browser's offer can be used only once.
      return /** @type {any} */ (event).prompt();
    });
  });
  addEventListener("appinstalled", () => offer(null));
}
