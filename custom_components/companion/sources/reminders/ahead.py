"""Letting the desk know of each reminder shortly before it is due."""

from itertools import islice
import time

from ...desk.foresight import EXPECTANTS
from ...runtime.alarm import Alarm
from ...runtime.part import Part
from .index import ReminderIndex
from .reminder import Reminder, ReminderStatus
from .runs import Runs

# Enough for a slow voice, and within the minute for which core keeps any sound.
AHEAD_SECONDS = 30
# Nearer than this, there is little to gain.
_TOO_NEAR = 2
# The others would wait their turn on a speaker anyway.
_MOST = 5


class Ahead:
    """Foretells each run once, and again if it is changed."""

    def __init__(self, part: Part, index: ReminderIndex, runs: Runs) -> None:
        self._household = part.household
        self._index = index
        self._runs = runs
        self._alarm = Alarm(part.hass, self._look)
        self._foretold: list[Reminder] = []
        part.on_stop(self._alarm.cancel)
        part.on_stop(index.changed.add(lambda _: self._look_soon()))
        part.on_stop(self._household.changed.add(self._look_anew))

    def _look_anew(self) -> None:
        self._foretold = []
        self._look_soon()

    def _look_soon(self) -> None:
        # Not here, where a failure would fail the change.
        if self._household.get(EXPECTANTS):
            self._alarm.set(time.time())

    def _look(self) -> None:
        now, foretold, self._foretold = time.time(), self._foretold, []
        for each in islice(self._index.having(ReminderStatus.ACTIVE), _MOST):
            if each.due is None or each.due < now + _TOO_NEAR:
                continue
            if each.due > now + AHEAD_SECONDS:
                self._alarm.set(each.due - AHEAD_SECONDS)
                return
            self._foretold.append(each)
            if each not in foretold:
                self._runs.foretell(each, each.due)
