"""A module beside the submissions, with state of its own."""

calls = 0


def open_columns(board, columns):
    return [column for column in range(columns) if board[column] == 0]
