"""The household's characters: the built-in one, and one for each subentry."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import field
from pathlib import Path
from typing import Any

from homeassistant.util.file import WriteError

from ..const import DOMAIN
from ..runtime.household import Household
from ..runtime.issues import clear_issue, raise_issue
from ..runtime.values import frozen
from ..text.errors import InputError
from ..text.language import Language, comparable
from .folder import SOUL, Folder, Papers, file_name
from .phrasebook import Entry, Phrasebook, shipped
from .souls import first_name, first_soul, untouched_souls
from .style import Style

BUILT_IN = "default"
CHARACTER = "character"
CONF_FOLDER = "folder"
CONF_STYLE = "style"


@frozen()
class _Files:
    """What the characters share: a lock, and the lines as they were last read."""

    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    shipped: dict[tuple[Style, Language], list[Entry]] = field(default_factory=dict)
    books: dict[tuple[str, Style, Language], Phrasebook] = field(default_factory=dict)


@frozen()
class Character:
    """A name, a style, and the files that people and lessons write."""

    _household: Household
    _files: _Files
    id: str
    name: str
    style: Style
    _folder_name: str

    @property
    def folder(self) -> Folder:
        """Return its files."""
        household, language = self._household, self._household.language
        return Folder(
            Path(household.hass.config.path(DOMAIN, "characters", self._folder_name)),
            language,
            first_soul(self.style, language, self.name),
            untouched_souls(language, self.name),
        )

    @property
    def phrasebook(self) -> Phrasebook:
        """Return its lines as they were last read, so that no notice waits."""
        key = self.id, self.style, self._household.language
        return self._files.books.get(key) or Phrasebook()

    async def async_read(self) -> Papers:
        """Return its files as they are now. What cannot be read raises a repair."""
        hass, folder = self._household.hass, self.folder
        came_with = await self._async_shipped(folder.language)
        try:
            papers = await self._async_run(folder.read)
        except InputError:
            papers = Papers(folder.first_soul, unread=[SOUL])
        book = Phrasebook(came_with, papers.lines)
        self._files.books[self.id, self.style, folder.language] = book
        if papers.unread:
            values = {"name": self.name, "files": ", ".join(papers.unread[:10])}
            raise_issue(hass, "character_unread", values, about=self.id)
        else:
            clear_issue(hass, "character_unread", about=self.id)
        return papers

    async def async_write(self, name: str, text: str | None) -> None:
        """Write `soul.md` or a skill, or with None delete it."""
        if name not in (await self.async_read()).skills:
            name = file_name(name)
        with self._household.activity.doing("save", f"{self.name}: {name}"):
            await self._async_run(lambda: self.folder.write(name, text))
            await self.async_read()

    async def async_change_lines(
        self, change: Callable[[Phrasebook], list[Entry]]
    ) -> None:
        """Store the own lines that `change` makes of the phrasebook."""
        folder = self.folder
        came_with = await self._async_shipped(folder.language)
        with self._household.activity.doing(
            "save", f"{self.name}: {folder.phrasebook.name}"
        ):
            await self._async_run(
                lambda: folder.change_lines(
                    lambda own: change(Phrasebook(came_with, own))
                )
            )
            await self.async_read()

    async def _async_shipped(self, language: Language) -> list[Entry]:
        known, key = self._files.shipped, (self.style, language)
        if key not in known:
            known[key] = await self._async_run(lambda: shipped(*key))
        return known[key]

    async def _async_run[T](self, work: Callable[[], T]) -> T:
        try:
            async with self._files.lock:
                return await self._household.hass.async_add_executor_job(work)
        except (OSError, WriteError) as err:
            raise InputError("character_unwritable", name=self.name) from err


def style_of(settings: Mapping[str, Any]) -> Style:
    """Return the style in the options, or in a character's settings."""
    return Style(settings.get(CONF_STYLE, Style.POLITE))


class Characters:
    """Looks characters up in the config entry, so they are always current."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._files = _Files()
        # By style and language. Every notice asks for it.
        self._built_ins: dict[tuple[str | None, Language], Character] = {}

    def all(self) -> list[Character]:
        """Return the built-in character, then the others."""
        added = self._household.entry.get_subentries_of_type(CHARACTER)
        return [self.get(None), *(self.get(each.subentry_id) for each in added)]

    def get(self, character_id: str | None) -> Character:
        """Return a character by id. For none, or a removed one, the built-in."""
        household = self._household
        subentry = household.entry.subentries.get(character_id or "")
        if subentry is None:
            return self._built_in()
        style, folder = style_of(subentry.data), subentry.data[CONF_FOLDER]
        identity = subentry.subentry_id, subentry.title
        return Character(household, self._files, *identity, style, folder)

    def _built_in(self) -> Character:
        household = self._household
        key = household.entry.options.get(CONF_STYLE), household.language
        if key not in self._built_ins:
            style = style_of(household.entry.options)
            name = first_name(style, household.language)
            self._built_ins[key] = Character(
                household, self._files, BUILT_IN, name, style, BUILT_IN
            )
        return self._built_ins[key]

    async def async_read_all(self) -> None:
        """Read every character's files."""
        for each in self.all():
            await each.async_read()

    def of(self, recipient_id: str | None) -> Character:
        """Return a recipient's character."""
        recipient = self._household.desk.recipients.get(recipient_id or "")
        return self.get(recipient.character if recipient else None)

    def find(self, name: str | None) -> Character:
        """Return a character by name or id, by default the built-in one."""
        everyone = self.all()
        for each in everyone:
            if not name or name == each.id or comparable(name) == comparable(each.name):
                return each
        known = ", ".join(each.name for each in everyone)
        raise InputError("unknown_character", name=name, known=known)
