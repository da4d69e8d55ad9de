"""How the engine is run: its cache, its memory, its threads, and that it remembers nothing."""

import json
import os
import random
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.chance import badly_played
from scorpion import Game, Position, ScorpionError, catalogue, engine
from scorpion.engine import runners
from scorpion.engine.limits import MAX_NODES
from scorpion.engine.runners.wasm import WasmRunner
from scorpion.engine.wire import protocol
from scorpion.engine.wire.codec import encode
from scorpion.engine.wire.packing import pack_game, pack_moves, pack_position
from scorpion.rules import VARIANTS
from tests.processes import scorpion, start
from tools import known_answer
from tools.generate import generated_files

HARD_DEAL = 515  # It takes over 100,000 nodes.


def test_the_generated_files_are_not_stale():
    assert {path: path.read_text() for path in generated_files()} == generated_files(), "run make generate"


def test_the_pages_known_answer_is_not_stale():
    assert known_answer.PATH.read_text() == known_answer.known_answer(), "run make wasm"


def requests_about(game, dice):
    index, position = dice.randrange(len(game.moves)), dice.choice(game.positions)
    known = dict.fromkeys(game.positions[0].view.unseen[:: dice.choice([1, 2, 99])][1:], 0)
    for shorter in (game.undo(len(game.moves) - min(index, 4)), game.undo(len(game.moves) - min(index, 5))):
        tree, kept = pack_game(shorter, known)
        yield protocol.Review(20_000, 0, tree, len(kept) - 1, 0, True)
    yield from (
        protocol.Explain(20_000, 0, pack_game(game, known)[0], each) for each in range(max(0, index - 1), index + 1)
    )
    yield protocol.Rescue(20_000, pack_position(game.positions[0]), pack_moves(game.moves))
    for thumb in (None, protocol.Thumb()):
        yield protocol.Hint(pack_position(position, position.view.unseen), None, thumb, True, True)
    yield protocol.Hint(pack_position(game.position), None, None, True, True)
    yield protocol.Solve(protocol.Search(5000, True, True, True), [pack_position(position)])
    yield protocol.FindLock(pack_position(game.position))
    yield protocol.Explain(20_000, 0, pack_game(game)[0], index)
    yield protocol.FindCause(pack_position(position))
    yield protocol.Grade(2, [pack_position(position)])


def in_a_fresh_engine(words):
    return WasmRunner(protocol.PAGE_NODES).answer(words)


@pytest.mark.usefixtures("each_runner")
@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(6))
def test_an_answer_does_not_depend_on_what_was_asked_before(seed):
    dice, deal = random.Random(seed), catalogue.deals("scorpion")[seed]
    games = [badly_played(deal, variant) for variant in VARIANTS.values()]
    requests = [encode(request) for game in games for request in requests_about(game, dice)]
    fresh = [in_a_fresh_engine(words)[1:] for words in requests]
    for order in (range(len(requests)), dice.sample(range(len(requests)), len(requests))):
        assert [runners.exchange(requests[i])[1:] for i in order] == [fresh[i] for i in order]


def test_a_review_of_scorpion_leaves_no_trace_on_the_same_deal_of_scorpion_ii():
    chances = [
        engine.review(Game.from_deal(1, name).play("7D-1")).steps[0].chance for name in ("scorpion", "scorpion2")
    ]
    assert chances[1] == pytest.approx(0.75, abs=0.01)


def test_threads_get_the_same_answers():
    views = [Position.deal(deal).view for deal in range(1, 9)]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(engine.hint, views)) == list(map(engine.hint, views))


def test_the_largest_budget_is_accepted():
    assert engine.solve(Position.deal(617), MAX_NODES) == engine.solve(Position.deal(617))
    assert engine.rescue(Game.from_deal(617), MAX_NODES).verdict == "won"


@pytest.mark.native
def test_the_native_runner_accepts_a_budget_beyond_the_machines_memory():
    with runners.choosing(native=True):
        assert engine.solve(Position.deal(617), MAX_NODES).verdict == "won"


def test_only_a_search_that_outgrows_the_memory_says_to_use_the_native_runner(monkeypatch):
    monkeypatch.setattr(WasmRunner, "MOST_NODES", 50_000)

    def solved(deal, nodes):
        with ThreadPoolExecutor(1) as fresh_thread:
            return fresh_thread.submit(engine.solve, Position.deal(deal), nodes).result()

    assert (solved(617, MAX_NODES).verdict, solved(HARD_DEAL, 50_000).verdict) == ("won", "unknown")
    with pytest.raises(ScorpionError, match=r"outgrew the engine's memory at 50,000 nodes.*\[native\]"):
        solved(HARD_DEAL, MAX_NODES)


@pytest.mark.exhaustive
def test_the_longest_known_search_fits_in_the_modules_memory():
    start = Position.deal(4673, "wasp")
    found = engine.solve(start, MAX_NODES, prune=False)
    assert (found.verdict, found.nodes) == ("won", 24_954_180)
    assert Game.from_position(start).play_all(found.moves).status == "won"


def test_a_list_that_is_too_long_never_reaches_the_kernels():
    with pytest.raises(ValueError, match="which takes 250"):
        encode(protocol.Grade(1, [pack_position(Position.deal(1))] * 251))


@pytest.mark.parametrize("native", ["0", pytest.param("1", marks=pytest.mark.native)])
@pytest.mark.parametrize(
    "search",
    [
        "list(engine.solve_many([Position.deal(3489, 'wasp')] * 250, 30_000_000, prune=False))",
        "engine.hint(Position.deal(617, 'wasp').view, Method(300, 4, 10**9, 10**12, 0.5))",
    ],
    ids=["solve", "hint"],
)
def test_ctrl_c_ends_a_long_search_and_the_engine_still_answers(native, search):
    code = f"""if True:
        from scorpion.engine.wire.protocol import Method
        from scorpion import Position, engine
        engine.warm_solver()
        try:
            print("searching", flush=True)
            {search}
        except KeyboardInterrupt:
            print(engine.solve(Position.deal(617)).verdict)"""
    with start("-c", code, command=[sys.executable], env=os.environ | {"SCORPION_NATIVE": native}) as process:
        try:
            assert process.stdout.readline() == "searching\n"
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=60) == ("won\n", "")  # Left alone, it would take most of an hour.
        finally:
            process.kill()


@pytest.mark.parametrize("can_write", [True, False])
@pytest.mark.exhaustive
def test_the_machine_code_is_cached_where_it_can_be(tmp_path, can_write):
    cache = tmp_path / "cache"
    cache.mkdir() if can_write else cache.touch()  # Permissions do not stop root, but a file holds no folder.
    done = scorpion("solve", 617, "--json", env=os.environ | {"XDG_CACHE_HOME": str(cache)})
    assert (json.loads(done.stdout)["verdict"], done.stderr) == ("won", "")
    assert any(path.is_file() for path in cache.glob("wasmtime/**/*")) == can_write


@pytest.mark.exhaustive
def test_the_engine_works_under_a_limit_on_addresses():
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (3 * 10**9, 3 * 10**9))

    assert "won in" in scorpion("solve", 617, preexec_fn=limit).stdout


@pytest.mark.exhaustive
def test_the_engine_works_where_its_cache_cannot_be_written_whole(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    empty_cache = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
    for options in ({"preexec_fn": limit}, {}):
        assert "won in" in scorpion("solve", 617, env=empty_cache, **options).stdout


def test_a_budget_may_be_written_as_a_float():
    with ThreadPoolExecutor(1) as fresh_thread:
        assert fresh_thread.submit(engine.solve, Position.deal(617), 1e6).result().verdict == "won"


def test_a_daemon_thread_in_mid_search_does_not_spoil_the_exit():
    code = """if True:
        import threading, time
        from scorpion import Position, engine
        engine.warm_solver()
        search = lambda: engine.solve(Position.deal(3489, "wasp"), 30_000_000, prune=False)
        threading.Thread(target=search, daemon=True).start()
        time.sleep(0.3)"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_default_runner_loads_neither_numba_nor_numpy():
    code = """if True:
        import sys
        from scorpion import Position, cli, engine
        from scorpion.catalogue.grading import grade
        engine.hint(Position.deal(1).view), grade([Position.deal(1)])
        print(sorted({"numba", "numpy"} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"


@pytest.mark.native
def test_a_native_survey_gives_the_same_results_in_its_workers():
    arguments = ("survey", "--deals", "1-9000", "--jobs", 2, "--json")
    assert scorpion(*arguments, "--native").stdout == scorpion(*arguments).stdout != ""
