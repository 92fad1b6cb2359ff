"""Who is home, as Home Assistant's persons tell."""

from collections.abc import Mapping
import time

from homeassistant.const import STATE_HOME, STATE_UNAVAILABLE, STATE_UNKNOWN
from homeassistant.core import CoreState, HomeAssistant

from ..runtime.listeners import Listeners
from ..storage.stored_dict import StoredDict

_HOME = "home"
_RETURNED = "returned"


class Presence:
    """Remembers where everyone was, so that a restart is nobody's return."""

    def __init__(self, hass: HomeAssistant, stored: StoredDict) -> None:
        self._hass = hass
        self._stored = stored
        self._entities: Mapping[str, str | None] = {}
        # Someone came or went.
        self.changed: Listeners[[]] = Listeners()

    @property
    def _home(self) -> dict[str, bool | None]:
        home: dict[str, bool | None] = self._stored.get(_HOME, {})
        return home

    def is_home(self, person_id: str) -> bool | None:
        """Return whether a person is home, or None if that is not known."""
        return self._home.get(person_id)

    @property
    def nobody_home(self) -> bool:
        """Return whether everyone is known to be out."""
        return bool(home := self._home) and set(home.values()) == {False}

    @property
    def empty_until(self) -> float:
        """Return the Unix time at which the house was last empty."""
        return time.time() if self.nobody_home else self._stored.get(_RETURNED, 0.0)

    def follow(self, entities: Mapping[str, str | None]) -> None:
        """Take each person's entity, by the person's id."""
        self._entities = entities
        self.refresh()

    def refresh(self) -> None:
        """Read the entities again."""
        home = {each: self._read(each) for each in self._entities}
        if home != self._home:
            if self.nobody_home:
                self._stored[_RETURNED] = time.time()
            self._stored[_HOME] = home
            self.changed()

    def _read(self, person_id: str) -> bool | None:
        if (entity_id := self._entities[person_id]) is None:
            return None
        state = self._hass.states.get(entity_id)
        if state and state.state not in (STATE_UNKNOWN, STATE_UNAVAILABLE):
            return state.state == STATE_HOME
        running = self._hass.state is CoreState.running
        return None if running else self.is_home(person_id)
