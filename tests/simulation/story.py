"""What happens to a household, as plain data. Times are local and naive."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

MINUTE, HOUR, DAY = timedelta(minutes=1), timedelta(hours=1), timedelta(days=1)
# Besides recipients, these two have outages.
HOME_ASSISTANT, HUSH = "Home Assistant", "hush"
# What a line says of a reminder that was not given in time.
MISSED = "missed"
# The clock stops this many minutes after a step, so that what it started can end.
AFTERWARDS = (0, 1, 2, 11, 16)


@dataclass
class Fact:
    """Something that became true of a subject, or was reported again."""

    at: datetime
    state: str
    urgent: bool = False
    # False for a repeat that the family would not want to hear.
    news: bool = True
    acknowledged: datetime | None = None


@dataclass
class Subject:
    """A thing that the family hears about, and how to tell that a line means it."""

    name: str
    # A pattern for each state. The one found last in a line is what the line says.
    states: dict[str, str]
    # The state that goes without saying. Without one, each fact is an occasion.
    normal: str | None = None
    # How long news may take: flapping has to settle, and readings are paced.
    patience: timedelta = 2 * MINUTE
    # At a time that a person chose, so quiet hours do not hold it.
    chosen_time: bool = False
    # A danger that holds is said again this often, and one that is over is not said.
    again_every: timedelta | None = None
    # A pattern for a line that speaks of it among many, without its name.
    summary: str | None = None
    facts: list[Fact] = field(default_factory=list)


@dataclass
class Occasion:
    """One line for some recipients, between two times. To others it is a leak."""

    to: tuple[str, ...]
    pattern: str
    at: datetime
    until: datetime
    # False for a line that may be said, but is not owed.
    owed: bool = True
    # When it is owed, if that is later than it may be said.
    owed_from: datetime | None = None
    # It is owed only to those who can be reached by then.
    lapses: datetime | None = None
    # Patterns that the line must have, and must not.
    says: tuple[str, ...] = ()
    never: tuple[str, ...] = ()
    patience: timedelta = 2 * MINUTE
    # Quiet hours do not hold it.
    wakes: bool = False
    # Nor do they hold a reminder, until it is two hours late.
    chosen_time: bool = False
    # Much like yesterday's, so LINE may leave it out to make its allowance last.
    everyday: bool = False


@dataclass
class Question:
    """A line that wants an answer, and the family's lines if it gets none."""

    asking: Occasion
    wait: timedelta
    tell: tuple[str, ...]
    unanswered: str
    late: str
    # Who answers, in what words, and how long after hearing it.
    answer: tuple[str, str, timedelta] | None = None
    answered: datetime | None = None


@dataclass
class Step:
    """An input, and the fact that it is if Home Assistant takes it."""

    at: datetime
    act: Callable | None
    subject: Subject | None = None
    fact: Fact | None = None
    stops: tuple[int, ...] = AFTERWARDS


class Story:
    """The steps of some days, and when Home Assistant and each recipient are down."""

    def __init__(self, start, days):
        self.start, self.days = start, days
        self.steps = []
        self.preparations = {}
        self.subjects = {}
        self.occasions, self.questions = [], []
        # The clock stops at every hour but these.
        self.lulls = set()
        self.outages = defaultdict(list)
        self._busy_until = {}

    def subject(self, name, states, prepare=None, **traits):
        """Return the subject of this name. `prepare` sets it up at the start."""
        if prepare:
            self.preparations[name] = prepare
        return self.subjects.setdefault(name, Subject(name, states, **traits))

    def free(self, name, at):
        """Return `at`, or later if an earlier event still has the subject."""
        return max(at, self._busy_until.get(name, at - HOUR) + HOUR)

    def add(self, at, act, subject=None, state=None, **traits):
        fact = Fact(at, state, **traits) if subject else None
        self.steps.append(Step(at, act, subject, fact))
        if subject:
            self._busy_until[subject.name] = at
        return fact

    def do(self, at, act=None, stops=(0,)):
        """Add an input that is no fact, or only a look at the clock."""
        self.steps.append(Step(at, act, stops=stops))

    def expect(self, *arguments, **traits):
        self.occasions.append(occasion := Occasion(*arguments, **traits))
        self.do(occasion.at)
        return occasion

    def ask(self, *arguments, **traits):
        self.questions.append(question := Question(*arguments, **traits))
        self.do(question.asking.at)
        return question

    def outage(self, name, at, length, begin, end):
        at = self.free(name, at)
        self.outages[name].append((at, at + length))
        self._busy_until[name] = at + length
        self.do(at, begin)
        self.do(at + length, end, (*AFTERWARDS, 31))

    def is_down(self, name, at):
        return any(begin <= at < end for begin, end in self.outages[name])

    def is_up(self, name, first, last):
        return not any(a <= last and first < b for a, b in self.outages[name])

    @cached_property
    def end(self):
        """Return a morning by which every step so far has had its turn."""
        last = max(step.at for step in self.steps)
        return (last + 17 * HOUR).replace(hour=9, minute=0)
