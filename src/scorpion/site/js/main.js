// Starts the page: creates the parts and wires them. Only what the first move needs is loaded before it.

import { keepUpWithGame } from "./coach/upkeep.js";
import { Engine } from "./engine/client.js";
import { Dealer } from "./game/dealer.js";
import { isOver } from "./game/game.js";
import { Owner } from "./game/owner.js";
import { byId, hostSetting, write } from "./lib/dom.js";
import { fetcher, NotFetched } from "./lib/files.js";
import { Signal } from "./lib/signal.js";
import { Playing } from "./modes/playing.js";
import { Judge } from "./review/judge.js";
import { Catalogue } from "./rules/catalogue.js";
import { fieldsOf, namesAStart, readLink, readVariant } from "./rules/opening.js";
import { DIALOG_ACTIONS } from "./shell/actions.js";
import { applyAppearance, glideTimer } from "./shell/appearance.js";
import { keepAwake } from "./shell/awake.js";
import { lastBookmark, wireBack } from "./shell/back.js";
import { wireControls } from "./shell/controls.js";
import { Dialogs } from "./shell/dialogs.js";
import { display } from "./shell/display.js";
import { Messages } from "./shell/messages.js";
import { keepForOffline, offerInstall } from "./shell/offline.js";
import { sound, wakeSound } from "./shell/sound.js";
import { Stage } from "./shell/stage.js";
import { routeTaps } from "./shell/taps.js";
import { reportTroubles } from "./shell/troubles.js";
import { adoptStored } from "./storage/backup.js";
import { Bookmarks } from "./storage/bookmarks.js";
import { Database } from "./storage/database.js";
import { Games } from "./storage/games.js";
import { Preferences } from "./storage/preferences.js";
import { Reviews } from "./storage/reviews.js";
import { celebrateWins } from "./table/celebration.js";
import { Table } from "./table/table.js";
import { pageTranslator } from "./text/page.js";
import { problemText, remarkText } from "./text/problems.js";
import { currentLocale, t } from "./text/translate.js";

/** After a move, the search for a lock waits this long, so that the move is drawn first. */
const LOCK_REST_MS = 80;

const NOTE_TIME_MS = 2000;

const release = new URL("../", import.meta.url);
const fetchData = fetcher(release, JSON.parse(hostSetting("digests")));
byId("not-started").remove();
const translatePage = pageTranslator(fetchData);
const database = new Database();
const games = new Games(database);
const preferences = new Preferences(database, hostSetting("variant"));
const settings = preferences.values;
const owner = new Owner(
  games,
  new Bookmarks(
    () => localStorage,
    () => sessionStorage,
  ),
);
const reviews = new Reviews(database);
const parts = {
  database,
  games,
  reviews,
  preferences,
  owner,
  catalogue: new Catalogue(fetchData),
  engine: new Engine(LOCK_REST_MS),
};
const stage = new Stage();
const messages = new Messages();
const dialogs = new Dialogs();
const dealer = new Dealer(parts);

/** @type {App} */
const app = {
  ...parts,
  dealer,
  stage,
  messages,
  dialogs,
  fetchData,
  judge: new Judge({ ...parts, engine: new Engine() }),
  glideTime: glideTimer(settings),
  async attempt(task) {
    try {
      await task();
    } catch (error) {
      messages.warn("problem", () => [problemText(error)]);
    }
  },
  closing: (task) => () => {
    dialogs.close();
    return app.attempt(task);
  },
};

const table = new Table(
  { table: byId("table"), reserve: byId("reserve"), runs: byId("runs") },
  {
    settings,
    glideTime: app.glideTime,
    announce: (text) => messages.announce(text),
    say: (text) => messages.say(text),
    refused(text) {
      messages.say(text);
      if (settings.sound) sound("refuse");
    },
  },
);

/** @type {Promise<ReturnType<typeof import("./screens.js").wireScreens>> | undefined} */
let rest;
/** Loads the dialogs, the review and the practice, which the first move does not need. */
function loadRest() {
  rest ??= import("./screens.js").then(
    (module) => module.wireScreens(app),
    () => Promise.reject(new NotFetched()),
  );
  return rest;
}
for (const name of DIALOG_ACTIONS) stage.everywhere[name] = async () => (await loadRest()).actions[name]();

const settingsApplied = new Signal();
stage.follow(settingsApplied);

/** A mode may hold words, so a change of language opens it afresh, as a reload would. */
async function reopenMode() {
  const [opener, ...values] = stage.mode.bookmark ?? [];
  if (opener) await (await loadRest()).openers[opener](...values);
  else if (stage.mode.name === "play") stage.enter(stage.mode);
}

async function applySettings() {
  const locale = currentLocale();
  applyAppearance(settings);
  const problem = (await translatePage(settings.language)) ? "" : remarkText({ code: "not-fetched" });
  write("language-problem", problem);
  if (problem && !dialogs.isOpen("settings")) messages.warn("language", () => [problem]);
  else messages.withdraw("language");
  messages.translateWarnings();
  if (stage.mode && currentLocale() !== locale) await reopenMode();
  settingsApplied.emit();
}

/**
 * Opens the link in the address bar, or else the last game, or else a new one. Returns a function to call once the
 * table is on screen.
 */
async function openFirst() {
  const fields = fieldsOf(location.search);
  try {
    const opening = namesAStart(fields) ? readLink(fields) : null;
    /** @type {Remark[]} */
    let notes = [];
    if (opening && opening.puzzle === undefined) notes = await dealer.open(opening, false);
    else {
      const variant = opening ? undefined : fields.get("variant");
      await dealer.openLast(variant ? readVariant(variant) : undefined);
    }
    if (opening?.puzzle !== undefined) return async () => (await loadRest()).openers.opening(opening);
    const [opener, ...values] = (!opening && lastBookmark()) || [];
    if (opening?.beat && isOver(owner.game)) return async () => (await loadRest()).actions.result();
    if (opener) return async () => (await loadRest()).openers[opener](...values);
    return () => notes.length && messages.warn("link", () => notes.map(remarkText));
  } catch (error) {
    await dealer.openLast();
    return () => messages.warn("link", () => [t("That link was not opened."), problemText(error)]);
  }
}

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  const returned = new Promise((back) => addEventListener("pageshow", back, { once: true }));
  database.pauseUntil(returned);
  returned.then(() => owner.recover()).then(() => games.readAgain());
});

// A warning about a link or a typed text holds only for the game that it opened.
owner.changed.on(({ cause }) => cause === "opened" && messages.withdraw("link"));

const startTelling = reportTroubles(app);
offerInstall(app);
await Promise.all([preferences.load(), owner.recover(), adoptStored(app)]);
await applySettings();
preferences.changed.on(applySettings);
startTelling();

await app.attempt(async () => {
  const afterwards = await openFirst();
  // Remove the query, so that a reload resumes the game instead of opening the link again.
  history.replaceState(history.state, "", location.origin + location.pathname);
  display(app, table);
  for (const type of ["touchend", "click"]) addEventListener(type, () => settings.sound && wakeSound(), true);
  routeTaps(table.input);
  wireBack(app);
  keepAwake(stage);
  celebrateWins(app, () => app.attempt(async () => (await loadRest()).actions.result()));
  wireControls(app, table, app.attempt);
  const isPlaying = () => stage.mode.name === "play" && !stage.scene.isResting;
  const noteSight = () => owner.setInSight(!document.hidden && !dialogs.isOpen() && isPlaying());
  keepUpWithGame(app);
  stage.start(new Playing(app));
  stage.catchUp();
  stage.drawn.on(() => queueMicrotask(noteSight));
  dialogs.changed.on(noteSight);
  addEventListener("pagehide", () => owner.setInSight(false));
  addEventListener("pageshow", noteSight);
  document.addEventListener("visibilitychange", () => {
    noteSight();
    if (!document.hidden) owner.catchUp();
  });
  document.addEventListener("resume", () => games.readAgain());
  setInterval(() => owner.noteTime(), NOTE_TIME_MS);
  await app.attempt(afterwards);
  byId("table").setAttribute("aria-busy", "false");
  document.body.classList.add("ready");
  keepForOffline(app, release);
  app.engine.warm();
  loadRest().catch(() => {});
});
