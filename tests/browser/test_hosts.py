"""Hosts with ways of their own: no folder index, no added slash, a page for every missing file, and neighbours."""

import json

import pytest
from playwright.sync_api import expect

from scorpion import WASP
from scorpion.site.pages import Hosting
from tests.browser.hosts import PATH, Host
from tests.browser.table import link
from tests.browser.test_offline import cached, kept
from tests.processes import wait_for


@pytest.fixture
def odd_host(tmp_path):
    with Host(tmp_path / "www") as running:
        yield running


def test_an_offline_copy_that_a_neighbour_cleared_is_filled_again(visit, odd_host):
    table = kept(visit(url=odd_host.url, service_workers="allow"), odd_host.release)
    whole = sorted(cached(table)[odd_host.release])
    table.page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name) }")
    table.open()
    wait_for(lambda: sorted(cached(table).get(odd_host.release, [])) == whole, 60)
    odd_host.stop()
    table.open(link(deal=617)).shows(617)


def test_a_host_with_no_folder_index(visit, odd_host):
    odd_host.rewrite = lambda path: None if path.endswith("/") else path
    page = odd_host.url + "index.html"
    table = kept(visit(link(deal=617), url=page, service_workers="allow"), odd_host.release)
    assert table.shared().split()[-1] == page + "?variant=scorpion&deal=617"
    assert json.loads((odd_host.folder / PATH / "manifest.webmanifest").read_text())["start_url"] == "index.html"
    odd_host.stop()
    table.act("menu").act("help").dialog.get_by_role("link", name="Guide").click()
    table.page.get_by_role("link", name="Back to the table").click()
    table.shows(617)
    assert table.page.url == page


@pytest.mark.parametrize("ending", ["", "//"], ids=["no slash", "two slashes"])
def test_an_address_that_the_host_does_not_mend(visit, odd_host, ending):
    odd_host.rewrite = lambda path: f"/{PATH}" if path.strip("/") == PATH.strip("/") else path
    table = visit(link(deal=617), url=odd_host.url.rstrip("/") + ending)
    table.shows(617)
    assert table.page.url == odd_host.url


def test_two_slashes_at_the_root(visit, odd_host):
    odd_host.rewrite = lambda path: f"/{PATH}{path.lstrip('/')}"
    visit(link(deal=617), url=f"http://127.0.0.1:{odd_host.port}//").shows(617)


@pytest.mark.parametrize("fault", ["served as text", "missing"])
def test_scripts_that_do_not_load_are_reported_by_the_html(visit, odd_host, fault):
    table = visit(url=odd_host.url)
    expect(table.page.locator("#not-started")).to_have_count(0)
    if fault == "missing":
        odd_host.rewrite = lambda path: None if path.endswith("dealer.js") else path
    else:
        odd_host.script_type = "text/plain"
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")
    table.page.reload()
    expect(table.page.get_by_text("scripts have not loaded")).to_be_visible()


def test_a_page_in_place_of_a_missing_file_is_not_taken_for_deals_or_a_language(visit, odd_host):
    odd_host.rewrite = lambda path: f"/{PATH}" if path.endswith(("-daily.bin", "ja.json")) else path
    table = visit(link(deal=617), url=odd_host.url, locale="de")
    table.act("new", "today")
    expect(table.page.get_by_role("alert")).to_contain_text("ließ sich nicht laden")
    expect(table.page.locator("#deal")).to_contain_text("617")
    table.act("menu", "settings")
    table.page.locator("#settings-language").select_option("ja")
    expect(table.dialog.get_by_role("alert")).to_contain_text("ließ sich nicht laden")
    table.page.locator("#settings-language").select_option("fr")
    expect(table.page.locator("#language-problem")).to_be_empty()


def test_a_player_who_has_begun_gets_a_new_release_with_the_next_deal(visit, odd_host):
    table = kept(visit(link(deal=617), url=odd_host.url, service_workers="allow"), odd_host.release).open()
    table.tap("4D-2")
    second = odd_host.publish(Hosting(WASP))
    table.page.evaluate("navigator.serviceWorker.ready.then((each) => each.update()).then(() => {})")
    kept(table, second).tap("TC-2")
    script = table.page.locator(f'script[type="module"][src*="{second}"]')
    expect(script).to_have_count(0)
    table.press("New")
    table.page.keyboard.press("Enter")
    expect(script).to_have_count(1)
    expect(table.bar).to_contain_text("You gave up a game.")
