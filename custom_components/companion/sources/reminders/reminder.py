"""A reminder, as the journal stores it. Moments are Unix times."""

from dataclasses import replace
from enum import StrEnum
from typing import Any, Self

from ...desk.notice import MAX_LABEL, Ask, Level, check_text
from ...runtime.values import frozen
from ...text.errors import InputError
from .schedule import Recurrence, Unit, parse_cron
from .workdays import Days

MAX_MESSAGE = 4000
DEFAULT_GRACE = 2 * 3600.0
# 0.1.0 stored its default in each reminder, as `grace`.
_FIRST_DEFAULT_GRACE = 300.0
FAILURES_TO_PAUSE = 3
TOPIC_PREFIX = "reminder:"


class ReminderStatus(StrEnum):
    """Where a reminder stands."""

    ACTIVE = "active"
    PAUSED = "paused"
    DONE = "done"
    MISSED = "missed"

    @property
    def finished(self) -> bool:
        """Return whether no run is left."""
        return self in (ReminderStatus.DONE, ReminderStatus.MISSED)


WAITING = (ReminderStatus.ACTIVE, ReminderStatus.PAUSED)


class IfMissed(StrEnum):
    """What becomes of a missed run that is still within the grace time."""

    FIRE_ONCE = "fire_once"
    SKIP = "skip"


class Outcome(StrEnum):
    """What came of a run."""

    FIRED = "fired"
    MISSED = "missed"
    FAILED = "failed"
    # It fell due after the backup that was restored had been made.
    UNKNOWN = "unknown"


@frozen()
class Run:
    """A run that is over."""

    at: float
    outcome: Outcome
    error: str | None = None
    # The zone in which its job was planned then.
    zone: str | None = None


@frozen(kw_only=True)
class Reminder:
    """A one-shot or a recurring job. The journal stores the fields by their names."""

    id: str
    message: str
    created: float
    changed: float
    title: str | None = None
    # A to-do's title is said as well, where an action's only names it.
    says_title: bool = False
    status: ReminderStatus = ReminderStatus.ACTIVE
    # A one-shot's time, which it keeps when it is over, or an active job's next run.
    due: float | None = None
    recurrence: Recurrence | None = None
    # The zone in which a job's `due` was planned.
    zone: str | None = None
    # Recipient ids. Empty is everyone.
    audience: tuple[str, ...] = ()
    # The recipient who hears of failures. None is Home Assistant's notifications.
    owner: str | None = None
    # The id of the person who set it, and whether its line says so.
    sender: str | None = None
    signed: bool = False
    level: Level = Level.INFO
    # Each run wants an answer.
    ask: Ask | None = None
    temporary: bool = False
    # None follows the default.
    own_grace: float | None = None
    if_missed: IfMissed = IfMissed.FIRE_ONCE
    # The conversation agent that gets the message, and whose answer is posted.
    agent: str | None = None
    # The run that the agent has been handed, and has not answered.
    running: float | None = None
    # The first of the missed runs that the run now due stands for.
    passed_over: float | None = None
    # What the clock had reached before it went back. No run up to then is owed.
    clock_was: float | None = None
    # How often its runs were owed again, because the clock had been ahead.
    rewinds: int = 0
    last_run: Run | None = None
    failures: int = 0

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """Return a stored reminder, or raise `ValueError` if it is damaged."""
        fields: dict[str, Any] = stored | {
            "status": ReminderStatus(stored["status"]),
            "if_missed": IfMissed(stored["if_missed"]),
            "audience": tuple(stored["audience"]),
            "level": Level(stored.get("level", Level.INFO)),
        }
        if (grace := fields.pop("grace", _FIRST_DEFAULT_GRACE)) != _FIRST_DEFAULT_GRACE:
            fields["own_grace"] = grace
        if ask := stored.get("ask"):
            fields["ask"] = Ask.from_json(ask)
        if run := stored["last_run"]:
            fields["last_run"] = Run(**run | {"outcome": Outcome(run["outcome"])})
        if rule := stored["recurrence"]:
            try:
                read = {
                    "cron": parse_cron(rule["cron"]),
                    "days": Days(rule["days"]),
                    "unit": Unit(rule.get("unit", Unit.WEEKS)),
                    "breaks": tuple(map(tuple, rule.get("breaks", ()))),
                }
            except InputError as err:
                raise ValueError(err.key) from err
            fields["recurrence"] = Recurrence(**rule | read)
        return cls(**fields)

    @property
    def shown_at(self) -> str | None:
        """Return where it was set, unless someone set it there for themselves alone."""
        return None if self.sender and not self.signed else self.owner

    @property
    def name(self) -> str:
        """Return what a list calls it."""
        return self.title or self.message

    @property
    def grace(self) -> float:
        """Return how many seconds late a run may still be said."""
        return DEFAULT_GRACE if self.own_grace is None else self.own_grace

    @property
    def next(self) -> float | None:
        """Return when it fires next, if it will."""
        return self.due if self.status is ReminderStatus.ACTIVE else None

    @property
    def is_job(self) -> bool:
        """Return whether it is more than a line to say once."""
        return bool(self.recurrence or self.agent)

    @property
    def topic(self) -> str:
        """Return the topic of its notices."""
        return TOPIC_PREFIX + self.id

    @property
    def undelivered_topic(self) -> str:
        """Return the topic of apologies for runs that a recipient never got."""
        return f"{self.topic}:undelivered"

    def key(self, run: float) -> str:
        """Return the key of the one notice for a run that was begun."""
        return f"{self.topic}:{run:.3f}" + (f"+{self.rewinds}" if self.rewinds else "")

    def check(self) -> None:
        """Refuse details that do not go together, or that cannot be stored."""
        if not self.message.strip():
            raise InputError("empty_message")
        check_text("message", self.message, MAX_MESSAGE)
        check_text("title", self.title or "", MAX_LABEL)
        if self.temporary and self.is_job:
            raise InputError("reminder_temporary_job")

    def paused(self) -> Self:
        """Return it paused. A recurring job finds its next run when it resumes."""
        due = None if self.recurrence else self.due
        return replace(self, status=ReminderStatus.PAUSED, due=due)

    def after(self, run: Run) -> Self:
        """Return it with a run's outcome counted."""
        failures = {
            Outcome.FIRED: 0,
            Outcome.MISSED: self.failures,
            Outcome.UNKNOWN: self.failures,
            Outcome.FAILED: self.failures + 1,
        }[run.outcome]
        running = None if self.running == run.at else self.running
        run = replace(run, zone=self.zone)
        counted = replace(self, last_run=run, failures=failures, running=running)
        if self.recurrence:
            worn_out = run.outcome is Outcome.FAILED and failures >= FAILURES_TO_PAUSE
            return counted.paused() if worn_out else counted
        if self.due != run.at:
            return counted
        done = run.outcome in (Outcome.FIRED, Outcome.UNKNOWN)
        status = ReminderStatus.DONE if done else ReminderStatus.MISSED
        return replace(counted, status=status)
