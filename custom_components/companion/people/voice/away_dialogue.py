"""Setting an absence in turns: asking for who and when, and taking corrections."""

from collections.abc import Mapping, Sequence
from datetime import date
from functools import partial

from homeassistant.util import dt as dt_util

from ...assist.caller import Caller
from ...assist.dialogue import DIALOGUES, ask, async_ask, confirm
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.undo import Undoable
from ...runtime.household import Household
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, TIMES
from ...text.tokens import Token, kinds_of
from ..absences import Absence
from . import away_answers
from .addressing import (
    is_me,
    lookup,
    names_at,
    names_in,
    not_known,
    stranger_among,
)
from .asking_who import asking_who
from .introducing import speaker_in
from .periods import (
    PERIOD,
    RETURN,
    days_in,
    period_in,
    stretch_in,
)

_CORRECTS = pattern(
    "やっぱ|ごめん|違|間違|だった|にな[るっ]|にして|[延伸]び"
    "|actually|sorry|make it|meant"
)
_ONLY_THEM = pattern(
    "(?:(?P<too>も)(?:一緒)?|だけ|の(?:こと|ほう))?(?:だった|でした|です|だ)?[よねわ]?"
)
_AROUND_DAYS = pattern(
    "(?:たぶん|多分|間違[えい]|違|[帰戻来延伸思夜朝昼]|夕方|留守|予定|[ぁ-んー ])*"
)
_STAYS = pattern("(?:だけ)?は(?:家に|うちに)?(?:残る|いる|います|留守番)[ぁ-ん]{0,3}")
_NO = pattern("(?:あっ?|ごめん|いや|違う|ちがう|間違えた|あと|no|sorry|just| )*")
_SO_IT_IS = pattern(
    "(?:はい|うん|ええ|そう(?:です)?)*留守(?:に(?:する|します|して(?:おいて)?|しといて)|です|で)?(?:お願い)?[ねよ]?"
)
_IS_IT_SO = Phrase(
    ja="{who}{start}から{until}まで留守、ということですか？",
    en="{who}Away from {start} through {until}: is that right?",
)
_THAT_DAY = Phrase(
    ja="{who}{start}は留守、ということですか？", en="{who}Away {start}: is that right?"
)
_WHO = Phrase(ja="{names}、", en="{names}. ")
_WHO_IS_AWAY = Phrase(ja="留守にするのは、どなたですか？", en="Who will be away?")
_WHICH_DAYS = Phrase(ja="いつからいつまで留守ですか？", en="From when until when?")
_UNTIL_WHEN = Phrase(ja="いつまで留守ですか？", en="Until when?")


def _absences(household: Household) -> dict[str | None, list[Absence]]:
    people, today = household.people, dt_util.now().date()
    return {x: people.absences.of(x, today) for x in (None, *(y.id for y in people))}


async def _async_restore(
    household: Household, person_id: str | None, old: list[Absence]
) -> None:
    absences, today = household.people.absences, dt_util.now().date()
    while absences.end(person_id, today):
        pass
    for each in old:
        absences.add(person_id, each, today)
    await household.journal.async_commit()


_ABSENCES = Undoable(_absences, _async_restore)
async_end_away = asking_who(_ABSENCES(away_answers.async_end_away))


@_ABSENCES
async def async_set_away(
    caller: Caller,
    until: date,
    start: date | None = None,
    names: Sequence[str] = (),
    instead: Mapping[str | None, list[Absence]] | None = None,
    *,
    is_sure: bool = True,
) -> str:
    """Note an absence, or with what there was `instead` of it, correct the last.

    Unless it `is_sure` who goes, the whole household is marked only after a yes.
    """
    people = caller.household.people
    if not (is_sure or people.owner_of(caller.recipient_id)) and [*people][1:]:
        first = start or dt_util.now().date()
        return await async_offer_away(caller, ("みんな",), first, until)
    stranger = stranger_among(caller, names)
    if stranger or (any(map(is_me, names)) and any(people) and not caller.person):
        lead = not_known(caller, stranger) if stranger else ""
        question = caller.join(lead, _WHO_IS_AWAY(caller.language))
        return ask(caller, question, partial(_for_whom, until, start))
    for person_id, old in (instead or {}).items():
        await _async_restore(caller.household, person_id, old)
    before = _absences(caller.household)
    answer = await away_answers.async_set_away(caller, until, start, names)
    after = _absences(caller.household)
    was = {who: old for who, old in before.items() if old != after[who]}

    def read(reply: Sentence) -> Request | None:
        again = partial(Request, async_set_away, start=start, until=until)
        if said := _only_names(reply):
            others, too = said
            return (
                again(names=others, instead=None if too else was)
                if too or not names or _CORRECTS.search(reply.text)
                else None
            )
        period, today = stretch_in(reply), reply.now.date()
        edges = kinds_of(period) & {"FROM", "UNTIL"}
        if not (edges and _is_only_days(reply) and _CORRECTS.search(reply.text)):
            return None
        first, last = _days_after(period, reply, start or today)
        first, last = first if "FROM" in edges else start or today, last or until
        return (
            again(names=names, instead=was, start=first, until=last)
            if first <= last
            else None
        )

    caller.household[DIALOGUES].expect(caller, read, is_question=False)
    return answer


async def async_offer_away(
    caller: Caller, names: tuple[str, ...], start: date, until: date
) -> str:
    """Read an absence back, and note it after a yes."""
    language, now = caller.language, dt_util.now()
    first, last = (spoken.day_name(each, now, language) for each in (start, until))
    said = [
        away_answers.HOUSEHOLD(language) if x == "みんな" else x
        for x in names
        if x != "私"
    ]
    who = _WHO(language, names=spoken.listed(said, language)) if said else ""
    phrase = _THAT_DAY if start == until else _IS_IT_SO
    question = phrase(language, who=who, start=first, until=last)
    away = Request(async_set_away, names=names, start=start, until=until)

    def amend(reply: Sentence) -> Request | None:
        return (
            away if _SO_IT_IS.fullmatch(reply.text) else _for_whom(until, start, reply)
        )

    return confirm(caller, question, away, amend=amend)


def _is_only_days(reply: Sentence) -> bool:
    read = [*period_in(reply), *(x for x in spot(reply) if x.kind in TIMES)]
    rest = "".join(
        letter
        for place, letter in enumerate(reply.text)
        if not any(x.start <= place < x.end for x in read)
    )
    is_whole = (
        _AROUND_DAYS.fullmatch(rest)
        if reply.japanese
        else RETURN.search(rest) or reply.only(0, None, PERIOD)
    )
    return bool(is_whole) and not (names_in(reply) or reply.is_question(()))


def _only_names(reply: Sentence) -> tuple[tuple[str, ...], bool] | None:
    """Return who 「違う、ママだった」 names, and whether it says "too"."""
    lead = _NO.match(reply.text)
    for names, _, end in names_at(reply, lead.end() if lead else 0):
        if (said := _ONLY_THEM.fullmatch(reply.text, end)) and not reply.is_question(
            ()
        ):
            return names, bool(said["too"])
        staying = {lookup(reply, each) for each in names}
        if _STAYS.fullmatch(reply.text, end) and None not in staying:
            people = (x for x in reply.household.people if not x.lives_elsewhere)
            return tuple(x.name for x in people if x.id not in staying), False
    speaker = speaker_in(reply)
    return ((speaker.name,), False) if speaker else None


def _for_whom(until: date, start: date | None, reply: Sentence) -> Request | None:
    said = _only_names(reply)
    return said and Request(async_set_away, names=said[0], start=start, until=until)


def _days_after(
    period: list[Token], reply: Sentence, start: date
) -> tuple[date, date | None]:
    """Count 「日曜まで」 from the first day, but 「明後日まで」 from today."""
    from_today = kinds_of(period) & {"DAY", "WEEK", "MONTH"}
    return days_in(
        period, reply.now.date() if from_today else start, japanese=reply.japanese
    )


def ask_for_days(
    names: tuple[str, ...], start: date | None, near: date, *, is_sure: bool = True
) -> Request:
    """Ask for the last day and, with no `start`, the first, which is from `near` on."""

    def read(reply: Sentence) -> Request | None:
        if said := _only_names(reply):
            return ask_for_days(said[0], start, near)
        period = stretch_in(reply)
        if not _is_only_days(reply):
            return None
        if not kinds_of(period) & (DATES | {"LENGTH"}):
            hours = kinds_of(spot(reply)) & (CLOCKS | LENGTHS | {"PART"})
            return Request(away_answers.async_only_hours, start=near) if hours else None
        if start and not kinds_of(period) & {"FROM", "UNTIL", "LENGTH"}:
            until = Token("UNTIL", "", 0, 0)
            period = [*period, until] if reply.japanese else [until, *period]
        first, last = _days_after(period, reply, start or near)
        first = first if "FROM" in kinds_of(period) or not start else start
        if last is None:
            return ask_for_days(names, first, first, is_sure=is_sure)
        return Request(
            async_set_away, names=names, start=first, until=last, is_sure=is_sure
        )

    return Request(async_ask, question=_UNTIL_WHEN if start else _WHICH_DAYS, read=read)
