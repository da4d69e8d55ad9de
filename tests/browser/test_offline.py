"""The site on a plain file server: offline play, installing, upgrades, and an engine that will not start."""

import pytest
from playwright.sync_api import expect

from scorpion import WASP, Game, catalogue
from scorpion.engine.files import ENGINE_WASM
from scorpion.engine.hints import hint_moves
from scorpion.site.pages import Hosting
from tests.browser.conftest import launch_options
from tests.browser.hosts import PATH, Host
from tests.browser.table import PHONE, TOUCH, Table, link
from tests.processes import Server, wait_for
from tests.support import won_by_hints

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) AppleWebKit/605.1.15 Version/16.4 Safari/604.1"


@pytest.fixture
def own_host(tmp_path):
    with Host(tmp_path / "www") as running:
        yield running


def cached(table):
    """For each release in the browser's caches, the paths kept."""
    return table.page.evaluate(
        """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
          [name.split(" ").at(-1), (await (await caches.open(name)).keys()).map(({url}) => url)])))"""
    )


def releases_cached(table):
    """Unlike `cached` this opens no cache, which would bring back one that had just been deleted."""
    return [name.split()[-1] for name in table.page.evaluate("caches.keys()")]


def kept(table, release):
    """Waits until a release answers for the site."""
    is_active = """async () => { const r = await navigator.serviceWorker.ready;
      return !r.installing && !r.waiting && r.active.state === "activated" }"""
    wait_for(lambda: release in releases_cached(table) and table.page.evaluate(is_active), 60)
    return table


def releases_used(table):
    names = table.page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    return {name.split("/static/")[1][:12] for name in names if "/static/" in name}


def test_after_one_visit_everything_works_with_no_server_and_a_restarted_browser(browser, own_host, tmp_path):
    def restarted():
        options = launch_options() | {
            "reduced_motion": "reduce",
            "locale": "de",
            "viewport": {"width": 1440, "height": 900},
        }
        return browser.browser_type.launch_persistent_context(tmp_path / "profile", **options)

    with restarted() as context:
        table = kept(Table(context.new_page(), own_host.url).open(), own_host.release)
    own_host.stop()
    with restarted() as context:
        context.clock.set_fixed_time("2027-03-02T12:00:00")
        table = Table(context.new_page(), own_host.url).open(link(variant="wasp2", daily="2027-03-02"))
        expect(table.page.locator("html")).to_have_attribute("lang", "de")
        assert (
            str(catalogue.daily_deal(catalogue.parse_day("2027-03-02"), "wasp2"))
            in table.page.locator("#deal").text_content()
        )
    with restarted() as context:
        table = Table(context.new_page(), own_host.url).open(link(deal=won_by_hints().deal))
        table.page.keyboard.press("Escape")
        table.page.locator('#tools [data-action="menu"]').click()
        table.page.locator('[data-action="settings"]').click()
        table.page.locator("#settings-language").select_option("ja")
        expect(table.page.locator("html")).to_have_attribute("lang", "ja")
        expect(table.dialog.locator(".translated")).to_be_visible()
        table.page.locator("#settings-language").select_option("en")
        expect(table.dialog.locator(".translated")).to_be_hidden()
        table.press("Close")
        table.win_by_hints()
        expect(table.dialog).to_contain_text("You won")
        expect(table.dialog).to_contain_text("Won with 14 hints")
        table.press("Review")
        expect(table.page.locator("#review")).to_have_attribute("aria-busy", "false")
        table.page.locator("#review-at").press("End")
        expect(table.page.locator("#review-verdict")).to_contain_text("Nothing to mend.")
        table.press("Done")
        table.practise(theme="gaps")
        expect(table.page.locator("#deal")).to_have_text("Puzzle 1")
        table.new_game()
        table.press("Menu")
        table.act("help").dialog.get_by_role("link", name="Guide").click()
        expect(table.page.locator("body.ready h1")).to_have_text("Can every game be won?")


def test_an_upgrade_comes_whole_or_not_at_all_and_leaves_an_old_tab_working(visit, own_host):
    first = own_host.release
    old = kept(visit(link(deal=617), url=own_host.url, service_workers="allow"), first)
    old.page.keyboard.press("Escape")  # A page that has not been touched would be reloaded.
    second, own_host.cut = own_host.publish(Hosting(WASP)), "engine.wasm"
    assert second != first
    table = old.another_tab()
    wait_for(
        lambda: (
            any(second in path and path.endswith(".wasm") for path in own_host.asked) or table.page.wait_for_timeout(50)
        ),
        60,
    )
    table.open()
    assert (releases_used(kept(table, first)), releases_cached(table)) == ({first}, [first])

    own_host.cut = None
    table.open().page.wait_for_selector(f'script[src*="{second}"]', state="attached")  # with no second visit
    table.page.wait_for_selector("body.ready")
    assert releases_used(table) == {second}

    # The host has only the second release by now, and this tab has yet to start its worker.
    move = hint_moves(Game.from_deal(617).view)[0]
    old.press("Hint")
    expect(old.page.locator("#table")).to_have_attribute("data-hint", str(move))
    old.tap(move)
    table.shows(617, [move])
    assert releases_used(old) == {first}
    old.page.close()
    wait_for(lambda: releases_cached(table.open()) == [second], 60)


def test_the_api_and_other_sites_on_the_host_are_left_alone(visit, own_host):
    table = kept(visit(url=own_host.url, service_workers="allow"), own_host.release).open()
    table.page.evaluate("caches.open('a neighbour').then(() => {})")
    for path in (f"{PATH}api/index.html", f"{PATH}other/index.html", "index.html"):
        (own_host.folder / path).parent.mkdir(exist_ok=True)
        (own_host.folder / path).write_text("<p>theirs")
        tab = table.page.context.new_page()
        reply = tab.goto(f"http://127.0.0.1:{own_host.port}/{path}")
        assert (reply.from_service_worker, reply.text()) == (False, "<p>theirs")
        tab.close()
    assert "neighbour" in cached(table.open())


def miscalculating(route):
    """Serves an engine whose SIMD subtracts where it should add."""
    add, subtract = b"\xfd\xe4\x01", b"\xfd\xe5\x01"
    assert add in ENGINE_WASM.read_bytes()
    route.fulfill(body=ENGINE_WASM.read_bytes().replace(add, subtract))


@pytest.mark.parametrize(
    ("breakage", "message"),
    [
        (
            lambda page: page.add_init_script("delete window.WebAssembly; window.Worker = undefined"),
            "WebAssembly is switched off",
        ),
        (
            lambda page: page.context.route("**/engine.wasm", lambda route: route.fulfill(body="junk")),
            "could not be started",
        ),
        (lambda page: page.context.route("**/worker.js", lambda route: route.abort()), "could not be started"),
        (lambda page: page.context.route("**/engine.wasm", miscalculating), "This browser miscalculates"),
    ],
    ids=["switched off", "damaged", "no worker", "miscalculates"],
)
def test_without_the_engine_cards_move_and_the_page_says_what_is_missing(visit, breakage, message):
    table = visit(link(deal=617), before=breakage)
    table.press("Hint")
    expect(table.page.get_by_role("alert")).to_contain_text(message)
    table.tap("4D-2")
    table.shows(617, ["4D-2"])


def test_the_warning_leaves_once_the_engine_has_started_after_all(visit):
    table = visit(link(deal=617), before=lambda page: page.context.route("**/worker.js", lambda route: route.abort()))
    table.press("Hint")
    expect(table.page.get_by_role("alert")).to_contain_text("Check the connection.")
    table.page.context.unroute("**/worker.js")
    table.press("Hint")
    table.page.wait_for_selector("[data-hint]")
    expect(table.page.get_by_role("alert")).to_have_count(0)


def test_a_search_that_is_no_longer_wanted_is_cancelled(visit):
    def endless_once(page):
        page.context.route(
            "**/worker.js",
            lambda route: route.fulfill(content_type="text/javascript", body="onmessage = () => { for (;;); }"),
            times=1,
        )

    table = visit(link(deal=617), before=endless_once)
    table.press("Hint")
    expect(table.note).to_have_text("Thinking…")
    table.tap("4D-2")
    table.press("Hint")
    expect(table.page.locator("#table")).to_have_attribute(
        "data-hint", str(hint_moves(Game.from_deal(617).play("4D-2").view)[0])
    )


def test_install_is_offered_where_the_browser_can(visit):
    table = visit()
    table.press("Menu")
    expect(table.page.locator("#install")).to_be_hidden()
    table.page.evaluate(
        "dispatchEvent(Object.assign(new Event('beforeinstallprompt'), {prompt: () => (window.asked = true)}))"
    )
    table.press("Install")
    assert table.page.evaluate("asked")


def test_an_iphone_is_told_once_of_erasing_and_gets_the_steps(visit):
    table = visit(link(deal=617), PHONE, user_agent=IPHONE, **TOUCH)
    alert = table.page.get_by_role("alert")
    table.tap("deal")
    expect(alert).to_have_count(0)
    table.new_game()
    expect(alert).to_contain_text("Safari erases")
    alert.get_by_role("button", name="Keep my games").click()
    expect(table.dialog.get_by_role("listitem")).to_have_count(3)
    table.reload()
    table.tap("deal")
    table.new_game()
    expect(alert).to_have_count(0)


def test_a_hosted_site_shares_a_plain_link_and_a_local_server_says_that_it_is_local(visit, host):
    table = visit(link(variant="wasp", deal=617))
    assert table.shared() == f"Wasp deal 617\n{host.url}?variant=wasp&deal=617"
    with Server() as local:
        table = visit(link(variant="wasp", deal=617), url=local.url.replace("127.0.0.1", "localhost"))
        assert table.page.url == local.url
        assert table.shared().endswith("only where Scorpion is running.\nscorpion play --variant wasp --deal 617")
    with Server("--public-url", "https://example.org/cards") as proxied:
        table = visit(link(deal=617, moves=["deal"]), url=f"{proxied.url}cards/")
        assert (
            table.shared("Include my moves")
            == "Scorpion deal 617\nhttps://example.org/cards/?variant=scorpion&deal=617&moves=deal"
        )
