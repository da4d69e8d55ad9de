import json
import os
import re
import signal
import subprocess
import sys

import pytest
import typer
from typer.testing import CliRunner

from scorpion import Game, Knowledge, Position, __version__, catalogue, engine
from scorpion.cli import app
from scorpion.engine.words.coaching import lock_text
from tests.processes import scorpion, start
from tests.support import ONE_FROM_A_WIN, TESTS, spoilt_game

DEAL = Position.deal(1)


def answers(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_deal():
    assert answers(scorpion("deal", "#1", "--json"))[0]["position"] == str(DEAL.view)
    assert (
        answers(scorpion("--variant", "WASP", "deal", 1, "--reveal", "--json"))[0].items()
        >= {"position": str(DEAL), "variant": "wasp"}.items()
    )


def test_deal_pipes_into_solve_and_hint():
    shown = scorpion("deal", 617, 1, "--reveal").stdout
    won, lost = answers(scorpion("solve", "--file", "-", "--json", stdin=shown))
    assert Game.from_deal(617).play_all(won["moves"]).status == "won"
    assert (lost["verdict"], lost["moves"]) == ("lost", [])
    blind, by_number = answers(scorpion("hint", "--file", "-", "--json", stdin=scorpion("deal", 617).stdout + "617"))
    assert blind == by_number
    assert blind["moves"]


def test_a_batch_answers_its_good_lines():
    done = scorpion("solve", "--file", "-", "--json", stdin=f"1\n\n{DEAL.view}\n617\n")
    first, bad, last = answers(done)
    assert (done.returncode, first["verdict"], last["verdict"]) == (2, "lost", "won")
    assert bad["error"].startswith("line 3: this needs every card, and 15 are still ??")
    assert done.stderr == f"scorpion: {bad['error']}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve"], "give a deal number"),
        (["deal", "0"], "deal numbers run from 1"),
        (["deal", "1", "--variant", "spider"], "'spider' is not a variant"),
        (["solve", "--file", "absent.txt"], "absent.txt: No such file"),
        (["solve", "?deal=1&moves=deal,deal"], "move 2 (deal) is illegal: The reserve has already been dealt"),
        (["play", "--deal", "1", "--daily"], "either --deal or --daily"),
        (["serve", "--public-url", 'http://x/"><script>'], "is not a public address"),
        (["survey", "--deals", "9-1"], "runs backwards"),
        (["survey", "--deals", "1-9", "--player", "nobody"], "'nobody' is not a player"),
        (["survey", "--deals", "1-9", "--out", "x.doc"], "must end in .csv or .jsonl"),
    ],
)
def test_bad_input_exits_2_with_one_message(arguments, message):
    done = scorpion(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_a_conversation_over_a_pipe_and_ctrl_c_in_a_long_solve():
    with start("solve", "--variant", "wasp", "--file", "-", "--json", "--nodes", 40_000_000) as process:
        for line, key in [(Position.deal(617), "verdict"), ("rubbish", "error")]:
            print(line, file=process.stdin, flush=True)
            assert key in json.loads(process.stdout.readline())
        print("21839\n" * 50, file=process.stdin, flush=True)
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.3)
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    assert (process.returncode, out) == (130, "")
    assert "Traceback" not in errors


def test_ctrl_c_while_the_libraries_load_is_quiet(tmp_path):
    (tmp_path / "typer.py").write_text("print('loading', flush=True); input()")
    with start("--version", env=os.environ | {"PYTHONPATH": str(tmp_path)}) as process:
        assert process.stdout.readline() == "loading\n"
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read()) == (130, "")


def test_version_help_and_completion():
    assert scorpion("--version").stdout == f"scorpion {__version__}\n"
    assert "--install-completion" in scorpion("--help", env={"TERM": "dumb", "COLUMNS": "120"}).stdout
    completing = {"_SCORPION_COMPLETE": "complete_bash", "COMP_WORDS": "scorpion solve --variant w", "COMP_CWORD": "3"}
    assert scorpion(env=completing).stdout.split() == ["wasp", "wasp2"]


def test_starting_and_the_rules_load_no_more_than_they_need():
    code = """if True:
        import sys
        before = set(sys.modules)
        import scorpion.rules
        print(sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names))
        import scorpion.cli, scorpion.web.app
        print("numba" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["['scorpion']", "False"]


def test_bench_counts_repeat_and_pruning_saves_nodes():
    first, second = (answers(scorpion("bench", "--deals", "1-12", "--games", 1, "--json"))[0] for _ in range(2))
    assert first["solver"]["nodes"] == second["solver"]["nodes"] < first["baseline"]["nodes"]
    assert first["hint"]["hints"] == second["hint"]["hints"] > 0


@pytest.mark.parametrize("name", ["reserve-label.txt", "row-by-row.txt", "solvitaire.json", "talon-first.txt"])
def test_deal_617_as_people_and_programs_write_it(name):
    done = scorpion("deal", "--reveal", "--json", "-f", TESTS / f"cases/files/617-{name}")
    assert ([each["position"] for each in answers(done)], done.stderr) == ([str(Position.deal(617))], "")


def test_files_that_name_their_variant():
    def solved(name, *options):
        done = scorpion("solve", "--json", "-f", TESTS / f"cases/files/{name}.txt", *options)
        return [(each["variant"], each["deal"], each["verdict"]) for each in answers(done)], done.stderr

    assert solved("wasp-deal-1-as-printed") == ([("wasp", None, "won")], "")
    assert solved("wasp-deal-1-as-printed", "--variant", "scorpion") == ([("scorpion", None, "lost")], "")
    assert [row[:2] for row in solved("three-numbers-with-words")[0]] == [
        ("wasp", "5"),
        ("wasp", "617"),
        ("scorpion", "7"),
    ]
    assert [row[1] for row in solved("three-numbers-one-from-pysolfc")[0]] == ["5", "617", "33"]
    assert "could be one deal or several" in scorpion("deal", "101 102 103").stderr


def test_an_endless_line_is_refused_without_waiting_for_its_end():
    with start("deal", "--file", "-") as process:
        process.stdin.write("AS " * 3_400_001)
        process.stdin.flush()
        assert process.wait(60) == 2
        assert "line 1: the text is longer than" in process.stderr.read()


def test_the_hint_remembers_only_when_told_to():
    position = Position.deal(617)
    texts = [str(position), str(Knowledge.remembering(position, position.reserve))]
    forgetting, remembering = (answers(scorpion("hint", "--json", *texts, *flag)) for flag in ([], ["--remember"]))
    assert [each["chance"] for each in forgetting] == [round(engine.chance(position.view), 4)] * 2
    assert (remembering[0]["outlook"], remembering[0]["chance"]) == ("wins", 1)
    assert remembering[1]["chance"] == round(engine.chance(Knowledge.parse(texts[1])), 4)


def test_review_and_why_a_deal_is_lost():
    game, losing = spoilt_game()
    moves = ",".join(map(str, game.moves))
    [found] = answers(scorpion("review", game.deal, "--moves", moves, "--json"))
    assert (found["losing_move"], [step["move"] for step in found["steps"]]) == (losing, moves.split(","))
    assert f"Move {losing} lost the game" in scorpion("review", f"?deal={game.deal}&moves={moves}").stdout
    assert f"Why: {lock_text(engine.lock_of(DEAL), DEAL.variant)}\n" in scorpion("solve", 1).stdout


def test_own_cards_are_shown_hinted_and_at_last_solved():
    start, game = str(DEAL.view), Game.from_deal(1).play("deal")
    assert answers(scorpion("deal", start, "--moves", "deal:9C:2H:6H", "--json"))[0]["position"] == str(game.view)
    own, numbered = (scorpion("hint", text, "--moves", "deal:9c:2h:6h", "--json") for text in (start, 1))
    assert answers(own) == answers(numbered)
    assert answers(own)[0]["moves"] == [str(move) for move in engine.hint(game.view).moves]
    assert answers(scorpion("solve", str(DEAL).replace("<KD>", "??"), "--json"))[0]["verdict"] == "lost"


def test_an_argument_may_be_a_list():
    assert [each["deal"] for each in answers(scorpion("deal", "5, 617", "--json"))] == ["5", "617"]


def test_a_review_ends_with_its_report_card():
    game, _ = spoilt_game("scorpion")
    [found], card = (
        answers(scorpion("review", game.deal, "--moves", ",".join(map(str, game.moves)), "--json")),
        engine.report_card(game),
    )
    assert found["accuracy"] == pytest.approx(card.accuracy, abs=1e-4)
    assert found["decisions"] == [{"move": each.move, "right": each.right} for each in card.decisions]


def test_a_review_of_one_move_gives_no_accuracy():
    assert answers(scorpion("review", 617, "--moves", "4D-2", "--json"))[0]["accuracy"] is None
    assert "Too few choices for an accuracy." in scorpion("review", 617, "--moves", "4D-2").stdout


@pytest.mark.parametrize("command", ["", *typer.main.get_command(app).commands])
def test_help_shows_flags_as_flags_and_no_python_types(command):
    text = CliRunner().invoke(app, [*command.split(), "--help"], env={"COLUMNS": "200"}).output
    assert re.search(r"--help +-h +Show this message", text)
    assert re.findall(r"<bool>|list\[|\[\[|\.\.\.\]\.\.\.", text) == []


def test_a_deal_says_whether_it_is_fair():
    fair = catalogue.fair_deals("wasp")[0]
    other = next(deal for deal in catalogue.deals("wasp") if deal not in catalogue.fair_deals("wasp"))
    shown = answers(scorpion("deal", fair, other, "--variant", "wasp", "--json"))
    assert [each["fair"] for each in shown] == [True, False]


def test_one_move_is_not_plural():
    assert "won in 1 move (" in scorpion("solve", ONE_FROM_A_WIN).stdout
