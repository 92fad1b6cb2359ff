"""Questions that keep being asked and answered, judged by what two bridges hear."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
import re

import aiohttp

from devkit.instance import until

from .load import whole_history

TOKEN = "a-token-of-the-mothers-robot"
MARKS = {"again": "もう一度", "told": "確認できていません", "late": "確認できました"}
AT_ONCE = 12


@dataclass
class Question:
    number: int
    # The step at which the mother answers, if she does.
    answer_at: str | None
    kills_before: int
    id: str = ""
    heard: list[str] = field(default_factory=list)
    disturbed: bool = False


def _steps_in(text):
    step = next((step for step, mark in MARKS.items() if mark in text), "asked")
    return [(int(number), step) for number in re.findall(r"用事(\d+)番", text)]


class Questions:
    def __init__(self, home, mother, family, chance):
        self.home, self.mother, self.family, self.chance = home, mother, family, chance
        self.all, self.accepted, self.kills = [], [], 0
        self._line = asyncio.Event()

    async def set_up(self):
        for name, robot in (("mother", self.mother), ("family", self.family)):
            form = {"name": name, "url": robot.url, "delivery": {"kinds": ["message"]}}
            await self.home.add("bridge", form | {"token": f"{TOKEN}-{name}"})
            robot.show = lambda _text, robot=robot: self._hear(robot)

    def _hear(self, robot):
        for number, step in _steps_in(robot.spoken[-1]["text"]):
            question = self.all[number]
            assert (robot is self.family) == (step in ("told", "late"))
            question.heard.append(step)
            question.disturbed = question.kills_before != self.kills
        self._line.set()

    async def next_line(self):
        self._line.clear()
        await self._line.wait()

    @asynccontextmanager
    async def asking(self, patience):
        """Ask meanwhile, and then wait for each question's end."""
        self._stopping = False
        tasks = [asyncio.create_task(self._keep_asking()) for _ in range(AT_ONCE)]
        try:
            yield
            self._stopping = True
            await asyncio.wait(tasks, timeout=patience)
        finally:
            for task in tasks:
                if not task.cancel():
                    task.result()

    async def _keep_asking(self):
        while not self._stopping:
            await asyncio.sleep(self.chance.uniform(0, 1))
            answer_at = self.chance.choice([None, "asked", "again", "told", "told"])
            self.all.append(question := Question(len(self.all), answer_at, self.kills))
            said = await self._insist(
                "/api/services/companion/say?return_response",
                message=f"用事{question.number}番",
                key=f"q{question.number}",
                recipients="mother",
                confirm=self.chance.choice([1, 1, 2, 4]),
                tell="family",
            )
            question.id = said["service_response"]["id"]
            self.accepted.append(question)
            await self._follow(question)

    async def _follow(self, question):
        async def hears(*steps):
            await until(lambda: set(steps) & set(question.heard), float("inf"), 0.01)

        await hears(question.answer_at, "told")
        if not question.answer_at:
            return
        await asyncio.sleep(self.chance.choice([0, 0, 0.5, 1]))
        if question.number % 2:
            done = {"id": question.id, "done": True}
            await self._insist("/api/services/companion/acknowledge", **done)
        else:
            await self._insist(
                "/api/companion/words",
                {"X-Companion-Token": f"{TOKEN}-mother"},
                words="やったよ",
                notice=question.id,
                key=f"a{question.number}",
            )
        if "told" in question.heard:
            await hears("late")

    async def _insist(self, path, headers=None, **body):
        """Send until Companion takes it, as a person would."""
        while True:
            with suppress(aiohttp.ClientError):
                async with self.home.session.post(
                    path, json=body, headers=headers, raise_for_status=True
                ) as answer:
                    return await answer.json()
            await asyncio.sleep(0.2)

    def tally(self):
        return dict(Counter(step for each in self.all for step in each.heard))

    async def wrongs(self):
        """Return each question of which a step was lost, repeated or out of order."""
        history = await whole_history(self.home)
        done = {each["id"] for each in history if each["done"]}
        # A repeat is dropped once its wait, here of seconds, is over.
        stale = {
            number
            for notice in history
            for number, step in _steps_in(notice["text"])
            if step == "again"
            and any(x["state"] != "delivered" for x in notice["deliveries"])
        }
        wrongs = []
        for each in self.all:
            steps, owed = Counter(each.heard), {"asked"}
            if each.answer_at in (None, "told"):
                owed.add("told")
                if not (each.disturbed or each.number in stale):
                    owed.add("again")
            if each.answer_at and steps["told"]:
                owed.add("late")
            family = [step for step in each.heard if step in ("told", "late")]
            if (
                not owed <= steps.keys()
                or max(steps.values()) > 1
                or family == ["late", "told"]
                or (each.id in done) != bool(each.answer_at)
                or (steps["late"] and not each.answer_at)
            ):
                wrongs.append(each)
        return wrongs
