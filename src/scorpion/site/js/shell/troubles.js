// Telling the player what has gone wrong with the engine or with storage.

import { t } from "../text/translate.js";
import { canSafariInstall, isInstalled, isSafari } from "./offline.js";

/**
 * @param {Pick<App, "database" | "engine" | "judge" | "messages" | "owner" | "preferences">} app
 * @returns {() => void} starts the telling, once there is a language to tell it in
 */
export function reportTroubles({ database, engine, judge, messages, owner, preferences }) {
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
    isTelling && messages.warn(kind, () => [troubles[kind](), { label: t("Export"), action: "export" }]);
  database.trouble.on((kind) => {
    if (reported.has(kind)) return;
    reported.add(kind);
    tell(kind);
  });
  /** @param {Parameters<typeof engine.failed.emit>[0]} kind */
  function warnOfEngine(kind) {
    const causes = () => ({
      "no-webassembly": t("WebAssembly is switched off in this browser."),
      "engine-failed": t("The engine could not be started. Check the connection."),
      miscalculates: t("This browser miscalculates, so its advice cannot be trusted. Updating it should help."),
    });
    messages.warn("engine", () => [
      causes()[kind],
      t("You can play on, but without Hint, Go back, Finish and Review."),
    ]);
  }
  for (const each of [engine, judge.app.engine]) {
    each.failed.on(warnOfEngine);
    each.answered.on(() => messages.withdraw("engine"));
  }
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
    messages.warn("erasing", () =>
      canSafariInstall()
        ? [
            t("Safari erases a site’s games after a week unused, unless it is installed."),
            { label: t("Keep my games"), action: "install" },
          ]
        : [t("Safari erases a site’s games after a week unused."), { label: t("Export"), action: "export" }],
    );
  });
  return () => {
    isTelling = true;
    for (const kind of reported) tell(kind);
  };
}
