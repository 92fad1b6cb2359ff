"""Importing a schedule: picked from the list of towns, from an address, or uploaded."""

from collections.abc import Awaitable, Callable, Iterable
from enum import StrEnum
from typing import Any

import probatio
from yarl import URL

from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME, CONF_URL
from homeassistant.helpers import selector
from homeassistant.helpers.typing import VolDictType

from ...runtime.forms import ADDRESS, prefilled
from ...runtime.household import Household
from ...runtime.translate import in_page_language
from ...text.errors import InputError
from ...text.language import Phrase
from ...text.markdown import as_text
from .category_flow import date_list, preview_span, running_household
from .const import CONF_AREA, INDEX_URL
from .download import Source, async_download, async_fetch, check_size
from .feeds import FEEDS, feed_address
from .garbage import GARBAGE
from .readers.document import Timetable, choose_area
from .reading import read_document, read_towns

type Answers = dict[str, Any]

_PREVIEW_DATES = 2
_LISTED_CELLS = 20
_ITEMS = Phrase(ja="分別の一覧: {count}品目", en="Item list: {count} items")
_UNREAD = Phrase(
    ja="⚠ 読み取れません: {name}（{text}）", en="⚠ Could not be read: {name} ({text})"
)
_CREDIT = Phrase(ja="出典: {credit}", en="Source: {credit}")


class Origin(StrEnum):
    """Where a schedule comes from; each is a step of the flow."""

    TOWN = "town"
    ADDRESS = "address"
    UPLOAD = "upload"


def _searchable(field: str, options: Iterable[str]) -> VolDictType:
    # Only a list that takes typed text can be searched.
    choices = selector.SelectSelector(
        {
            "options": list(options),
            "mode": selector.SelectSelectorMode.DROPDOWN,
            "custom_value": True,
        }
    )
    # Without a default, the form would open with the first option chosen.
    return {probatio.Required(field, default=""): choices}


class FeedFlow(ConfigSubentryFlow):
    """Origin, then area, then a look at what would be imported."""

    _towns: dict[str, dict[str, str]]
    _town: str
    _source: Source
    _area: str | None = None
    _title: str | None = None
    _summary: str

    async def _async_ask(
        self,
        step_id: str,
        fields: VolDictType,
        answers: Answers | None,
        proceed: Callable[[Answers], Awaitable[SubentryFlowResult]],
        **placeholders: str,
    ) -> SubentryFlowResult:
        """Show a form until `proceed` takes its answers."""
        errors = {}
        if answers is not None:
            try:
                return await proceed(answers)
            except InputError as err:
                errors["base"] = err.key
                placeholders |= in_page_language(self.hass, err.placeholders)
        return self.async_show_form(
            step_id=step_id,
            # An upload is gone once it has been read.
            data_schema=prefilled(fields, {**(answers or {}), "file": None}),
            errors=errors,
            description_placeholders=placeholders,
            last_step=step_id == "preview",
        )

    async def async_step_user(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask where the schedule comes from."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            if answers["origin"] == Origin.ADDRESS:
                return await self.async_step_address()
            if answers["origin"] == Origin.UPLOAD:
                return await self.async_step_upload()
            index = await async_download(self.hass, URL(INDEX_URL))
            self._towns = await self.hass.async_add_executor_job(read_towns, index)
            return await self.async_step_town()

        origins = selector.SelectSelector(
            {
                "options": [each.value for each in Origin],
                "translation_key": "garbage_origin",
            }
        )
        fields: VolDictType = {
            probatio.Required("origin", default=Origin.TOWN.value): origins
        }
        return await self._async_ask("user", fields, user_input, proceed)

    async_step_reconfigure = async_step_user

    async def async_step_town(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the municipality."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            self._town = answers["town"].strip()
            if self._town not in self._towns:
                raise InputError("import_town_unknown", text=self._town)
            return await self.async_step_route()

        fields = _searchable("town", self._towns)
        return await self._async_ask("town", fields, user_input, proceed)

    async def async_step_route(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the place within it."""
        routes = self._towns[self._town]

        async def proceed(answers: Answers) -> SubentryFlowResult:
            place = choose_area(answers[CONF_AREA], list(routes))
            self._title = f"{self._town} {place}"
            return await self._async_opened(await async_fetch(self.hass, routes[place]))

        fields = _searchable(CONF_AREA, routes)
        return await self._async_ask("route", fields, user_input, proceed)

    async def async_step_address(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for a file's address."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            return await self._async_opened(
                await async_fetch(self.hass, feed_address(answers[CONF_URL]))
            )

        return await self._async_ask(
            "address", {probatio.Required(CONF_URL): ADDRESS}, user_input, proceed
        )

    async def async_step_upload(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for a file."""

        def read(file_id: str) -> Source:
            with process_uploaded_file(self.hass, file_id) as path:
                check_size(path.stat().st_size)
                return Source(read_document(path.read_bytes()), {}, path.name)

        async def proceed(answers: Answers) -> SubentryFlowResult:
            return await self._async_opened(
                await self.hass.async_add_executor_job(read, answers["file"])
            )

        files = selector.FileSelector({"accept": ".csv,.tsv,.txt,.ics,.json"})
        return await self._async_ask(
            "upload", {probatio.Required("file"): files}, user_input, proceed
        )

    async def _async_opened(self, source: Source) -> SubentryFlowResult:
        self._source = source
        if len(source.document.areas) > 1:
            return await self.async_step_area()
        return await self._async_chosen(None)

    async def async_step_area(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask which of a file's areas is meant."""
        fields = _searchable(CONF_AREA, self._source.document.areas)
        return await self._async_ask(
            "area",
            fields,
            user_input,
            lambda answers: self._async_chosen(answers[CONF_AREA]),
        )

    async def _async_chosen(self, area: str | None) -> SubentryFlowResult:
        run = self.hass.async_add_executor_job
        self._area = await run(self._source.document.find_area, area)
        timetable = await run(self._source.read, self._area)
        self._summary = await _async_summary(running_household(self.hass), timetable)
        if place := self._title or self._area:
            self._summary = f"**{as_text(place)}**\n\n{self._summary}"
        return await self.async_step_preview()

    async def async_step_preview(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Show what was read, and import it once that is accepted."""

        async def proceed(_: Answers) -> SubentryFlowResult:
            feeds = running_household(self.hass)[FEEDS]
            reconfiguring = self.source == SOURCE_RECONFIGURE
            feed = (
                self._get_reconfigure_subentry()
                if reconfiguring
                else feeds.same_source(self._source)
            )
            data = (
                await feeds.async_take_in(
                    self._source, self._area, feed, title=self._title
                )
            ).data
            if feed:
                return self.async_update_and_abort(
                    self._get_entry(), feed, title=data[CONF_NAME], data=data
                )
            return self.async_create_entry(title=data[CONF_NAME], data=data)

        return await self._async_ask(
            "preview", {}, user_input, proceed, summary=self._summary
        )


async def _async_summary(household: Household, timetable: Timetable) -> str:
    garbage, language = household[GARBAGE], household.language
    await garbage.async_load_holidays(timetable.rules.values())
    lines = []
    for name, rule in timetable.rules.items():
        dates = await garbage.async_preview(rule, preview_span(), with_closure=True)
        lines.append(
            f"{name}: {' / '.join(date_list(dates[:_PREVIEW_DATES], language))}"
        )
    lines += [
        _UNREAD(language, name=name, text=text[:60])
        for name, text in timetable.unread[:_LISTED_CELLS]
    ]
    if timetable.items:
        lines.append(_ITEMS(language, count=len(timetable.items)))
    if timetable.credit:
        lines.append(_CREDIT(language, credit=timetable.credit))
    return "\n".join(f"- {as_text(line)}" for line in lines)
