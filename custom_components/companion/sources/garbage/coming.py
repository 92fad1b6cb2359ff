"""The coming collections, for a reminder that is tied to one."""

from datetime import date, timedelta

from .garbage import Garbage, local_today
from .names import matching_names, may_be_garbage
from .usual import usual_names, usual_thing_in

_WEEKS_AHEAD = timedelta(weeks=10)


def collections_of(garbage: Garbage, words: str) -> list[date]:
    """Return the coming dates of the category that some words name, or of any."""
    name = words.removesuffix("の").removesuffix("の日").removesuffix("の収集")
    known = [each.name for each in garbage.categories]
    meant = (
        known
        if name in ("ゴミ", "ごみ")
        else matching_names(name, known, by_part=False)
    )
    # 段ボール goes with 古紙, but a ピアノ is more likely a lesson.
    if not meant and may_be_garbage(name) and usual_thing_in(name) == name:
        meant = usual_names(name, known)
    days = (local_today() + timedelta(each) for each in range(_WEEKS_AHEAD.days))
    return [
        x
        for x in days
        if meant and any(c.name in meant for c in garbage.on(x).collected)
    ]
