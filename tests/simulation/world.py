"""Plays a story to a home, and notes what each recipient hears and when."""

from collections import defaultdict
from heapq import heapify, heappop, heappush
import re

from homeassistant.util import dt as dt_util

from .story import HOME_ASSISTANT, HOUR, MINUTE, Step


def _now():
    return dt_util.now().replace(tzinfo=None)


class World:
    """Each recipient has `texts`, `stop` and `start`; some have `fetch` and `say`."""

    def __init__(self, home, monitor, **recipients):
        self.home, self.monitor, self.recipients = home, monitor, recipients
        self.heard = {name: [] for name in recipients}
        # What people said, with its reply.
        self.talk = []
        self.running = True
        self._sensors = {}
        self._counts = {name: len(each.texts) for name, each in recipients.items()}
        self._steps = defaultdict(list)
        # A heap of the times at which the clock is yet to stop.
        self._stops = []

    async def play(self, story):
        # Its checks are a third of the time, and every other test makes them.
        self.home.hass.loop.set_debug(False)
        self._story, self._unasked = story, list(story.questions)
        for prepare in story.preparations.values():
            await prepare(self)
        hours = (story.end - story.start) // HOUR + 1
        every_hour = {story.start + n * HOUR for n in range(hours)} - story.lulls
        self._stops = [x for x in every_hour if not story.is_down(HOME_ASSISTANT, x)]
        heapify(self._stops)
        for step in story.steps:
            self._plan(step)
        for question in story.questions:
            # One that nobody hears has its waits all the same.
            at, wait = question.asking.at, question.wait // MINUTE
            if any(story.is_down(x.split()[0], at) for x in question.asking.to):
                self._plan(Step(at, None, stops=(wait, 2 * wait)))
        previous = None
        while self._stops and (stop := heappop(self._stops)) <= story.end:
            if stop != previous and stop >= story.start:
                await self._stop_at(previous := stop)

    def _plan(self, step):
        self._steps[step.at].append(step)
        for minutes in step.stops:
            heappush(self._stops, step.at + minutes * MINUTE)

    async def _stop_at(self, stop):
        await self.home.wait_until(str(stop))
        for step in self._steps.pop(stop, ()):
            taken = not step.act or await step.act(self) is not False
            if taken and step.fact:
                step.subject.facts.append(step.fact)
        self._report_sensors()
        await self._listen()

    def _report_sensors(self):
        for entity_id, (state, attributes) in self._sensors.items():
            self.home.hass.states.async_set(entity_id, state, attributes)

    async def _listen(self):
        for name, recipient in self.recipients.items():
            if self.running and hasattr(recipient, "fetch"):
                await recipient.fetch()
            texts = recipient.texts
            for text in texts[self._counts[name] :]:
                # A phone carries this command out, and shows nothing.
                if text != "clear_notification":
                    self.heard[name].append((_now(), text))
                    self._notice_question(name, text)
            self._counts[name] = len(texts)

    def _notice_question(self, name, text):
        """Have a person answer a question some time after it is first heard."""
        now = _now()
        for question in self._unasked:
            asking = question.asking
            if asking.at <= now <= asking.until and name in asking.to:
                if not re.search(asking.pattern, text):
                    continue
                self._unasked.remove(question)
                after = question.answer[2] if question.answer else asking.until - now
                for wait in (question.wait, 2 * question.wait):
                    if wait <= after:
                        self._plan(Step(now + wait, None, stops=(0,)))
                if question.answer:
                    answer = lambda w, q=question: w.answer(q)  # noqa: E731
                    self._plan(Step(now + after, answer, stops=(0,)))
                return

    def transcript(self):
        lines = [
            (at, name, repr(text))
            for name, heard in self.heard.items()
            for at, text in heard
        ]
        return "\n".join(
            f"{at:%m-%d %a %H:%M} {name} {text}"
            for at, name, text in sorted(lines + self.talk, key=lambda x: x[0])
        )

    def channel(self, name):
        return next(x for each, x in self.recipients.items() if each.startswith(name))

    async def post(self, body):
        """Post an alert. Like every input, it returns False if nothing is there."""
        return self.running and await self.monitor.send(body)

    async def call(self, action, **data):
        return self.running and await self.home.call(action, **data)

    async def say(self, name, words):
        if not self.running or self._story.is_down(name.split()[0], _now()):
            return False
        reply = await self.recipients[name].say(words)
        self.talk.append((_now(), name, f"> {words} < {reply!r}"))
        return True

    async def answer(self, question):
        if await self.say(*question.answer[:2]):
            question.answered = _now()
        else:
            self._plan(Step(_now(), None, stops=(5, 10, 15, 20, 25, 30)))

    async def acknowledge(self, subject, fact):
        if self.running and fact in subject.facts:
            latest, *_ = await self.home.history(search=subject.name)
            await self.home.call("acknowledge", id=latest["id"])
            fact.acknowledged = _now()

    async def set_state(self, entity_id, state, **attributes):
        self._sensors[entity_id] = state, attributes
        self._report_sensors()
        await self.home.settle()

    async def switch_automations(self, action):
        services = self.home.hass.services
        if services.has_service("automation", action):
            await services.async_call("automation", action, {"entity_id": "all"}, True)

    async def stop(self):
        self.running = False
        await self.switch_automations("turn_off")
        assert await self.home.hass.config_entries.async_unload(
            self.home.entry.entry_id
        )

    async def start(self):
        assert await self.home.hass.config_entries.async_setup(self.home.entry.entry_id)
        await self.switch_automations("turn_on")
        # The blueprints take this as they take Home Assistant's start.
        self.home.hass.bus.async_fire("automation_reloaded")
        await self.home.settle()
        self.running = True
