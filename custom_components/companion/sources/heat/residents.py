"""Heat and cold where someone is looked after: to them, and then their family."""

from dataclasses import replace
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ...desk.notice import Ask, Level, Notice
from ...runtime.care import CARERS, Carer
from ...runtime.household import Household
from ...text.language import Phrase
from ...text.spoken import listed

if TYPE_CHECKING:
    from .watch import Watch

WAIT_SECONDS, URGENT_WAIT_SECONDS = 30 * 60, 10 * 60

_UNANSWERED = Phrase(
    ja="{who}に{at:%H:%M}に伝えましたが、返事がありません。連絡してみてください。「{text}」",
    en="I told {who} this at {at:%H:%M}, and had no answer. Please get in "
    "touch. {text}",
)
_UNASKED = Phrase(
    ja="{at:%H:%M}のお知らせが{who}に届いていません。連絡してみてください。「{text}」",
    en="This did not reach {who} at {at:%H:%M}. Please get in touch. {text}",
)
_LATE = Phrase(
    ja="{room}のお知らせに、{when}に返事がありました。",
    en="The notice about {room} was answered at {when}.",
)
_PLEASE_ANSWER = Phrase(
    ja="聞こえたら、お返事をください。", en=" Please answer if you hear this."
)
_THANKS = Phrase(ja="お返事ありがとうございます。", en="Thank you for answering.")


def carers_of(room: Watch) -> list[Carer]:
    """Return the care for each person who lives in a room and is not away."""
    carers = room.part.household.all(CARERS)
    return [each for each in carers if each.has_room(room.id) and not each.is_away]


def family_of(carers: list[Carer]) -> tuple[str, ...]:
    """Return all who are told of some people."""
    return tuple(dict.fromkeys(x for each in carers for x in each.family))


def wanting(household: Household, notice: Notice) -> list[str]:
    """Return the recipients that would get a notice that names nobody."""
    recipients = household.desk.recipients.values()
    return [x.id for x in recipients if x.policy and x.policy.wants(notice)]


def for_residents(
    household: Household,
    carers: list[Carer],
    notice: Notice,
    *,
    asks: bool = False,
    and_family: bool = False,
) -> Notice:
    """Return a notice for the residents, beside those who would get it anyway.

    Their family is spared it until it goes unanswered, unless it is a danger.
    """
    desk, language, family = household.desk, household.language, family_of(carers)
    spared = () if notice.level is Level.URGENT else desk.reached(family)
    residents = [each.person_id for each in carers]
    others = (each for each in wanting(household, notice) if each not in spared)
    notice = replace(notice, audience=(*residents, *others, *family * and_family))
    if not asks:
        return notice
    names = [x.name for x in map(household.people.get, residents) if x]
    told = {
        "who": listed(names or [""], language),
        "at": dt_util.now(),
        "text": notice.text,
    }
    return replace(
        notice,
        text=notice.text + _PLEASE_ANSWER(language),
        ask=Ask(
            wait=URGENT_WAIT_SECONDS if notice.level is Level.URGENT else WAIT_SECONDS,
            tell=family,
            any_reply=True,
            thanks=_THANKS(language),
            unanswered=_UNANSWERED(language, **told),
            unasked=_UNASKED(language, **told),
            late=_LATE(language, room=notice.subject, when="{when}"),
        ),
    )
