"""A household's days, with restarts and outages: what was due is told once, or missed.

Set COMPANION_DAYS=365 for the whole year.
"""

from collections import Counter
from datetime import timedelta
import os
import random

import pytest

from homeassistant.util import dt as dt_util

from .garbage.test_reminders import automate, operate

DAYS = int(os.environ.get("COMPANION_DAYS", "30"))
STOPS = ["07:00", "08:30", "15:00", "20:00"]
MONDAY, THURSDAY = 0, 3


def is_collected(day):
    closed = day.month == 1 and day.day <= 3
    return day.weekday() in (MONDAY, THURSDAY) and not closed


class Year:
    def __init__(self, home, bridge):
        self.home, self.bridge = home, bridge
        self.chance = random.Random(2027)
        self.bridge_is_up = True
        # The minutes for which Companion was still down after each stop.
        self.late = {}

    async def live_through(self, day):
        await self.home.call("set_reminder", message=f"用事{day}", at=f"{day} 15:00")
        for stop in STOPS:
            await self.toss_the_bridge()
            late = self.late[day, stop] = self.chance.choice([0] * 9 + [2, 20, 60])
            await self.home.wait_until(
                f"{day} {stop}" if not late else self.before(day, stop)
            )
            if late:
                await self.home.restart(minutes=late + 1)
            await self.home.wait(minutes=1)

    def before(self, day, stop):
        return str(dt_util.parse_datetime(f"{day} {stop}") - timedelta(minutes=1))

    async def toss_the_bridge(self):
        was_up, self.bridge_is_up = self.bridge_is_up, self.chance.random() > 0.1
        if was_up != self.bridge_is_up:
            await (self.bridge.stop() if was_up else self.bridge.start())


@pytest.mark.timeout(120 + DAYS * 4)
async def test_every_reminder_is_told_once_or_shown_as_missed(home, bridge):
    days = [dt_util.now().date() + timedelta(number + 1) for number in range(DAYS)]
    await home.call("set_garbage", name="燃えるゴミ", rule="毎週月・木")
    await home.call("set_reminder", message="薬", cron="30 8 * * *")
    await automate(home)
    year = Year(home, bridge)
    for day in days:
        await year.live_through(day)
    await operate(home, "automation.garbage", "turn_off")
    if not year.bridge_is_up:
        await bridge.start()
    await home.wait(minutes=2, step=60)

    history = await home.history(limit=10_000)
    for day in days:
        posted = [each for each in history if each["posted"].startswith(str(day))]
        garbage = [each["text"][:2] for each in posted if each["kind"] == "garbage"]
        tomorrow = day + timedelta(1)
        assert garbage == ["明日"] * is_collected(tomorrow) + ["今日"] * is_collected(
            day
        )
        texts = [each["text"] for each in posted]
        assert texts.count("リマインダーです。薬") == 1
        assert texts.count(f"リマインダーです。用事{day}") == 1
        # As the reminder itself or, after a long outage, as the apology for it.
        assert sum(f"用事{day}" in text for text in bridge.texts) == 1

    assert (await home.call("list_reminders", status="missed"))["reminders"] == []
    ours = [
        each
        for notice in history
        for each in notice["deliveries"]
        if each["recipient"] == "robot"
    ]
    assert {each["state"] for each in ours} <= {"delivered", "expired", "superseded"}
    told = Counter(each["text"] for each in ours if each["state"] == "delivered")
    assert Counter(bridge.texts) == told
