"""Whole exchanges about reminders and messages.

A line of a batch is what is said, with " / " between turns, and after " | " all that
must come of it. It is Wednesday 6 January 2027, 10:00, and ママ speaks.

    +word 6/15:00 2-3/9:00 .. >name   a new reminder: its runs, ".." if more, and whose
    =word ...                         the same, and the word is its whole message
    ~word ...                         the same for a changed one; "off" is paused
    -word                             one that is gone
    tell names word                   a message
    ?word                             an answer with the word, and no change
    ask, same                         an answer, and no change
    keep                              no change, whoever answers
    no                                left to Home Assistant
"""

from fnmatch import fnmatch
from itertools import islice
from pathlib import Path

import pytest

from custom_components.companion.desk.notice import Kind
from custom_components.companion.desk.recipient import local_time
from custom_components.companion.runtime.protocols import COMMANDS
from custom_components.companion.sources.reminders.administration import (
    ADMINISTERED_REMINDERS,
)
from custom_components.companion.sources.reminders.reminder import WAITING
from devkit.standins.bridge import Bridge
from devkit.standins.open_meteo import OpenMeteo
from tests.briefings.conftest import Calendar

BATCHES = sorted(Path(__file__).with_name("reminder_exchanges").glob("*.txt"))
PEOPLE = {
    "ママ": ["お母さん"],
    "パパ": ["お父さん"],
    "花子": ["はな", "Hanako"],
    "おばあちゃん": ["ばあば"],
}
STORED = {
    "薬": {"cron": "0 8 * * *"},
    "牛乳を買う": {"at": "2027-01-06 17:00"},
    "ピアノの練習": {"cron": "0 16 * * 1,4"},
    "水やり": {"cron": "0 7 * * *"},
    "家賃の振込": {"cron": "0 9 25 * *"},
    "call the bank": {"at": "2027-01-08 11:00"},
}
EVENTS = {
    "歯医者": "07 15:00",
    "授業参観": "08 13:30",
    "soccer practice": "09 10:00",
    "町内会": "09 19:00",
    "遠足": "12",
    "病院": "14 10:00",
}


@pytest.fixture
def start_time():
    return "2027-01-06 10:00:00+09:00"


class Family:
    def __init__(self, home):
        self.home, self.household = home, home.entry.runtime_data
        self.reminders = self.household[ADMINISTERED_REMINDERS]
        self.told = []
        self.household.desk.posted.add(lambda record: self.told.append(record.notice))

    def _names(self, audience):
        owners = map(self.household.people.owner_of, audience)
        return ",".join(each.name if each else "キッチン" for each in owners)

    def state(self):
        found = {}
        for each in self.reminders.find(*WAITING):
            runs = [each.next] if each.next else []
            if each.recurrence and runs:
                schedule = self.reminders.schedule(each.recurrence)
                runs = islice(schedule.runs_after(runs[0] - 1), 16)
            times = [f"{local_time(x):%-m-%-d/%-H:%M}".removeprefix("1-") for x in runs]
            found[each.id] = (each.message, times, self._names(each.audience))
        return found

    async def restore(self, changed):
        if gone := [key for key in self.state() if key in changed]:
            await self.reminders.async_cancel(*gone)
        left = {message for message, _, _ in self.state().values()}
        for message in STORED.keys() - left:
            await self.home.call("set_reminder", 0, message=message, **STORED[message])
        self.home.clock.tick(0.001)

    async def hear(self, said):
        """Return the answers and all that came of them, which is then taken back."""
        name, _, rest = said.partition(": ")
        name, said = (name, rest) if name in PEOPLE else ("ママ", said)
        place = self.household.people.named(name).recipients[0]
        commands, before = self.household[COMMANDS], self.state()
        self.told.clear()
        answers = [
            await commands.async_answer(each, "ja", place, may_act=True)
            for each in said.split(" / ")
        ]
        # The talk moves on.
        await commands.async_answer("そうなんだ", "ja", place, may_act=True)
        after = self.state()
        changed = {x for x in before | after if before.get(x) != after.get(x)}
        results = [
            ("-", before[x][0], [], "")
            if x not in after
            else ("~" if x in before else "+", *after[x])
            for x in changed
        ] + [
            ("tell", each.text, [], self._names(each.audience) or "*")
            for each in self.told
            if each.kind is Kind.MESSAGE
        ]
        await self.restore(changed)
        return answers, results


def _fits(expected, result):
    sign, message, runs, who = result
    head, *rest = expected.split(" ")
    if head == "tell":
        return sign == head and who == rest[0] and rest[1] in message
    if head[0] == "=":
        head = f"+{message}" if head[1:] == message else head
    whose = rest.pop()[1:] if rest and rest[-1][0] == ">" else None
    if rest[-1:] == [".."]:
        rest.pop()
        runs = runs[: len(rest)] if len(runs) > len(rest) else []
    times = [x for x in rest if x != "off"]
    return (
        (sign, True, len(runs)) == (head[0], head[1:] in message, len(times))
        and all(map(fnmatch, runs, times, strict=True))
        and (who == whose if whose else "," not in who)
    )


def verdict(expected, answers, results):
    """Return "right", "missed" (left alone or asked back), or "wrong"."""
    if expected == "keep":
        return "wrong" if results else "right"
    if expected == "no":
        return "wrong" if answers[-1] else "right"
    if expected in ("ask", "same") or expected[0] == "?":
        has = answers[-1] and (expected[0] != "?" or expected[1:] in answers[-1])
        return "wrong" if results else "right" if has else "missed"
    wanted = expected.split(" & ")
    if len(wanted) == len(results) and all(
        any(_fits(each, x) for x in results) for each in wanted
    ):
        return "right"
    return "wrong" if results else "missed"


@pytest.fixture
async def family(home):
    calendar = Calendar("family")
    for title, start in EVENTS.items():
        calendar.add(title, f"2027-01-{start}")
    await home.hass.data["calendar"].async_add_entities([calendar])
    async with Bridge() as bridge, OpenMeteo() as meteo:
        await home.set_options(
            calendars=["calendar.family"], greeting={"open_meteo_url": meteo.url}
        )
        await home.add("bridge", name="キッチン", url=bridge.url)
        for place, (name, aliases) in enumerate(PEOPLE.items()):
            await home.add("bridge", name=f"端末{place}", url=bridge.url)
            await home.call(
                "set_person", name=name, aliases=aliases, recipients=[f"端末{place}"]
            )
        family = Family(home)
        await family.restore(())
        yield family
        await home.settle()


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
async def test_each_exchange_does_just_what_was_meant(family, batch):
    failures = []
    for line in batch.read_text().splitlines():
        said, expected = line.split(" | ")
        answers, results = await family.hear(said)
        if (found := verdict(expected, answers, results)) != "right":
            failures.append(f"{found}: {line} => {answers} {results}")
    assert not failures, "\n".join(failures)


@pytest.mark.parametrize("start_time", ["2027-01-06 00:30:00+09:00"])
@pytest.mark.parametrize(("reply", "day"), [("はい", 6), ("明日 / はい", 7)])
async def test_tomorrow_is_asked_about_just_after_midnight(family, reply, day):
    answers, results = await family.hear(f"明日6時に起こして / {reply}")
    assert "今日の午前6時" in answers[0]
    assert verdict(f"+起きる {day}/6:00", answers, results) == "right"
