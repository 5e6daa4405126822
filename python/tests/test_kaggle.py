"""Tests `kaggle:FILE`. The tests marked `peers` compare it with kaggle-environments."""

import json
import re
from pathlib import Path

import connect_four as c4
import pytest

SUBMISSIONS = Path(__file__).parent / "submissions"
STYLES = ["prints", "one_argument", "keeps_state", "callable_object", "logs_arguments"]
# Each of these is the end of a file that begins `def agent(obs, config):`.
FAULTS = {
    "return 7": "agent returned 7, but columns run from 0 to 6",
    "return -1": "agent returned -1",
    "return True": "of type bool",
    "return '3'": "of type str",
    "import numpy; return numpy.int64(3)": "of type int64; Kaggle takes only an int",
    "return 0": "agent returned 0, which plays the full column 0",
    "return None": "agent returned None, which plays the full column 0",
    "return obs.colour": "its last callable, agent, raised AttributeError",
    "return 3\ndef helper(a, b, c): pass": "its last callable, helper, raised TypeError",
    "return 3\nprint(__file__)": "loading the file raised NameError",
    "return 3\nimport no_such_module": "No module named 'no_such_module', in ",
    "return (": "loading the file raised SyntaxError",
    "return 3\nagent = 3": "the file defines no function",
}
# This opponent fills the columns from the left.
OPPONENT = SUBMISSIONS / "prints.py"


@pytest.fixture
def play(connect4):
    def play(path, *options, games=6):
        players = [f"kaggle:{path}", f"kaggle:{OPPONENT}"]
        options = [f"--games={games}", "--seed=1", "--threads=1", "--save=games.pgn", *options]
        return json.loads(connect4("match", *players, *options, "--format=json").stdout)

    return play


@pytest.fixture
def write_agent(tmp_path):
    def write(body):
        (tmp_path / "agent.py").write_text(f"def agent(obs, config):\n    {body}\n")
        return tmp_path / "agent.py"

    return write


@pytest.mark.parametrize("style", [*STYLES, "keeps_state_in_module"])
def test_submissions_of_every_style_play_unchanged(play, style):
    assert play(SUBMISSIONS / f"{style}.py")["forfeited"] == []


@pytest.mark.parametrize("body", FAULTS)
def test_a_faulty_submission_forfeits_with_the_cause(play, write_agent, body):
    assert FAULTS[body] in play(write_agent(body))["forfeited"][0]["cause"]


def test_the_fields_follow_the_rules_and_the_time_limits(play, tmp_path):
    play(SUBMISSIONS / "logs_arguments.py", "--size=5x4", "--connect=3", "--time=90")
    observation, configuration = json.loads((tmp_path / "arguments.jsonl").open().readline())
    assert observation == {"board": [0] * 20, "mark": 1, "step": 0, "remainingOverageTime": 60}
    names = ["columns", "rows", "inarow", "actTimeout", "timeout"]
    assert [configuration[name] for name in names] == [5, 4, 3, 90, 90]


def test_a_slow_move_uses_overage_time_and_forfeits_when_none_is_left(play, write_agent, tmp_path):
    play(SUBMISSIONS / "logs_arguments.py", "--time=0", "--overage=600")
    requests = [json.loads(line)[0] for line in (tmp_path / "arguments.jsonl").open()]
    assert all((obs["remainingOverageTime"] == 600) == (obs["step"] < 2) for obs in requests)
    sleeper = write_agent("import time; time.sleep(600)")
    result = play(sleeper, "--time=0.1", "--overage=0.1", games=1)
    assert "used up the game's 0.1 s of overage time" in result["forfeited"][0]["cause"]


def test_a_file_plays_however_it_is_saved_and_whatever_is_beside_it(play, tmp_path):
    source = "# é\n" + (SUBMISSIONS / "one_argument.py").read_text()
    (tmp_path / "my 'agent'.py").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "json.py").write_text("raise SystemExit")
    assert play("my 'agent'.py")["forfeited"] == []


def test_prints_and_tracebacks_are_shown(connect4, write_agent):
    player = f"kaggle:{write_agent('print(obs.mark + 40); return 1 // 0')}"
    done = connect4("match", player, "1")
    assert (done.returncode, done.stdout) == (1, "")
    assert 'agent.py", line 2, in agent' in done.stderr and "never made a legal move" in done.stderr
    assert f"[{player}] 41\n" in connect4("match", player, "1", "--debug").stderr


def test_the_traceback_of_one_game_outlasts_the_prints_of_later_games(connect4, write_agent):
    body = "print(*range(20), 1 // (obs.mark - 1), sep='\\n'); return obs.board.index(0)"
    done = connect4("match", f"kaggle:{write_agent(body)}", "1", "--games=2", "--threads=1")
    assert done.returncode == 0 and "line 2, in agent" in done.stderr


def test_a_folder_beside_the_file_is_loaded_afresh(play, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "state.py").write_text("loads = []")
    source = "from lib import state\nassert not state.loads\nstate.loads.append(1)\n"
    (tmp_path / "main.py").write_text(source + OPPONENT.read_text())
    assert play("main.py")["forfeited"] == []


def saved_games(folder):
    """Returns the moves, the length of the opening and the result of each saved game."""
    for game in (folder / "games.pgn").read_text().split("[Event ")[1:]:
        tags = dict(re.findall(r'\[(\w+) "(.*)"\]', game))
        yield c4.Board("[Event " + game).moves, int(tags["RandomMoveCount"]), tags["Result"]


def play_on_kaggle(paths, opening, **configuration):
    """Plays a game in kaggle-environments, with the agents overruled during `opening`."""
    from kaggle_environments import make
    from kaggle_environments.agent import Agent

    environment, moves = make("connectx", configuration), []
    agents = [Agent(str(path), environment) for path in paths]
    while not environment.done:
        side = len(moves) % 2
        shared, own = environment.state[0].observation, environment.state[side].observation
        action, log = agents[side].act(type(own)(**{**shared, **own}))
        if len(moves) < len(opening) and not isinstance(action, Exception):
            action = opening[len(moves)]
        actions, logs = [None, None], [{}, {}]
        actions[side], logs[side] = action, log
        state = environment.step(actions, logs)[side]
        if state.reward is None:
            return moves, ["0-1", "1-0"][side]
        moves.append(state.action)
    return moves, {1: "1-0", 0: "1/2-1/2", -1: "0-1"}[environment.state[0].reward]


def assert_kaggle_plays_the_same_games(folder, path, **configuration):
    games = list(saved_games(folder))
    assert len(games) >= 4
    for index, (moves, opening_length, result) in enumerate(games):
        paths = [path, OPPONENT] if index % 2 == 0 else [OPPONENT, path]
        their_moves, their_result = play_on_kaggle(paths, moves[:opening_length], **configuration)
        if len(their_moves) < opening_length:
            # A crash during the opening is noticed here at the agent's first turn after it.
            assert len(moves) <= opening_length + 1 and their_result == result
        else:
            assert (their_moves, their_result) == (moves, result)


@pytest.mark.peers
@pytest.mark.parametrize("style", STYLES)
def test_kaggle_plays_the_same_games(play, tmp_path, monkeypatch, style):
    monkeypatch.chdir(tmp_path)
    play(SUBMISSIONS / f"{style}.py")
    assert_kaggle_plays_the_same_games(tmp_path, SUBMISSIONS / f"{style}.py")


@pytest.mark.peers
@pytest.mark.parametrize("body", FAULTS)
def test_kaggle_forfeits_the_same_games(play, write_agent, tmp_path, body):
    play(write_agent(body))
    assert_kaggle_plays_the_same_games(tmp_path, tmp_path / "agent.py")


@pytest.mark.peers
def test_kaggle_passes_the_same_arguments(play, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, log = SUBMISSIONS / "logs_arguments.py", tmp_path / "arguments.jsonl"
    play(path, "--size=8x7", "--connect=5")
    ours = log.read_text()
    log.unlink()
    assert_kaggle_plays_the_same_games(tmp_path, path, columns=8, rows=7, inarow=5)
    assert log.read_text() == ours


@pytest.mark.peers
def test_kaggle_allows_the_same_time(play, write_agent):
    """The agent takes 31 s a move, so its second move overruns the overage time."""
    path = write_agent("import time; time.sleep(31); return 3")
    cause = play(path, "--time=0", games=1)["forfeited"][0]["cause"]
    assert cause.startswith("during the opening") and "60 s of overage time" in cause
    assert play_on_kaggle([path, OPPONENT], [], actTimeout=0) == ([3, 0], "0-1")
