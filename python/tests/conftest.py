import subprocess

import pytest


@pytest.fixture
def connect4(tmp_path):
    """Runs the installed `connect4` command in a temporary folder."""

    def run(*arguments, **options):
        command = ["connect4", *map(str, arguments)]
        return subprocess.run(
            command, check=False, cwd=tmp_path, capture_output=True, text=True, **options
        )

    return run
