"""「それ毎日にして」: a short sentence about the reminder that was just spoken of."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, takes_back
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....assist.voice import Reader
from ....desk.recipient import local_time
from ....people.voice.addressing import addressee_at, names_at
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, LENGTHS
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import Reminder
from ..reminders import REMINDERS
from .choosing import chosen
from .finding import recognisable, reminders_of, waiting
from .naming import is_only_a_name, naming
from .replies import amended, time_in

_LEAD = pattern(
    "(?i)(?:(?P<slip>ごめん(?:ね|なさい)?|すみません|すまん|(?:違|ちが)(?:う|った)|ちゃう|間違え(?:た"
    "|ました)|まちがえた"
    r"|いや|やっぱ[りし]?|訂正|(?:そう)?じゃなくて|(?:no|sorry|actually|oops|wait"
    r"|i meant?)\b)"
    r"|あ[っー]?(?=[、 ]|ごめ|やっぱ|違|間違)|じゃあ|念のため|あと(?=、)|それと"
    r"|うん|はい|ありがとう?|待って"
    r"|(?:oh|ok|okay|and|thanks|please|can you)\b|[、。,.! ])*"
)
_IT = pattern(
    "^(?:それ|そっち|これ|そのリマイン(?:ダー?|ド)|(?:今|いま|さっき)の(?:やつ"
    "|リマイン(?:ダー?|ド))?)[をは]?、?"
)
_IT_ANYWHERE = pattern(
    "(?:それ|そっち|そのリマイン(?:ダー?|ド)|そのお知らせ)[をは]?、?"
)
_ENDS_THE_TALK = pattern(
    r"(?:それ[はで]|それなら|なら|もう)*(?:いい|ええ|大丈夫|結構|やめ|なし|ストップ|おやすみ|お休み)[ぁ-んー]*\W*"
)
_SPEAKS_OF_ONE = pattern("」のリマインダー|is a reminder")
_FOR_GOOD = pattern("これから|今後|ずっと|毎|削除|消し|from now on|for good|delete")
_ENDS_IT = pattern(
    "(?i)これから|今後|ずっと|削除|取り?消|キャンセル|.消し|for good|delete|cancel"
)
_ITS_TIME = pattern(
    r"(?:それ|次)?(?:は|って)?(?:何時|いつ|何曜日?|何日)に?[言教鳴]?[ぁ-ん]*\W*"
)
_AND_THAT = pattern("(?:.+じゃなくて、?)?(.+?)は[?。]?")
_OF_THE_THING = pattern("キャンセル(?:したい|する|しな)")
_IS_IT_SET = pattern(
    r"(?:ちゃんと)?(?:入っ|セットでき|登録でき)(?:た|てる)(?:よね|かな|\?)\W*"
)
_A_PLACE = pattern(
    "(最初|最後|[1-5一二三四五][つ番]目)(?:のやつ|の(?![一-龥]の))?[をは]?、?"
)
_ALL = pattern("全部|ぜんぶ|どれも")
# 「10時ね」 only repeats what was heard, rightly or not.
_ECHO = pattern("^[^にで]*[時分半日曜](?:だ|です|なの)?[ねな]$")
_IT_EN = pattern(r"(?i)\b(?:it|that one|that)\b")
_OLD = pattern(
    "、[^、]{1,10}(?:じゃ|では|や)なくて。?$|の(?:同じ|おなじ)時[間刻]|(?<=にも)もう[1一][回度]"
    "|^[^、]{1,10}?(?:(?:じゃ|では|や)なくて?、?|じゃな(?:い|かった)[わや]?、)"
    "|,? not .*"
)
_ENDING = pattern(
    "(?i)(?P<also>に?も)?(?P<says>[にで]?(?:して|しといて|しとく|変えて|変更(?:して)?|お願い"
    "(?:します)?|教えて|言って)"
    "|だった|でした|やった|の(?:方|ほう|間違い|こと|話)|[でが]いい|で| instead)?"
    "(?:に|の|だ|です|でした|だった|ください)?[よねわやな]*[。.! ]*$"
)
# With no それ, these are more likely about a light.
_FOR_DEVICES = pattern("消して|けして|[止と]めて|つけて|オ[ンフ]")
_ABOUT_IT = pattern("^内容|^名前|キャンセル|取り?消|早[くめ]|遅[くら]|ずら|まで[でに]")
_AFTER_A_LIST = pattern(r"にして|変えて|キャンセル|取り?消|\b(?:it|that)\b")
_NEVER_MIND = pattern(
    r"(?i)(?:never ?mind|forget it)(?: that)?[.!]?"
    r"|(?:もう)?(?:いい|ええ)[やわよ]?(?:です)?。?"
)
_INSTEAD = pattern(
    "(.+?)(?:じゃな(?:くて|い|かった)|やなくて)、?(.+?)(?:[だや]った|じゃった|でした"
    "|の間違い|にして|で|ね)?[。! ]*"
)
_A_WEEKDAY = pattern(
    "^(?:(?:でも|ただし?|それ)、?)?(?=(?:(?:[月火水木金土日]曜日?|土日)[と、]?)+(?:だけ)?(?:は|だけ))"
)
_PERHAPS = pattern("^([0-9]+時[0-9分半]*)かな。?$")
_HALVES = {"morning": 0, "am": 0, "afternoon": 12, "pm": 12, "night": 12}


class _Topic(NamedTuple):
    """The reminders that were last spoken of, and how."""

    reminders: tuple[Reminder, ...]
    changed: bool
    is_new: bool
    # It was set for someone else, and is private to them.
    unseen: bool
    day: date | None


def keep_in_mind(
    caller: Caller,
    reminders: Sequence[Reminder],
    *,
    changed: bool = True,
    is_new: bool = True,
    day: date | None = None,
    first: Reader | None = None,
) -> None:
    """Let the caller's next sentence be about these without naming them."""
    dialogues = caller.household[DIALOGUES]
    sees = replace(caller, sees_all=False).viewer.sees
    unseen = not all(sees(each.audience, each.shown_at) for each in reminders)
    last = dialogues.last_change(caller)
    # One that was set and then put right is still what 「やっぱりなし」 drops.
    is_new = is_new or bool(
        last
        and "draft" in last.arguments
        and [x.message for x in reminders] == [last.arguments["draft"].message]
        and reminders[0] != reminders_of(caller).look_up(reminders[0].id) is not None
    )
    # A correction starts from what they have now become.
    now = tuple(reminders_of(caller).look_up(x.id) or x for x in reminders)
    topic = _Topic(now, changed, changed and is_new, unseen, day)
    if changed:
        dialogues.expect(caller, first or partial(_read, topic), is_question=False)
    if first or not changed:
        dialogues.also_expect(caller, partial(_read, topic))


def keep_what_was_named(caller: Caller, answer: str) -> None:
    """Do so for the one reminder that another subject's answer has spoken of."""
    if not _SPEAKS_OF_ONE.search(answer) or caller.household.get(REMINDERS) is None:
        return
    said = [
        each
        for each in waiting(caller, None)
        if f"「{each.name}」" in answer or answer.endswith(f": {each.name}.")
    ]
    if len(said) == 1:
        keep_in_mind(caller, said, changed=False)


def _read(topic: _Topic, reply: Sentence) -> Request | None:
    """Read a reply as the whole sentence that it is short for."""
    if topic.changed and not topic.is_new and takes_back(reply):
        return None
    lead = _LEAD.match(reply.utterance.raw)
    assert lead
    said = reply.utterance.raw[lead.end() :]
    if not topic.changed and _ECHO.search(reply.text):
        return None
    if topic.day and (of_the_day := _of_the_day(topic.day, reply.anew(said))):
        return of_the_day
    if question := _asked_about(topic, reply.anew(said)):
        return question
    topic, said = _by_its_place(topic, reply, _as_part_of_setting(topic, said))
    ids = frozenset(each.id for each in topic.reminders)
    ways = [
        _as_named(topic, reply, said, leads=bool(lead[0])),
        _as_the_last(topic, reply, said, corrects=bool(lead["slip"])),
    ]
    for whole in filter(None, ways[::-1] if topic.is_new else ways):
        found = reply.understood(whole)
        if found and found.arguments.get("name") and _ITS_TIME.fullmatch(said):
            return found
        if not (found and (reference := found.arguments.get("reference"))):
            continue
        is_another = reference.name and not (reference.among and reference.among & ids)
        # A remark about what was just paused is no reason to offer it back.
        resumes = found.arguments.get("verb") == "resume"
        if is_another or (topic.changed and resumes and reference.doubt):
            continue
        pick = "all" if reference.pick == "all" else None
        time = (*_day_asked_about(topic, reply, found), *reference.time)
        doubt = _doubt(topic, found, said)
        # 「薬のリマインダー消して」 is not just for the copy that tomorrow has.
        is_named = reference.name and reference.name in said and not topic.is_new
        among = reference.among if is_named and "verb" in found.arguments else ids
        reference = replace(reference, among=among, pick=pick, time=time, doubt=doubt)
        found = amended(found, reference=reference)
        return Request(_async_for_its_setter, request=found) if topic.unseen else found
    return None


def _as_part_of_setting(topic: _Topic, said: str) -> str:
    """Take 「日曜はいらん」 or 「9時半かな」 as more about the one just set."""
    if topic.is_new and all(each.recurrence for each in topic.reminders):
        said = _A_WEEKDAY.sub("毎週", said)
    return _PERHAPS.sub(r"\1で", said) if topic.is_new else said


def _by_its_place(topic: _Topic, reply: Sentence, said: str) -> tuple[_Topic, str]:
    """Narrow a list that was just read out to its 「最後のやつ」."""
    place = None if topic.changed or topic.day else _A_PLACE.match(said)
    meant = (
        chosen(reply.anew(place[1]), topic.reminders, lambda *_: False) if place else []
    )
    if not (place and meant):
        return topic, said
    return topic._replace(reminders=tuple(meant)), f"それ{said[place.end() :]}"


def _doubt(topic: _Topic, found: Request, said: str) -> str | None:
    """Tell what is left open, since the reminder's name was not even said."""
    if not topic.changed and _OF_THE_THING.search(said):
        return "name"
    doubt: str | None = found.arguments["reference"].doubt
    is_outright = topic.is_new or _ENDS_IT.search(said)
    ends = found.arguments.get("verb") == "remove" and not is_outright
    return doubt or ("length" if ends else None)


def _asked_about(topic: _Topic, reply: Sentence) -> Request | None:
    """Read 「ちゃんと入った？」, or the 「血圧の薬は？」 that follows an answer."""
    if topic.changed and not topic.unseen and _IS_IT_SET.fullmatch(reply.utterance.raw):
        found = reply.understood(f"{topic.reminders[0].name}のリマインダーは何時?")
        return found if found and found.arguments.get("name") else None
    if topic.changed or not (said := _AND_THAT.fullmatch(reply.utterance.raw)):
        return None
    words = reply.anew(said[1])
    things = naming(words, recognisable(reply), [(0, len(words.text))])
    if len(things) != 1 or not is_only_a_name(words, things[0]):
        return None
    return reply.understood(f"{things[0].word}のリマインダーは何時?")


def _of_the_day(day: date, reply: Sentence) -> Request | None:
    """Keep 「水筒は8時にして」 and 「全部なしで」 to the day that was just listed."""
    is_all = _ALL.match(reply.text)
    if not (is_all or naming(reply, recognisable(reply), [(0, len(reply.text))])):
        return None
    if particulars(spot(reply), "day") or (_FOR_GOOD.search(reply.text) and not is_all):
        return None
    which = "のリマインダー" if is_all else "は、"
    found = reply.understood(f"{day.month}月{day.day}日{which}{reply.utterance.raw}")
    if not (
        reply.japanese and found and (reference := found.arguments.get("reference"))
    ):
        return None
    return (
        amended(found, reference=replace(reference, doubt="name")) if is_all else found
    )


def _day_asked_about(topic: _Topic, reply: Sentence, found: Request) -> list[Token]:
    """Keep 「それなしで」 to the day whose reminders were just listed."""
    if not topic.day or "message" in found.arguments:
        return []
    said = kinds_of(
        (*found.arguments["reference"].time, *found.arguments.get("to", ()))
    )
    if said & (DATES | {"EVERY"}) or _FOR_GOOD.search(reply.text):
        return []
    return [Token("DAY", str((topic.day - reply.now.date()).days), 0, 0)]


def _as_named(topic: _Topic, reply: Sentence, said: str, *, leads: bool) -> str | None:
    """Return a reply with the name of the one reminder put in, for `by_parts`."""
    if len({each.name for each in topic.reminders}) != 1:
        return None
    name = topic.reminders[0].name
    if not reply.japanese:
        whole, count = _IT_EN.subn(lambda _: f"the {name} reminder", said, 1)
        return whole if count else None
    rest = _IT_ANYWHERE.sub("", said)
    # With nothing more, these are more likely about a light.
    if _FOR_DEVICES.match(said) and not (leads or not topic.changed):
        return None
    if _ENDS_THE_TALK.fullmatch(said):
        return None
    return rest if rest.startswith(name) else f"{name}のリマインダー、{rest}"


def _as_the_last(
    topic: _Topic, reply: Sentence, said: str, *, corrects: bool
) -> str | None:
    """Return a reply as a sentence about "the last reminder"."""
    rest, reminders = _IT.sub("", said), topic.reminders
    if not (topic.changed or rest != said or _AFTER_A_LIST.search(said)):
        return None
    if reply.anew(said).is_question([]) or "リマイン" in rest:
        return None
    if (
        topic.is_new
        and (corrects or not reply.japanese)
        and _NEVER_MIND.fullmatch(said)
    ):
        return (
            "さっきのリマインダー取り消して"
            if reply.japanese
            else "cancel the last reminder"
        )
    if not topic.is_new and _ENDS_THE_TALK.fullmatch(said):
        return None
    if whole := _time_or_name(reminders, reply, rest, corrects=corrects):
        return whole
    if instead := _INSTEAD.fullmatch(said):
        fits = len(reminders) == 1 and instead[1] in reminders[0].message
        return f"さっきのリマインダーを{instead[1]}じゃなくて{instead[2]}にして" * fits
    if not reply.japanese:
        return _IT_EN.sub("the last reminder", said, 1) if _IT_EN.search(said) else None
    if rest != said or (
        not _FOR_DEVICES.search(said) and (corrects or _ABOUT_IT.search(said))
    ):
        return f"さっきのリマインダー{rest}"
    return None


async def _async_for_its_setter(caller: Caller, request: Request) -> str:
    """Let whoever just set a reminder for another put it right. It names only that."""
    return await request.ability(replace(caller, sees_all=True), **request.arguments)


def _time_or_name(
    reminders: Sequence[Reminder], reply: Sentence, said: str, *, corrects: bool
) -> str | None:
    """Return the sentence for 「あさってだった」, 「夜のね」 or 「パパにも」."""
    new = _OLD.sub("", said)
    ending = _ENDING.search(new)
    assert ending
    words = reply.anew(new[: ending.start()])
    to = "にも" if ending["also"] else "に"
    named = any(x.end == len(words.text) for x in names_at(words, 0))
    corrects = corrects or new != said
    if reply.japanese and named and (corrects or addressee_at(reply.anew(new), 0)):
        # 「パパに言って」 may begin a message.
        begins = ending["says"] and "言" in ending["says"] and not ending["also"]
        if corrects or not begins:
            return f"さっきのリマインダーを{words.utterance.raw}{to}言って"
    time = time_in(words)
    if not (
        kinds_of(time) & CLOCKS or (time and (corrects or ending[0].strip("。. ")))
    ):
        return None
    when = words.utterance.raw
    if kinds_of(time) & LENGTHS and ending["says"] in ("に教えて", "に言って"):
        return None
    parts, due = values_of(time, "PART"), reminders[0].next
    if due and parts and parts[0] in _HALVES and not kinds_of(time) & CLOCKS:
        # 「朝じゃなくて夜」 keeps the hour, where that makes sense.
        at = local_time(due)
        hour = at.hour % 12 + _HALVES[parts[0]]
        if 4 < hour < 12 or hour > 16:
            when += f" {hour:02}:{at.minute:02}"
    if reply.japanese:
        return f"さっきのリマインダーを{when}{to}して"
    return f"move the last reminder to {when}"
