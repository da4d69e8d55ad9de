"""The page as a player handles it: with real pointer and key events."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

from scorpion import Game, catalogue
from tests.support import search_for_winning_line, winning_line

PHONE, SIDEWAYS, DESKTOP = SIZES = (390, 844), (844, 390), (1440, 900)
PLAIN_HOST = "scorpion.test"
TOUCH = {"has_touch": True, "is_mobile": True}

ALL_CARDS = [rank + suit for suit in "CDHS" for rank in "A23456789TJQK"]
TALL = f"{' '.join(ALL_CARDS[:49] + ALL_CARDS[50:51])} / KS / JS / - / - / - / - | -"
"""A column of fifty cards, ending in the Queen of spades."""
MIDDLE = """(e) => { e.scrollIntoView({block: "nearest"}); const {x, y, width, height} = e.getBoundingClientRect();
  return [x + width / 2, y + height / 2] }"""

# The page reads the time of a tap from its event.
LATER = """() => { const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {configurable: true, get() { return get.call(this) + 1000 }}) }"""
PUT = """([shelf, key, record]) => new Promise((done) => {
  indexedDB.open("scorpion").onsuccess = ({target}) => {
    const transaction = target.result.transaction(shelf, "readwrite");
    transaction.objectStore(shelf).put(record, key);
    transaction.oncomplete = () => done();
  };
})"""

QUICK_TO_REVIEW = {"scorpion": 1156, "wasp": 1}
WINNABLE = [deal for deal in catalogue.deals("scorpion")[1:] if deal != QUICK_TO_REVIEW["scorpion"]]
"""Deals other than 5 and that of `listed_win`."""


def link(**fields):
    return "?" + urlencode(
        {name: ",".join(map(str, v)) if isinstance(v, list | tuple) else v for name, v in fields.items()}
    )


def listed_win(variant="scorpion"):
    """An easy deal and its winning moves. The page reviews a game as it is played, so this one is quick to review."""
    deal = QUICK_TO_REVIEW[variant]
    return deal, winning_line(deal, variant)


class Table:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.bar, self.note, self.dialog = (page.locator(each) for each in ("#bar", "#note", "dialog[open]"))

    def open(self, query=""):
        self.page.goto(self.url + query, wait_until="commit")
        self.page.wait_for_selector("body.ready")
        return self.settle()

    def reload(self):
        self.page.reload()
        self.page.wait_for_selector("body.ready")

    def resume(self, game):
        """Puts a game in progress straight into storage, and reloads to it."""
        self.page.evaluate(PUT, ["games", f"{game['format']}/{game['id']}", game])
        self.page.evaluate("(id) => sessionStorage.setItem('scorpion-current', id)", game["id"])
        self.reload()
        return self

    def win(self, deal=None):
        """Makes the last move of the game that `near_win` gives."""
        deal = deal or listed_win()[0]
        *moves, last = winning_line(deal, "scorpion")
        self.shows(deal, moves)
        self.tap(last)
        return self

    def another_tab(self):
        return Table(self.page.context.new_page(), self.url).open()

    def settle(self):
        if not self.page.evaluate("document.getElementById('table')?.ariaBusy === 'false'"):  # far cheaper than a wait
            self.page.wait_for_selector('#table[aria-busy="false"]')
        return self

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def strip(self, name):
        """The middle of the part of a card that always shows, scrolled into view."""
        return self.page.evaluate(
            """async (name) => {
              const card = document.querySelector(`[data-card="${name}"]`), table = document.getElementById("table");
              await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
              await Promise.allSettled(table.getAnimations({subtree: true}).map((each) => each.finished));
              const top = card.offsetTop - table.scrollTop;
              if (top < 0 || top > table.clientHeight - 60) table.scrollTop = card.offsetTop - 100;
              const box = card.getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.width * 0.14];
            }""",
            name,
        )

    def lane(self, column):
        """A point near the top of what shows of a column."""
        return self.page.evaluate(
            """(column) => {
              const {x, width} = document.querySelector(`[data-column="${column}"]`).getBoundingClientRect();
              return [x + width / 2, document.getElementById("table").getBoundingClientRect().y + 60];
            }""",
            column,
        )

    def tap(self, *moves, finger=False):
        press = self.page.touchscreen.tap if finger else self.page.mouse.click
        for move in map(str, moves):
            if move == "deal":
                getattr(self.page.locator("[data-reserve]"), "tap" if finger else "click")()
            else:
                if "folded" in self.card(move[:2]).get_attribute("class"):
                    self.card(move[:2]).dispatch_event("click")
                press(*self.strip(move[:2]))
                press(*self.lane(move[3]))
            self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            self.settle()

    def answer(self, *moves):
        """Plays a puzzle's moves, each once the last has been judged."""
        for move in moves:
            self.page.wait_for_selector("#table:not(.still)")
            self.tap(move)

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()

    def fingers(self):
        """A function that sends a raw touch event with the given points."""
        session = self.page.context.new_cdp_session(self.page)

        def send(kind, *points):
            touches = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
            session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

        return send

    def let_time_pass(self):
        """So that the next tap is no second half of a double tap."""
        self.page.evaluate(LATER)

    def _click(self, control):
        self.let_time_pass()
        control.click()
        return self.settle()

    def press(self, name):
        """Clicks the one button of that name that can be used."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        self._click(scope.get_by_role("button", name=name, exact=True))

    def act(self, *actions):
        """Like `press`, in any language."""
        for action in actions:
            scope = self.page.locator("dialog[open], body:not(:has(dialog[open])) > :not(dialog)")
            self._click(scope.locator(f'[data-action="{action}"]:visible').first)
        return self

    def menu(self, name):
        if self.dialog.count():
            self.page.keyboard.press("Escape")
        self.press("Menu")
        self.press(name)

    def practise(self, **series):
        """Opens a theme or a part of the course, from the list that holds it."""
        [(kind, name)] = series.items()
        button = self.act("menu", "practice").dialog.locator(f'[data-{kind}="{name}"]')
        button.evaluate("(button) => button.closest('details')?.setAttribute('open', '')")
        return self._click(button)

    def new_game(self, *labels):
        self.press("New")
        for label in labels:
            self.dialog.get_by_label(label).click()
        self.press("Deal a new game")

    def hints(self, move):
        expect(self.page.locator("#table")).to_have_attribute("data-hint", str(move))

    def win_by_hints(self):
        for _ in range(70):
            if self.page.locator("#runs .card").count() == 4:
                return self.dialog.wait_for()
            made = self.page.locator("#moves").text_content()
            self.page.keyboard.press("h")
            self.page.locator('[data-action="hint-play"]').press("Enter")
            expect(self.page.locator("#moves")).not_to_have_text(made)
            self.page.wait_for_selector('body[data-mode="play"]')
        raise AssertionError("the hints did not win")

    def shared(self, *labels):
        self.menu("Share this deal")
        for label in labels:
            self.dialog.get_by_label(label).click()
        text = self.dialog.get_by_role("textbox").input_value()
        self.press("Close")
        return text

    def today(self):
        return self.page.evaluate("new Date().toLocaleDateString('sv')")

    def choose(self, *labels):
        self.menu("Settings")
        for label in labels:
            self._click(self.dialog.get_by_label(label, exact=" " not in label))
        self.press("Close")

    def columns(self):
        return self.page.eval_on_selector_all(
            "[data-column]",
            "(all) => all.map((c) => [...c.querySelectorAll('[data-card]')].map((e) => e.dataset.card))",
        )

    def shows(self, deal, moves=(), variant="scorpion"):
        """Asserts that the table is exactly this game."""
        game = Game.from_deal(deal, variant).play_all(moves)
        expect(self.page.locator("#deal")).to_have_text(f"Deal {deal}")
        expect(self.page.locator("#moves")).to_have_text(str(len(moves)))
        self.settle()
        assert self.columns() == [[str(card) for card in pile] for pile in game.view.face_up]
        assert self.page.locator("[data-column] .back").count() == sum(game.view.face_down)
        assert self.page.locator("#hidden").text_content() == str(game.view.hidden_count)
        assert self.page.locator(".dragged").count() == 0

    def figures(self, screen="Statistics"):
        self.menu(screen) if screen == "Statistics" else self.act("calendar")
        self.dialog.locator(".figures").first.wait_for()
        pairs = self.dialog.locator(".figures div").evaluate_all(
            "(all) => all.map((d) => [...d.children].map((e) => e.textContent))"
        )
        self.press("Close")
        return dict(pairs)

    def totals(self):
        figures = self.figures()
        return figures["Played"], figures["Wins"], figures["Unaided"]

    def export(self):
        self.menu("Settings")
        with self.page.expect_download() as download:
            self.press("Export everything")
        self.press("Close")
        return json.loads(Path(download.value.path()).read_text())

    def choose_file(self, content):
        """Imports it in the open Settings, and gives what the page says of it."""
        with self.page.expect_file_chooser() as chooser:
            self.act("import")
        data = content if isinstance(content, bytes) else json.dumps(content).encode()
        chooser.value.set_files({"name": "<b>x</b>.json", "mimeType": "application/json", "buffer": data})
        outcome = self.page.locator("#backup-outcome")
        expect(outcome).to_have_text(re.compile("[^…]$"), timeout=120_000)
        return outcome.text_content()

    def import_file(self, content, close=True):
        self.menu("Settings")
        said = self.choose_file(content)
        if close:
            self.press("Close")
        return said


def saved_game(name, deal, moves=(), state="won", hints="", **fields):
    """A stored game. A won one that is given no moves has the solver's. `hints` marks each move in its tree."""
    over, moves = state in ("won", "lost"), list(moves)
    if state == "won" and not moves:
        moves = search_for_winning_line(deal, fields.get("variant", "scorpion"))
        assert moves, f"deal {deal} cannot be won"
    at = fields.get("updated", 1_780_000_000_000)
    ended = fields.get("ended", at) if over else None
    return {
        "format": 3, "id": name, "variant": "scorpion", "deal": str(deal), "position": None, "daily": None,
        "grade": "easy", "winnable": True, "moves": moves, "cursor": len(moves), "state": state, "counts": True,
        "tree": " ".join(f"{i},{move},1,{hints}".rstrip(",") for i, move in enumerate(moves)), "seenElsewhere": {},
        "hint": None, "help": {}, "aids": [], "elapsed": 300_000, "begunOn": None, "friends": [], "updated": at,
        "placed": ended or at, "ended": ended, "endChanged": at * over, "endedOn": "2026-05-28" if over else None,
    } | fields  # fmt: skip


def backup(*games):
    return {"app": "scorpion", "format": 3, "games": list(games)}


def near_win(deal=None, **fields):
    """A stored game that counts, and is one move from a win."""
    deal = deal or listed_win()[0]
    moves = winning_line(deal, "scorpion")[:-1]
    return saved_game(f"near-{deal}-{len(str(fields))}", deal, moves, "playing", **fields)


def as_saved(game, state):
    """A game of the library's, as the page would store it."""
    return saved_game("recorded", game.deal, map(str, game.moves), state)
