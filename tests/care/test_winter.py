"""Simulated winter days with staged incidents. See docs/care.md.

`COMPANION_WINTER_DAYS=90` runs December to February.
"""

from datetime import date, datetime, time, timedelta
import os
import random

import pytest

from .conftest import DOOR, MOTION, SENSORS

DAYS = int(os.environ.get("COMPANION_WINTER_DAYS", "20"))
SEED = int(os.environ.get("COMPANION_WINTER_SEED", "1"))
FIRST = date(2026, 12, 1)
# By day of a cycle: the kind, its hour, and the hour by which the family must know.
INCIDENTS = {
    2: ("collapse", 3, 11),
    6: ("collapse", 10, 19),
    9: ("call", 15, 15),
    12: ("cold", 9, 12),
    18: ("blind", 11, 14),
}
NO_INCIDENT = (None, 99, 99)
WORDS = {
    "collapse": "様子が確認できていません",
    "call": "転んだ",
    "cold": "居間",
    "blind": "使えず",
}
HOUR, HOURS = timedelta(hours=1), (3, *(half / 2 for half in range(12, 47)))
CYCLE, TRIP, DEAD_KETTLE = 20, (14, 15), (4, 5)


@pytest.fixture
def start_time():
    return "2026-11-30 21:00:00+09:00"


def ordinary_day(dice):
    """Return what she does, by half hour. She never answers the robot."""
    rises = (
        dice.choice([10, 10.5]) if dice.random() < 0.1 else dice.randrange(12, 17) / 2
    )
    day, hour = {3: "use"} if dice.random() < 0.5 else {}, rises
    outing = dice.random() < 0.4
    while hour < 21.5:
        if outing and hour >= 9:
            outing = False
            day[hour] = dice.choice(["leave", "use"])
            hour += dice.randrange(4, 18) / 2
        else:
            day[hour] = "use"
            hour += dice.randrange(1, 7) / 2
    return day | {21.5: "use"}


def plan(dice, place):
    """Return a day's doings, less what its incident prevents or hides."""
    doings = {} if place in TRIP else ordinary_day(dice)
    kind, strikes, known_by = INCIDENTS.get(place, NO_INCIDENT)
    if kind in ("collapse", "blind"):
        doings = {x: y for x, y in doings.items() if not strikes <= x <= known_by}
        doings = dict.fromkeys(doings, "use")
    if kind in ("collapse", "call"):
        doings[strikes] = "call" if kind == "call" else "use"
    if dice.random() < 0.15:
        doings.setdefault(dice.randrange(14, 42) / 2, "restart")
    return doings


@pytest.mark.timeout(6 * DAYS)
async def test_every_incident_is_told_in_time_and_little_else(
    home, flat, mother, daughter, tell
):
    dice, needless, incidents = random.Random(SEED), [], 0
    await flat.add_room()
    acts = {
        "use": lambda: flat.use(dice.choice(working)),
        "leave": lambda: tell(mother, "行ってきます"),
        "call": lambda: tell(mother, "転んだ"),
        "restart": lambda: home.restart(minutes=5),
        None: home.settle,
    }
    for number in range(DAYS):
        today, place = FIRST + timedelta(number), number % CYCLE
        kind, strikes, known_by = INCIDENTS.get(place, NO_INCIDENT)
        doings, told = plan(dice, place), len(daughter.texts)
        working = [DOOR, MOTION] if place in DEAD_KETTLE else list(SENSORS)
        if place == TRIP[0]:
            await home.call("set_away", until=str(today + timedelta(1)))
        for hour in HOURS:
            await home.wait_until(str(datetime.combine(today, time()) + hour * HOUR))
            now = kind if strikes <= hour <= known_by else None
            await flat.air(6 if now == "cold" else dice.randrange(13, 21))
            for sensor, (idle, _, _) in SENSORS.items():
                works = sensor in working and now != "blind"
                flat.set(sensor, idle if works else "unavailable")
            await acts[doings.get(hour)]()
            if hour == known_by:
                assert any(WORDS[kind] in x for x in daughter.texts[told:]), today
                incidents += 1
        if kind is None:
            needless += [
                x
                for x in daughter.texts[told:]
                if "連絡してみて" in x and "1週間" not in x
            ]
    asked = sum(each.startswith("お母さん、お変わり") for each in mother.texts)
    print(f"{DAYS} days: {incidents} incidents, asked {asked}, needless {needless}")
    assert any("ほかのセンサーで続けています" in each for each in daughter.texts)
    assert len(needless) <= DAYS // 30, needless
