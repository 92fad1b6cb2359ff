"""How people bear on who gets a notice, and when."""

from datetime import date

from ..desk.notice import Kind, Level, Notice
from .directory import People

# In a record's notes: the ids of the people whom alone it was for when it was posted.
PRIVATE = "private"
_ROUTINE = frozenset({Kind.GREETING, Kind.IDLE})


def private_to(people: People, notice: Notice) -> list[str]:
    """Return whose a notice is, if it is for people or their own recipients alone."""
    owners = [people.owner_of(each) for each in notice.audience]
    return [each.id for each in owners if each] if all(owners) else []


def can_pause(notice: Notice) -> bool:
    """Return whether it is of the daily round, which an absence keeps back."""
    # That the town's calendar runs out is about no day, and is told only once.
    collection = notice.kind is Kind.GARBAGE and notice.day is not None
    routine = notice.routine or collection or notice.kind in _ROUTINE
    return routine and notice.level is not Level.URGENT


def is_spared(people: People, notice: Notice, recipient_id: str) -> bool:
    """Return whether it is of the daily round of a home that is not the owner's."""
    owner = people.owner_of(recipient_id)
    return owner is not None and owner.lives_elsewhere and can_pause(notice)


def is_paused(
    people: People, notice: Notice, today: date, recipient_id: str | None = None
) -> bool:
    """Return whether the household's absence, or its owner's, keeps one such back."""
    owner = people.owner_of(recipient_id)
    days = (today, date.fromisoformat(notice.day) if notice.day else today)
    whose = (None, owner.id if owner else None)
    return all(any(people.absences.is_away(x, who) for who in whose) for x in days)


def awaits_return(
    people: People, notice: Notice, recipient_id: str, *, speaks: bool
) -> bool:
    """Return whether a recipient keeps a notice until someone comes home."""
    if awaited := notice.when_home:
        owner = people.owner_of(recipient_id)
        if owner and owner.id in awaited:
            awaited = (owner.id,)
        return not any(map(people.presence.is_home, awaited))
    return speaks and notice.level is not Level.URGENT and people.presence.nobody_home


def follows_out(people: People, notice: Notice, recipient_id: str) -> tuple[str, ...]:
    """Return where else a reminder goes, which a speaker in an empty house holds."""
    if notice.kind is not Kind.REMINDER or not people.presence.nobody_home:
        return ()
    person = people.owner_of(recipient_id) or people.get(notice.sender)
    return person.recipients if person else ()
