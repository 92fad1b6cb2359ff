"""The household's characters: the built-in one, and one for each subentry."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from homeassistant.util.file import WriteError

from ..const import DOMAIN
from ..runtime.household import Household
from ..runtime.issues import clear_issue, raise_issue
from ..text.errors import InputError
from ..text.language import comparable
from .folder import SOUL, Folder, Papers, file_name
from .souls import FIRST_NAME, FIRST_SOUL
from .style import Style

BUILT_IN = "default"
CHARACTER = "character"
CONF_FOLDER = "folder"
CONF_STYLE = "style"


@dataclass(frozen=True, slots=True)
class Character:
    """A name, a style, and the files that people and lessons write."""

    _household: Household
    _lock: asyncio.Lock
    id: str
    name: str
    style: Style
    _folder_name: str

    @property
    def folder(self) -> Folder:
        """Return its files. A plain line needs only its style."""
        household = self._household
        return Folder(
            Path(household.hass.config.path(DOMAIN, "characters", self._folder_name)),
            FIRST_SOUL(household.language, name=self.name),
        )

    async def async_read(self) -> Papers:
        """Return its files as they are now. What cannot be read raises a repair."""
        hass = self._household.hass
        try:
            papers = await self._async_run(self.folder.read)
        except InputError:
            papers = Papers(self.folder.first_soul, unread=[SOUL])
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

    async def _async_run[T](self, work: Callable[[], T]) -> T:
        try:
            async with self._lock:
                return await self._household.hass.async_add_executor_job(work)
        except (OSError, WriteError) as err:
            raise InputError("character_unwritable", name=self.name) from err


class Characters:
    """Looks characters up in the config entry, so they are always current."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._lock = asyncio.Lock()

    def all(self) -> list[Character]:
        """Return the built-in character, then the others."""
        added = self._household.entry.get_subentries_of_type(CHARACTER)
        return [self.get(None), *(self.get(each.subentry_id) for each in added)]

    def get(self, character_id: str | None) -> Character:
        """Return a character by id. For none, or a removed one, the built-in."""
        household = self._household
        if subentry := household.entry.subentries.get(character_id or ""):
            identity = subentry.subentry_id, subentry.title
            settings, folder = subentry.data, subentry.data[CONF_FOLDER]
        else:
            identity = BUILT_IN, FIRST_NAME(household.language)
            settings, folder = household.entry.options, BUILT_IN
        style = Style(settings.get(CONF_STYLE, Style.POLITE))
        return Character(household, self._lock, *identity, style, folder)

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
