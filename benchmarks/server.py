"""The server on loopback: time for a view, and behaviour under load: `python benchmarks/server.py`."""

import asyncio
import json
import os
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from scorpion import Game, catalogue
from scorpion.engine import solve
from scorpion.web.settings import MAX_MOVES, MAX_REVIEWED_MOVES

PLAYERS, HINTERS, SECONDS = 50, 12, 30
LONG_SENDERS, LONG_SECONDS = 30, 10


@contextmanager
def serving(cache: str) -> Iterator[tuple[str, psutil.Process]]:
    """Starts a server that keeps its compiled code in `cache`, and gives its address once it is listening."""
    command = [sys.executable, "-m", "scorpion", "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=os.environ | {"XDG_CACHE_HOME": cache}
    ) as server:
        try:
            assert server.stdout is not None
            yield next(word for word in server.stdout.readline().split() if "://" in word), psutil.Process(server.pid)
        finally:
            server.terminate()


def long_game(length: int) -> dict[str, Any]:
    """A Wasp game that empties a column and then shuffles cards for as long as it takes."""
    game, dice = Game.from_deal(617, "wasp"), random.Random(1)
    for move in solve(game.position).moves:
        if all(game.view.face_up):
            game = game.play(move)
    while len(game.moves) < length:
        game = game.play(
            dice.choice([m for m in game.view.legal_moves() if not all(game.position.play(m).view.face_up)])
        )
    return {"variant": "wasp", "deal": "617", "moves": [str(move) for move in game.moves]}


async def timed_view(client: httpx.AsyncClient, game: dict[str, Any]) -> float:
    start = time.perf_counter()
    (await client.post("api/view", json=game)).raise_for_status()
    return 1000 * (time.perf_counter() - start)


async def under_load(url: str, game: dict[str, Any]) -> None:
    """Any view that fails ends the benchmark with its error."""
    times: list[float] = []
    hints: Counter[int] = Counter()
    clients = [httpx.AsyncClient(base_url=url, timeout=60, verify=False) for _ in range(PLAYERS + HINTERS)]
    start = time.perf_counter()

    async def play(client: httpx.AsyncClient, offset: float) -> None:
        for second in range(SECONDS):
            await asyncio.sleep(start + offset + second - time.perf_counter())
            times.append(await timed_view(client, game | {"moves": game["moves"][: 30 + second]}))

    async def ask_for_hints(client: httpx.AsyncClient) -> None:
        while time.perf_counter() < start + SECONDS:
            reply = await client.post("api/hint", json={"deal": str(random.choice(catalogue.deals("scorpion")))})
            hints[reply.status_code] += 1
            await asyncio.sleep(0.1 if reply.is_error else 0)

    await asyncio.gather(*(play(c, random.random()) for c in clients[:PLAYERS]), *map(ask_for_hints, clients[PLAYERS:]))
    print(f"under load: {len(times)} views, median {median(times):.1f} ms, 99th percentile", end=" ")
    print(f"{quantiles(times, n=100)[-1]:.1f} ms; hints by status {dict(hints)}")


async def beside_long_games(url: str, route: str, senders: int, game: dict[str, Any]) -> None:
    """How long ordinary requests take while other clients keep sending this game to one route."""
    statuses: Counter[int] = Counter()
    body, end = json.dumps(game), time.perf_counter() + LONG_SECONDS
    async with httpx.AsyncClient(base_url=url, timeout=600, headers={"Content-Type": "application/json"}) as client:

        async def send() -> None:
            while time.perf_counter() < end:
                reply = await client.post(f"api/{route}", content=body)
                statuses[reply.status_code] += 1
                await asyncio.sleep(1 if reply.is_error else 0)

        async def probe(path: str) -> str:
            times: list[float] = []
            while time.perf_counter() < end:
                await asyncio.sleep(0.2)
                start = time.perf_counter()
                await (client.get("api/health") if path == "health" else client.post(f"api/{path}", json={"deal": 617}))
                times.append(1000 * (time.perf_counter() - start))
            return f"{path} {median(times):.0f} ms (worst {max(times):.0f})"

        sending = asyncio.gather(*(send() for _ in range(senders)))
        medians = await asyncio.gather(*map(probe, ("health", "view", "hint")))
        await sending
    print(f"beside {senders} sending a {route} of {len(game['moves'])} moves {dict(statuses)}:", ", ".join(medians))


async def measure(url: str, server: psutil.Process) -> None:
    games = {length: long_game(length) for length in (200, 2000)}
    async with httpx.AsyncClient(base_url=url, timeout=60) as client:
        start, times = time.perf_counter(), []
        while (await client.get("api/health")).json()["engine"] != "ready":
            times.append(await timed_view(client, games[200]))
            await asyncio.sleep(0.2)
        print(f"loading the engine: {time.perf_counter() - start:.1f} s;", end=" ")
        print(f"views meanwhile: median {median(times):.0f} ms, worst {max(times):.0f} ms")
        for length, game in games.items():
            times = [await timed_view(client, game) for _ in range(200)]
            print(f"view of {length} moves: median {median(times):.2f} ms")
    await under_load(url, games[200])
    longest = long_game(MAX_MOVES)
    await beside_long_games(url, "view", LONG_SENDERS, longest)
    await beside_long_games(url, "review", 1, longest | {"moves": longest["moves"][:MAX_REVIEWED_MOVES]})
    print(f"server memory: {server.memory_info().rss / 1e6:.0f} MB")


if __name__ == "__main__":
    with TemporaryDirectory() as empty_cache, serving(empty_cache) as running:
        asyncio.run(measure(*running))
