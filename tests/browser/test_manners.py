"""Being a good guest on a phone: its audio, screen, Back button, notch and large type."""

import pytest
from playwright.sync_api import expect

from scorpion.site.languages import language_files
from tests.browser.screens import DIALOGS
from tests.browser.table import PHONE, TOUCH, backup, link, listed_win, saved_game

INSTALLED = """const ask = matchMedia;
  window.matchMedia = (query) => ask(query.includes("standalone") ? "all" : query)"""
WAKE_LOCK = """window.locks = 0; Object.defineProperty(navigator, "wakeLock",
  {value: {request: async () => (locks += 1, {release: () => (locks -= 1)})}})"""
AUDIO = "window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this } }"
# The controls that lie outside their dialog or the screen, and the boxes that scroll sideways.
OUTSIDE = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const {left, right} = scope.getBoundingClientRect();
  const controls = [...scope.querySelectorAll("button, input, select, textarea")].filter((control) => {
    const box = control.getBoundingClientRect();
    return box.width && (box.left < left - 1 || box.right > right + 1);
  });
  const boxes = [scope, ...scope.querySelectorAll(".sheet")].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return [...controls, ...boxes].map((each) => each.outerHTML.slice(0, 80));
}"""


def running(script):
    return lambda page: page.add_init_script(script)


def test_the_audio_rests_after_a_sound(visit):
    table = visit(link(deal=1), before=running(AUDIO))
    table.choose("Sounds and vibration")
    table.tap("7D-1")
    for state in ("running", "suspended"):
        table.page.wait_for_function("(state) => audio.state === state", arg=state)


def test_the_screen_stays_on_only_while_a_win_or_a_replay_runs(visit):
    table = visit(link(deal=listed_win()[0]), before=running(WAKE_LOCK))
    table.act("menu", "can-win")
    for actions, locks in [
        (["show-win"], 1),
        (["playback-toggle", "playback-step", "playback-step", "playback-step"], 0),
        (["playback-stop", "menu", "review"], 0),
        (["review-play"], 1),
        (["dismiss"], 0),
    ]:
        table.act(*actions).page.wait_for_function("(count) => locks === count", arg=locks)


def test_an_installed_game_keeps_no_spare_step_for_back(visit):
    table = visit(link(deal=617), before=running(INSTALLED))
    for close in (lambda: table.press("Close"), lambda: table.page.keyboard.press("Escape")):
        table.act("menu", "help").page.wait_for_function("() => history.state !== null")
        expect(table.dialog).to_have_id("help-dialog")
        close()
        table.page.wait_for_function("() => history.state === null")


def test_keys_are_offered_only_with_a_keyboard_and_reduced_motion_is_named(visit):
    table = visit(size=PHONE, **TOUCH).act("menu", "settings")
    expect(table.dialog.get_by_text("set to reduce motion")).to_be_visible()
    table.page.emulate_media(reduced_motion="no-preference")
    for part in (table.dialog.get_by_text("set to reduce motion"), table.dialog.locator(".for-keys")):
        expect(part).to_be_hidden()
    table.page.keyboard.press("Escape")
    expect(table.act("menu", "help").dialog.locator(".for-keys")).to_be_visible()


def test_a_warning_changes_its_language(visit):
    table = visit(link(deal="twelve")).act("menu", "settings")
    table.dialog.locator("select").select_option("de")
    expect(table.page.locator("#warnings")).to_contain_text("Link")
    expect(table.page.locator("#warnings")).not_to_contain_text("was not opened")


@pytest.mark.journey
def test_a_first_visit_to_the_guide_keeps_the_game_for_offline_play(browser, host):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(host.url + "guide.html")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        context.set_offline(True)
        page.get_by_role("link", name="Back to the table").click()
        page.wait_for_selector("[data-card]")


def test_card_entry_keeps_clear_of_a_notch(visit):
    table = visit(size=(852, 393), alters_tab=True, **TOUCH)
    session = table.page.context.new_cdp_session(table.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "right": 59}})
    table.act("menu", "open").page.locator("#open-own").click()
    king = table.dialog.locator('[data-pick="KS"]').bounding_box()
    assert king["x"] + king["width"] <= 852 - 59


def test_the_tally_can_be_read_at_three_times_the_size(visit):
    sizes = visit(size=(455, 217)).page.locator("#tally span")
    assert min(sizes.evaluate_all("(all) => all.map((each) => parseFloat(getComputedStyle(each).fontSize))")) >= 11


@pytest.mark.parametrize("language", language_files()[1])
def test_no_screen_scrolls_sideways_in_large_type(visit, language):
    table = visit(link(deal=617), (360, 740), locale=language)
    table.act("menu", "settings").choose_file(backup(saved_game("won", 5), saved_game("on", 33, ["deal"], "playing")))
    table.page.context.new_cdp_session(table.page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    found = {"table": table.act("close").page.evaluate(OUTSIDE)}
    for actions in [*(("menu", name) for name in DIALOGS), ("calendar",), ("menu",)]:
        table.act(*actions).page.wait_for_selector(f"#{actions[-1]}-dialog[open]")
        found[actions[-1]] = table.page.evaluate(OUTSIDE)
        table.page.keyboard.press("Escape")
    assert {screen: faults for screen, faults in found.items() if faults} == {}
