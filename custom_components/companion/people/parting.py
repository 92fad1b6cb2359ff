"""When a recipient stops being someone's own, its private past stays with them."""

from dataclasses import replace

from ..desk.questions import QUESTIONS
from ..runtime.household import Household
from ..storage.stored_dict import StoredDict
from .person import Parting
from .privacy import line_user


def partings(household: Household, owners: StoredDict) -> list[Parting]:
    """Bring `owners`, person ids by recipient, up to date, and return who lost one."""
    people = household.people
    now = {own: each.id for each in people for own in each.recipients}
    found = []
    for recipient_id, before in list(owners.items()):
        if now.get(recipient_id) == before:
            continue
        is_chat = line_user(household, recipient_id)
        if is_chat and recipient_id not in now:
            # A chat of one is private by itself, until it is someone else's.
            continue
        del owners[recipient_id]
        # The same holds where its person was removed, and has been added again.
        if people.get(before) or not is_chat:
            found.append(Parting(recipient_id, before))
    owners.update({x: owner for x, owner in now.items() if x not in owners})
    return found


def readdress(household: Household, parting: Parting) -> None:
    """Give the person the faults and questions that named the recipient."""
    faults, gone = household.desk.faults, parting.recipient_id
    for fault in [x for x in faults.open.values() if gone in x.audience]:
        fault.audience = list(parting.applied(fault.audience))
        faults.save(fault)
    if (questions := household.get(QUESTIONS)) is None:
        return
    for each in {x.id: x for x in (*questions.since(), *questions.doses())}.values():
        if gone not in (
            *each.audience,
            *each.heard,
            *(each.ask.tell if each.ask else ()),
        ):
            continue
        each.audience = list(parting.applied(each.audience))
        each.ask = each.ask and replace(each.ask, tell=parting.applied(each.ask.tell))
        if gone in each.heard:
            each.heard[parting.person_id] = each.heard.pop(gone)
        (questions.save if each.id in questions.open else questions.file)(each)
