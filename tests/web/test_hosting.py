import os
import re
import signal
import socket
from types import SimpleNamespace
from urllib.parse import urlencode

import pytest
from fastapi.testclient import TestClient

from scorpion import WASP, Position, ScorpionError
from scorpion.cli.play import _invite_phone
from scorpion.site.build import site_files
from scorpion.site.pages import Hosting
from scorpion.web import lan
from scorpion.web.app import create_app
from scorpion.web.server import listen
from scorpion.web.settings import Settings
from tests.processes import Server, scorpion, wait_for


def assets(client, route="/"):
    return re.findall(r'(?:href|src)="(static/[^"]+)"', client.get(route).text)


def test_everything_that_the_pages_name_is_served_under_a_strict_policy(client):
    icons = [icon["src"] for icon in client.get("/manifest.webmanifest").json()["icons"]]
    for path in {*assets(client), *assets(client, "/guide.html"), *icons}:
        reply = client.get(path)
        assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "public, max-age=31536000, immutable"), path
    home = client.get("/")
    assert home.headers["Cache-Control"] == "no-cache"
    assert "default-src 'none'" in home.headers["Content-Security-Policy"]
    assert "'unsafe" not in home.headers["Content-Security-Policy"]
    assert not re.search(r'(href|src)="(https?:)?/', home.text)


@pytest.mark.parametrize("suffix", [".html", "/main.js", ".css", ".wasm"])
def test_a_file_is_compressed_only_on_request_and_caches_are_told_so(client, suffix):
    files = site_files(Hosting(served=True))
    path = next(name for name in files if name.endswith(suffix))
    plain, packed = (client.get(path, headers={"Accept-Encoding": coding}) for coding in ("identity", "br, gzip"))
    assert (plain.headers.get("Content-Encoding"), packed.headers["Content-Encoding"]) == (None, "gzip")
    assert plain.content == packed.content == files[path]
    assert int(packed.headers["Content-Length"]) < int(plain.headers["Content-Length"])
    assert plain.headers["Vary"] == packed.headers["Vary"] == "Accept-Encoding"
    for header in ("Cache-Control", "Content-Type", "Content-Security-Policy"):
        assert plain.headers[header] == packed.headers[header]


def test_head_gives_the_headers_of_get(client):
    assert client.head("/").headers == client.get("/").headers


@pytest.mark.parametrize("prefix", ["", "/games/scorpion"], ids=["proxy strips it", "proxy keeps it"])
def test_a_path_prefix(prefix):
    client = TestClient(create_app(Settings.checked("https://example.org/games/scorpion", WASP)))
    assert 'content="https://example.org/games/scorpion/"' in client.get(f"{prefix}/").text
    assert client.get(f"{prefix}/{assets(client, f'{prefix}/')[0]}").status_code == 200
    assert client.post(f"{prefix}/api/view", json={"deal": "1"}).status_code == 200


def test_play_opens_the_browser_and_a_second_start_opens_the_running_game(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {tmp_path}/opened\n')
    browser.chmod(0o755)
    with Server("--deal", "#1,234", "--variant", "Wasp", verb="play", env={"BROWSER": str(browser)}) as server:
        wait_for((tmp_path / "opened").exists)
        assert scorpion("play", "--port", server.port, env=os.environ | {"BROWSER": str(browser)}).returncode == 0
        assert (tmp_path / "opened").read_text().split() == [f"{server.url}?variant=wasp&deal=1234", server.url]
        assert (
            server.http.get("?deal=5", headers={"Host": f"localhost:{server.port}"}).status_code == 200
        )  # as a proxy asks
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


@pytest.mark.exhaustive
def test_a_port_held_by_something_else():
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = scorpion("play", "--port", other.getsockname()[1])
    assert done.returncode == 2
    assert "is held by another program" in done.stderr


@pytest.mark.exhaustive
def test_several_workers_share_the_settings():
    with Server("--workers", 2, "--public-url", "https://example.org/s") as server:
        pages = {server.http.get("s/", headers={"Connection": "close"}).text for _ in range(20)}
    assert len(pages) == 1
    assert "https://example.org/s/" in pages.pop()


def test_a_phone_is_invited_by_name_first(monkeypatch, capsys):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in cards.items()}
    monkeypatch.setattr(lan.psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(lan.psutil, "net_if_stats", lambda: dict.fromkeys(cards, SimpleNamespace(isup=True)))
    monkeypatch.setattr(lan.socket, "gethostname", lambda: "dhcp-7.home")
    monkeypatch.setattr(lan.subprocess, "check_output", lambda command, **_: command[-1] == "LocalHostName" and "Den\n")
    monkeypatch.setattr(lan.sys, "platform", "darwin")
    _invite_phone(7752, "")
    printed = capsys.readouterr().out
    assert "http://den.local:7752/ or http://10.0.0.7:7752/" in printed
    assert printed.count("█") > 100


def test_on_windows_a_port_held_on_the_other_address_counts_as_held(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr("scorpion.web.server.sys.platform", "win32")
        monkeypatch.setattr("scorpion.web.server._is_scorpion", lambda *_: False)
        monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("Windows would have allowed this"))
        with pytest.raises(ScorpionError, match="held by another program"):
            listen("0.0.0.0", other.getsockname()[1])


def test_play_opens_a_link_to_a_players_own_cards():
    link = urlencode({"variant": "wasp", "position": Position.deal(1).view.layout, "moves": "deal:9C:2H:6H"})
    with Server("--deal", f"?{link}", verb="play") as server:
        assert f"/?{link} " in server.greeting
