"""When a silence has lasted too long: a rule that a family can read."""

from datetime import datetime, time, timedelta

from ...desk.policy import Policy, next_time
from ...runtime.care import SLEEPS, WAKES

# A trip to the toilet before this is no sign of having got up.
DAWN = time(5)
_NIGHT = Policy(quiet_hours=(SLEEPS, WAKES))


def ask_at(last: datetime, up_by: time, allowed: timedelta | None) -> float:
    """Return the Unix time to ask at, if no sign follows one at a local time.

    `allowed` counts waking hours. Someone who is out has only the next morning.
    """
    morning = next_time(next_time(last, DAWN), up_by).timestamp()
    if allowed is None:
        return morning
    return min(morning, _NIGHT.after_waking(last, allowed.total_seconds()))
