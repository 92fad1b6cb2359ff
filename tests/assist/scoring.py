"""Checks a batch of phrasings against what each must say and change.

A batch's "=" lines hold expectations, joined by ";":

    ignore             the sentence is left to Home Assistant
    asks               it is answered, and nothing changes
    has A, B           the answer contains these, and "lacks" none of these
    +name=value        this, and nothing else, is new or different afterwards
    +message@time      the same for a reminder; "*" marks one that repeats
    -name              this, and nothing else, is gone afterwards
"""

from datetime import date, time, timedelta
import itertools

from custom_components.companion.desk.notice import Kind, Level, Notice, Status
from custom_components.companion.desk.recipient import local_time
from custom_components.companion.sources.garbage.garbage import GARBAGE
from custom_components.companion.sources.garbage.reminders import (
    GARBAGE_REMINDERS,
    Reminder,
)
from homeassistant.util import dt as dt_util

from .conftest import RULES

REMINDERS = {
    "歯医者": {"at": "2027-01-20 10:00"},
    "血圧を測る": {"cron": "0 8 * * *"},
    "take my vitamins": {"cron": "30 7 * * *"},
}


def cases(path):
    """Yield each sentence of a batch with its expectations."""
    for line in path.read_text().splitlines():
        if line.startswith("= "):
            expected = line[2:].split("; ")
        elif line and not line.startswith("#"):
            yield line, expected


class Stage:
    """The household in which every phrasing is heard, put back after each."""

    def __init__(self, home):
        self.home = home
        self.household = home.entry.runtime_data
        self._topics = (f"nas-{count}" for count in itertools.count())

    async def state(self):
        home, household = self.home, self.household
        days = await home.call("get_garbage", 0, start="2027-01-12", end="2027-01-31")
        state = {
            each.name: "="
            + ",".join(
                day[-2:] for day, names in days["days"].items() if each.name in names
            )
            for each in household[GARBAGE].categories
        }
        daily = household[GARBAGE_REMINDERS]
        for reminder in Reminder:
            at, enabled = daily.setting(reminder)
            state[reminder.value] = f"={at:%H:%M}" if enabled else "=off"
        for day in (date(2027, 1, 13), date(2027, 1, 14)):
            if len(daily.waiting(day)) < len(household[GARBAGE].on(day).collected):
                state["done"] = f"={day:%m-%d}"
        listed = await home.call("list_reminders", 0, status=["active", "paused"])
        for each in listed["reminders"]:
            when = each["next"][5:16].replace("T", " ") if each["next"] else "paused"
            state[f"{each['message']} #{each['id']}"] = f"@{when}" + "*" * bool(
                each["cron"]
            )
        if any(fault.acknowledged for fault in household.desk.faults.open.values()):
            state["acknowledged"] = ""
        for recipient in household.desk.recipients.values():
            if until := recipient.quiet_until(dt_util.utcnow().timestamp()):
                state["hush"] = f"={local_time(until):%m-%d %H:%M}"
        return state

    async def delete_reminders(self):
        if listed := (await self.home.call("list_reminders", 0))["reminders"]:
            await self.home.call("delete_reminder", 0, id=[x["id"] for x in listed])

    async def restore_garbage(self, anew=False):
        garbage = self.household[GARBAGE]
        for each in list(garbage.categories):
            if anew or each.text != RULES.get(each.name):
                await garbage.async_remove(each.name)
        for name in RULES.keys() - {each.name for each in garbage.categories}:
            await garbage.async_set(name, RULES[name])

    async def reset(self, changed=None):
        """Put back what has changed, by default everything."""
        home, household = self.home, self.household
        if changed is None or "acknowledged" in changed:
            for topic in list(household.desk.faults.open):
                await household.desk.faults.async_close(topic)
            await household.desk.async_post(
                Notice(
                    kind=Kind.ALERT,
                    level=Level.ALERT,
                    text="NAS が止まっています。",
                    topic=next(self._topics),
                    subject="NAS",
                    status=Status.DOWN,
                )
            )
        if changed is None or any(
            "#" in key or key == "acknowledged" for key in changed
        ):
            await self.delete_reminders()
            for message, when in REMINDERS.items():
                await home.call("set_reminder", 0, message=message, **when)
            kettle = await home.call("set_reminder", 0, message="やかん", delay=60)
            await home.call("run_reminder", 0, id=kettle["id"])
        await self.restore_garbage(anew="done" in (changed or ()))
        for reminder, hour in ((Reminder.EVENING, 20), (Reminder.MORNING, 7)):
            await household[GARBAGE_REMINDERS].async_set(
                reminder, at=time(hour), enabled=True
            )
        await home.call("hush", duration=timedelta())


def _is_met(expected, answer, before, after):
    word, _, words = expected.partition(" ")
    if word in ("has", "lacks"):
        return all((each in answer) == (word == "has") for each in words.split(", "))
    if expected[0] == "-":
        return any(expected[1:] in key for key in before.keys() - after.keys())
    if expected[0] == "+":
        name = expected[1:].partition("@" if "@" in expected else "=")[0]
        new = (key for key, value in after.items() if before.get(key) != value)
        return any(name in key and name + after[key] == expected[1:] for key in new)
    return True


def verdict(expected, answer, before, after):
    """Return "right", "missed" (left alone or asked back), or "wrong"."""
    changed = {key for key in before | after if before.get(key) != after.get(key)}
    if expected == ["ignore"]:
        return "right" if answer is None else "wrong"
    if answer is None:
        return "missed"
    wanted = sum(each[0] in "+-" for each in expected)
    if len(changed) == wanted and all(
        _is_met(x, answer, before, after) for x in expected
    ):
        return "right"
    return "missed" if wanted and not changed else "wrong"


async def score(home, say, path):
    """Return (verdict, sentence, expectations, answer) for each phrasing."""
    stage, results = Stage(home), []
    await stage.reset()
    before = await stage.state()
    for sentence, expected in cases(path):
        answer = await say(sentence)
        after = before if answer is None else await stage.state()
        results.append(
            (verdict(expected, answer, before, after), sentence, expected, answer)
        )
        if after != before:
            await stage.reset(
                {k for k in before | after if before.get(k) != after.get(k)}
            )
            before = await stage.state()
    return results
