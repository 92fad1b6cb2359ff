"""「やっぱり戻して」: putting reminders back as they were before the last change."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
import re

from ....assist.caller import Caller
from ....assist.dialogue import DIALOGUES, allow_undo, async_call_off
from ....assist.grammar.sentence import Request, Sentence
from ....assist.undo import CHANGED_SINCE
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.stretches import stretch_of
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of
from ....text.tokens import Token, kinds_of, values_of
from ..reminder import WAITING, Reminder
from ..reminders import Reminders
from .finding import recognisable, reminders_of, times_of_day
from .following import keep_in_mind
from .naming import is_only_a_name, naming
from .picking import Reference, date_words
from .read_back import described
from .replies import amended, time_in

_RATHER = pattern(
    "(?i)(?:あ(?![さしすと])っ?|いや|ごめん|違う|ちがう|やっぱ[りし]?|待って|no|sorry|actually|wait"
    "|i meant?|[、。,! ])*"
    "(?:.{1,10}?(?:じゃなくて?|ではなくて?|やなくて)、?)?(?P<only>(?:just|only) "
    "|(?=.*だけ))?(?P<words>.+?)"
    r"(?:の分?|のやつ|のほう)?(?:だけ(?:の話)?)?(?:(?<!ま)で|に)?(?:いい|して|(?<=まで)延(?:ば|長)して|お願い(?:します)?|のつもり|だった|です|だ)?[のよねなわや]*\W*"
)
_TOO = pattern("(?i)も$| too$| as well$")
_AFTER_ALL = pattern(
    "(?:あっ?|いや|ごめん|でも|待って|やっぱ[りし]?|[、。 ])*"
    "(?:(?P<name>.+?)(?:だけ)?は、?)?"
    r"(?:残して|言って|鳴らして|戻して|そのまま|消さないで|止めないで|[い要]る|飲む)"
    "(?:って)?[ぁ-ん]{0,4}[。! ]*"
)
_AS_BEFORE = pattern(
    r"(?:.+[、。])?やっぱり?、?([0-9]+時[0-9分半]*)に(?:言って|教えて|お願い)[ぁ-ん]*\W*"
)
_DROP_IT = pattern("^さっきの[はを]?(?:きゃんせる|取り?消し)(?:し?て)?$")
_SLIP = pattern("(?i)なくて|違う|ちがう|ごめん|meant?")
_OTHER_VERBS = {
    "skip": pattern(
        "(?:次の|今回の?)?(?:[1一]回|いっかい)|今回|once|this once|the next one"
    ),
    "pause": pattern(
        "一時停止|しばらく|お?休み|[止と]め(?:る|て|といて)|pause(?: it)?"
    ),
    "remove": pattern("(?:これから|今後)?ずっと|毎回|for good|from now on"),
}
_A_STRETCH = LENGTHS | {"UNTIL"}

_PUT_BACK = Phrase(
    ja="元に戻しました。{names}です。", en="I undid that. You have {names}."
)


def note_change(
    caller: Caller,
    before: Sequence[Reminder],
    added: Sequence[Reminder] = (),
    made_by: Request | None = None,
) -> None:
    """Let the caller take back, put right or follow up a change to some reminders."""
    reminders = reminders_of(caller)
    after = {x.id: _settings(reminders, x.id) for x in (*before, *added)}
    undo = Request(_async_undo, reminders=reminders, before=before, after=after)
    allow_undo(caller, undo)
    rather = partial(_read_rather, undo, made_by) if made_by else None
    keep_in_mind(caller, added or before, is_new=False, first=rather)


def _read_rather(undo: Request, made_by: Request, reply: Sentence) -> Request | None:
    """Read what narrows, extends or puts right the change that was just made."""
    reference = made_by.arguments["reference"]
    is_named = reference.name or kinds_of(reference.time) & TIMES
    dropped = made_by.arguments.get("verb") == "remove" and not is_named
    if dropped and _DROP_IT.search(reply.text):
        # Said twice, 「さっきのキャンセル」 must not bring it back.
        return Request(async_call_off)
    said = _RATHER.fullmatch(reply.utterance.raw)
    if not said or reply.is_question([]):
        return None
    stopped = made_by.arguments.get("verb") not in (None, "resume")
    return (
        (_still_wanted(undo, reply) if stopped else None)
        or _for_another(undo, made_by, reply, said)
        or _again(made_by, reply, said)
        or _by_another_length(undo, made_by, reply, said)
        or _for_other_days(undo, made_by, reply, said)
    )


def _for_other_days(
    undo: Request, made_by: Request, reply: Sentence, said: re.Match[str]
) -> Request | None:
    """Read 「ずっとじゃなくて明日だけ」."""
    before = undo.arguments["before"]
    words, is_stop = reply.anew(said["words"]), "verb" in made_by.arguments
    verb = next((k for k, x in _OTHER_VERBS.items() if x.fullmatch(words.text)), None)
    time = () if verb else time_in(words)
    if not all(each.recurrence for each in before) and verb != "pause":
        return None
    only = said["only"] is not None
    is_for_days = kinds_of(time) & (DATES | LENGTHS) and not kinds_of(time) & CLOCKS
    # 「朝のだけ」
    is_for_some = only and kinds_of(time) & (DATES | CLOCKS | {"PART"})
    reference = made_by.arguments["reference"]
    if is_stop:
        # 「違う、明日」
        is_once = made_by.arguments["verb"] == "skip"
        is_slip = _is_a_slip(said) and (is_once or kinds_of(reference.time) & DATES)
        is_instead = is_for_days and (is_slip or kinds_of(time) & _A_STRETCH)
        is_meant = bool(verb or is_for_some or is_instead)
    else:
        is_meant = verb == "remove" or bool(is_for_some and not kinds_of(time) & CLOCKS)
    if not is_meant:
        return None
    if "UNTIL" in kinds_of(time) and "FROM" not in kinds_of(time):
        time = (*_first_day(reference, reply), *time)
    # New days keep the hour, and a new hour keeps the days.
    sorts = (
        CLOCKS | {"PART"}
        if verb or is_for_days
        else TIMES - CLOCKS - {"PART"} | {"FROM"}
    )
    # 「今週だけ」 does not turn a Thursday into the whole week.
    sorts |= {"WEEKDAY"} if kinds_of(time) & DATES == {"WEEK"} else set()
    kept = (x for x in reference.time if x.kind in sorts - kinds_of(time))
    ids = frozenset(each.id for each in before)
    reference = replace(reference, time=(*time, *kept), among=ids, doubt=None)
    request = amended(made_by, reference=reference)
    if is_stop and verb:
        # After a skip or a pause, 「ずっと」 loses nothing that cannot be resumed.
        was_deleted = made_by.arguments["verb"] == "remove" and verb == "remove"
        request = amended(request, verb="pause" if verb == "remove" else verb)
        if was_deleted and not made_by.arguments["reference"].time:
            return None
    return Request(_async_instead, undo=undo, request=request)


def _still_wanted(undo: Request, reply: Sentence) -> Request | None:
    """Read 「やっぱり言って」 after a stop, or 「薬は残して」 of one among several."""
    before, after = undo.arguments["before"], undo.arguments["after"]
    if (again := _AS_BEFORE.fullmatch(reply.utterance.raw)) and len(before) == 1:
        clocks = values_of(time_in(reply.anew(again[1])), "CLOCK")
        hours = [x.hour % 12 * 60 + x.minute for x in clocks]
        had = [x.seconds // 60 % 720 for x in times_of_day(before[0])]
        return undo if hours == had else None
    if not (said := _AFTER_ALL.fullmatch(reply.utterance.raw)):
        return None
    if not said["name"]:
        return undo if "やっぱ" in reply.text else None
    words = reply.anew(said["name"])
    things = naming(words, before, [(0, len(words.text))])
    if len(things) != 1 or not is_only_a_name(words, things[0]):
        return None
    wanted = things[0].reminders
    return amended(undo, before=wanted, after={x.id: after[x.id] for x in wanted})


def _again(made_by: Request, reply: Sentence, said: re.Match[str]) -> Request | None:
    """Read the 「日曜も」 that follows a change to Saturday's run."""
    reference, words = made_by.arguments["reference"], _TOO.sub("", said["words"])
    days = time_in(reply.anew(words)) if words != said["words"] else ()
    if not kinds_of(days) & DATES or not kinds_of(reference.time) & DATES:
        return None
    kept = (x for x in reference.time if x.kind in CLOCKS | {"PART", "EVERY"})
    return amended(made_by, reference=replace(reference, time=(*days, *kept)))


def _first_day(reference: Reference, reply: Sentence) -> list[Token]:
    """Return where a stop began, which 「やっぱり日曜まで」 leaves as it is."""
    today = reply.now.date()
    stretch = stretch_of(reference.time, today, japanese=reference.japanese)
    first = stretch.first or next(iter(days_of(stretch.rest, today)), None)
    words = date_words(first, "FROM") if first else []
    return words if reference.japanese else words[::-1]


def _for_another(
    undo: Request, made_by: Request, reply: Sentence, said: re.Match[str]
) -> Request | None:
    """Read 「水やりも」 and 「牛乳じゃなくて水やりのほう」."""
    words = reply.anew(_TOO.sub("", said["words"]))
    things = naming(words, recognisable(reply), [(0, len(words.text))])
    if len(things) != 1 or not is_only_a_name(words, things[0]):
        return None
    ids = frozenset(each.id for each in things[0].reminders)
    if not ids.isdisjoint(undo.arguments["after"]):
        return None
    reference = made_by.arguments["reference"]
    time = tuple(x for x in reference.time if x.kind not in CLOCKS | {"PART"})
    reference = Reference(
        name=things[0].word, among=ids, time=time, japanese=reference.japanese
    )
    request = amended(made_by, reference=reference)
    if words.utterance.raw != said["words"]:
        return request
    instead = Request(_async_instead, undo=undo, request=request)
    return instead if _is_a_slip(said) else None


def _is_a_slip(said: re.Match[str]) -> bool:
    return bool(_SLIP.search(said.string, 0, said.start("words")))


def _by_another_length(
    undo: Request, made_by: Request, reply: Sentence, said: re.Match[str]
) -> Request | None:
    """Read 「やっぱり30分で」 after a move by an hour."""
    by, time = made_by.arguments.get("by"), time_in(reply.anew(said["words"]))
    if not (by and kinds_of(time) == {"LENGTH"} and (length := length_of(time))):
        return None
    request = amended(made_by, by=length if by == abs(by) else -length)
    return Request(_async_instead, undo=undo, request=request)


async def _async_instead(caller: Caller, undo: Request, request: Request) -> str:
    undone = await undo.ability(caller, **undo.arguments)
    if undone == CHANGED_SINCE(caller.language):
        return undone
    answer = await request.ability(caller, **request.arguments)
    is_asking = caller.household[DIALOGUES].is_asking(caller.asker)
    return caller.join(undone * is_asking, answer)


def _settings(reminders: Reminders, reminder_id: str) -> object:
    """Return what a person may have changed. A job's next run moves on by itself."""
    found = reminders.look_up(reminder_id)
    if found is None or found.status not in WAITING:
        return None
    return found.message, found.audience, found.status, found.recurrence or found.due


async def _async_undo(
    caller: Caller,
    reminders: Reminders,
    before: Sequence[Reminder],
    after: dict[str, object],
) -> str:
    if any(_settings(reminders, key) != was for key, was in after.items()):
        return CHANGED_SINCE(caller.language)
    back = [await reminders.async_put_back(each) for each in before]
    await reminders.async_cancel(*after.keys() - {each.id for each in before})
    keep_in_mind(caller, back, is_new=False)
    return _PUT_BACK(caller.language, names=described(back, caller.language))
