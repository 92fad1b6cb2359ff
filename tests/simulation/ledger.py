"""Judges what a recipient heard by the desk's promises.

It knows what was put in and what arrived, and nothing of the integration.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from itertools import pairwise
from operator import itemgetter
import re

from .story import HOME_ASSISTANT, HOUR, HUSH, MINUTE, MISSED, Occasion

SPEAKS_ALOUD = {"robot", "speaker", "terminal"}
QUIET_FROM, QUIET_UNTIL = 23, 7
# A recipient that is back is tried again within this time.
RETRY = 2 * MINUTE
LATE = 30 * MINUTE
# How long a message or a one-off alert outlasts an outage.
DEFAULT_EXPIRY = 6 * HOUR
# A reminder is said up to this late, and only after that called missed.
GRACE = 2 * HOUR
# After this long, a repeat may be told again.
FOLDS_FOR = 12 * HOUR
# The state of a subject in a line that only counts it.
SUMMARY = "summary"
AGAIN = "もう一度"


@dataclass
class Line:
    at: datetime
    text: str
    state: str | None
    # It tells of a fault together with its end.
    is_episode: bool = False


def breaches(story, heard):
    """Return each broken promise in words, given each recipient's (time, text)."""
    occasions = [*story.occasions]
    for question in story.questions:
        occasions += _follow_ups(story, question, heard)
    return [
        f"{recipient}, {breach}"
        for recipient, lines in heard.items()
        for breach in _breaches_to(story, recipient, occasions, lines)
    ]


def _breaches_to(story, recipient, occasions, heard):
    diary = Diary(story, recipient, heard)
    for occasion in occasions:
        if recipient in occasion.to:
            yield from (f"{occasion.pattern}: {x}" for x in diary.breaches(occasion))
    rest = [line for line in heard if line not in diary.claimed]
    for subject in story.subjects.values():
        account = Account(story, recipient, subject, rest)
        yield from (f"{subject.name}: {x}" for x in account.breaches())
    for at, text in rest:
        if not any(_read(each, at, text) for each in story.subjects.values()):
            yield f"about nothing that happened, {at:%m-%d %H:%M} {text}"


def _passes(occasion, at):
    return occasion.wakes or (occasion.chosen_time and at - occasion.at < GRACE)


def _matching(occasion, heard):
    first = bisect_left(heard, occasion.at, key=itemgetter(0))
    last = bisect_right(heard, occasion.until, key=itemgetter(0))
    # A weekly note goes on to quote the week's lines.
    lines = ((x, x[1].partition("\n")[0]) for x in heard[first:last])
    return [line for line, opening in lines if re.search(occasion.pattern, opening)]


def _follow_ups(story, question, heard):
    """Ask; after a wait, ask again; after another, tell; pass on a late answer."""
    asking, wait, answered = question.asking, question.wait, question.answered
    until = answered or asking.until
    first = replace(asking, pattern=f"^(?!.*{AGAIN}).*(?:{asking.pattern})")
    yield replace(first, lapses=answered)
    times = [at for name in asking.to for at, _ in _matching(first, heard[name])]
    asked = min(times, default=None)
    if asked:
        yield replace(
            asking,
            pattern=f"^(?=.*{AGAIN}).*(?:{asking.pattern})",
            to=tuple(name for name in asking.to if name not in question.tell),
            at=asked + wait,
            until=until,
            owed=asked < asking.at + wait,
            lapses=asked + 2 * wait,
        )
    at = asking.at + 2 * wait
    on_time = asked == asking.at and story.is_up(HOME_ASSISTANT, asked, at)
    patience = RETRY if on_time else 2 * wait + RETRY
    told = Occasion(question.tell, question.unanswered, at, until, patience=patience)
    yield told
    if answered:
        aware = tuple(name for name in question.tell if _matching(told, heard[name]))
        yield Occasion(aware, question.late, answered, answered + DEFAULT_EXPIRY)


def _read(subject, at, text):
    own = "\n".join(line for line in text.splitlines() if subject.name in line)
    if not own:
        among_many = subject.summary and re.search(subject.summary, text)
        return Line(at, text, SUMMARY) if among_many else None
    found = [
        (match.end(), state)
        for state, pattern in subject.states.items()
        for match in re.finditer(pattern, own)
    ]
    states = [state for _, state in sorted(found)]
    return Line(at, text, states[-1] if states else None, len(set(states)) > 1)


def _names(text, at):
    spoken = f"時{at.minute}分" if at.minute else r"時(?!\d)"
    return re.search(rf"(?<!\d)0?{at.hour}(:{at.minute:02}|{spoken})", text)


class Reach:
    """When one recipient can be told."""

    def __init__(self, story, recipient):
        # "line ママ" is down when "line" is.
        self.story, self.channel = story, recipient.split()[0]

    def _is_out(self, at):
        return any(self.story.is_down(x, at) for x in (HOME_ASSISTANT, self.channel))

    def _is_quiet(self, at):
        night = not QUIET_UNTIL <= at.hour < QUIET_FROM
        return self.channel in SPEAKS_ALOUD and (night or self.story.is_down(HUSH, at))

    def _reached(self, at, patience, passes):
        """Return when the recipient has been within reach long enough to be told."""
        since = at
        while at - since < max(patience, RETRY):
            if self._is_out(at) or (self._is_quiet(at) and not passes(at)):
                since = at + MINUTE
            at += MINUTE
        return at


class Diary(Reach):
    """The occasions of one recipient, beside the lines that it heard."""

    def __init__(self, story, recipient, heard):
        super().__init__(story, recipient)
        self.heard, self.claimed = heard, set()

    def breaches(self, occasion):
        lines = _matching(occasion, self.heard)
        self.claimed.update(lines)
        since = occasion.owed_from or occasion.at
        due = self._reached(since, occasion.patience, partial(_passes, occasion))
        owed = occasion.owed and not (occasion.everyday and self.channel == "line")
        last = min(occasion.lapses or occasion.until, occasion.until, self.story.end)
        if owed and due <= last and not (lines and lines[0][0] <= due):
            yield f"of {occasion.at:%m-%d %H:%M} is untold at {due:%d %H:%M}"
        for number, (at, text) in enumerate(lines):
            heard = f"{at:%m-%d %H:%M} {text}"
            if number:
                yield f"said twice, {heard}"
            if self._is_quiet(at) and not _passes(occasion, at):
                yield f"in quiet hours, {heard}"
            for each in occasion.says:
                if not re.search(each, text):
                    yield f"lacks {each}, {heard}"
            for each in occasion.never:
                if re.search(each, text):
                    yield f"should not say {each}, {heard}"


class Account(Reach):
    """One subject's facts, beside the lines that one recipient heard of it."""

    def __init__(self, story, recipient, subject, heard):
        super().__init__(story, recipient)
        self.subject, self.facts = subject, subject.facts
        self.lines = [line for each in heard if (line := _read(subject, *each))]

    def breaches(self):
        news = [fact for fact in self.facts if fact.news]
        for fact, following in pairwise([*news, None]):
            yield from self._untold(fact, following.at if following else self.story.end)
        yield from self._said_twice()
        for line in self.lines:
            yield from self._untimely(line)

    def _due(self, fact, at, replaced):
        def passes(at):
            # Nobody need be woken for a danger that is over, or for an apology.
            holds = fact.urgent and (at < replaced or self.subject.normal is None)
            return holds or (self.subject.chosen_time and at - fact.at < GRACE)

        return self._reached(at, self.subject.patience, passes)

    def _has_expired(self, fact, due):
        minutes = (fact.at + n * MINUTE for n in range((due - fact.at) // MINUTE))
        return sum(map(self._is_out, minutes)) * MINUTE >= DEFAULT_EXPIRY

    def _between(self, begin, end):
        return [line for line in self.lines if begin <= line.at <= end]

    def _untold(self, fact, replaced):
        """Promise 7: silence needs a reason."""
        due = self._due(fact, fact.at, replaced)
        if due > self.story.end or (fact.acknowledged and fact.acknowledged <= due):
            return
        told = self._between(fact.at, due)
        if due - fact.at < GRACE:
            told = [line for line in told if line.state != MISSED]
        untold = f"{fact.state} of {fact.at:%d %H:%M} is untold at {due:%d %H:%M}"
        if not told and self._needs_a_line(fact, replaced, due):
            yield untold
        elif replaced > due and self.subject.normal is not None:
            last = self._between(self.story.start, due)[-1:]
            if last and last[0].state != fact.state:
                if not any(line.state == SUMMARY for line in told):
                    yield f"{untold}; last heard {last[0].text}"
            elif not last and not self._may_go_unsaid(fact, due):
                yield untold
            elif fact.urgent and self.subject.again_every:
                yield from self._not_said_again(fact, replaced)

    def _needs_a_line(self, fact, replaced, due):
        """Whether it must be heard even if the recipient knows the latest state."""
        subject = self.subject
        if replaced <= due:
            over = subject.again_every or not self._was_seen(fact, replaced)
            return fact.urgent and not over
        if subject.normal is not None:
            return fact.urgent and self._was_news(fact)
        return fact.urgent or subject.chosen_time or not self._has_expired(fact, due)

    def _was_seen(self, fact, replaced):
        outages = self.story.outages[HOME_ASSISTANT]
        return not any(begin <= fact.at and replaced <= end for begin, end in outages)

    def _was_news(self, fact):
        """Whether Home Assistant could know that the danger had ended and come back."""
        earlier = [each for each in self.facts if each.at < fact.at]
        return not earlier or self._was_seen(earlier[-1], fact.at)

    def _may_go_unsaid(self, fact, due):
        opens_no_fault = not self.subject.normal
        return fact.state == self.subject.normal or (
            opens_no_fault and self._has_expired(fact, due)
        )

    def _not_said_again(self, fact, until):
        for line in self._between(fact.at, until):
            # The clock may stop only once an hour.
            due = self._due(fact, line.at + self.subject.again_every + HOUR, until)
            if due < until and not self._between(line.at + MINUTE, due):
                yield f"{fact.state} holds, untold from {line.at:%d %H:%M}"

    def _said_twice(self):
        """Promises 2 to 4: each line needs news of its own, in order."""
        apologies = Counter(
            # A bare time means that day's, so the same words tomorrow are news.
            (line.at.date(), line.text)
            for line in self.lines
            if line.state == MISSED
        )
        yield from (
            f"said twice, {text}" for (_, text), n in apologies.items() if n > 1
        )
        unused, previous = list(self.facts), None
        for line in self.lines:
            if line.state not in {fact.state for fact in self.facts}:
                continue
            same = previous and previous.state == line.state and not previous.is_episode
            since = line.at - previous.at if previous else FOLDS_FOR
            causes = [
                fact
                for fact in unused
                if fact.state == line.state
                and fact.at <= line.at
                and (fact.news or not previous or since >= FOLDS_FOR)
            ]
            if causes:
                unused = unused[unused.index(causes[0]) + 1 :]
            again = self.subject.again_every and line.state != self.subject.normal
            echo = same and not since and not self._is_new(line)
            if echo or not (causes or again):
                yield f"said twice or needlessly, {line.at:%d %H:%M} {line.text}"
            previous = line

    def _is_new(self, line):
        return any(fact.news and fact.at == line.at for fact in self.facts)

    def _untimely(self, line):
        """Promises 4 and 5: it is true, names its time if late, and wakes nobody."""
        subject = self.subject
        past = [fact for fact in self.facts if fact.at <= line.at]
        meant = [fact for fact in past if fact.state == line.state]
        if not meant:
            return
        heard = f"{line.at:%d %H:%M} {line.text}"
        latest = meant[-1]
        if self._is_quiet(line.at) and not subject.chosen_time:
            recent = past[-2:] if subject.normal else past[-1:]
            if not any(fact.urgent for fact in recent):
                yield f"in quiet hours, {heard}"
        if subject.chosen_time:
            timed = _names(line.text, latest.at)
        else:
            waits = [n * MINUTE for n in range(subject.patience // MINUTE)]
            timed = any(_names(line.text, x.at + wait) for x in meant for wait in waits)
        after = [fact for fact in past if fact.at > latest.at and fact.news]
        if after and after[0].at < line.at and not timed:
            yield f"no longer true, {heard}"
        elif line.at - latest.at > LATE and not timed and not self._is_current(latest):
            yield f"late without its time ({latest.at:%d %H:%M}), {heard}"

    def _is_current(self, fact):
        """Whether a line of it can be a fresh look at a sensor, and so not late."""
        if self.subject.again_every and fact.urgent:
            return True
        return not self.subject.chosen_time and self.story.is_down(
            HOME_ASSISTANT, fact.at
        )
