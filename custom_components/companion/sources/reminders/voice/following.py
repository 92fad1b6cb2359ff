"""「それ毎日にして」: a short sentence about the reminder that was just spoken of."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES
from ....assist.grammar.sentence import Request, Sentence
from ....desk.recipient import local_time
from ....people.voice.addressing import addressee_at, names_at
from ....text.patterns import pattern
from ....text.times import CLOCKS, LENGTHS
from ....text.tokens import kinds_of, values_of
from ..reminder import Reminder
from .replies import amended, time_in

_LEAD = pattern(
    "(?i)(?:(?P<slip>ごめん(?:ね|なさい)?|すみません|違う|ちがう|ちゃう|間違え(?:た"
    "|ました)|まちがえた"
    r"|いや|やっぱ[りし]?|訂正|(?:そう)?じゃなくて|(?:no|sorry|actually|oops|wait"
    r"|i meant?)\b)"
    r"|あ[っー]?(?=[、 ]|ごめ|やっぱ|違|間違)|じゃあ|あと(?=、)|それと|うん|はい"
    r"|ありがとう?|待って"
    r"|(?:oh|ok|okay|and|thanks|please|can you)\b|[、。,.! ])*"
)
_IT = pattern(
    "^(?:それ|そっち|これ|そのリマイン(?:ダー?|ド)|(?:今|いま|さっき)の(?:やつ"
    "|リマイン(?:ダー?|ド))?)[をは]?、?"
)
_IT_EN = pattern(r"(?i)\b(?:it|that one|that)\b")
_OLD = pattern("^.{1,10}?(?:じゃなくて?|ではなくて?|やなくて)、?|,? not .*")
_ENDING = pattern(
    "(?i)(?P<also>に?も)?(?P<says>[にで]?(?:して|しといて|変えて|変更(?:して)?|お願い"
    "(?:します)?|教えて|言って)"
    "|だった|でした|やった|の(?:方|ほう|間違い|こと)|[でが]いい|で| instead)?(?:に|の"
    "|だ|です|ください)?[よねわや]*[。.! ]*$"
)
# With no それ, these are more likely about a light.
_FOR_DEVICES = pattern("消して|けして|[止と]めて|つけて|オ[ンフ]")
_ABOUT_IT = pattern("^内容|^名前|キャンセル|取り?消|早[くめ]|遅[くら]|ずら|まで[でに]")
_AFTER_A_LIST = pattern(r"にして|変えて|キャンセル|取り?消|\b(?:it|that)\b")
_NEVER_MIND = pattern(r"(?i)(?:never ?mind|forget it)(?: that)?[.!]?")
_INSTEAD = pattern("(.+?)じゃなくて、?(.+?)(?:だった|にして|で|ね)?[。! ]*")
_HALVES = {"morning": 0, "am": 0, "afternoon": 12, "pm": 12, "night": 12}


def keep_in_mind(
    caller: Caller, reminders: Sequence[Reminder], *, changed: bool = True
) -> None:
    """Let the caller's next sentence be about these without naming them."""
    sees = replace(caller, sees_all=False).viewer.sees
    unseen = not all(sees(each.audience, each.shown_at) for each in reminders)
    read = partial(_read, tuple(reminders), changed, unseen)
    caller.household[DIALOGUES].expect(caller, read, is_question=False)


def _read(
    reminders: Sequence[Reminder], changed: bool, unseen: bool, reply: Sentence
) -> Request | None:
    """Read a reply as the whole sentence that it is short for."""
    lead = _LEAD.match(reply.utterance.raw)
    assert lead
    said = reply.utterance.raw[lead.end() :]
    rest = _IT.sub("", said)
    if not (changed or rest != said or _AFTER_A_LIST.search(said)):
        return None
    whole = _time_or_name(reminders, reply, rest, corrects=bool(lead["slip"]))
    if changed and _NEVER_MIND.fullmatch(said):
        whole = "cancel the last reminder"
    elif not whole and (instead := _INSTEAD.fullmatch(said)):
        fits = len(reminders) == 1 and instead[1] in reminders[0].message
        whole = f"さっきのリマインダーを{instead[1]}じゃなくて{instead[2]}にして" * fits
    elif not whole and not reply.japanese and _IT_EN.search(said):
        whole = _IT_EN.sub("the last reminder", said, 1)
    elif (
        not whole and reply.japanese and (rest != said or not _FOR_DEVICES.search(said))
    ) and (rest != said or lead["slip"] or _ABOUT_IT.search(said)):
        whole = f"さっきのリマインダー{rest}"
    found = reply.understood(whole) if whole and not reply.is_question([]) else None
    if not (found and (reference := found.arguments.get("reference"))):
        return None
    if reference.name or "リマイン" in rest:
        return None
    ids = frozenset(each.id for each in reminders)
    pick = "all" if reference.pick == "all" else None
    found = amended(found, reference=replace(reference, among=ids, pick=pick))
    return Request(_async_for_its_setter, request=found) if unseen else found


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
        if hour != at.hour and (4 < hour < 12 or hour > 16):
            when += f" {hour:02}:{at.minute:02}"
    if reply.japanese:
        return f"さっきのリマインダーを{when}{to}して"
    return f"move the last reminder to {when}"
