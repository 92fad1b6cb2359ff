"""Plays a story to a home, and notes what each recipient hears and when."""

from collections import defaultdict

from homeassistant.util import dt as dt_util

from .story import HOME_ASSISTANT, HOUR, MINUTE

# The clock stops this many minutes after each step, so that what it started can end.
_AFTERWARDS = (0, 1, 2, 11, 16)


def _now():
    return dt_util.now().replace(tzinfo=None)


class World:
    def __init__(self, home, monitor, **recipients):
        self.home, self.monitor, self.recipients = home, monitor, recipients
        self.heard = {name: [] for name in recipients}
        self._running = True
        self._sensors = {}
        self._counts = {name: len(each.texts) for name, each in recipients.items()}

    async def play(self, story):
        for prepare in story.preparations.values():
            await prepare(self)
        steps = defaultdict(list)
        for step in story.steps:
            steps[step.at].append(step)
        for stop in self._stops(story):
            await self.home.wait_until(str(stop))
            for step in steps[stop]:
                taken = not step.act or await step.act(self) is not False
                if taken and step.fact:
                    step.subject.facts.append(step.fact)
            self._report_sensors()
            self._listen()

    def _stops(self, story):
        end = story.end
        hours = [story.start + n * HOUR for n in range((end - story.start) // HOUR + 1)]
        moments = {step.at for step in story.steps}
        moments |= {hour for hour in hours if hour.hour == 7}
        stops = {at + n * MINUTE for at in moments for n in _AFTERWARDS}
        stops |= {hour for hour in hours if not story.is_down(HOME_ASSISTANT, hour)}
        return sorted(stop for stop in stops if stop <= end)

    def _report_sensors(self):
        for entity_id, (state, attributes) in self._sensors.items():
            self.home.hass.states.async_set(entity_id, state, attributes)

    def _listen(self):
        for name, recipient in self.recipients.items():
            texts = recipient.texts
            # A phone carries this command out, and shows nothing.
            new = [x for x in texts[self._counts[name] :] if x != "clear_notification"]
            self.heard[name] += [(_now(), text) for text in new]
            self._counts[name] = len(texts)

    def transcript(self):
        return "\n".join(
            f"{name} {at:%d %H:%M} {text!r}"
            for name, heard in self.heard.items()
            for at, text in heard
        )

    async def post(self, body):
        """Post an alert. Like every input, it returns False if nothing is there."""
        return self._running and await self.monitor.send(body)

    async def call(self, action, **data):
        return self._running and await self.home.call(action, **data)

    async def acknowledge(self, subject, fact):
        if self._running and fact in subject.facts:
            latest, *_ = await self.home.history(search=subject.name)
            await self.home.call("acknowledge", id=latest["id"])
            fact.acknowledged = _now()

    async def set_state(self, entity_id, state, **attributes):
        self._sensors[entity_id] = state, attributes
        self._report_sensors()
        await self.home.settle()

    async def stop(self):
        self._running = False
        assert await self.home.hass.config_entries.async_unload(
            self.home.entry.entry_id
        )

    async def start(self):
        assert await self.home.hass.config_entries.async_setup(self.home.entry.entry_id)
        await self.home.settle()
        self._running = True
