// Starting the page.

import { listenForActions, showHelp } from "./actions.js";
import { recoverJournal } from "./data/games.js";
import { loadSettings } from "./data/settings.js";
import { walkHints } from "./game/hinting.js";
import { watchGames } from "./game/rescue.js";
import { changed, session } from "./game/session.js";
import { openFirstGame } from "./game/starting.js";
import { welcome } from "./screens/help.js";
import { keepStatus } from "./screens/status.js";
import { celebrateWins } from "./screens/win.js";
import { listenToKeys } from "./table/keyboard.js";
import { startNarrating } from "./table/narration.js";
import { listenToPointers } from "./table/pointer.js";
import { render, table } from "./table/render.js";
import { warn, withdraw } from "./ui/messages.js";

// The table is drawn first, since the listeners after it point at its cards.
changed.on(({ kind }) => {
  if (kind === "loaded") table.scrollTop = 0;
  render(session.view, kind !== "loaded" ? "glide" : session.game.state === "dealt" ? "deal" : "still");
});
walkHints();
watchGames();
keepStatus();
celebrateWins();
startNarrating();

await Promise.all([loadSettings(), recoverJournal()]);
const problem = await openFirstGame();
if (problem)
  warn("link", `That link was not opened: ${problem.replace(/\.$/, "")}.`, [
    { label: "Close", run: () => withdraw("link") },
  ]);
else welcome(showHelp);

listenToPointers();
listenToKeys();
listenForActions();
document.body.classList.add("ready");
