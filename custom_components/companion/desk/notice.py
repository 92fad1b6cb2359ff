"""The one type that sources and recipients share."""

from datetime import datetime
from enum import StrEnum
from typing import Any, Self

from ..runtime.values import frozen
from ..text.errors import InputError

MAX_TEXT = 10_000
MAX_LABEL = 500

# Values with their units, each signed so that more is worse.
type Readings = tuple[tuple[float, str], ...]


class Kind(StrEnum):
    """What a notice is for."""

    GARBAGE = "garbage"
    HEAT = "heat"
    ALERT = "alert"
    REMINDER = "reminder"
    GREETING = "greeting"
    IDLE = "idle"
    REPORT = "report"
    MESSAGE = "message"
    WEATHER = "weather"
    CARE = "care"


class Level(StrEnum):
    """How much a notice matters. Compare by `rank`, which grows with the level."""

    INFO = "info"
    ALERT = "alert"
    URGENT = "urgent"

    def __init__(self, _value: str) -> None:
        self.rank = len(type(self).__members__)


class Status(StrEnum):
    """Whether a notice opens a fault on its topic or closes it."""

    DOWN = "down"
    UP = "up"


class Emotion(StrEnum):
    """The face that goes with a line."""

    NEUTRAL = "neutral"
    HAPPY = "happy"
    EXCITED = "excited"
    RELAXED = "relaxed"
    SURPRISED = "surprised"
    WORRIED = "worried"
    SAD = "sad"
    ANGRY = "angry"


class Motion(StrEnum):
    """The gesture that goes with a line."""

    WAVE = "wave"
    BOW = "bow"
    NOD = "nod"
    CHEER = "cheer"
    CLAP = "clap"
    THINK = "think"
    SHRUG = "shrug"
    RAISE_HAND = "raise_hand"
    FAN = "fan"
    SHIVER = "shiver"
    DROOP = "droop"


@frozen()
class Line:
    """A notice as one recipient hears it."""

    text: str
    emotion: Emotion = Emotion.NEUTRAL
    motion: Motion | None = None


@frozen(kw_only=True)
class Ask:
    """How a notice that wants an answer is followed up."""

    # Seconds before each repeat, and after the last.
    wait: float
    # Ids of the people and recipients who are told if no answer comes.
    tell: tuple[str, ...] = ()
    repeats: int = 1
    # What it is about, as in 薬. None is the notice's subject or text.
    name: str | None = None
    # "OK", or any words at all, answer it.
    any_reply: bool = False
    # An unknown voice cannot answer it, since that may be whoever it is about.
    known_only: bool = False
    # What whoever answers in words is told.
    thanks: str | None = None
    # The source's own words for the family: nobody answered, nobody could be asked,
    # and the answer came after all, at `{when}`.
    unanswered: str | None = None
    unasked: str | None = None
    late: str | None = None
    level: Level = Level.ALERT
    # The id of an earlier question that an answer to this one answers too.
    continues: str | None = None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        """Read a stored one."""
        data.update(tell=tuple(data["tell"]), level=Level(data["level"]))
        return cls(**data)


@frozen(kw_only=True)
class Notice:
    """Something to say. The journal stores these fields under their names."""

    kind: Kind
    # The plain line: exact, and enough by itself.
    text: str
    level: Level = Level.INFO
    # Stretches of `text`, in order, that Review marks: the core
    # statement, and each figure together with its label.
    facts: tuple[str, ...] = ()
    # The same key is the same notice, for as long as the history lasts.
    key: str | None = None
    # What it is about. Notices on one topic arrive in order.
    topic: str | None = None
    # The topic as a person would name it.
    subject: str | None = None
    # The time it was for, which the desk names if it is said late. None is when it
    # is posted.
    due: datetime | None = None
    # A deadline in the world. None takes the kind's default, which holding extends.
    expires: datetime | None = None
    # It tells of a danger or a state that holds until a later notice supersedes it or
    # its topic is withdrawn, so it has no default expiry.
    holds: bool = False
    # Ids of recipients and people, who get it whatever their kinds and level. Empty
    # is everyone.
    audience: tuple[str, ...] = ()
    # The id of the person who sent it, or who set the reminder.
    sender: str | None = None
    # It waits until one of these people is home.
    when_home: tuple[str, ...] = ()
    # An absence pauses it, as it does a day's garbage, greetings and idle chat.
    routine: bool = False
    # The ISO date that it is about. An absence that ends before then does not pause it.
    day: str | None = None
    # It wants an answer.
    ask: Ask | None = None
    status: Status | None = None
    # Notices with one topic and fingerprint are repeats, and fold.
    fingerprint: str | None = None
    # What it measured. A repeat is news if one of these has moved.
    readings: Readings = ()
    # Its sender, and what its words seem to be about. Another text about the same
    # makes a repeat of this one news, unless both tell of `trouble`.
    about: tuple[str, str] | None = None
    trouble: bool = True
    # It says that something has recovered, perhaps in other words than the trouble.
    recovery: bool = False
    # It is a machine's status. Each trip of a door or a leak sensor is an event.
    can_flap: bool = True
    # The sender's original text, for the history only.
    detail: str | None = None
    # The id of an image entity, for channels that show pictures.
    image: str | None = None
    # Drops what is still undelivered on the topic.
    supersedes: bool = False
    # A person chose its time, so it passes quiet hours.
    chosen_time: bool = False
    # It is for its audience alone, and goes to no fallback.
    stays: bool = False
    # Much like yesterday's, so the first to be left out where messages are counted.
    everyday: bool = False
    # May become part of a digest in a storm.
    digest: bool = False
    # A character may restyle its endings, and put an opening and a closing around it.
    reword: bool = True
    # A model may add words that nobody has read, unless it is about something delicate.
    free_words: bool = False
    # Goes to the history alone, with this word as the reason, such as "missed".
    untold: str | None = None

    def __post_init__(self) -> None:
        if not self.text.strip():
            raise InputError("empty_message")
        for field, limit in _LIMITS:
            value = getattr(self, field)
            if value and (len(value) > limit or not value.isascii()):
                check_text(field, value, limit)

    @property
    def pressing(self) -> bool:
        """Return whether it passes quiet hours."""
        return self.level is Level.URGENT or self.chosen_time

    @property
    def wants_a_person(self) -> bool:
        """Return whether acknowledging answers it, as with a call for help."""
        return self.ask is not None and self.ask.any_reply

    @property
    def plain_line(self) -> Line:
        """Return the line that goes out when nothing rewords it."""
        if self.status is Status.UP:
            return Line(self.text, Emotion.HAPPY)
        if self.level is Level.INFO:
            return Line(self.text)
        return Line(self.text, Emotion.WORRIED)


_LIMITS = (
    ("text", MAX_TEXT),
    ("detail", 10 * MAX_TEXT),
    ("key", MAX_LABEL),
    ("topic", MAX_LABEL),
    ("subject", MAX_LABEL),
    ("fingerprint", MAX_LABEL),
)


def check_text(field: str, value: str, limit: int = MAX_TEXT) -> None:
    """Refuse text that is too long, or has half of a surrogate pair."""
    if len(value) > limit:
        raise InputError("too_long", field=field, length=len(value), limit=limit)
    try:
        value.encode()
    except UnicodeEncodeError as err:
        raise InputError("broken_text", field=field) from err


def check_storable(field: str, value: str) -> None:
    """Refuse only text that cannot be stored, as a cut-off emoji leaves."""
    check_text(field, value, len(value))
