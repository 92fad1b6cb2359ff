"""The addresses that alerts are posted to. They outlast a reload of the household."""

from dataclasses import dataclass, field
from http import HTTPStatus
import time
from typing import TYPE_CHECKING

from aiohttp import hdrs, web

from homeassistant.components import webhook
from homeassistant.components.http import HomeAssistantView
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import CONF_WEBHOOK_ID
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect

from ...const import DOMAIN, LOGGER
from ...runtime.household import (
    CompanionConfigEntry,
    household_language,
)
from ...runtime.late import LateModule
from ...runtime.network import is_from_home
from ...runtime.translate import async_explain
from ...runtime.values import frozen
from ...storage.journal import NotRecordedError
from ...text.errors import InputError
from .const import CONF_LOCAL_ONLY, HEARTBEAT_TYPE, PATH, WEBHOOK_TYPE

if TYPE_CHECKING:
    from . import receiving, report
else:
    report = LateModule(__package__, "report")
    receiving = LateModule(__package__, "receiving")


# Counted in requests, each of which costs one more for every KiB of its body.
BURST = 20_000
PER_SECOND = 2_000


class UnavailableError(InputError):
    """The alert is fine, and the sender should try again."""


@dataclass(slots=True)
class Allowance:
    """A token bucket."""

    left: float = BURST
    counted: float = 0

    def spend(self, cost: int) -> bool:
        """Take a cost out of it, if that much is left."""
        now = time.monotonic()
        self.left = min(BURST, self.left + (now - self.counted) * PER_SECOND)
        self.counted = now
        if enough := cost <= self.left:
            self.left -= cost
        return enough


@frozen()
class Hook:
    """Where a webhook id leads."""

    entry: CompanionConfigEntry
    subentry_id: str
    name: str
    local_only: bool
    is_heartbeat: bool
    allowance: Allowance = field(default_factory=Allowance, compare=False)


class AlertView(HomeAssistantView):
    """Answers 2xx only for an alert that is on disk, unlike core's webhook view."""

    url = PATH
    extra_urls = [PATH + "/{path:.*}"]  # noqa: RUF012 - as core declares it
    name = "api:companion:alert"
    requires_auth = False

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._hooks: dict[str, Hook] = {}

    @callback
    def follow_settings(self, *_change: object) -> None:
        """Keep one hook, also registered with core, for each webhook subentry."""
        wanted = {
            each.data[CONF_WEBHOOK_ID]: Hook(
                entry,
                each.subentry_id,
                each.title,
                each.data.get(CONF_LOCAL_ONLY) is not False,
                each.subentry_type == HEARTBEAT_TYPE,
            )
            for entry in self._hass.config_entries.async_entries(DOMAIN)
            for each in entry.subentries.values()
            if each.subentry_type in (WEBHOOK_TYPE, HEARTBEAT_TYPE)
            and CONF_WEBHOOK_ID in each.data
        }
        for webhook_id, hook in list(self._hooks.items()):
            if wanted.get(webhook_id) != hook:
                webhook.async_unregister(self._hass, webhook_id)
                del self._hooks[webhook_id]
        for webhook_id in wanted.keys() - self._hooks.keys():
            self._hooks[webhook_id] = hook = wanted[webhook_id]
            webhook.async_register(
                self._hass,
                DOMAIN,
                hook.name,
                webhook_id,
                self._async_answer,
                local_only=hook.local_only,
                allowed_methods=webhook.SUPPORTED_METHODS
                if hook.is_heartbeat
                else None,
            )

    async def post(
        self, request: web.Request, webhook_id: str, path: str = ""
    ) -> web.Response:
        """Take an alert at Companion's own address."""
        hook = self._hooks.get(webhook_id)
        if hook is None:
            return await self._async_refuse(InputError("alert_no_listener"), 404)
        if hook.local_only and not is_from_home(self._hass, request.remote):
            return await self._async_refuse(InputError("alert_not_local"), 403)
        return await self._async_answer(self._hass, webhook_id, request, path)

    get = head = put = post

    async def _async_answer(
        self, hass: HomeAssistant, webhook_id: str, request: web.Request, path: str = ""
    ) -> web.Response:
        try:
            hook = self._hooks[webhook_id]
            return await receiving.async_receive(hass, hook, request, path.strip("/"))
        except report.ReportTooLargeError as err:
            return await self._async_refuse(err, HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        except UnavailableError as err:
            return await self._async_refuse(err, HTTPStatus.SERVICE_UNAVAILABLE)
        except NotRecordedError as err:
            unstored = InputError(err.translation_key or "not_recorded")
            return await self._async_refuse(unstored, HTTPStatus.SERVICE_UNAVAILABLE)
        except InputError as err:
            return await self._async_refuse(err, HTTPStatus.BAD_REQUEST)
        except ConnectionError:
            return web.Response(status=HTTPStatus.BAD_REQUEST)
        except Exception:
            # Core's webhook view would answer 200, and the sender would not retry.
            LOGGER.exception("Could not take in an alert")
            return web.Response(status=HTTPStatus.INTERNAL_SERVER_ERROR)

    async def _async_refuse(self, error: InputError, status: int) -> web.Response:
        message = await async_explain(self._hass, error, household_language(self._hass))
        retry = status == HTTPStatus.SERVICE_UNAVAILABLE
        headers = {hdrs.RETRY_AFTER: "5"} if retry else None
        return self.json_message(message, status, error.key, headers)


async def async_open_addresses(hass: HomeAssistant) -> None:
    """Serve the addresses from now until Home Assistant stops."""
    view = AlertView(hass)
    hass.http.register_view(view)
    view.follow_settings()
    async_dispatcher_connect(hass, SIGNAL_CONFIG_ENTRY_CHANGED, view.follow_settings)
