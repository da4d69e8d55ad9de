// Keeping the game for offline play, installing it, and what can go wrong with the engine and with storage.

import { byId } from "../lib/dom.js";
import { t } from "../text/translate.js";

const isInstalled = () =>
  matchMedia("(display-mode: standalone)").matches || Reflect.get(navigator, "standalone") === true;

/** An iPad's user agent says Macintosh, so it is recognised by its touch screen. */
const isIos = () =>
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

const isSafari = () => isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent);

/**
 * Registers the service worker. This does nothing on plain HTTP, which has no service workers.
 * @param {Pick<App, "stage">} app
 * @param {URL} release where this page's files are
 */
export async function keepForOffline({ stage }, release) {
  const registration = await navigator.serviceWorker?.register("sw.js").catch(() => null);
  if (!registration) return;
  // An installed game may stay open for weeks without a page load, so check for updates whenever it is shown.
  addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  const ready = await navigator.serviceWorker.ready;
  let reported = "";
  const report = () => {
    const language = document.documentElement.lang;
    if (language !== reported) ready.active?.postMessage({ release: release.href, language });
    reported = language;
  };
  stage.drawn.on(report);
  report();
}

/** @param {Pick<App, "stage" | "dialogs">} app */
export function offerInstall({ stage, dialogs }) {
  /** @param {(() => unknown) | null} install */
  const offer = (install) => {
    stage.everywhere.install = install;
    byId("install").hidden = !install;
    stage.redraw();
  };
  byId(isIos() ? "install-mac" : "install-ios").hidden = true;
  if (isSafari() && !isInstalled()) offer(() => dialogs.open("install"));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    offer(() => {
      offer(null); // The browser's offer can be used only once.
      return /** @type {any} */ (event).prompt();
    });
  });
  addEventListener("appinstalled", () => offer(null));
}

/**
 * @param {Pick<App, "database" | "engine" | "messages" | "owner" | "preferences">} app
 * @returns {() => void} starts the telling, once there is a language to tell it in
 */
export function reportTroubles({ database, engine, messages, owner, preferences }) {
  const exporting = () => [{ label: t("Export"), action: "export" }];
  const troubles = {
    blocked: () => t("This browser is not letting games be saved. You can play on; export to keep your games."),
    full: () => t("Browser storage is full, so games are not being saved. You can play on; export to keep your games."),
    unreadable: () =>
      t("A saved record is damaged or from a newer Scorpion. It has been left alone, and an export includes it."),
  };
  /** @type {Set<keyof typeof troubles>} */
  const reported = new Set();
  let isTelling = false;
  const tell = (/** @type {keyof typeof troubles} */ kind) =>
    isTelling && messages.warn(kind, [troubles[kind]()], exporting());
  database.trouble.on((kind) => {
    if (reported.has(kind)) return;
    reported.add(kind);
    tell(kind);
  });
  engine.failed.on((kind) => {
    const cause =
      kind === "no-webassembly"
        ? t("WebAssembly is switched off in this browser.")
        : t("The engine could not be started.");
    messages.warn("engine", [cause, t("You can play on, but without Hint, Rescue, Finish and Review.")]);
  });
  let hasAsked = false;
  owner.changed.on(({ cause, before }) => {
    if (cause === "overtaken") messages.say(t("This game had moved on in another tab."));
    if (cause !== "acted") return;
    // Ask for persistent storage at the first move rather than on arrival, because some browsers show a prompt.
    if (!hasAsked && owner.game.cursor) hasAsked = Boolean(navigator.storage?.persist?.().catch(() => {}));
    // Warn when a game ends: the player then has a record to lose, and is not interrupted.
    const hasEnded = before?.state === "playing" && owner.game.state !== "playing";
    if (!hasEnded || !isSafari() || isInstalled() || preferences.values.toldOfErasing) return;
    preferences.change({ toldOfErasing: true });
    const text = t("Safari erases a site’s games after a week unused, unless it is installed.");
    messages.warn("erasing", [text], [{ label: t("Keep my games"), action: "install" }]);
  });
  return () => {
    isTelling = true;
    for (const kind of reported) tell(kind);
  };
}
