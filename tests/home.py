"""A household under test, driven the way a user or an automation would."""

from datetime import datetime, timedelta

from custom_components.companion.const import DOMAIN
from homeassistant.core import SupportsResponse
from homeassistant.helpers import entity_registry as er, issue_registry as ir
from homeassistant.util import dt as dt_util

from .work import Work


class Home:
    def __init__(self, hass, clock):
        self.hass = hass
        self.clock = clock
        self._work = Work(hass)

    @property
    def entry(self):
        return self.hass.config_entries.async_entries(DOMAIN)[0]

    async def set_up(self):
        flow = self.hass.config_entries.flow
        form = await flow.async_init(DOMAIN, context={"source": "user"})
        await flow.async_configure(form["flow_id"], {})
        await self.settle()

    async def settle(self, patience=3.0):
        """Wait until all work has ended, or waits for the clock or a person."""
        await self._work.settle(patience)

    async def until(self, condition, patience=60.0):
        """Wait in real time, since the frozen clock would never end a sleep."""
        await self._work.until(condition, patience)

    async def wait(self, step=None, patience=3.0, **period):
        """Move the clock on, all at once or `step` seconds at a time."""
        left = timedelta(**period).total_seconds()
        while left > 0:
            self.clock.tick(seconds := min(step or left, left))
            left -= seconds
            self._work.fire_timers()
            await self.settle(patience)

    async def wait_until(self, local_time, step=None):
        """Move the clock on to a local time such as "2027-01-12 20:00"."""
        when = datetime.fromisoformat(local_time).replace(
            tzinfo=dt_util.get_default_time_zone()
        )
        await self.wait(step, seconds=(when - dt_util.utcnow()).total_seconds())

    async def restart(self, **down_for):
        """Unload Companion, let time pass, and load it again."""
        assert await self.hass.config_entries.async_unload(self.entry.entry_id)
        await self.wait(**down_for)
        assert await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def restart_cold(self):
        """Restart as if Home Assistant had too, with no sentences in memory."""
        self.hass.data.pop("companion_sentences", None)
        await self.restart()

    async def call(self, action, patience=3.0, context=None, **data):
        """Run one of Companion's actions, and return its response if it has one."""
        services = self.hass.services
        responds = services.supports_response(DOMAIN, action) != SupportsResponse.NONE
        response = await services.async_call(
            DOMAIN, action, data, True, context, return_response=responds
        )
        await self.settle(patience)
        return response

    async def history(self, **fields):
        return (await self.call("get_history", patience=0, **fields))["notices"]

    async def texts(self, **fields):
        """Return the text of every notice, oldest first."""
        return [notice["text"] for notice in reversed(await self.history(**fields))]

    async def states(self, recipient):
        """Return what came of each delivery to a recipient, oldest first."""
        return [
            delivery["state"]
            for notice in reversed(await self.history(limit=10_000))
            for delivery in notice["deliveries"]
            if delivery["recipient"] == recipient
        ]

    async def flow(self, subentry_type, *answers, reconfigure=None):
        """Fill in a subentry flow's forms, and return the last result."""
        flows = self.hass.config_entries.subentries
        context = {"source": "user"}
        if reconfigure:
            context = {"source": "reconfigure", "subentry_id": reconfigure.subentry_id}
        handler = (self.entry.entry_id, subentry_type)
        result = await flows.async_init(handler, context=context)
        remaining = list(answers)
        while result["type"] == "form" and not result["errors"]:
            answer = remaining.pop(0) if remaining else {}
            result = await flows.async_configure(result["flow_id"], answer)
        await self.settle()
        return result

    async def add(self, subentry_type, **answer):
        """Add a subentry through its flow, and return it."""
        result = await self.flow(subentry_type, answer)
        assert result["type"] == "create_entry", result.get("errors")
        return list(self.entry.subentries.values())[-1]

    async def remove(self, subentry):
        self.hass.config_entries.async_remove_subentry(self.entry, subentry.subentry_id)
        await self.settle()

    async def set_options(self, **answer):
        flows = self.hass.config_entries.options
        form = await flows.async_init(self.entry.entry_id)
        result = await flows.async_configure(form["flow_id"], answer)
        await self.settle()
        return result

    def entity_id(self, platform, key, subentry=None):
        owner = subentry.subentry_id if subentry else self.entry.entry_id
        registry = er.async_get(self.hass)
        return registry.async_get_entity_id(platform, DOMAIN, f"{owner}_{key}")

    def state(self, platform, key, subentry=None):
        return self.hass.states.get(self.entity_id(platform, key, subentry))

    @property
    def repairs(self):
        """Return Companion's open repairs by key."""
        return {
            issue.translation_key: issue
            for (domain, _), issue in ir.async_get(self.hass).issues.items()
            if domain == DOMAIN and issue.active
        }
