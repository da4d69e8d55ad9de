import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";
import { PACK } from "../../src/scorpion/site/js/cards/cards.js";
import { matcher } from "../../src/scorpion/site/js/dialogs/history.js";
import { deal } from "../../src/scorpion/site/js/rules/deals.js";
import * as actions from "../../src/scorpion/site/js/shell/actions.js";
import { Stage } from "../../src/scorpion/site/js/shell/stage.js";
import { layOut } from "../../src/scorpion/site/js/table/layout.js";
import { cardName, named } from "../../src/scorpion/site/js/text/names.js";
import { t, tn, useLanguage } from "../../src/scorpion/site/js/text/translate.js";

const DESKTOP = { lane: 173, room: 700, screen: 900 };
const PLAIN = { large: false, open: [] };
const STARTERS = ["main.js", "guide.js", "address.js", "early.js", "worker.js", "service-worker.js"];

test("importing a module does nothing by itself", async () => {
  const files = readdirSync(new URL("../../src/scorpion/site/js", import.meta.url), { recursive: true });
  const modules = files.filter((name) => name.endsWith(".js") && !STARTERS.includes(name.split("/").at(-1)));
  assert.ok(modules.length > 50);
  // There is no page here, so a module that touched one would throw.
  for (const name of modules) await import(`../../src/scorpion/site/js/${name}`);
});

test("a long column folds its runs before any card shrinks, and opens when asked", () => {
  const fresh = deal("1", "scorpion").columns;
  const long = [
    { down: [null, null, null], up: [...PACK.slice(1, 13).reverse(), ...PACK.slice(14, 26).reverse(), "5S", "9S"] },
    ...fresh.slice(1),
  ];
  const folded = layOut(long, DESKTOP, PLAIN);
  assert.equal(folded.width, layOut(fresh, DESKTOP, PLAIN).width);
  assert.ok(!folded.scrolls);
  const ends = [3, 14, 15, 26, 27, 28];
  assert.ok(folded.placed[0].folded.length && !folded.placed[0].folded.some((depth) => ends.includes(depth)));
  const open = layOut(long, DESKTOP, { large: false, open: ["7C", "7D"] });
  assert.deepEqual([open.width, open.placed[0].folded], [folded.width, []]);
});

test("a fresh deal fills a sideways phone", () => {
  const { width, placed } = layOut(deal("1", "scorpion").columns, { lane: 89, room: 310, screen: 390 }, PLAIN);
  assert.ok(placed[6].tops.at(-1) + 1.4 * width > 0.95 * 310);
});

test("each filter of Your games narrows the list, and a deal is found by its start however it is written", () => {
  const game = { variant: "wasp", deal: "12345", grade: "easy", endedOn: "2026-12-30", daily: "2026-12-29" };
  const fitting = [{ deal: "#12,345" }, { deal: "١٢٣" }, { day: "2026-12-30" }, { day: game.daily }, { grade: "easy" }];
  for (const wanted of fitting) {
    assert.ok(matcher({ variant: "wasp", ...wanted })(game));
    assert.ok(!matcher({ variant: "scorpion", ...wanted })(game));
  }
  for (const wanted of [{ deal: "2345" }, { day: "2026-12-03" }, { grade: "hard" }]) assert.ok(!matcher(wanted)(game));
});

test("a control acts through the mode on show, or not at all", () => {
  const stage = new Stage();
  const undo = () => {};
  const menu = () => {};
  const left = [];
  stage.everywhere.menu = menu;
  stage.start({ scene: () => ({ actions: { undo } }), enter: (signal) => left.push(signal) });
  stage.enter({ scene: () => ({ actions: { hint: false } }) });
  assert.deepEqual(
    [stage.action("undo"), stage.action("hint"), stage.action("menu"), left[0].aborted],
    [null, null, menu, true],
  );
  stage.goHome();
  assert.equal(stage.action("undo"), undo);
});

test("a change of state draws once, after the event, and a control never acts on the scene before it", async () => {
  const stage = new Stage();
  const state = stage.state({ count: 0 });
  const drawn = [];
  stage.drawn.on(({ key }) => drawn.push(key));
  stage.start({ scene: () => ({ key: state.count, actions: { undo: state.count > 0 && (() => {}) } }) });
  await null;
  state.count = 1;
  state.count = 2;
  assert.deepEqual([drawn, stage.action("undo") !== null], [[0], true]);
  await null;
  state.count = 2;
  await null;
  assert.deepEqual(drawn, [0, 2]);
});

test("every action that a template names is declared", () => {
  const folder = new URL("../../src/scorpion/site/templates/", import.meta.url);
  const pages = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  const text = pages.map((name) => readFileSync(new URL(name, folder), "utf8")).join("");
  const named = [...text.matchAll(/(?:data-action=|\btool\()"([\w-]+)"/g)].map(([, name]) => name);
  assert.ok(named.includes("hint") && named.includes("review-next"));
  assert.deepEqual(
    named.filter((name) => !Object.values(actions).flat().includes(name)),
    [],
  );
});

test("plurals, forms of a card's name, and the fall back to English", () => {
  useLanguage("ru", {
    "{count} move": { one: "{count} ход", few: "{count} хода", many: "{count} ходов" },
    "card\u0004King of {suit}": "король {suit}|acc=короля {suit}",
    "suit\u0004hearts": "червей",
    "Take {card}": "Возьмите {card:acc}",
  });
  assert.deepEqual(
    [1, 3, 11].map((count) => tn("{count} move", "{count} moves", count)),
    ["1 ход", "3 хода", "11 ходов"],
  );
  assert.deepEqual(
    [cardName("KH"), t("Take {card}", { card: named("KH") })],
    ["король червей", "Возьмите короля червей"],
  );
  assert.equal(t("Not {what}", { what: "{translated}" }), "Not {translated}");
  useLanguage("en", {});
});
