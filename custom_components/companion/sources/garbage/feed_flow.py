"""Importing a schedule: picked from the list of towns, from an address, or uploaded."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from hashlib import sha256
from typing import Any, override

import probatio
from yarl import URL

from homeassistant.components.file_upload import process_uploaded_file
from homeassistant.config_entries import (
    SOURCE_RECONFIGURE,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_NAME, CONF_URL
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er, selector
from homeassistant.helpers.typing import VolDictType

from ...const import DOMAIN
from ...runtime.forms import ADDRESS, TEXT, prefilled
from ...runtime.translate import in_page_language
from ...text.errors import InputError
from ...text.language import Phrase, language_of
from ...text.markdown import as_text
from .category_flow import running_household
from .const import (
    CONF_ADD,
    CONF_AREA,
    CONF_CALENDAR,
    CONF_OVERWRITE,
    INDEX_URL,
    MAX_CATEGORIES,
    TOWNS_FILE,
)
from .download import Source, async_download, async_expired, async_fetch, check_size
from .feeds import FEEDS, feed_address
from .followed import async_read_calendar
from .garbage import GARBAGE
from .photo import Photo, async_copy_text, keep_photo
from .plan import Change, Plan
from .preview import async_describe
from .readers.places import choose_area
from .reading import read_document, read_leaflet, read_towns
from .retitle import names_in
from .towns import CITIES, find_town, towns_near

type Answers = dict[str, Any]

_EXPIRED = Phrase(ja="{town}（期限切れ）", en="{town} (expired)")
_NEAR = Phrase(ja="自宅の近く: {towns}", en="Near your home: {towns}")
_SHORT_LIST = Phrase(
    ja="⚠ 一覧の一部を取得できませんでした。お住まいの市区町村がなければ、"
    "あとでやり直してください。",
    en="⚠ Part of the list could not be fetched."
    " If your town is missing, try again later.",
)
_LEAFLET = Phrase(ja="ゴミの案内", en="Garbage leaflet")
_COPIED = Phrase(
    ja="⚠ AI が書き写した内容です。正確さは測定していません。"
    "元の案内と1行ずつ見比べてください。",
    en="⚠ A model copied this, and its accuracy is unmeasured."
    " Compare each line with the leaflet.",
)
_RETITLE = "retitle"
_CHANGED = Phrase(
    ja="まだ取り込んでいません。次の内容に変わりました。もう一度確認してください。",
    en="Nothing has been imported yet. This is what would happen now; check it again.",
)


class Origin(StrEnum):
    """Where a schedule comes from; each is a step of the flow."""

    TOWN = "town"
    ADDRESS = "address"
    UPLOAD = "upload"
    CALENDAR = "calendar"
    PASTE = "paste"
    PHOTO = "photo"


def _searchable(
    field: str, options: Iterable[str], labels: Mapping[str, str] | None = None
) -> VolDictType:
    # Only a list that takes typed text can be searched.
    choices = selector.SelectSelector(
        {
            "options": [
                selector.SelectOptionDict(value=each, label=labels.get(each, each))
                for each in options
            ]
            if labels
            else list(options),
            "mode": selector.SelectSelectorMode.DROPDOWN,
            "custom_value": True,
        }
    )
    # Without a default, the form would open with the first option chosen.
    return {probatio.Required(field, default=""): choices}


class FeedFlow(ConfigSubentryFlow):
    """Origin, then area, then a look at what would be imported."""

    _towns: dict[str, dict[str, str]]
    _expired: set[str]
    _town: str
    _source: Source
    _area: str | None = None
    _title: str | None = None
    _photo: Photo | None = None
    _copied = ""
    """The photo and what was copied from it, as Markdown."""
    _titles: dict[str, list[str]]
    _summary: str
    _choices: dict[str, bool]
    """Those that the preview offers, as they were when it was worked out."""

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
            data_schema=prefilled(
                fields, {**(answers or {}), "file": None, "towns": None}
            ),
            errors=errors,
            description_placeholders=placeholders,
            last_step=step_id == "preview",
        )

    async def async_step_user(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask where the schedule comes from."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            if answers["origin"] == Origin.TOWN:
                await self._async_list_towns()
            form: SubentryFlowResult = await getattr(
                self, f"async_step_{Origin(answers['origin'])}"
            )()
            return form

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

    async def _async_list_towns(self) -> None:
        self._towns = {}
        # The cities do not depend on the index, and the form says that it is missing.
        with suppress(InputError):
            index = await async_download(self.hass, URL(INDEX_URL))
            self._towns = await self.hass.async_add_executor_job(read_towns, index)
        # The index gives no periods, and a town's routes share theirs.
        samples = {town: min(routes.values()) for town, routes in self._towns.items()}
        self._expired = await async_expired(self.hass, samples)

    async def async_step_town(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the municipality."""
        config, language = self.hass.config, language_of(self.hass.config.language)
        towns = [*(CITIES | self._towns)]

        async def proceed(answers: Answers) -> SubentryFlowResult:
            self._town = find_town(answers["town"], towns)
            if (city := CITIES.get(self._town)) and not city.wards:
                return await self._async_opened(
                    await async_fetch(self.hass, city.address), self._town
                )
            return await self.async_step_route()

        near = towns_near(config.latitude, config.longitude, towns)
        notes = [_NEAR(language, towns=" / ".join(near))] if near else []
        if not self._towns:
            notes.append(_SHORT_LIST(language))
        labels = {
            town: _EXPIRED(language, town=town)
            for town in self._expired - CITIES.keys()
        }
        fields = _searchable("town", dict.fromkeys([*near, *towns]), labels)
        return await self._async_ask(
            "town", fields, user_input, proceed, notes="\n\n".join(notes)
        )

    async def async_step_route(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the place within it, or for a city's ward."""
        city = CITIES.get(self._town)
        routes = (
            {ward: city.address_of(ward) for ward in city.wards}
            if city
            else self._towns[self._town]
        )

        async def proceed(answers: Answers) -> SubentryFlowResult:
            asked = answers[CONF_AREA].strip().removeprefix(self._town)
            place = await self.hass.async_add_executor_job(
                choose_area, asked, list(routes)
            )
            return await self._async_opened(
                await async_fetch(self.hass, routes[place]),
                self._town if city else f"{self._town} {place}",
            )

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

        def content(file_id: str) -> tuple[str, bytes]:
            with process_uploaded_file(self.hass, file_id) as path:
                check_size(path.stat().st_size)
                return path.name, path.read_bytes()

        def read(answers: Answers) -> Source:
            name, data = content(answers["file"])
            towns = answers.get("towns")
            sides = {TOWNS_FILE: content(towns)[1]} if towns else {}
            document = read_document(data)
            document.name_areas(sides)
            return Source(document, sides, name, digest=sha256(data).hexdigest())

        async def proceed(answers: Answers) -> SubentryFlowResult:
            return await self._async_opened(
                await self.hass.async_add_executor_job(read, answers)
            )

        files = selector.FileSelector(
            {"accept": ".csv,.tsv,.txt,.ics,.json,.xlsx,.html"}
        )
        fields: VolDictType = {
            probatio.Required("file"): files,
            probatio.Optional("towns"): selector.FileSelector({"accept": ".csv"}),
        }
        return await self._async_ask("upload", fields, user_input, proceed)

    async def async_step_calendar(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask which of Home Assistant's calendars to follow."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            return await self._async_opened(
                await async_read_calendar(self.hass, answers[CONF_CALENDAR])
            )

        entities = er.async_get(self.hass).entities.values()
        ours = [
            each.entity_id
            for each in entities
            if (each.platform, each.domain) == (DOMAIN, CONF_CALENDAR)
        ]
        calendars = selector.EntitySelector(
            {"domain": CONF_CALENDAR, "exclude_entities": ours}
        )
        fields: VolDictType = {probatio.Required(CONF_CALENDAR): calendars}
        return await self._async_ask("calendar", fields, user_input, proceed)

    async def async_step_paste(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the leaflet's text."""
        lines = selector.TextSelector({"multiline": True})
        return await self._async_ask(
            "paste",
            {probatio.Required("text"): lines},
            user_input,
            lambda answers: self._async_leaflet(answers["text"]),
        )

    async def async_step_photo(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask for the leaflet's picture, and for the model that is to copy it."""
        hass, language = self.hass, language_of(self.hass.config.language)

        async def proceed(answers: Answers) -> SubentryFlowResult:
            self.async_remove()
            photo = await hass.async_add_executor_job(keep_photo, hass, answers["file"])
            self._photo = photo
            area = answers.get(CONF_AREA, "")
            text = await async_copy_text(hass, photo, answers["model"], area)
            lines = "\n".join(f"- {as_text(x)}" for x in text.splitlines() if x.strip())
            self._copied = (
                f"{_COPIED(language)}\n\n{photo.markdown(hass)}\n\n{lines}\n\n"
            )
            return await self._async_leaflet(text)

        fields: VolDictType = {
            probatio.Required("file"): selector.FileSelector(
                {"accept": ".jpg,.jpeg,.png,.webp,.pdf"}
            ),
            probatio.Required("model"): selector.EntitySelector({"domain": "ai_task"}),
            probatio.Optional(CONF_AREA): TEXT,
        }
        return await self._async_ask("photo", fields, user_input, proceed)

    @callback
    @override
    def async_remove(self) -> None:
        if self._photo:
            self.hass.async_add_executor_job(self._photo.discard)

    async def _async_leaflet(self, text: str) -> SubentryFlowResult:
        document = await self.hass.async_add_executor_job(read_leaflet, text)
        name = _LEAFLET(language_of(self.hass.config.language))
        # Other text may be another town's, so only the same text is the same source.
        digest = sha256(text.encode()).hexdigest()
        return await self._async_opened(Source(document, {}, digest), name)

    async def async_step_titles(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Ask which categories each of a calendar's titles stands for."""
        taken_first = sorted(self._titles, key=lambda title: not self._titles[title])
        shown = taken_first[:MAX_CATEGORIES]

        async def proceed(answers: Answers) -> SubentryFlowResult:
            titles = {title: names_in(answers.get(title, "")) for title in shown}
            self._source = replace(self._source, titles=titles)
            return await self._async_chosen(self._area)

        fields: VolDictType = {
            probatio.Optional(
                title, description={"suggested_value": " + ".join(self._titles[title])}
            ): TEXT
            for title in shown
        }
        return await self._async_ask("titles", fields, user_input, proceed)

    async def _async_opened(
        self, source: Source, town: str | None = None
    ) -> SubentryFlowResult:
        self._source, self._title = source, town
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
        self._area = await self.hass.async_add_executor_job(
            self._source.document.find_area, area
        )
        self._choices = {}
        try:
            await self._async_plan()
        except InputError as err:
            if err.key != "import_no_collections" or self._source.titles:
                raise
            unfiltered = replace(self._source, shared=False)
            found = await self.hass.async_add_executor_job(unfiltered.read, self._area)
            self._titles = {title: [] for title in found.titles}
            return await self.async_step_titles()
        return await self.async_step_preview()

    async def _async_plan(self) -> Plan:
        """Work out the import as things stand, with its summary and its choices."""
        household = running_household(self.hass)
        feeds, choices = household[FEEDS], self._choices
        place = " ".join(filter(None, (self._title, self._area))) or None
        plan = await feeds.async_plan(
            self._source,
            self._area,
            self._get_reconfigure_subentry()
            if self.source == SOURCE_RECONFIGURE
            else feeds.same_source(self._source),
            title=place,
            overwrite=choices.get(CONF_OVERWRITE, False),
            add=choices.get(CONF_ADD, False),
        )
        if plan.names(Change.KEPT):
            choices.setdefault(CONF_OVERWRITE, False)
        if plan.displaced or (plan.feed_id is None and plan.names(Change.REMOVED)):
            choices.setdefault(CONF_ADD, False)
        self._titles = plan.timetable.titles
        described = await async_describe(household[GARBAGE], plan, place)
        self._summary = self._copied + described
        return plan

    async def async_step_preview(
        self, user_input: Answers | None = None
    ) -> SubentryFlowResult:
        """Show what would change, and do exactly that once it is accepted."""

        async def proceed(answers: Answers) -> SubentryFlowResult:
            if answers.pop(_RETITLE, False):
                return await self.async_step_titles()
            shown = self._summary
            self._choices |= answers
            feeds = running_household(self.hass)[FEEDS]
            async with feeds.lock:
                plan = await self._async_plan()
                if self._summary != shown:
                    changed = _CHANGED(language_of(self.hass.config.language))
                    return await ask(None, f"{changed}\n\n{self._summary}")
                await feeds.async_apply(plan)
            entry, title = self._get_entry(), plan.data[CONF_NAME]
            if feed := entry.subentries.get(plan.feed_id or ""):
                return self.async_update_and_abort(
                    entry, feed, title=title, data=plan.data
                )
            return self.async_create_entry(title=title, data=plan.data)

        async def ask(answers: Answers | None, summary: str) -> SubentryFlowResult:
            fields: VolDictType = {
                probatio.Optional(name, default=chosen): selector.BooleanSelector()
                for name, chosen in self._choices.items()
            }
            if self._titles:
                fields[probatio.Optional(_RETITLE)] = selector.BooleanSelector()
            return await self._async_ask(
                "preview", fields, answers, proceed, summary=summary
            )

        return await ask(user_input, self._summary)
