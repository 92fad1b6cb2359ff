"""What the model writes ahead for a character. None of it is used until approved."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

from homeassistant.util.ulid import ulid_now

from ..runtime.household import Household
from ..runtime.late import LateModule, async_load
from ..runtime.listeners import Listeners
from ..runtime.model import Model, ModelError, Request
from ..storage.stored_dict import StoredDict
from ..text.errors import InputError
from .characters import Character, Characters
from .folder import LONGEST_FILE
from .phrasebook import checked, parse

if TYPE_CHECKING:
    from . import instructions
else:
    instructions = LateModule(__package__, "instructions")


MAX_PROPOSED = 100
AT_ONCE = 20
WRITING_SECONDS = 90


class ProposedLines:
    """Offered as `PROPOSALS`. They wait without a deadline."""

    def __init__(
        self,
        household: Household,
        model: Model,
        characters: Characters,
        stored: StoredDict,
    ) -> None:
        self._household = household
        self._model = model
        self._characters = characters
        self._stored = stored
        self.changed: Listeners[[]] = Listeners()

    def pending(self) -> list[dict[str, Any]]:
        """Return the lines that wait, as JSON, oldest first."""
        names = {each.id: each.name for each in self._characters.all()}
        return [
            {"id": key, "type": "line", "name": names[each["character"]]} | each["line"]
            for key, each in self._stored.items()
            if each["character"] in names
            and each["language"] == self._household.language
        ]

    async def async_decide(
        self, proposal_id: str, *, approve: bool, text: str | None
    ) -> None:
        """Put a line in its phrasebook, perhaps in other words, or drop it."""
        proposal = self._stored[proposal_id]
        if approve:
            line = proposal["line"] | ({} if text is None else {"text": text})
            entry = checked(**line)
            character = self._characters.find(proposal["character"])
            await character.async_change_lines(lambda book: book.adding(entry))
        self._stored.pop(proposal_id, None)
        self.changed()
        await self._household.journal.async_commit()

    async def async_propose(self, character: Character) -> int:
        """Have lines written from the soul and skills, and return how many wait."""
        if len(self.pending()) >= MAX_PROPOSED:
            raise InputError("too_many_proposals", limit=MAX_PROPOSED)
        await async_load(instructions)
        who = instructions.persona(
            await character.async_read(), self._household.language
        )
        task = instructions.to_propose(character.phrasebook)
        count = self.take(character, await self._async_write(character, who + task))
        await self._household.journal.async_commit()
        return count

    def take(self, character: Character, written: str) -> int:
        """Keep the new and well-formed lines in a model's text, and count them."""
        waiting = self.pending()
        known = {each.text for each in character.phrasebook.entries.values()}
        known |= {each["text"] for each in waiting if each["name"] == character.name}
        room, count, heading = min(AT_ONCE, MAX_PROPOSED - len(waiting)), 0, None
        for row in map(str.strip, written.splitlines()):
            if row.startswith("["):
                heading = row
            elif heading and "|" in row and count < room:
                with suppress(InputError):
                    entry = parse(f"{heading}\n{row.lstrip('-* ')}")[0]
                    # A line is said beside any notice, so its figure would be wrong.
                    if entry.text in known or any(map(str.isdigit, entry.text)):
                        continue
                    known.add(entry.text)
                    count += 1
                    self._stored[ulid_now()] = {
                        "character": character.id,
                        "language": self._household.language,
                        "line": entry.as_json(),
                    }
        self.changed()
        return count

    async def async_draft_soul(self, character: Character, rules: str) -> str:
        """Return a `soul.md` made from pasted speech rules. Nothing is saved."""
        if not rules.strip():
            raise InputError("empty_message")
        await async_load(instructions)
        task = instructions.to_draft_soul(
            character.folder.first_soul, rules, self._household.language
        )
        text = (await self._async_write(character, task)).strip()
        if not 0 < len(text) < LONGEST_FILE:
            raise InputError("model_unavailable")
        return f"{text}\n"

    async def _async_write(self, character: Character, task: str) -> str:
        request = Request(name="writing", instructions=task, seconds=WRITING_SECONDS)
        try:
            with self._household.activity.doing("learn", character.name):
                return (await self._model.async_ask(request))["text"]
        except ModelError as err:
            raise InputError(_ERRORS.get(err.reason, "model_unavailable")) from err


_ERRORS = {
    "no_model": "model_missing",
    "budget": "model_spent",
    "refusal": "model_refused",
    "key_rejected": "invalid_token",
}
