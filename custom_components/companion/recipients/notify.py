"""Any of Home Assistant's notify entities or actions, such as a phone."""

from contextlib import nullcontext, suppress
import re
from typing import Any, override

import probatio

from homeassistant.components.notify.legacy import NOTIFY_SERVICES
from homeassistant.const import ATTR_ENTITY_ID, CONF_TARGET, Platform
from homeassistant.core import Event, HomeAssistant, split_entity_id, valid_entity_id
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..desk.channel import Channel, Message, RefusedError, SendError, UnreachableError
from ..desk.notice import Status
from ..desk.record import TOLD, Record
from ..runtime import validators
from ..runtime.household import household_language
from ..runtime.part import Part
from ..runtime.permissions import Right, async_right_of
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from ..text.markdown import as_text
from . import priorities
from .buttons import Press, buttons, is_doable
from .enrol import async_enrol_channel
from .lengths import fitted
from .phone_errors import raising_push_failures
from .settings import WRITTEN, RecipientForm, Settings
from .targets import async_call, attempt, available_state, follow_entity

CALL_SECONDS = 60

_PHONE = "mobile_app"
# A longer title stays in the text, where it counts towards the size of a push.
_LONGEST_HEADING = 100
# The phone app carries out a message that is one of these, and does not show it.
_PHONE_COMMAND = re.compile(r"TTS|[a-z]+(?:_[a-z]+)+")


def _actions(hass: HomeAssistant) -> set[str]:
    services = hass.services.async_services_for_domain(Platform.NOTIFY)
    return {f"{Platform.NOTIFY}.{name}" for name in services if name != "send_message"}


def _is_own(hass: HomeAssistant, entity_id: str) -> bool:
    entry = er.async_get(hass).async_get(entity_id)
    return entry is not None and entry.platform == DOMAIN


def _is_action(hass: HomeAssistant, target: str) -> bool:
    """Tell an action from an entity. A recipient's name may give ours the same id."""
    no_entity = hass.states.get(target) is None or _is_own(hass, target)
    return no_entity and target in _actions(hass)


def _platforms(hass: HomeAssistant, entity_id: str) -> set[str]:
    """Return the integrations behind an entity and, in a group, its members."""
    registry, seen, waiting = er.async_get(hass), set(), [entity_id]
    while waiting:
        if (member := waiting.pop()) not in seen:
            seen.add(member)
            if state := hass.states.get(member):
                waiting += state.attributes.get(ATTR_ENTITY_ID, ())
    return {entry.platform for each in seen if (entry := registry.async_get(each))}


def _integration(hass: HomeAssistant, action: str) -> str:
    """Return the integration behind an action. A group or a stranger may be phones."""
    name = action.removeprefix("notify.")
    for integration, services in hass.data.get(NOTIFY_SERVICES, {}).items():
        for service in services:
            names = (getattr(service, "_service_name", ""), *service.registered_targets)
            if name in names and integration != "group":
                return integration
    return _PHONE


class NotifyChannel(Channel):
    """Sends to an entity or, where none has that id, calls the action."""

    def __init__(self, hass: HomeAssistant, target: str, shown: StoredDict) -> None:
        self._hass = hass
        # By phone and tag, the topic of each fault that has a notification of its own.
        self._shown = shown
        self._target = target
        self._is_phone = target.startswith(f"notify.{_PHONE}_")

    @override
    async def async_prepare(self, message: Message) -> None:
        if not self._is_action():
            self._check_entity()

    @override
    async def async_send(self, message: Message) -> None:
        hass, target, text = self._hass, self._target, message.line.text
        notice = message.notice
        if self._is_phone and (tag := priorities.fault_tag(notice)):
            if notice.status is Status.DOWN:
                self._shown[f"{target} {tag}"] = notice.topic
            else:
                # An iPhone lets nothing replace a critical notification.
                await self.async_clear(tag)
        async with attempt(target, CALL_SECONDS):
            if self._is_action():
                # Trying a group again would repeat it to the phones that got it.
                with raising_push_failures() if self._is_phone else nullcontext():
                    await async_call(hass, target, **self._action_data(message))
                return
            platforms = self._check_entity()
            text = fitted(text, platforms)
            if _PHONE in platforms:
                text = _not_a_command(text)
            action, data = "notify.send_message", dict[str, Any](message=text)
            if (
                entry := er.async_get(hass).async_get(target)
            ) and entry.platform == "ntfy":
                action, data["priority"] = "ntfy.publish", priorities.NTFY[notice.level]
            await async_call(hass, action, entity_id=target, **data)

    async def async_clear(self, tag: str) -> None:
        """Take a notice off a phone. If that fails, it only stays there."""
        if self._is_phone:
            self._shown.pop(f"{self._target} {tag}", None)
            data = {"message": "clear_notification", "data": {"tag": tag}}
            with suppress(SendError):
                async with attempt(self._target, CALL_SECONDS):
                    await async_call(self._hass, self._target, **data)

    def shows(self, tag: str) -> bool:
        """Return whether a fault is on the phone. A day's pushes are limited."""
        return f"{self._target} {tag}" in self._shown

    def _is_action(self) -> bool:
        return _is_action(self._hass, self._target)

    def _check_entity(self) -> set[str]:
        if _is_own(self._hass, self._target):
            # The action that shares its id has not been loaded yet.
            raise UnreachableError(f"missing: {self._target}")
        available_state(self._hass, self._target)
        platforms = _platforms(self._hass, self._target)
        if DOMAIN in platforms:
            raise RefusedError(f"loop: {self._target}")
        return platforms

    def _action_data(self, message: Message) -> dict[str, Any]:
        text, title = message.line.text, message.notice.subject
        if self._target == "notify.persistent_notification":
            return {"message": as_text(text)}
        # Other services may drop a title, so there it stays the first line.
        heading = self._is_phone and len(title or "") <= _LONGEST_HEADING
        titled = heading and text.startswith(f"{title}\n")
        text = text.removeprefix(f"{title}\n") if titled else text
        integration = _integration(self._hass, self._target)
        text = fitted(text, [integration])
        # Any other action may be a group of phones.
        data: dict[str, Any] = {"message": _not_a_command(text)}
        if titled:
            data["title"] = title
        if self._is_phone:
            offered = buttons([message], household_language(self._hass)).items()
            actions = [{"action": x.code, "title": label} for label, x in offered]
            data["data"] = {"actions": actions, **priorities.for_phone(message.notice)}
            if is_doable(message.notice):
                data["data"]["tag"] = message.id
            elif tag := priorities.fault_tag(message.notice):
                data["data"]["tag"] = tag
            if image := message.notice.image:
                data["data"]["image"] = _picture_link(image)
        elif priority := priorities.for_action(integration, message.notice):
            data["data"] = priority
        return data


def _picture_link(image: str) -> str:
    """Return an address that the phone app fetches, from here under its own login."""
    if not valid_entity_id(image):
        return image
    return f"/api/{split_entity_id(image)[0]}_proxy/{image}"


def _not_a_command(text: str) -> str:
    return f"“{text}”" if _PHONE_COMMAND.fullmatch(text) else text


class NotifyForm(RecipientForm):
    """Adds or changes a notify target."""

    manner = WRITTEN
    checked = (CONF_TARGET,)

    @override
    def channel_fields(self) -> VolDictType:
        labels = {action: action for action in _actions(self.hass)} | {
            state.entity_id: f"{state.name} ({state.entity_id})"
            for state in self.hass.states.async_all(Platform.NOTIFY)
            if DOMAIN not in _platforms(self.hass, state.entity_id)
        }
        options = [
            selector.SelectOptionDict(value=value, label=label)
            for value, label in sorted(labels.items())
        ]
        targets = selector.SelectSelector({"options": options, "custom_value": True})
        return {probatio.Required(CONF_TARGET): targets}

    @staticmethod
    @override
    async def async_check_channel(hass: HomeAssistant, data: Settings) -> Settings:
        name = validators.narrow(data[CONF_TARGET]).lower().removeprefix("notify.")
        target = f"{Platform.NOTIFY}.{name}"
        if _is_action(hass, target):
            return data | {CONF_TARGET: target}
        if DOMAIN in _platforms(hass, target):
            raise InputError("notify_loop").at(CONF_TARGET)
        if not hass.states.get(target):
            raise InputError("notify_unknown").at(CONF_TARGET)
        return data | {CONF_TARGET: target}


async def async_start(part: Part) -> None:
    """Enrol a notify target."""
    desk = part.household.desk
    shown = await part.household.journal.async_stored_dict("phone_faults", later=True)
    for key in [key for key, topic in shown.items() if topic not in desk.faults.open]:
        del shown[key]
    channel = NotifyChannel(part.hass, part.data[CONF_TARGET], shown)
    follow_entity(part, CONF_TARGET, await async_enrol_channel(part, WRITTEN, channel))

    def clear(record: Record) -> None:
        had = any(x.recipient == part.id and x.state in TOLD for x in record.deliveries)
        if had and record.done and is_doable(record.notice):
            part.create_task(channel.async_clear(record.id), "clear a notification")

    def clear_fault(record: Record) -> None:
        tag = record.ends_fault_quietly and priorities.fault_tag(record.notice)
        if tag and channel.shows(tag):
            part.create_task(channel.async_clear(tag), "clear a notification")

    part.on_stop(desk.done_changed.add(clear))
    part.on_stop(desk.posted.add(clear_fault))


async def async_pressed(part: Part, event: Event) -> None:
    """Act on a button that was pressed on a phone, if it is one of ours."""
    press = Press.from_code(event.data.get("action"))
    if (
        press
        and await async_right_of(part.hass, event.context.user_id) >= Right.CONTROL
    ):
        # A notification can outlast its notice's place in the history.
        with suppress(InputError):
            await press.async_apply(part.household.desk, event.context.user_id)
