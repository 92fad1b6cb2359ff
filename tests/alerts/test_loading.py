"""A household with no listener and no job does not pay for reading them."""

from pathlib import Path
import subprocess
import sys

_LIST_LOADED = """
import sys, custom_components.companion
for name, module in list(sys.modules.items()):
    if ".sources.alerts." in name or ".sources.reminders." in name:
        print(name.rpartition(".")[2])
        print(*(type(x).__name__ for x in vars(module).values()))
print(*{"cronsim", "holidays"} & set(sys.modules))
"""


def test_importing_the_integration_loads_no_reader_and_no_expression():
    found = subprocess.check_output(
        [sys.executable, "-c", _LIST_LOADED],
        cwd=Path(__file__).parents[2],
        text=True,
    ).split()
    assert {"listener", "schedule"} <= set(found)
    assert not {"interpreter", "Pattern", "cronsim", "holidays"} & set(found)
