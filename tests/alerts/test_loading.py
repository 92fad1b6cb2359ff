"""A household with no listener does not pay for reading alerts."""

from pathlib import Path
import subprocess
import sys

_LIST_MODULES = "import sys, custom_components.companion; print(*sys.modules)"


def test_the_readers_are_not_imported_with_the_integration():
    modules = subprocess.check_output(
        [sys.executable, "-c", _LIST_MODULES], cwd=Path(__file__).parents[2], text=True
    )
    loaded = {x.rpartition(".")[2] for x in modules.split() if ".alerts." in x}
    assert "listener" in loaded
    assert not loaded & {"figures", "fingerprint", "formats", "names", "rules"}
