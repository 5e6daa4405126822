import os

print("loading")


def agent(observation, configuration):
    print(3)
    os.write(1, b"4\n")
    return min(c for c in range(configuration.columns) if observation.board[c] == 0)


if __name__ == "__main__":
    raise SystemExit("Kaggle does not run this.")
