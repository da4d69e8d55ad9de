// Export and import.

import { today } from "../lib/days.js";
import { find, h, write } from "../lib/dom.js";
import { makeBackup, mergeBackup, readBackup } from "../storage/backup.js";
import { problemText } from "../text/problems.js";
import { t, tn } from "../text/translate.js";

/** @param {App} app */
export function wireBackup(app) {
  const { database, owner, dealer, preferences, messages, dialogs } = app;
  const picker = find("backup-file", HTMLInputElement);
  const partial = () =>
    t("Storage could not be read, so this export may lack games. Reload the page and export again.");

  async function exportAll() {
    await owner.settled();
    const backup = await makeBackup(database);
    const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
    const link = h("a", {
      href: URL.createObjectURL(file),
      download: `scorpion-${today()}${backup.incomplete ? "-incomplete" : ""}.json`,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    if (dialogs.isOpen("settings")) write("backup-outcome", backup.incomplete ? partial() : "");
    if (backup.incomplete) messages.warn("export", [partial()]);
  }

  /** @param {File} file */
  async function importFrom(file) {
    try {
      const backup = readBackup(new Uint8Array(await file.arrayBuffer()));
      const variant = preferences.values.variant;
      const { added, here } = await owner.inTurn(() => mergeBackup(app, backup));
      if (preferences.values.variant !== variant) await dealer.switchTo(preferences.values.variant);
      return [
        tn("Imported {count} game.", "Imported {count} games.", added),
        t("Already here: {count}.", { count: here }),
        backup.incomplete ? t("That export was incomplete.") : "",
      ];
    } catch (error) {
      return [
        t("Nothing was imported from {file}.", { file: file.name }),
        error instanceof DOMException ? t("It is cut short or damaged.") : problemText(error),
      ];
    }
  }

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    write("backup-outcome", t("Importing…"));
    write("backup-outcome", file ? (await importFrom(file)).join(" ").trim() : "");
    picker.value = "";
  });
  return { export: exportAll, import: () => picker.click() };
}
