"""Scripts that an errand may propose. Only an administrator's approval runs one."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
import re
import time
from typing import Any

import probatio

from homeassistant.components.trace.util import async_list_traces
from homeassistant.const import STATE_OFF
from homeassistant.helpers import entity_registry as er
from homeassistant.util.ulid import ulid_now

from ...const import LOGGER
from ...desk.notice import Kind, Notice
from ...runtime.listeners import Listeners
from ...runtime.local_time import local_iso
from ...runtime.model import Tool
from ...runtime.part import Part
from ...runtime.values import frozen
from ...storage.journal import NotRecordedError
from ...storage.stored_dict import StoredDict
from ...text.errors import InputError
from ...text.language import Language, Phrase
from ...text.prompting import inert
from . import lines
from .reports import async_post_report

CONF_SCRIPTS = "errand_scripts"
# After this, its reason is too old to act on.
PROPOSAL_SECONDS = 24 * 3600


@frozen()
class Proposal:
    """A script, the findings that speak for it, and who is to hear the result."""

    script: str
    name: str
    reason: str
    request: str
    asker: str
    language: Language
    at: float
    decided: bool = False


class Wish:
    """The script that one errand's model names, with a finding as its reason."""

    def __init__(self, names: Mapping[str, str], slots: Mapping[str, str]) -> None:
        self._names = names
        self._slots = slots
        self.script: str | None = None
        self.reason = ""

    def tools(self) -> list[Tool]:
        """Return the tool for it, if any script may be proposed."""
        if not self._names:
            return []
        listed = "; ".join(f"{key}: {inert(x)}" for key, x in self._names.items())
        about = (
            "Asks an administrator to run one script, if a finding calls for it. The "
            f"reason is that finding's slot. It runs nothing. The scripts are {listed}."
        )
        fields = {
            probatio.Required("script"): probatio.In(list(self._names)),
            probatio.Required("reason"): str,
        }
        return [
            Tool("propose_script", about, self._async_note, probatio.Schema(fields))
        ]

    async def _async_note(self, arguments: dict[str, Any]) -> dict[str, Any]:
        named = re.findall(r"[a-z_]+", arguments["reason"])
        if not (
            found := [self._slots[x] for x in dict.fromkeys(named) if x in self._slots]
        ):
            return {"error": "The reason must be the slot of a finding."}
        self.script, self.reason = arguments["script"], "\n".join(found)
        return {"proposed": True}


class ProposedScripts:
    """Offered as `PROPOSALS`. A proposal stays stored until its result is reported."""

    def __init__(self, part: Part, stored: StoredDict) -> None:
        self._part = part
        self._hass = part.hass
        self._stored = stored
        self.changed: Listeners[[]] = Listeners()

    def report_interrupted(self) -> None:
        """Report the runs that a restart broke off, without running them again."""
        for key, proposal in list(self._stored.items()):
            if proposal.decided:
                report = self._async_report(key, lines.RUN_UNKNOWN)
                self._part.create_task(report, "report")

    def _listed(self) -> dict[str, str]:
        chosen = self._part.household.entry.options.get(CONF_SCRIPTS, ())
        states = filter(None, map(self._hass.states.get, chosen))
        return {state.entity_id: state.name for state in states}

    def wish(self, slots: Mapping[str, str]) -> Wish:
        """Return what an errand's model may name a script with."""
        return Wish(self._listed(), slots)

    def propose(
        self, wish: Wish, request: str, asker: str, language: Language
    ) -> str | None:
        """Put a wish in Review, and return the script's name."""
        if wish.script is None or not (name := self._listed().get(wish.script)):
            return None
        for key, each in list(self._stored.items()):
            again = (each.script, each.asker) == (wish.script, asker)
            if not each.decided and (again or _is_stale(each)):
                del self._stored[key]
        self._stored[ulid_now()] = Proposal(
            wish.script, name, wish.reason, request, asker, language, time.time()
        )
        self.changed()
        return name

    def pending(self) -> list[dict[str, Any]]:
        """Return the proposals that wait, as JSON, oldest first."""
        listed = self._listed()
        return [
            {
                "id": key,
                "type": "script",
                "script": each.script,
                "name": listed[each.script],
                "reason": each.reason,
                "request": each.request,
                "at": local_iso(each.at),
            }
            for key, each in self._stored.items()
            if each.script in listed and not (each.decided or _is_stale(each))
        ]

    async def async_decide(
        self, proposal_id: str, *, approve: bool, text: str | None
    ) -> None:
        """Run a script once, or drop it, and tell whoever asked."""
        proposal: Proposal = self._stored[proposal_id]
        if approve and not self._hass.states.is_state(proposal.script, STATE_OFF):
            raise InputError("script_busy", name=proposal.name)
        # On disk first, so that neither a second tap nor a restart runs it again.
        self._stored[proposal_id] = replace(proposal, decided=True)
        try:
            await self._part.household.journal.async_commit()
        except NotRecordedError:
            self._stored[proposal_id] = proposal
            raise
        self.changed()
        self._part.create_task(self._async_follow(proposal_id, approve), "script")

    async def _async_follow(self, proposal_id: str, approved: bool) -> None:
        script = self._stored[proposal_id].script
        result = await self._async_run(script) if approved else lines.DECLINED
        await self._async_report(proposal_id, result)

    async def _async_run(self, script: str) -> Phrase:
        # Its own action tells of a failure, as `turn_on` does not. A rename keeps it.
        entry = er.async_get(self._hass).async_get(script)
        action = entry.unique_id if entry else script.removeprefix("script.")
        # A reload of Companion must not stop a script half-way.
        run = self._hass.async_create_background_task(
            self._hass.services.async_call("script", action, blocking=True), script
        )
        try:
            await asyncio.shield(run)
        except Exception as err:  # noqa: BLE001 - a script can raise anything
            LOGGER.warning("%s failed: %s", script, err)
            return lines.RUN_FAILED
        # One that stops itself with an error, or is stopped, raises nothing.
        traces = await async_list_traces(self._hass, "script", f"script.{action}")
        ended = traces[-1]["script_execution"] if traces else "finished"
        return lines.RAN if ended == "finished" else lines.RUN_FAILED

    async def _async_report(self, proposal_id: str, result: Phrase) -> None:
        proposal: Proposal = self._stored[proposal_id]
        await async_post_report(
            self._part.household,
            Notice(
                kind=Kind.REPORT,
                text=result(proposal.language, name=proposal.name),
                key=f"script:{proposal_id}",
                audience=(proposal.asker,),
                reword=False,
            ),
        )
        del self._stored[proposal_id]


def _is_stale(proposal: Proposal) -> bool:
    return time.time() - proposal.at > PROPOSAL_SECONDS
