"""What is stored about a place's warnings."""

from dataclasses import dataclass, field
from typing import Any, Self

from ...desk.notice import Level
from ...runtime.values import frozen
from ...storage.journal import Journal
from ...storage.stored_dict import StoredDict
from .changes import InForce


@frozen()
class News:
    """A line that is stored with the change it tells of, until the desk has it."""

    key: str
    text: str
    level: str
    # Whoever hears notices of this level heard of the storm, and hears this too.
    reach: str
    supersedes: bool


@dataclass(slots=True)
class Memory:
    """One area as it was last known. Times are Unix times."""

    area: str
    in_force: list[InForce] = field(default_factory=list)
    # When the newest report of each type was sent.
    sent: dict[str, float] = field(default_factory=dict)
    # When a report was sent that the XML feed has listed and the file still lacks.
    awaited: float = 0
    # When the data was last whole. It is kept up on disk only during a warning.
    seen: float = 0
    # The highest level that was told since the last all-clear.
    peak: str = Level.INFO
    silence_told: bool = False
    untold: list[News] = field(default_factory=list)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Return one that was stored."""
        in_force = [InForce.from_json(each) for each in data["in_force"]]
        untold = [News(**each) for each in data["untold"]]
        fields: dict[str, Any] = data | {"in_force": in_force, "untold": untold}
        return cls(**fields)


async def async_memories(journal: Journal) -> StoredDict:
    """Return each place's memory, by its subentry's id."""
    return await journal.async_stored_dict("weather_warnings", Memory.from_json)
