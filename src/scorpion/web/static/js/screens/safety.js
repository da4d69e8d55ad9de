// Keeping the player's data: export, import, and warnings when the server or storage fails.

import { reachable } from "../api.js";
import { BadBackup, makeBackup, mergeBackup, readBackup } from "../data/backup.js";
import { trouble } from "../data/database.js";
import { forked } from "../data/games.js";
import { today } from "../days.js";
import { catchUp, changed } from "../game/session.js";
import { byId, find, h } from "../ui/dom.js";
import { warn, withdraw } from "../ui/messages.js";
import { counted } from "../words.js";

const TROUBLES = {
  blocked: "This browser is not letting games be saved. You can play on; export to keep your games.",
  full: "Browser storage is full, so games are not being saved. You can play on; export to keep your games.",
  unreadable: "A saved record is damaged or from a newer Scorpion. It has been left alone, and an export includes it.",
};

const picker = find("backup-file", HTMLInputElement);

export async function exportAll() {
  const file = new Blob([JSON.stringify(await makeBackup())], { type: "application/json" });
  const link = h("a", { href: URL.createObjectURL(file), download: `scorpion-${today()}.json` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const chooseImport = () => picker.click();

/** @param {File} file */
async function importFrom(file) {
  try {
    const backup = readBackup(new Uint8Array(await file.arrayBuffer()));
    const added = await mergeBackup(backup);
    catchUp();
    return `Imported ${counted(added, "game")}; ${backup.games.length - added} already here.`;
  } catch (error) {
    const why = error instanceof BadBackup ? error.message : "it could not be read";
    if (!(error instanceof BadBackup || error instanceof DOMException)) throw error;
    return `Nothing was imported from ${file.name}: ${why}.`;
  }
}

picker.addEventListener("change", async () => {
  const file = picker.files?.[0];
  byId("backup-outcome").textContent = "Importing…";
  byId("backup-outcome").textContent = file ? await importFrom(file) : "";
  picker.value = "";
});

const told = new Set();
trouble.on((kind) => {
  if (told.has(kind)) return;
  told.add(kind);
  warn(kind, TROUBLES[kind], [
    { label: "Export", run: exportAll },
    { label: "Close", run: () => withdraw(kind) },
  ]);
});

reachable.on((isUp) => {
  if (isUp) withdraw("server");
  else warn("server", "The server is unreachable. Your moves are kept, and play carries on as soon as it is back.");
});

forked.on(() => {
  const close = { label: "Close", run: () => withdraw("fork") };
  warn("fork", "Another tab took this game a different way. Both are kept under Your games.", [close]);
});

// Asked at the first move, not on arrival, because some browsers put the question to the player.
let asked = false;
changed.on(({ kind }) => {
  if (asked || kind !== "moved") return;
  asked = true;
  navigator.storage?.persist?.();
});
