def act(obs):
    board = obs.get("board")
    return min((c for c in range(7) if board[c] == 0), key=lambda c: (c * obs["step"]) % 5)
