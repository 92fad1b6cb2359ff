"""A robot that asked something and fetched no more, as it may be listening for ever."""

import time
from typing import TYPE_CHECKING

from ...desk.notice import Level
from ...desk.question import Outcome
from ...runtime.protocols import PRESENCE, Presence
from ...text.language import Phrase
from . import lines

if TYPE_CHECKING:
    from .watch import Watch

STALLED_SECONDS = 30 * 60
_JUST_ASKED_SECONDS = 3 * 60

_STALLED = Phrase(
    ja="{name}の「{robot}」が、{when}に声をかけたあと止まっていて、お知らせを話せません。"
    "返事を待ち続けているかもしれません。話しかけるか、プログラムを起動し直すよう伝えてください。",
    en="{name}'s “{robot}” has stopped since it asked something at {when}, and can say "
    "no notices. It may still be listening. Have someone speak to it, or restart its "
    "program.",
)
_BACK = Phrase(
    ja="{name}の「{robot}」が、またお知らせを話せるようになりました。",
    en="{name}'s “{robot}” can say notices again.",
)


async def async_review(watch: Watch) -> None:
    """Tell the family once of each stall, and of its end."""
    household, told = watch.household, watch.memory.stalled
    own = household.people.recipients_of([watch.person_id])
    for each in household.all(PRESENCE):
        if each.recipient_id not in own or (last := each.last_poll) is None:
            continue
        was = each.recipient_id in told
        if not (each.present if was else _is_stalled(watch, each, last)):
            continue
        await watch.async_tell(
            watch.family,
            (_BACK if was else _STALLED)(
                household.language,
                name=watch.name,
                robot=household.desk.names().get(each.recipient_id, ""),
                when=lines.when(last, household.language),
            ),
            f"stall:{each.recipient_id}:{was}:{last}",
            topic=f"{watch.topic}:stall:{each.recipient_id}",
            level=Level.INFO if was else Level.ALERT,
            holds=True,
        )
        (told.remove if was else told.append)(each.recipient_id)
        watch.save()


def _is_stalled(watch: Watch, terminal: Presence, last_poll: float) -> bool:
    """Tell a stall from a program that ends, which first reports what it heard."""
    if watch.is_away or time.time() - last_poll < STALLED_SECONDS:
        return False
    since = max(last_poll - _JUST_ASKED_SECONDS, terminal.listened)
    return any(
        each.heard.get(terminal.recipient_id, 0) > since
        and each.outcome is not Outcome.ANSWERED
        for each in watch.questions.since(last_poll - 86400)
    )
