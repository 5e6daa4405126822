import re
import signal
import subprocess
import sys
from pathlib import Path

import connect_four as c4
import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "python.md"


def test_the_command_is_installed_with_its_exit_statuses(connect4):
    assert connect4("solve", "4453").stdout == "4453 -2\n"
    assert connect4("--version").stdout == f"connect4 {c4.__version__}\n"
    assert connect4("solve", "48").returncode == 2
    assert "Usage: connect4 " in connect4("--help").stdout


def test_importing_the_package_does_not_import_numpy():
    script = "import connect_four, sys; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs Unix signals")
def test_ctrl_c_stops_the_command(connect4):
    def allow_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    agent = "kill -INT $PPID; sleep 600"
    done = connect4("match", agent, "1", "--time=600", "--threads=1", preexec_fn=allow_ctrl_c)
    assert done.returncode == -signal.SIGINT and "interrupted" in done.stderr


def test_the_manuals_examples_run_and_give_the_values_in_their_comments(tmp_path, monkeypatch):
    """The first example has fewer positions here. `scripts/check-python-install` runs it whole."""
    monkeypatch.chdir(tmp_path)
    source = "".join(re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL))
    source = source.replace("100_000", "20").replace(
        "grade_policy(", "grade_policy(count=30, policy="
    )
    source, claim_count = re.subn(r"(?m)^(\S.*?) +# == (.*)$", r"assert (\1) == (\2)", source)
    exec(source, {})  # noqa: S102
    assert claim_count >= 8
