"""What a watch keeps across restarts."""

from dataclasses import dataclass, field

from ...storage.journal import Journal
from ...storage.stored_dict import StoredDict


@dataclass(slots=True, kw_only=True)
class LastCall:
    """The latest call for help."""

    # Its id, while there is more to say of it.
    call: str | None = None
    # The shared recipient that it was made on.
    called_on: str | None = None


@dataclass(slots=True, kw_only=True)
class Memory(LastCall):
    """The journal stores these fields under their names. Times are Unix times."""

    person: str
    began: float
    # The silence is counted from here: a sign, an answer, or the end of a pause.
    since: float
    # When it last ran, and when its last long outage ended.
    ran: float
    outage: float = 0
    announced: bool = False
    # The last sign, and the sensor's name. None is the person's own word.
    seen: float | None = None
    seen_by: str | None = None
    # The id of the question about the present silence.
    asked: str | None = None
    paused: float | None = None
    out: float | None = None
    # Since when each sensor has not worked, and those that the family knows of.
    dead: dict[str, float] = field(default_factory=dict)
    dead_told: list[str] = field(default_factory=list)
    blind_told: bool = False
    # The terminals that the family knows to have stopped after a question.
    stalled: list[str] = field(default_factory=list)
    # By ISO date: the first and last sign, and each room's lowest and highest °C.
    days: dict[str, list[float]] = field(default_factory=dict)
    rooms: dict[str, dict[str, list[float]]] = field(default_factory=dict)
    # What the family was told since the last weekly note, and when that was due.
    told: list[tuple[float, str]] = field(default_factory=list)
    noted: float = 0


async def async_memories(journal: Journal) -> StoredDict:
    """Return each watch's memory by its id. Movement alone starts no commit."""
    return await journal.async_stored_dict("care", lambda x: Memory(**x), later=True)
