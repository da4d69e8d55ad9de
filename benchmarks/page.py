"""The page in Chromium: its size, and how quickly it hints, reviews and lists: `python -m benchmarks.page`."""

import gzip
import json
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from scorpion import SCORPION, WASP, Game, Move, Position, Status, catalogue, engine
from scorpion.engine import runners
from scorpion.engine.hints import advice_for, hint_moves
from scorpion.engine.solver import solve_deals
from scorpion.engine.wire.protocol import PAGE_NODES
from scorpion.site.build import site_files
from scorpion.site.pages import Hosting
from tests.browser.conftest import launch_options
from tests.browser.table import Table, backup, link, saved_game

from .chance import badly_played
from .server import serving

IN_WORKER = """async ([variant, deals, texts]) => {
  const from = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const [q, {Engine}, {deal}, {readPosition}, {viewOf}] = await Promise.all(
    ["engine/questions.js", "engine/client.js", "rules/deals.js", "rules/notation.js", "rules/position.js"].map(from));
  const [engine, {signal}] = [new Engine(), new AbortController()];
  const timed = async (questions) => {
    const start = performance.now();
    for (const question of questions) await engine.ask(question, signal);
    return (performance.now() - start) / 1000;
  };
  const hints = texts.map((text) => q.hint(viewOf(readPosition(text, variant), () => false)));
  await timed(hints.slice(0, 30));
  return [await timed(deals.map((n) => q.solve(deal(n, variant)))), await timed(hints)];
}"""
UNTIL_OPEN = """async (action) => {
  const start = performance.now();
  document.querySelector(`[data-action="${action}"]`).click();
  while (!document.querySelector(`#${action}-dialog[open]`)) await new Promise((next) => setTimeout(next));
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  return Math.round(performance.now() - start);
}"""
# Plays lines through the page's own controls, with a restart before each. Gives the time of each move, from its tap to
# the end of its save.
PLAYING_LINES = """async (lines) => {
  const table = document.getElementById("table"), times = [];
  const saved = async () => { do await new Promise((next) => setTimeout(next)); while (table.ariaBusy === "true") };
  const click = (selector) => document.querySelector(selector).dispatchEvent(new MouseEvent("click", {bubbles: true}));
  for (const line of lines) {
    click('#menu-dialog [data-action="restart"]');
    await saved();
    for (const move of line) {
      const card = `[data-card="${move.slice(0, 2)}"]`;
      if (move !== "deal" && document.querySelector(card).matches(".folded")) click(card);
      if (move !== "deal") click(card);
      const start = performance.now();
      click(move === "deal" ? "[data-reserve]" : `[data-column="${move[3]}"]`);
      await saved();
      times.push(performance.now() - start);
    }
    if (document.getElementById("moves").textContent != line.length) throw new Error("a move was refused");
  }
  return times;
}"""
UNTIL_REPORTED = """async () => {
  const start = performance.now();
  document.querySelector('[data-action="given-up-result"]').click();
  while (!document.querySelector('[open] #result-report[aria-busy="false"]')) await new Promise((on) => setTimeout(on));
  return performance.now() - start;
}"""
# Until the first moment is on the table, or the whole game if there is nothing to mend.
UNTIL_REVIEWED = """async (button) => {
  const start = performance.now();
  document.querySelector(button).click();
  const shown = 'body:not([data-mode="play"]) #table[data-mistake], #review[aria-busy="false"]:not([hidden])';
  while (!document.querySelector(shown)) await new Promise((next) => setTimeout(next, 10));
  return performance.now() - start;
}"""
# Until the landing is on the table, and until its reason is.
UNTIL_LANDED = """async () => {
  const start = performance.now();
  const until = async (isSo) => {
    while (!isSo()) await new Promise((next) => setTimeout(next, 10));
    return performance.now() - start;
  };
  document.querySelector('[data-action="go-back"]').click();
  return [
    await until(() => document.querySelector("#table[data-mistake]")),
    await until(() => !document.getElementById("bar").textContent.includes("…")),
  ];
}"""


def seconds(action: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def sizes(browser: Browser, url: str) -> None:
    page = browser.new_page(service_workers="block")
    page.add_init_script("""new MutationObserver(() => window.loaded ??= document.body?.matches(".ready")
      ? performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0) : undefined)
      .observe(document, {attributes: true, subtree: true})""")
    Table(page, url).open()
    page.wait_for_timeout(1000)
    later = page.evaluate("performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0)")
    print(f"before the first move: {page.evaluate('loaded') / 1000:.0f} KB; with the dialogs: {later / 1000:.0f} KB")
    files = site_files(Hosting())
    kept = json.loads(files["sw.js"].split(b"\n")[0].partition(b"=")[2].rstrip(b";"))
    bodies = [files[name] for name in (*kept["pages"], *kept["files"], "sw.js")]
    packed = sum(len(gzip.compress(body)) for body in bodies)
    print(f"kept for offline play: {packed / 1000:.0f} KB compressed, {sum(map(len, bodies)) / 1000:.0f} KB stored")


def first_hint(browser: Browser, url: str) -> None:
    table = Table(browser.new_page(), url).open(link(deal=617))
    taken = seconds(lambda: table.page.keyboard.press("h") or table.page.wait_for_selector("[data-hint]"))
    memory = table.page.workers[0].evaluate("loading.then(({memory}) => memory.buffer.byteLength)")
    table.page.close()
    print(f"first hint: {taken:.2f} s; the engine's memory: {memory / 1e6:.0f} MB")


@runners.choosing(native=True)
def against_native(browser: Browser, url: str) -> None:
    table = Table(browser.new_page(), url).open()
    for variant in (SCORPION, WASP):
        nodes = [each for reply in solve_deals(variant, range(1, 3000), PAGE_NODES) for each in reply.nodes]
        deals = sorted(range(1, 3000), key=lambda deal: nodes[deal - 1])[-20:]  # the hardest
        positions: list[Position] = []
        for number in catalogue.deals(variant)[:5]:
            game = Game.from_deal(number, variant)
            while game.view.hidden_count > 1 and (moves := hint_moves(game.view)):
                positions.append(game.position)
                game = game.play_all(moves)
        starts, views = [Position.deal(n, variant) for n in deals], [position.view for position in positions]
        rounds = [
            [
                seconds(list, engine.solve_many(starts, PAGE_NODES)),
                seconds(list, (advice_for(view, chances=False, explained=False) for view in views)),
                *table.page.evaluate(IN_WORKER, [variant.name, list(map(str, deals)), list(map(str, positions))]),
            ]
            for _ in range(3)
        ]
        solving, hinting, *theirs = map(min, zip(*rounds, strict=True))
        print(f"{variant}, WebAssembly over native: solver {theirs[0] / solving:.2f}, hint {theirs[1] / hinting:.2f}")


def reviews(browser: Browser, url: str) -> None:
    for variant in (SCORPION, WASP):
        games = [badly_played(deal, variant) for deal in catalogue.deals(variant)[:60]]
        times = []
        for game in [*games[:5], *[game for game in games if len(game.moves) >= 50][:5]]:
            table = Table(browser.new_page(), url).open(link(variant=variant, deal=game.deal, moves=game.moves))
            table.act("menu")
            times.append(table.page.evaluate(UNTIL_REVIEWED, 'dialog[open] [data-action="review"]'))
            table.page.close()
        print(f"{variant}, slowest of {len(times)} reviews of a game from a link: {max(times) / 1000:.1f} s")


def endings(browser: Browser, url: str) -> None:
    """Careless games at a move every two seconds, on a page that is slowed 4 times.

    Each is played to its first dead end, taken back from there, given up and reviewed.
    """
    for variant in (SCORPION, WASP):
        times: list[list[float]] = []
        for deal in catalogue.deals(variant):
            game = badly_played(deal, variant)
            if len(times) == 3:
                break
            if len(game.moves) > 20 or game.status is not Status.STUCK:
                continue
            table = Table(browser.new_page(reduced_motion="reduce"), url).open(link(variant=variant, deal=deal))
            table.page.context.new_cdp_session(table.page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for move in game.moves:
                table.tap(move)
                table.page.wait_for_timeout(2000)
                if table.page.locator('[data-action="go-back"]').count():
                    break
            landing = table.page.evaluate(UNTIL_LANDED)
            table.page.wait_for_timeout(2000)
            table.new_game()
            result = table.page.evaluate(UNTIL_REPORTED)
            times.append([*landing, result, table.page.evaluate(UNTIL_REVIEWED, "#result-choices > :nth-child(2)")])
            table.page.close()
        landed, reason, result, moment = (max(column) / 1000 for column in zip(*times, strict=True))
        print(f"{variant}, slowest of 3: the landing {landed:.2f} s, its reason {reason:.2f} s,", end=" ")
        print(f"the result {result:.2f} s, Review's first moment {moment:.2f} s")


def long_record(browser: Browser, url: str) -> None:
    table, deals = Table(browser.new_page(reduced_motion="reduce"), url).open(), catalogue.deals("scorpion")
    file = backup(*(saved_game(f"g{i}", deal, ended=i * 7919 % 20_000) for i, deal in enumerate(deals)))
    table.menu("Settings")
    with TemporaryDirectory() as folder:  # Handing Playwright the bytes would take longer than the import does.
        (path := Path(folder, "games.json")).write_text(json.dumps(file))
        table.page.locator("#backup-file").set_input_files(path)
        taken = seconds(lambda: table.dialog.get_by_text("Imported").wait_for(timeout=120_000))
    print(f"{len(deals):,} games, the import: {taken:.1f} s")
    for wait in (0, 3000):
        for action in ("statistics", "history"):
            times = []
            for _ in range(5):
                table.reload()
                table.page.wait_for_timeout(wait)
                times.append(table.act("menu").page.evaluate(UNTIL_OPEN, action))
            print(f"20,000 games, {action}, {wait / 1000:.0f} s after a load: {sorted(times)} ms")


def long_game(browser: Browser, url: str) -> None:
    dice, tried = random.Random(0), set[tuple[Move, ...]]()
    lines: list[list[str]] = []
    while len(tried) < 2100:
        game = Game.from_deal(617, WASP)
        while len(game.moves) < 40 and (moves := game.view.legal_moves()):
            game = game.play(dice.choice(moves))
            tried.add(game.moves)
        lines.append([str(move) for move in game.moves])
    table = Table(browser.new_page(reduced_motion="reduce"), url).open(link(variant="wasp", deal=617))
    times = table.page.evaluate(PLAYING_LINES, lines)
    print(f"a move, median of 100: {median(times[:100]):.1f} ms at first, {median(times[-100:]):.1f} ms at 2,000 nodes")


def main() -> None:
    measures = (first_hint, sizes, against_native, reviews, endings, long_record, long_game)
    engine.warm_solver()
    with sync_playwright() as playwright, TemporaryDirectory() as empty_cache, serving(empty_cache) as (url, _):
        browser = playwright.chromium.launch(**launch_options())
        for measure in measures:
            if measure.__name__ in sys.argv[1:] or not sys.argv[1:]:
                measure(browser, url)


if __name__ == "__main__":
    main()
