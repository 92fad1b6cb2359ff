"""Sets an instance's wall clock from a file, at its start and on SIGUSR1."""

import os
from pathlib import Path
import signal

import time_machine


def _set_clock(*_signal: object) -> None:
    moment = float(Path(os.environ["COMPANION_CLOCK"]).read_text())
    time_machine.travel(moment).start()


_set_clock()
signal.signal(signal.SIGUSR1, _set_clock)
