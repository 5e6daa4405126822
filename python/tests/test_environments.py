"""Plays random games in each environment, and reads every board of them."""

import random

import connect_four as c4
import numpy as np
import pytest

pytestmark = pytest.mark.peers

DRAWN_GAME = "547125662261271266215743771576315353334444"


def games(**rules):
    """Returns games as lists of boards. Either side wins some, and one on 7x6 is drawn."""
    all_games = [] if rules else [[c4.Board(DRAWN_GAME[:length]) for length in range(43)]]
    for seed in range(30):
        rng, boards = random.Random(seed), [c4.Board(**rules)]
        while not boards[-1].is_over:
            boards.append(boards[-1].play(rng.choice(boards[-1].legal_columns)))
        all_games.append(boards)
    assert {boards[-1].winner for boards in all_games} >= ({1, 2} if rules else {1, 2, None})
    return all_games


@pytest.mark.parametrize("size, connect", [((7, 6), 4), ((5, 8), 3)])
def test_kaggle(size, connect):
    from kaggle_environments import make

    environment = make("connectx", {"columns": size[0], "rows": size[1], "inarow": connect})
    for boards in games(size="{}x{}".format(*size), connect=connect):
        environment.reset()
        for board in boards[1:]:
            observation = environment.step([board.moves[-1]] * 2)[0].observation
            assert c4.Board.from_kaggle(observation, environment.configuration) == board
            assert observation.board == board.to_array().flatten().tolist()
            assert environment.done == board.is_over


def test_pettingzoo():
    from pettingzoo.classic import connect_four_v3

    environment = connect_four_v3.env()
    for boards in games():
        environment.reset()
        for board in boards[1:]:
            environment.step(board.moves[-1])
            observation, _, is_over, _, _ = environment.last()
            assert is_over == board.is_over
            assert c4.Board.from_array(observation["observation"]) == board
            # On a drawn board, nothing shows the second agent that it was second.
            for agent in environment.possible_agents[: 1 if board.checkers == 42 else 2]:
                assert c4.Board.from_pettingzoo(environment.observe(agent)) == board


def test_pgx():
    import jax
    import pgx

    environment = pgx.make("connect_four")
    step = jax.jit(environment.step)
    for seed, boards in enumerate(games()):
        state, observations = environment.init(jax.random.PRNGKey(seed)), []
        for board in boards[1:]:
            state = step(state, board.moves[-1])
            assert c4.Board.from_pgx(state) == board and state.terminated == board.is_over
            observations.append(state.observation)
        batch = jax.numpy.stack(observations).astype("bfloat16" if seed % 2 else "bool")
        assert np.array_equal(c4.to_array(batch), c4.to_array(boards[1:]))


@pytest.mark.parametrize(
    "parameters, rules",
    [
        ({}, {}),
        ({"columns": 5, "rows": 8, "x_in_row": 3}, {"size": "5x8", "connect": 3}),
    ],
)
def test_open_spiel(parameters, rules):
    import pyspiel

    game = pyspiel.load_game("connect_four", parameters)
    for boards in games(**rules):
        state = game.new_initial_state()
        for board in boards[1:]:
            state.apply_action(board.moves[-1])
            read = c4.Board.from_open_spiel(state)
            assert (read, read.moves, state.is_terminal()) == (board, board.moves, board.is_over)
            tensor = state.observation_tensor(board.to_move - 1)
            planes = np.reshape(tensor, game.observation_tensor_shape())
            assert c4.Board.from_array(planes, **rules) == board
