import asyncio
import threading
from concurrent.futures import CancelledError, ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import schemathesis
from fastapi.testclient import TestClient
from hypothesis import given, settings
from schemathesis.specs.openapi import checks

from scorpion import Game, Position, ScorpionError, catalogue, engine
from scorpion.web import answers
from scorpion.web.app import create_app
from scorpion.web.pool import BusyError
from scorpion.web.settings import MAX_BODY_BYTES, MAX_MOVES, MAX_REVIEWED_MOVES, Settings
from tests.processes import wait_for
from tests.support import ONE_FROM_A_WIN, STUCK, games, spoilt_game


def posted(game):
    return {"variant": game.variant.name, "deal": str(game.deal), "moves": [str(move) for move in game.moves]}


@settings(max_examples=40)
@given(games())
def test_view_matches_the_library_and_names_no_hidden_card(client, game):
    reply = client.post("/api/view", json=posted(game))
    view = reply.json()
    assert (view["position"], view["status"], view["score"]) == (game.view.layout, game.status, game.score)
    assert view["legal"] == [str(move) for move in game.position.legal_moves()]
    assert not any(str(card) in reply.text for card in game.view.unseen)


def test_view_puts_the_build_first_and_leaves_out_pointless_moves(client):
    cards = client.post(
        "/api/view",
        json={"variant": "wasp", "position": "- / KH QH JH TH 9H 8H 7H AH 5H 4H 3H 2H / 6H / - / - / - / - | -"},
    ).json()["cards"]
    assert cards["5H"] == {"to": [3, 1, 4, 5, 6, 7], "on": "6H", "takes": "4H"}
    assert cards["KH"] == {"to": [], "on": None, "takes": "QH"}


def test_view_of_endings(client):
    assert client.post("/api/view", json={"position": STUCK}).json()["status"] == "stuck"
    won = client.post("/api/view", json={"position": ONE_FROM_A_WIN, "moves": ["ah-1"]}).json()
    assert (won["status"], won["score"], won["finished"]) == ("won", 100, ["C", "D", "S", "H"])


def test_a_position_may_name_its_variant(client):
    assert client.post("/api/view", json={"position": f"Wasp: {STUCK}"}).json()["status"] == "playing"
    opened = client.post("/api/open", json={"text": f"Wasp: {STUCK}"}).json()
    assert (opened["variant"], opened["position"]) == ("wasp", STUCK)


def test_hint_takes_a_view_or_a_game(client):
    by_view = client.post("/api/hint", json={"position": str(Position.deal(617).view)}).json()
    assert by_view == client.post("/api/hint", json={"deal": "617"}).json()
    assert by_view["moves"]
    knowing = client.post(
        "/api/hint", json={"deal": "617", "known": list(map(str, Position.deal(617).view.unseen))}
    ).json()
    assert (knowing["outlook"], knowing["chance"] > by_view["chance"] > 0) == ("wins", True)


def test_rescue_and_review(client):
    game, losing = spoilt_game()
    assert client.post("/api/rescue", json=posted(game)).json() == {
        "verdict": "lost",
        "moves": [],
        "last_winnable": losing - 1,
        "certain": True,
    }
    review = client.post(
        "/api/review", json=posted(game) | {"known": list(map(str, game.positions[0].view.unseen))}
    ).json()
    assert (review["losing_move"], review["blame"]) == (losing, "mistake")
    assert [step["judgement"] for step in review["steps"]] == [None] * (losing - 1) + ["blunder", None, None]
    assert Game.from_deal(617).play_all(client.post("/api/rescue", json={"deal": 617}).json()["moves"]).status == "won"
    assert client.post("/api/rescue", json={"deal": "1"}).json()["last_winnable"] is None


def test_a_game_with_no_moves_has_no_accuracy(client):
    assert client.post("/api/review", json={"deal": "617"}).json()["accuracy"] is None


def test_new_and_daily(client):
    assert int(client.get("/api/new?variant=WASP&grade=Hard").json()["deal"]) in catalogue.deals("wasp", "hard")
    first, second = (client.get(f"/api/new?variant=scorpion&seed=x&index={i}").json() for i in (0, 1))
    assert first["deal"] != second["deal"] == first["following"][0]["deal"]
    daily = client.get("/api/daily/2027-01-31?variant=wasp").json()
    number = catalogue.daily_deal(catalogue.parse_day("2027-01-31"), "wasp")
    assert daily == {"deal": str(number), "grade": catalogue.grade_of(number, "wasp").value}


@pytest.mark.parametrize(
    ("route", "body", "detail"),
    [
        ("view", {}, "exactly one of deal and position"),
        ("view", {"deal": "1", "position": STUCK}, "exactly one of deal and position"),
        ("view", {"variant": "scorpion", "position": f"Wasp: {STUCK}"}, "it is Wasp, but the variant given is"),
        ("view", {"deal": 1.5}, "deal: "),
        ("view", {"deal": "1", "variant": "yukon"}, "'yukon' is not a variant"),
        ("view", {"deal": "1", "moves": ["7D-1", "9D-6"]}, "move 2 (9D-6) is illegal: The 10 of diamonds is covered."),
        ("view", {"deal": "1", "moves": [5]}, "moves 0: "),
        ("view", {"deal": "1", "moves": ["deal"] * (MAX_MOVES + 1)}, "at most 5000"),
        ("review", {"deal": "1", "moves": ["deal"] * (MAX_REVIEWED_MOVES + 1)}, "at most 1000"),
        ("review", {"deal": "?deal=1&moves=" + "deal+" * MAX_REVIEWED_MOVES, "moves": ["deal"]}, "at most 1000"),
        ("view", [], "must be a JSON object"),
        ("open", {"text": "?deal=1&moves=" + "deal," * (MAX_MOVES + 1)}, "at most 5000"),
        ("rescue", {"position": str(Position.deal(1).view)}, "this needs every card"),
        ("hint", {"position": str(Position.deal(1).view), "known": ["KH"]}, "does not say where it lies"),
        ("hint", {"deal": "1", "known": ["1X"]}, "is not a card"),
        ("daily/2027-02-30", None, "is not a date"),
        ("daily/2025-12-31", None, "begin on 2026-01-01"),
        ("new?varient=wasp", None, "'varient' is not a parameter"),
        ("daily/2027-01-31?varient=wasp", None, "'varient' is not a parameter"),
        ("view?variant=wasp", {"deal": "1"}, "'variant' is not a parameter"),
        ("open", {"txet": "1"}, "'txet' is not a key"),
        ("view", {"deal": "?deal=1&varient=wasp"}, "'varient' looks mistyped"),
        ("new?grade=brutal", None, "grade: "),
        ("new?index=3", None, "index needs a seed"),
    ],
)
def test_bad_input_names_its_cause(client, route, body, detail):
    reply = client.request("GET" if body is None else "POST", f"/api/{route}", json=body)
    assert reply.status_code == 422
    assert detail in reply.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [
        b'{"deal": "1',
        b"\xff\xfe\x00",
        b"[" * 50_000,
        b'{"deal": "\\ud800"}',
        b'{"\\ud800": 1}',
        b'{"deal": ' + b"9" * 9000 + b"}",
    ],
    ids=range(6),
)
def test_broken_bodies_are_refused(client, body):
    reply = client.post("/api/view", content=body, headers={"Content-Type": "application/json"})
    assert reply.status_code in (400, 422)
    assert isinstance(reply.json()["detail"], str)


def test_large_bodies_are_refused_with_or_without_a_length(client):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert client.post("/api/view", content=body).status_code == 413
    assert client.post("/api/view", content=iter([body])).status_code == 413


def test_the_longest_game_fits_the_body_limit(client):
    moves = ["KH-3", "KH-1"] * (MAX_MOVES // 2)
    assert client.post("/api/view", json={"position": ONE_FROM_A_WIN, "moves": moves}).json()["status"] == "playing"


def test_a_full_pool_says_503_while_moves_go_on(monkeypatch):
    app, gate, real = create_app(Settings()), threading.Event(), answers.hint
    monkeypatch.setattr(answers, "hint", lambda view: gate.wait(200) and real(view))
    client, replies = TestClient(app), []
    asks = [
        threading.Thread(target=lambda: replies.append(client.post("/api/hint", json={"position": STUCK})))
        for _ in range(app.state.pools.searches.capacity + 1)
    ]
    for ask in asks:
        ask.start()
    refused = wait_for(lambda: replies)[0]
    moved = client.post("/api/view", json={"deal": "1"})
    gate.set()
    for ask in asks:
        ask.join()
    assert (refused.status_code, refused.headers["Retry-After"], moved.status_code) == (503, "1", 200)
    assert [reply.status_code for reply in replies[1:]] == [200] * app.state.pools.searches.capacity
    assert client.post("/api/hint", json={"position": STUCK}).status_code == 200


@pytest.mark.parametrize(("route", "work"), [("view", "view"), ("hint", "knowledge_for_hint"), ("review", "review")])
def test_a_long_game_holds_up_neither_health_nor_a_short_game(monkeypatch, route, work):
    started, gate, real = threading.Event(), threading.Event(), getattr(answers, work)

    def held(game, *rest):
        if game.moves:
            started.set()
            assert gate.wait(60)
        return real(game, *rest)

    monkeypatch.setattr(answers, work, held)
    long_game = {"position": ONE_FROM_A_WIN, "moves": ["KH-3", "undo"] * 499 + ["KH-3"]}
    # Within `with`, all the requests share one event loop, as they do in a server.
    with TestClient(create_app(Settings())) as client, ThreadPoolExecutor() as other:
        slow = other.submit(client.post, f"/api/{route}", json=long_game)
        assert started.wait(60)
        quick = [client.post(f"/api/{each}", json={"position": STUCK}) for each in ("view", "hint")]
        quick.append(client.get("/api/health"))
        gate.set()
        assert [reply.status_code for reply in (*quick, slow.result())] == [200] * 4


def test_a_search_that_runs_out_of_time_is_refused_and_frees_its_thread(monkeypatch):
    stopped, app = threading.Event(), create_app(Settings())

    def endless():
        try:
            while True:
                engine.solve(Position.deal(21839, "wasp"), 500_000)
        finally:
            stopped.set()

    monkeypatch.setattr("scorpion.web.pool.MAX_SECONDS", 0)
    client = SimpleNamespace(receive=asyncio.Event().wait)
    with pytest.raises(ScorpionError, match="at most 0 s"):
        asyncio.run(app.state.pools.reviews.run(endless, client))
    assert stopped.wait(60)


def test_searches_whose_clients_hang_up_are_stopped_and_leave_the_pool_free():
    ends = []

    def endless(*_):
        try:
            while True:
                engine.solve(Position.deal(21839, "wasp"), 40_000_000)
        except CancelledError:
            ends.append("stopped")
            raise

    async def hang_up_on_all(pool):
        gone = asyncio.Event()
        client = SimpleNamespace(receive=gone.wait)
        asks = asyncio.gather(*(pool.run(endless, client) for _ in range(pool.capacity)), return_exceptions=True)
        await asyncio.sleep(0.3)
        gone.set()
        return await asks

    app = create_app(Settings())
    wait_for(lambda: app.state.pools.ready)
    assert {type(each) for each in asyncio.run(hang_up_on_all(app.state.pools.searches))} == {BusyError}
    wait_for(lambda: ends)
    assert TestClient(app).post("/api/hint", json={"position": STUCK}).status_code == 200


@pytest.mark.exhaustive
@schemathesis.openapi.from_dict(create_app(Settings()).openapi()).parametrize()
@settings(max_examples=60)
def test_the_routes_keep_to_their_description(case, server):
    wanted = [checks.status_code_conformance, checks.content_type_conformance, checks.response_schema_conformance]
    case.call_and_validate(
        base_url=server.url,
        checks=[schemathesis.checks.not_a_server_error, *wanted],
        timeout=240,
        proxies={"no_proxy": "127.0.0.1"},
    )


@pytest.mark.parametrize("route", ["view", "hint", "rescue", "review", "open"])
def test_an_unknown_key_is_refused_by_name(client, route):
    body = {"text": "1"} if route == "open" else {"deal": "1"}
    reply = client.post(f"/api/{route}", json=body | {"varient": "wasp"})
    assert (reply.status_code, reply.json()["detail"]) == (422, "'varient' is not a key of this request")


@pytest.mark.parametrize("route", ["view", "hint"])
def test_own_cards_are_answered_as_their_deal_is(client, route):
    own = {"position": str(Position.deal(1).view), "moves": ["deal:9C:2H:6H"]}
    numbered = client.post(f"/api/{route}", json={"deal": "1", "moves": ["deal"]})
    assert client.post(f"/api/{route}", json=own).json() == numbered.json()
    assert client.post(f"/api/{route}", json=own | {"moves": ["deal"]}).json()["move"] == 1
