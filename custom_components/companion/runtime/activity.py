"""What the companion is doing, for the panel's board. It is kept in memory only."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
import time
from typing import Literal

from .listeners import Listeners

STEPS_KEPT = 200

type Stage = Literal[
    "fetch", "check", "word", "review", "send", "chart", "learn", "save", "wait"
]


@dataclass(slots=True, eq=False)
class Step:
    """One piece of work, and what it is about. Times are Unix times."""

    stage: Stage
    text: str
    began: float
    ended: float | None = None
    failed: bool = False
    # The reason code, where the failure has one.
    reason: str | None = None


class Activity:
    """The latest steps, oldest first."""

    def __init__(self) -> None:
        self.steps: deque[Step] = deque(maxlen=STEPS_KEPT)
        self.changed: Listeners[[]] = Listeners()

    def __call__(self, stage: Stage, text: str) -> None:
        """Note a step that is already done."""
        now = time.time()
        self.steps.append(Step(stage, text, now, now))
        self.changed()

    @contextmanager
    def doing(self, stage: Stage, text: str) -> Iterator[None]:
        """Show a step for as long as it takes."""
        self.steps.append(step := Step(stage, text, time.time()))
        self.changed()
        try:
            yield
        except Exception as err:
            reason = getattr(err, "reason_code", None) or getattr(err, "reason", None)
            step.failed, step.reason = True, reason if isinstance(reason, str) else None
            raise
        finally:
            step.ended = time.time()
            self.changed()
