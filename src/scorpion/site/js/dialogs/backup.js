// Export and import.

import { Problem } from "../cards/cards.js";
import { dayOf, today } from "../lib/days.js";
import { byId, find, h, write } from "../lib/dom.js";
import { isMobile } from "../shell/offline.js";
import { makeBackup, mergeBackup, readBackup } from "../storage/backup.js";
import { dayName } from "../text/names.js";
import { problemText } from "../text/problems.js";
import { t, tn } from "../text/translate.js";

/** A larger file is refused unread. An export of 20,000 games with their reviews is about a third of this. */
const MOST_MEGABYTES = 150;

/** @param {File} file */
function download(file) {
  const link = h("a", { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A copy of an export for the share sheet, or null if there is none. It is plain text, since Chrome sends no JSON.
 * @param {File} file
 */
function sendable(file) {
  const files = [new File([file], `${file.name}.txt`, { type: "text/plain" })];
  return isMobile() && navigator.canShare?.({ files }) ? { files } : null;
}

/**
 * A phone or tablet sends by its share sheet, since a download may do nothing in an installed iOS app. A computer's
 * share sheet cannot save a file.
 * @param {File} file
 */
async function send(file) {
  const shared = sendable(file);
  if (!shared) return download(file);
  await navigator.share(shared).catch((error) => error.name === "AbortError" || download(file));
}

/** @param {App} app */
export function wireBackup(app) {
  const { database, owner, dealer, preferences, messages, dialogs } = app;
  const picker = find("backup-file", HTMLInputElement);
  byId("backup-download").hidden = !sendable(new File([], "empty"));

  /**
   * @param {() => string[]} sentences
   */
  function tell(sentences) {
    if (dialogs.isOpen("settings")) write("backup-outcome", sentences().filter(Boolean).join(" "));
    else messages.warn("backup", sentences);
  }

  /** @param {(file: File) => unknown} deliver */
  async function exportBy(deliver) {
    await owner.settled();
    const backup = await makeBackup(database);
    const name = `scorpion-${today()}${backup.incomplete ? "-incomplete" : ""}.json`;
    write("backup-outcome", "");
    if (backup.incomplete)
      tell(() => [t("Storage could not be read, so this export may lack games. Reload the page and export again.")]);
    await deliver(new File([JSON.stringify(backup)], name, { type: "application/json" }));
  }

  /** @param {File} file */
  async function importFrom(file) {
    write("backup-outcome", t("Importing…"));
    try {
      if (file.size > MOST_MEGABYTES * 1e6) throw new Problem({ code: "too-large", count: MOST_MEGABYTES });
      const backup = readBackup(new Uint8Array(await file.arrayBuffer()));
      const { variant, statisticsFrom } = preferences.values;
      const { added, here, isWhole } = await owner.inTurn(() => mergeBackup(app, backup));
      if (preferences.values.variant !== variant) await dealer.switchTo(preferences.values.variant);
      const from = preferences.values.statisticsFrom;
      const since = () =>
        from
          ? t("Statistics now count from {date}, as in that file.", { date: dayName(dayOf(from)) })
          : t("Statistics now count all games, as in that file.");
      tell(() => [
        tn("Imported {count} game.", "Imported {count} games.", added),
        here ? t("Already here: {count}.", { count: here }) : "",
        from === statisticsFrom ? "" : since(),
        backup.falseWins ? t("Set aside, since their moves do not win: {count}.", { count: backup.falseWins }) : "",
        backup.incomplete ? t("That export was incomplete.") : "",
        isWhole ? "" : t("Its settings and reviews could not be saved. Keep the file."),
      ]);
    } catch (error) {
      tell(() => [
        t("Nothing was imported from {file}.", { file: file.name }),
        error instanceof DOMException ? t("It is cut short or damaged.") : problemText(error),
      ]);
    }
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (file) await importFrom(file);
    picker.value = "";
  });
  return { export: () => exportBy(send), download: () => exportBy(download), import: () => picker.click() };
}
