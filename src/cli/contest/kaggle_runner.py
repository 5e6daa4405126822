"""Calls a ConnectX submission as Kaggle does. `kaggle.rs` runs this with `python -c`.

Each line of input is a request in JSON, and gets one line in reply.
"""

from __future__ import annotations

import sys

# `python -c` searches the current folder first, where a file such as json.py would hide the
# standard library's.
sys.path[:] = [folder for folder in sys.path if folder]

import json
import os
import traceback
from collections.abc import Callable
from typing import Any, TextIO

MAX_CAUSE_CHARS = 300
NO_AGENT = "the file defines no function; a program that reads positions is given as a command"


class Fields(dict):  # type: ignore[type-arg]
    """A dictionary whose keys are also attributes."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.__dict__.update(self)

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = self.__dict__[name] = value


class Submission:
    def __init__(self, path: str) -> None:
        self.path = path
        self.folder = os.path.dirname(os.path.abspath(path))
        with open(path, "rb") as file:
            self.source = file.read()
        self.runner_modules = set(sys.modules)

    def load(self) -> Callable[..., object] | None:
        """Runs the file afresh, and returns its last callable."""
        self.forget_own_modules()
        names: dict[str, object] = {}
        sys.path.append(self.folder)
        try:
            exec(compile(self.source, self.path, "exec", dont_inherit=True), names)  # noqa: S102
        finally:
            if self.folder in sys.path[-1:]:
                sys.path.pop()
        callables: list[Any] = [value for value in names.values() if callable(value)]
        return callables[-1] if callables else None

    def forget_own_modules(self) -> None:
        """Makes the modules beside the file load afresh too. Libraries stay loaded, for speed."""
        loaded = set(sys.modules) - self.runner_modules
        own_packages = {name.partition(".")[0] for name in loaded if self.is_own_module(name)}
        for name in loaded:
            if name.partition(".")[0] in own_packages:
                del sys.modules[name]

    def is_own_module(self, name: str) -> bool:
        own_path = os.path.join(self.folder, name.partition(".")[0])
        path = str(getattr(sys.modules[name], "__dict__", {}).get("__file__"))
        return path == own_path + ".py" or path.startswith(own_path + os.sep)


def describe_exception(error: Exception) -> str:
    """Prints the traceback without this file's frames, and returns the exception as one line."""
    frames = error.__traceback__
    while frames and frames.tb_frame.f_globals is globals():
        frames = frames.tb_next
    traceback.print_exception(type(error), error, frames)
    text = f"{type(error).__name__}: {error}"
    if isinstance(error, ModuleNotFoundError):
        return f"{text}, in {sys.executable}"
    return text


def ask(agent: Callable[..., object], request: dict[str, Any]) -> dict[str, object]:
    top_row = request["observation"]["board"][: request["configuration"]["columns"]]
    arguments = [Fields(request["observation"]), Fields(request["configuration"])]
    code = getattr(agent, "__code__", None)
    name = getattr(agent, "__name__", type(agent).__name__)
    try:
        action = agent(*arguments[: code.co_argcount if code else None])
    except Exception as error:  # noqa: BLE001
        return reply("error", f"its last callable, {name}, raised {describe_exception(error)}")
    # Kaggle replaces a missing action with its default.
    column = 0 if action is None else action
    if isinstance(column, bool) or not isinstance(column, int):
        kind = type(action).__name__
        return reply("invalid", f"{name} returned a value of type {kind}; Kaggle takes only an int")
    if column not in range(len(top_row)):
        last = len(top_row) - 1
        return reply("invalid", f"{name} returned {action}, but columns run from 0 to {last}")
    if top_row[column]:
        return reply("invalid", f"{name} returned {action}, which plays the full column {column}")
    return {"column": int(column)}


def reply(kind: str, cause: str) -> dict[str, object]:
    # A lone surrogate would make the line unreadable as JSON.
    return {kind: cause[:MAX_CAUSE_CHARS].encode(errors="replace").decode()}


def take_pipes() -> tuple[TextIO, TextIO]:
    """Returns standard input and output, and redirects both, so that the agent cannot use them."""
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return requests, replies


def main() -> None:
    requests, replies = take_pipes()
    submission, agent = Submission(sys.argv.pop()), None
    print("\nready", file=replies, flush=True)
    for line in requests:
        request = json.loads(line)
        try:
            if request["is_new_game"]:
                agent = submission.load()
        except Exception as error:  # noqa: BLE001
            answer = reply("error", f"loading the file raised {describe_exception(error)}")
        else:
            answer = reply("error", NO_AGENT) if agent is None else ask(agent, request)
        sys.stderr.flush()
        print(json.dumps(answer), file=replies, flush=True)


main()
