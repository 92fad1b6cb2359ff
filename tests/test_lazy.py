"""A household loads only the heavy libraries that it uses."""

from pathlib import Path
import subprocess
import sys


def test_garbage_days_alone_load_no_heavy_library():
    """Run in a process of its own, since other tests load them all."""
    scenario = Path(__file__).with_name("only_garbage.py")
    run = subprocess.run(
        [sys.executable, "-m", "pytest", scenario],
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.returncode == 0, run.stdout + run.stderr
