"""Passing a message on, being away, and saying who one is."""

from collections.abc import Callable, Sequence
from datetime import date

from homeassistant.util import dt as dt_util

from ...assist.caller import Caller
from ...assist.dialogue import allow_undo, ask, ask_for_words, confirm
from ...assist.grammar.sentence import Request, Sentence
from ...desk.notice import Kind, Notice
from ...desk.record import Record
from ...runtime.household import BUILT_IN_RECIPIENT
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from .. import away
from ..absences import Absence
from ..messages import LONGEST_WAIT, awaited, signed, waiting
from ..person import Person
from .addressing import (
    audience_in_words,
    is_everyone,
    is_me,
    lookup,
    names_at,
    people_named,
    resolve,
    someone,
)
from .taking_back import async_note_teller, async_take_back

_WHAT = Phrase(ja="{name}に何を伝えますか？", en="What shall I tell {name}?")
_QUOTING = pattern(
    "(?:って|と)(?:伝えて|言って|送って)?(?:おいて|ください)?[ね。]*$(?<![買待持行帰取洗作こ]って)(?<![^ぁ-ん]と)(?<![こっ]と)"
    "|^(?i:that|to) "
)
_SHALL_I = Phrase(
    ja="{names}に「{message}」と伝えますか？", en="Shall I tell {names}: “{message}”?"
)
_WHOM = Phrase(ja="誰に伝えますか？", en="Who is it for?")
_UNKNOWN = Phrase(
    ja="「{name}」がどなたかわかりません。登録されているのは{known}です。",
    en="I do not know who “{name}” is. I know {known}.",
)
_FOR = Phrase(ja="{names}へ。{text}", en="For {names}. {text}")
_TELLS = Phrase(
    ja="{names}に「{message}」と伝えます", en="I will tell {names}: “{message}”"
)
_ONCE_HOME = Phrase(
    ja="{who}が帰ってきたら、{names}に「{message}」と伝えます",
    en="When {who} is home, I will tell {names}: “{message}”",
)
_ALOUD = Phrase(
    ja="{names}には本人の届け先がないので、スピーカーで話します",
    en="{names} has no recipient of their own, so I will say it aloud",
)
_HELD = {
    "quiet_hours": Phrase(
        ja="{names}には、静かにする時間が終わってから届きます",
        en="{names} will get it when the quiet hours end",
    ),
    "paused": Phrase(
        ja="{names}は一時停止中なので、再開してから届きます",
        en="{names} is paused, and will get it once resumed",
    ),
    "not_home": Phrase(
        ja="{names}では、誰かが帰ってきてから話します",
        en="{names} will say it when someone is home",
    ),
}
_FAILING = Phrase(
    ja="{names}にはいまつながらないので、遅れるかもしれません",
    en="I cannot reach {names} just now, so it may be late",
)
_NOBODY = Phrase(
    ja="メッセージを受け取る届け先がないので、伝えられませんでした。",
    en="No recipient takes messages, so I could not pass it on.",
)
_INTRODUCE = Phrase(
    ja="「私は{name}です」のように一度教えてもらえれば、誰からの伝言かも伝えます",
    en="Tell me once who you are, as in “I am {name}”, and I will say who it is from",
)
_SOMEONE = Phrase(ja="誰か", en="someone")
_IS_HOME = Phrase(ja="{who}はもう家にいます。", en="{who} is already home.")
_CAME_HOME = Phrase(ja="{who}が帰ってきました。", en="{who} has come home.")
_WILL_SAY = Phrase(
    ja="{who}が帰ってきたら、{names}に知らせます。",
    en="When {who} is home, I will tell {names}.",
)
HOUSEHOLD = Phrase(ja="家族みんな", en="The household")
_AWAY = Phrase(
    ja="{who}、{start}から{until}まで留守ですね。その間、ゴミやあいさつなど、いつものお知らせを休みます。"
    "障害や危険、本人あてのリマインダーは届けます。",
    en="{who}: away from {start} through {until}. Garbage, greetings and other routine "
    "notices pause. Faults, dangers and personal reminders go on.",
)
_IF_EVERYONE = Phrase(
    ja="家族みんなが留守なら、「みんな{until}まで留守」のように言ってください。",
    en="If it is the whole household, say “We are away until {until}.”",
)
_DAYS_AWAY = Phrase(
    ja="{who}は{start}から{until}まで留守の予定です",
    en="{who}: away from {start} through {until}",
)
_WELCOME = Phrase(ja="おかえりなさい。", en="Welcome home.")
_BACK = Phrase(
    ja="{who}の留守の設定を終えました。いつものお知らせに戻します。",
    en="{who}: no longer away. Routine notices are back on.",
)
_CALLED_OFF = Phrase(
    ja="{who}の、{start}からの留守の予定を取り消しました。",
    en="{who}: the absence from {start} is called off.",
)
_NOT_AWAY = Phrase(ja="{who}の留守の予定はありません。", en="{who}: no absence is set.")
_KNOWN = Phrase(ja="{name}ですね。覚えました。", en="Hello, {name}. I will remember.")
_HELLO = Phrase(ja="はい、{name}ですね。", en="Yes, I know you as {name}.")
_ONLY_IN_GROUPS = Phrase(
    ja="ここでは、どなたかを覚えられません。Companion の設定の「家族」で登録できます。",
    en="I cannot remember who speaks here. Add people in Companion's settings.",
)
_CLAIMED = Phrase(
    ja="{name}は、もう別の人が名乗っています。その人に名乗り直してもらってください。",
    en="Someone else has said that they are {name}. Ask them to correct that.",
)


def _listed(caller: Caller, people: Sequence[Person]) -> str:
    return spoken.listed([each.name for each in people], caller.language)


async def async_tell(
    caller: Caller,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None = None,
) -> str:
    """Pass a message on, now or once someone is home. With no names, that is anyone."""
    household, language, sender = caller.household, caller.language, caller.person
    desk, people = household.desk, household.people
    for name in to if any(people) else ():
        if not (lookup(caller, name) or is_me(name) or is_everyone(name)):
            return await _async_ask_instead(caller, name, to, message, when_home)
    audience = resolve(caller, to)
    named = [people.get(someone(caller, each)) for each in to] if audience else []
    aloud = [each for each in named if each and each.id not in audience]
    if not message.strip():
        whom = _listed(caller, aloud) if aloud else audience_in_words(caller, audience)

        def read(reply: Sentence) -> Request:
            whole = reply.understood(reply.utterance.raw)
            if whole and whole.ability is async_tell:
                return whole
            words = _QUOTING.sub("", reply.utterance.raw).rstrip("。. ")
            return Request(async_tell, to=to, message=words, when_home=when_home)

        return ask_for_words(caller, _WHAT(language, name=whom), read)
    waits_for = [] if when_home is None else people_named(caller, when_home)
    waits = () if when_home is None else awaited(people, (), waits_for)
    origin = desk.names().get(caller.recipient_id or "")
    text = signed(message, sender, household.language, origin)
    if aloud:
        text = _FOR(household.language, names=_listed(caller, aloud), text=text)
    notice = Notice(
        kind=Kind.MESSAGE,
        text=text,
        audience=audience,
        sender=sender.id if sender else None,
        reword=False,
    )
    notice = waiting(notice, waits) if waits else notice
    record = await desk.async_get((await desk.async_post(notice)).id)
    if not record.deliveries:
        return _NOBODY(language)
    await async_note_teller(caller, record, message)
    allow_undo(caller, Request(async_take_back))
    told = [someone(caller, each) for each in to] if aloud else audience
    names = audience_in_words(caller, told or _getting(caller, record))
    still_out = waits and not all(map(people.presence.is_home, waits))
    later = still_out and any(x.reason == "not_home" for x in record.deliveries)
    who = _listed(caller, waits_for) or _SOMEONE(language)
    stranger = next(iter(people), None) if caller.member_id and not sender else None
    return caller.join(
        _IS_HOME(language, who=who) if waits and not later else "",
        (_ONCE_HOME if later else _TELLS)(
            language, who=who, names=names, message=message
        ),
        _ALOUD(language, names=_listed(caller, aloud)) if aloud else "",
        *([] if later else _delays(caller, record)),
        _INTRODUCE(language, name=stranger.name) if stranger else "",
    )


async def async_offer_to_tell(caller: Caller, to: Sequence[str], message: str) -> str:
    """Pass on what is only likely to be a message, after a yes."""
    names = spoken.listed(list(to), caller.language)
    question = _SHALL_I(caller.language, names=names, message=message)
    return confirm(caller, question, Request(async_tell, to=to, message=message))


def _getting(caller: Caller, record: Record) -> list[str]:
    """Return who gets a message for everyone: people, and what they share."""
    ids = [each.recipient for each in record.deliveries]
    ids = [each for each in ids if each != BUILT_IN_RECIPIENT] or ids
    owner_of = caller.household.people.owner_of
    return [owner.id if (owner := owner_of(each)) else each for each in ids]


def _delays(caller: Caller, record: Record) -> list[str]:
    """Return a sentence for each reason why a recipient will not have it at once."""
    late: dict[Phrase, list[str]] = {}
    for each in record.deliveries:
        recipient = caller.household.desk.recipients.get(each.recipient)
        if held := _HELD.get(each.reason or ""):
            late.setdefault(held, []).append(each.name)
        elif recipient and recipient.health.error and recipient.health.error.fault:
            late.setdefault(_FAILING, []).append(each.name)
    return [
        phrase(caller.language, names=spoken.listed(names, caller.language))
        for phrase, names in late.items()
    ]


async def async_ask_whom(
    caller: Caller, again: Callable[[tuple[str, ...]], Request | None], lead: str = ""
) -> str:
    """Ask who a message is for, and make the request `again` with those names."""

    def read(reply: Sentence) -> Request | None:
        whole = (x.names for x in names_at(reply, 0) if x.end == len(reply.text))
        return again(names) if (names := next(whole, ())) else None

    return ask(caller, caller.join(lead, _WHOM(caller.language)), read)


async def _async_ask_instead(
    caller: Caller,
    stranger: str,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None,
) -> str:
    """Ask who is meant by a name that is nobody's."""

    def again(names: tuple[str, ...]) -> Request:
        def mended(said: Sequence[str]) -> list[str]:
            return [x for each in said for x in (names if each == stranger else [each])]

        home = when_home and mended(when_home)
        return Request(async_tell, to=mended(to), message=message, when_home=home)

    known = _listed(caller, list(caller.household.people))
    lead = _UNKNOWN(caller.language, name=stranger, known=known)
    return await async_ask_whom(caller, again, lead)


async def async_tell_of_arrival(caller: Caller, names: Sequence[str]) -> str:
    """Let the asker know when someone is home."""
    household, language = caller.household, caller.language
    presence, named = household.people.presence, people_named(caller, names)
    waits = awaited(household.people, (), named)
    if not (out := [each for each in waits if not presence.is_home(each)]):
        return _IS_HOME(language, who=audience_in_words(caller, waits))
    here = (caller.recipient_id,) if caller.recipient_id else None
    audience = here or resolve(caller, ["me"])
    ends = dt_util.utcnow() + LONGEST_WAIT
    for each in out:
        who = audience_in_words(caller, [each])
        notice = Notice(
            kind=Kind.MESSAGE,
            text=_CAME_HOME(household.language, who=who),
            audience=audience,
            when_home=(each,),
            # It is news of the moment of return, so it is not said as a late line.
            due=ends,
            expires=ends,
            reword=False,
        )
        await household.desk.async_post(notice)
    who = audience_in_words(caller, out)
    asker = household.people.owner_of(audience[0])
    names_told = asker.name if asker else audience_in_words(caller, audience)
    return _WILL_SAY(language, who=who, names=names_told)


def _absent(caller: Caller, names: Sequence[str]) -> list[Person]:
    """Return who is meant, or none for the household, which "I" is with no people."""
    alone = not any(caller.household.people) and all(map(is_me, names))
    return [] if alone else people_named(caller, names)


def _day(caller: Caller, day: date) -> str:
    return spoken.day(day, dt_util.now(), caller.language).removeprefix("on ")


async def async_set_away(
    caller: Caller, until: date, start: date | None = None, names: Sequence[str] = ()
) -> str:
    """Note an absence. Said on one's own recipient with no names, it is one's own."""
    people, language = caller.household.people, caller.language
    owner = people.owner_of(caller.recipient_id)
    alone = [owner] if owner and not names and any(x != owner for x in people) else []
    absent = alone or _absent(caller, names)
    for person_id in [each.id for each in absent] or (None,):
        absence = await away.async_set_away(caller.household, person_id, until, start)
    who = _listed(caller, absent) or HOUSEHOLD(language)
    last = (
        f"{until.month}月{until.day}日"
        if language == "ja"
        else f"{until:%B} {until.day}"
    )
    return caller.join(
        _AWAY(language, who=who, **_days(caller, absence)),
        _IF_EVERYONE(language, until=last) if alone else "",
    )


def _days(caller: Caller, absence: Absence) -> dict[str, str]:
    return {"start": _day(caller, absence.start), "until": _day(caller, absence.until)}


async def async_get_away(caller: Caller, names: Sequence[str] = ()) -> str:
    """Say the household's absences, and those of the people named or of everyone."""
    people, language = caller.household.people, caller.language
    named, today = _absent(caller, names), dt_util.now().date()
    household = HOUSEHOLD(language)
    meant = [(None, household), *((x.id, x.name) for x in named or people)]
    found = [
        _DAYS_AWAY(language, who=name, **_days(caller, absence))
        for who, name in meant
        for absence in people.absences.of(who, today)
    ]
    return caller.join(*found) or _NOT_AWAY(
        language, who=_listed(caller, named) or household
    )


async def async_welcome(caller: Caller) -> str:
    """Answer 「ただいま」, which ends the speaker's own absence from its second day."""
    person, today = caller.person, dt_util.now().date()
    own = caller.household.people.absences.of(person.id, today) if person else []
    if any(each.start < today for each in own):
        return await _async_end(caller, person)
    return _WELCOME(caller.language)


async def async_end_away(caller: Caller, names: Sequence[str] = ()) -> str:
    """End the absence of those named, or else the speaker's or the household's."""
    absences, today = caller.household.people.absences, dt_util.now().date()
    named = [] if all(map(is_me, names)) else people_named(caller, names)
    meant: list[Person | None] = [*named] or [caller.person]
    if any(map(is_everyone, names)):
        meant.insert(0, None)
    # Whoever is back ends the household's absence too. A plan goes only if none runs.
    begins = {
        each: planned[0].start
        for each in [*meant, None]
        if (planned := absences.of(each.id if each else None, today))
    }
    present = [each for each, start in begins.items() if start <= today]
    ending = present or [*named] or list(begins)[:1] or [None]
    return caller.join(*[await _async_end(caller, each) for each in ending])


async def _async_end(caller: Caller, person: Person | None) -> str:
    language = caller.language
    who = person.name if person else HOUSEHOLD(language)
    ended = await away.async_end_away(caller.household, person.id if person else None)
    if ended is None:
        return _NOT_AWAY(language, who=who)
    if ended.start > dt_util.now().date():
        return _CALLED_OFF(language, who=who, start=_day(caller, ended.start))
    return _BACK(language, who=who)


async def async_introduce(caller: Caller, person: Person) -> str:
    """Remember which person a member of a group chat is."""
    people, member, language = (
        caller.household.people,
        caller.member_id,
        caller.language,
    )
    if known := people.owner_of_chat(member):
        return _HELLO(language, name=known.name)
    if not member:
        known = caller.person
        return _HELLO(language, name=known.name) if known else _ONLY_IN_GROUPS(language)
    if any(x != member and who == person.id for x, who in people.members.items()):
        return _CLAIMED(language, name=person.name)
    people.members[member] = person.id
    await caller.household.journal.async_commit()
    return _KNOWN(language, name=person.name)
