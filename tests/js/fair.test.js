// Fair deals: New game offers them first.

import assert from "node:assert/strict";
import test from "node:test";
import { Catalogue } from "../../src/scorpion/site/js/rules/catalogue.js";
import { Browser } from "./browser.js";
import { fetchData, fromPython } from "./support.js";

test("the page has the library's fair deals", async () => {
  for (const [variant, deals] of Object.entries(fromPython("fair"))) {
    const { size, at } = await new Catalogue(fetchData).inOrder(variant, "any", "seed");
    const fair = Array.from({ length: size }, (_, index) => at(index)).filter(({ isFair }) => isFair);
    assert.deepEqual(new Set(fair.map(({ deal }) => deal)), new Set(deals));
  }
});

test("New game deals the fair deals that the player has not had, then the rest, and then repeats", async () => {
  // Deals 1 to 6, all easy. The even ones are fair.
  const catalogue = new Catalogue(async () => new Response(Uint8Array.of(0, 3, 0, 3, 0, 3)));
  const tab = await new Browser().open("4");
  tab.catalogue = catalogue;
  const dealt = [];
  for (let game = 0; game < 11; game += 1) {
    await tab.preferences.change({ grade: "easy" });
    await tab.dealer.startNew("scorpion", null);
    dealt.push(Number(tab.owner.game.deal));
  }
  assert.deepEqual([dealt.slice(0, 2).sort(), dealt.slice(2, 5).sort()].flat(), [2, 6, 1, 3, 5]);
  assert.deepEqual(dealt.slice(5).sort(), [1, 2, 3, 4, 5, 6]);
});
