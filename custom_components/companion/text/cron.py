"""Writing cron expressions."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import timedelta


def cron_of(times: Sequence[timedelta], dates: str = "* * *") -> str:
    """Return the expressions for some times of day, given their last three fields."""
    hours: dict[int, list[int]] = defaultdict(list)
    for minutes in sorted({each.seconds // 60 for each in times}):
        hours[minutes % 60].append(minutes // 60)
    return "; ".join(f"{m} {','.join(map(str, h))} {dates}" for m, h in hours.items())
