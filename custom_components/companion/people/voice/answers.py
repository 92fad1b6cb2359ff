"""Passing a message on, and telling of a return."""

from collections.abc import Callable, Sequence
from functools import partial

from homeassistant.util import dt as dt_util

from ...assist.caller import Ability, Caller
from ...assist.dialogue import allow_undo, ask, ask_for_words, async_call_off, confirm
from ...assist.grammar.devices import is_for_a_device
from ...assist.grammar.sentence import Request, Sentence
from ...desk.notice import Kind, Notice
from ...desk.record import Record
from ...runtime.household import BUILT_IN_RECIPIENT
from ...text import spoken
from ...text.language import Phrase
from ...text.patterns import pattern
from ..messages import LONGEST_WAIT, awaited, signed, waiting
from . import going_on, telling
from .addressing import (
    STRANGER,
    addressee_at,
    audience_in_words,
    children_for,
    in_words,
    is_me,
    names_at,
    names_in,
    not_known,
    people_named,
    resolve,
    someone,
    stranger_among,
)
from .asking_who import asking_who
from .taking_back import async_note_teller, async_take_back

_WHAT = Phrase(ja="{name}に何を伝えますか？", en="What shall I tell {name}?")
# With no verb, the 「って」 of 「寄ってね」 is no quotation.
_QUOTING = pattern(
    "(?:(?:(?<=[てでねよるただすいなんうく?!、])って|(?<=[てでねよるただすいれ])と)(?:お願い(?:します)?|ね)?"
    "|(?:って|と)(?:伝え|(?<=って)言っ|(?<=と)言っ|送っ)(?:て(?:おいて|あげて)?|といて)(?:ください|くれる\\??|ね)?)。?$"
    "(?<![^っ]っと)(?<!あと)"
    "|^(?i:that|to|tell (?:him|her|them)(?: that| to)?) |^(?:(?:えー?っ?とね?"
    "|あのね?|うーんと?|じゃあ)[、 ]+)+"
)
_WAIT = pattern(
    "(?:ちょっと)?(?:待って|まって)|えー?っ?と|うーん|なんだっけ|何だっけ|うん|はい|あの|wait"
    "|hold on|um"
)
_NEVER_MIND = pattern(
    "(?:あっ?|ごめん|いや|うーん|やっぱ[りし]?|もう|今は|今日は|じゃあ)+(?:いい|ええ|大丈夫|やめ|なし|なんでもない|何でもない).{0,4}"
    "|(?:あっ?|ごめん|いや|やっぱ[りし]?)*(?:なんでもない|何でもない|いいや|やめた|(?:自分|直接|あと)で?(?:言う|伝える|電話する|送る|にする)|(?:伝え|送ら|言わ)なくていい)[ぁ-ん]{0,6}"
    "|.{0,8}(?:never ?mind|forget it|nothing|tell (?:him|her|them) myself)"
)
_RATHER = pattern("(?:あっ?|ごめん|いや|違う|ちがう|やっぱり?|no|actually|sorry| )+")
_ONLY_THEM = pattern("(?:にも?|へ)?(?:して|だった|お願い)?| instead")
# What is said around the names that answer 「誰に？」.
_AROUND_NAMES = pattern(
    "(?:[にへのともねよ]|宛て?|あて|だけ|あと|それと|こと|あっ?|どっちも|伝えて|送って|言って|お願い"
    r"|です|だ|ください| |\b(?:to|for|both|of|just|only|and|too|its|tell"
    r"|please)\b){0,10}"
)
_SHALL_I = Phrase(
    ja="{names}に「{message}」と伝えますか？", en="Shall I tell {names}: “{message}”?"
)
_IF_HOME = Phrase(
    ja="{who}が帰ってきたら、{question}",
    en="It would wait until {who} is home. {question}",
)
_WHOM = Phrase(ja="誰に伝えますか？", en="Who is it for?")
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
_ON_RETURN = Phrase(
    ja="{who}が帰ってきたときのお知らせですね。", en="So, a word when {who} is home."
)
_WILL_SAY = Phrase(
    ja="{who}が帰ってきたら、{names}に知らせます。",
    en="When {who} is home, I will tell {names}.",
)


@asking_who
async def async_tell(
    caller: Caller,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None = None,
) -> str:
    """Pass a message on, now or once someone is home. With no names, that is anyone."""
    household, language, sender = caller.household, caller.language, caller.person
    desk, people = household.desk, household.people
    if name := stranger_among(caller, to):
        return await _async_ask_instead(caller, name, to, message, when_home)
    audience = resolve(caller, to)
    named = [people.get(someone(caller, each)) for each in to] if audience else []
    aloud = [each for each in named if each and each.id not in audience]
    if not message.strip():
        whom = in_words(caller, aloud) if aloud else audience_in_words(caller, audience)

        read = partial(_read_words, to, when_home)
        return ask_for_words(caller, _WHAT(language, name=whom), read)
    waits_for = [] if when_home is None else people_named(caller, when_home)
    waits = () if when_home is None else awaited(people, (), waits_for)
    origin = desk.names().get(caller.recipient_id or "")
    text = signed(message, sender, household.language, origin)
    if aloud:
        text = _FOR(household.language, names=in_words(caller, aloud), text=text)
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
    allow_undo(caller, Request(async_take_back, hint=False))
    if when_home is None:
        going_on.expect_more(caller, to, message)
    else:
        going_on.expect_second_thoughts(caller, to, message, when_home)
    told = [someone(caller, each) for each in to] if aloud else audience
    names = audience_in_words(caller, told or _getting(caller, record))
    still_out = waits and not all(map(people.presence.is_home, waits))
    later = still_out and any(x.reason == "not_home" for x in record.deliveries)
    who = in_words(caller, waits_for) or _SOMEONE(language)
    stranger = next(iter(people), None) if caller.member_id and not sender else None
    return caller.join(
        _IS_HOME(language, who=who) if waits and not later else "",
        (_ONCE_HOME if later else _TELLS)(
            language, who=who, names=names, message=message
        ),
        _ALOUD(language, names=in_words(caller, aloud)) if aloud else "",
        *([] if later else _delays(caller, record)),
        _INTRODUCE(language, name=stranger.name) if stranger else "",
    )


def _read_words(
    to: Sequence[str], when_home: Sequence[str] | None, reply: Sentence
) -> Request | None:
    """Read the answer to 「何を伝えますか？」."""
    text, again = reply.text, partial(Request, async_tell, when_home=when_home)
    whole = reply.understood(reply.utterance.raw)
    if whole and whole.ability is async_tell:
        return whole
    if _NEVER_MIND.fullmatch(text) and not text.endswith("って"):
        return Request(async_call_off)
    if rather := _RATHER.match(text):
        for names, _, end in names_at(reply, rather.end()):
            if _ONLY_THEM.fullmatch(text, end):
                return again(to=names, message="")
    raw = reply.utterance.raw
    words = "" if _WAIT.fullmatch(text) else _QUOTING.sub("", raw).rstrip("。.、 ")
    # The speaker may have moved on: 「明日の天気は？」.
    is_for_us = is_for_a_device(raw) or (whole and raw.endswith("?"))
    awaited = None if when_home is None else tuple(when_home)
    return telling.message_request(
        reply, tuple(to), words, awaited, is_sure=not is_for_us
    )


async def async_offer_to_tell(
    caller: Caller,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None = None,
) -> str:
    """Pass on what is only likely to be a message, after a yes."""
    language = caller.language
    if name := stranger_among(caller, to):
        return await _async_ask_instead(
            caller, name, to, message, when_home, async_offer_to_tell
        )
    names = spoken.listed(list(to), language)
    question = _SHALL_I(language, names=names, message=message)
    if when_home is not None:
        who = spoken.listed(list(when_home) or [_SOMEONE(language)], language)
        question = _IF_HOME(language, who=who, question=question)
    telling = Request(async_tell, to=to, message=message, when_home=when_home)
    return confirm(caller, question, telling)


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

    def with_words(reply: Sentence) -> Request | None:
        """Read 「ママに、遅くなるって」, where the words were missing too."""
        to = addressee_at(reply, 0) if reply.japanese else None
        bare = to and again(to.names)
        if not (to and bare and bare.arguments.get("message") == ""):
            return None
        words = reply.anew(reply.utterance.spelling(to.end, len(reply.text)))
        # Without its 「って」, the reply may have lost an ending as mere manners.
        is_quoted = _QUOTING.search(words.utterance.raw)
        awaited = bare.arguments.get("when_home")
        return _read_words(to.names, awaited, words) if is_quoted else None

    def read(reply: Sentence) -> Request | None:
        runs = names_in(reply)
        edges = [
            0,
            *(x for each in runs for x in (each.start, each.end)),
            len(reply.text),
        ]
        gaps = zip(edges[::2], edges[1::2], strict=True)
        if runs and all(_AROUND_NAMES.fullmatch(reply.text, *x) for x in gaps):
            return again(tuple(name for each in runs for name in each.names))
        stranger = STRANGER.fullmatch(reply.utterance.raw)
        return again((stranger[0],)) if stranger else with_words(reply)

    return ask(caller, caller.join(lead, _WHOM(caller.language)), read)


async def _async_ask_instead(
    caller: Caller,
    stranger: str,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None,
    ability: Ability = async_tell,
) -> str:
    """Ask who is meant by a name that is nobody's."""

    def again(names: tuple[str, ...]) -> Request:
        def mended(said: Sequence[str]) -> list[str]:
            return [x for each in said for x in (names if each == stranger else [each])]

        home = when_home and mended(when_home)
        return Request(ability, to=mended(to), message=message, when_home=home)

    if message and (children := children_for(caller, stranger)):
        meant = again(tuple(each.name for each in children))
        return await async_offer_to_tell(caller, **meant.arguments)
    return await async_ask_whom(caller, again, not_known(caller, stranger))


@asking_who
async def async_tell_of_arrival(
    caller: Caller, names: Sequence[str], to: Sequence[str] = ()
) -> str:
    """Let some people, or else the asker, know when someone is home."""
    household, language = caller.household, caller.language
    presence, named = household.people.presence, people_named(caller, names)
    waits = awaited(household.people, (), named)
    if not (out := [each for each in waits if not presence.is_home(each)]):
        return _IS_HOME(language, who=audience_in_words(caller, waits))
    if all(map(is_me, to)) and not (caller.recipient_id or caller.person):
        return await async_ask_whom(
            caller,
            lambda who: Request(async_tell_of_arrival, names=names, to=who),
            _ON_RETURN(language, who=audience_in_words(caller, out)),
        )
    here = (caller.recipient_id,) if caller.recipient_id and not to else None
    audience = here or resolve(caller, to or ["me"])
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
    asker = None if to else household.people.owner_of(audience[0])
    names_told = asker.name if asker else audience_in_words(caller, audience)
    return _WILL_SAY(language, who=who, names=names_told)
