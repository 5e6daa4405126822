from dataclasses import dataclass

import numpy as np


def agent(obs, config):
    raise AssertionError("This is not the last callable.")


@dataclass
class Agent:
    preferred: int

    def __call__(self, obs, config):
        grid = np.asarray(obs.board).reshape(config.rows, config.columns)
        columns = np.flatnonzero(grid[0] == 0)
        return int(columns[np.abs(columns - self.preferred).argmin()])


player = Agent(preferred=2)
