"""Reminders as a family asks for them, judged by when they will really fire."""

from itertools import islice, product
from pathlib import Path

import pytest

from custom_components.companion.desk.recipient import local_time
from custom_components.companion.sources.reminders.administration import (
    ADMINISTERED_REMINDERS,
)
from custom_components.companion.sources.reminders.reminder import WAITING
from devkit.standins.bridge import Bridge

CASES = [
    line.split(" => ")
    for line in Path(__file__)
    .with_name("family_reminders.txt")
    .read_text()
    .splitlines()
    if line and not line.startswith("#")
]
STORED = {
    "体操服": {"cron": "0 7 * * 2"},
    "目ぐすり": {"cron": "0 8,20 * * *"},
    "stretch": {"cron": "0 15 * * *"},
    "牛乳": {"at": "18:00"},
}


class Family:
    """Two parents, four recipients and some reminders."""

    def __init__(self, home, say):
        self.home, self.say = home, say

    def state(self):
        household = self.home.entry.runtime_data
        reminders, names, found = (
            household[ADMINISTERED_REMINDERS],
            household.desk.names(),
            {},
        )
        for each in reminders.find(*WAITING):
            runs = [each.next] if each.next else []
            if each.recurrence and runs:
                runs = islice(
                    reminders.schedule(each.recurrence).runs_after(runs[0] - 1), 3
                )
            times = (f"{local_time(x):%m-%d %H:%M}".removeprefix("01-") for x in runs)
            who = ", ".join(names[x] for x in each.audience)
            found[each.id] = f"+{each.message}@{', '.join(times)}" + f">{who}" * bool(
                who
            )
        return found

    async def reset(self):
        if ids := list(self.state()):
            await self.home.call("delete_reminder", 0, id=ids)
        for message, when in STORED.items():
            self.home.clock.tick(0.001)
            await self.home.call("set_reminder", 0, message=message, **when)

    async def hear(self, sentence):
        """Return the answer and the changes, which are then taken back."""
        before = self.state()
        answer, after = await self.say(sentence), self.state()
        changes = [new for key, new in after.items() if before.get(key) != new]
        changes += ["-" + before[x][1:].split("@")[0] for x in before.keys() - after]
        if changes:
            await self.reset()
        return answer, sorted(changes)


@pytest.fixture
async def family(home, say):
    async with Bridge() as bridge:
        for name in ("キッチン", "ロボホン", "書斎", "寝室"):
            await home.add("bridge", name=name, url=bridge.url)
        await home.call(
            "set_person", name="パパ", aliases=["夫", "Dad"], recipients=["書斎"]
        )
        await home.call("set_person", name="ママ", recipients=["寝室"])
        family = Family(home, say)
        await family.reset()
        yield family


async def test_each_sentence_does_just_what_it_says(family):
    failures = []
    for sentence, expected in CASES:
        answer, changes = await family.hear(sentence)
        wanted = sorted(expected.split("; ")) if expected[0] in "+-" else []
        asked = expected[0] != "?" or expected[1:] in (answer or "")
        if changes != wanted or not asked:
            failures.append(f"{sentence} => {changes} {answer}")
    assert not failures, "\n".join(failures)


# A sentence takes one from each row. No part of it may be dropped unnoticed.
PARTS = {
    "ja": (
        ("雨だったら", "家にいたら", ""),
        ("木曜の", "毎週金曜の", "隔週土曜の", "金曜まで毎日", "20日の"),
        ("朝8時と", ""),
        ("夜9時半に",),
        ("パパに", "ロボホンに", ""),
    ),
    "en": (
        ("if it rains ", "if I am home ", ""),
        ("on Thursday ", "every Friday ", "every other Saturday ", "on the 20th "),
        ("at 8 am and ", ""),
        ("at 9:30 pm ",),
        ("remind Dad ", "remind me "),
    ),
}
ENDINGS = {"ja": "水飲んでって言って", "en": "to drink water"}


@pytest.mark.parametrize("language", PARTS)
async def test_dropping_any_part_changes_the_result(family, language):
    results = {}

    async def result(parts):
        sentence = "".join(parts) + ENDINGS[language]
        if sentence not in results:
            results[sentence] = await family.hear(sentence)
        return results[sentence]

    for parts in product(*PARTS[language]):
        answer, changes = await result(parts)
        # A condition is asked about, and all else is stored.
        assert bool(changes) != bool(parts[0]), (parts, answer)
        for place in (place for place, part in enumerate(parts) if part and changes):
            if parts[place] == "remind me ":
                continue
            rest = ("remind me ",) * (parts[place] == "remind Dad ")
            fewer = await result(parts[:place] + rest + parts[place + 1 :])
            assert fewer[0] != answer, (parts, place)
            assert fewer[1] != changes, (parts, place)
