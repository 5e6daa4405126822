"""The `connect4` command, which runs the compiled program inside this Python."""

import os
import signal
import sys

from ._engine import run_command


def main() -> int:
    # Python's handler would only set a flag that the compiled program never reads.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A Kaggle submission then finds the packages of the environment that has this command.
    os.environ.setdefault("CONNECT4_PYTHON", sys.executable)
    return run_command(sys.argv)
