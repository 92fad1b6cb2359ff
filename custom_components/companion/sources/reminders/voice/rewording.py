"""Giving a stored reminder other words, or other listeners."""

from collections.abc import Sequence
from dataclasses import replace

from ....assist.caller import Caller
from ....assist.dialogue import confirm
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....assist.grammar.utterance import trimmed
from ....text.language import Phrase
from ....text.patterns import pattern
from ..reminders import Details
from .audience import UnknownNameError, ask_who, details_for
from .drafts import HERE
from .finding import alike, recognisable, reminders_of
from .naming import is_only_a_name, naming
from .picking import Reference, ask_which, is_settled, picked
from .read_back import read_back
from .replies import amended, time_in
from .undoing import note_change

_WHAT = (
    "(?:名前|名称|内容|中身|なかみ|メッセージ|文言|文面|文章|言葉|タイトル|言い方"
    "|セリフ|呼び方)"
)
_WORDING = pattern("[にてへ].{0,5}(?:[変換替]え|かえ|変更|[修訂]正|直[しせ]|し[てと])")
_NEW_WORDS = pattern(
    f"(?:[^。]+です。)?(?P<old>(?:「[^」]*」|[^「])+?)"
    f"(?:(?:の|って(?:いう)?|という)?(?P<what>{_WHAT})[をは]?、?|[をは]、?|、)"
    f"(?!.*{_WHAT}[をは]?.+に)(?P<new>.+?)"
    f"(?:って(?:いうの)?に?|[にへ])(?:(?P<later>{_WHAT})を?"
    "|(?P<verb>書き|言い))?"
    r"(?:[変換替]え|かえ|変更|[修訂]正|直[しせ]|し)(?:し?て|し?といて|たい|られる|できる)?(?:[ぁ-ん]|下さ|お?願)*\W*"
)
_NOT_THAT_BUT = pattern(
    "[^、]{0,8}(?:お知らせ|リマイン(?:ダー?|ド)|のやつ)は?、(?P<old>[^、]+?)(?:じゃ|では)なくて、?"
    r"(?P<new>[^、]+?)に(?:して|しといて|変えて)[ぁ-ん]*\W*"
)
_MISNAMED = pattern(
    "(?P<old>[^、]+?)(?:じゃ|では)なくて、?(?P<new>[^、]+?)(?:だった|でした)[わよ]?[、。]"
    rf"(?:{_WHAT}|リマイン(?:ダー?|ド))を?(?:変えて|直して)[ぁ-ん]*\W*"
)
_AS_WELL = pattern(
    "(?P<old>.+?)(?:[にはを、]、?(?P<new>[^、「]*[^に、」])も(?:一緒に言っ|(?:一緒に)?(?:言うようにし|足し|追加し|加え))"
    f"|(?:の件|のとき)?[にの、]?(?:{_WHAT}に)?「(?P<quoted>.+?)も?」(?:って|も|を|と)(?:付け|書き)?(?:足[しせ]|追加し|加え|添え))"
    r"[てとる](?:言って)?[ぁ-ん]*\W*"
)
_IS_OURS = pattern(f"リマイン|お知らせ|やつ|に言っ|{_WHAT}|「")
_AN_HOUR = pattern("[朝昼夕方夜午前後]*[0-9]+時[0-9分半]*")
_NAME_IN_QUOTES = pattern(f"「([^「]+)」(?:って|という|っていう)?{_WHAT}?")
_A_CALLING = pattern(f"(?:って(?:いう)?|という){_WHAT}$|って(?:言う)?$|って言うよう$")
_RENAME = Phrase(
    ja="「{old}」の内容を「{new}」に変えますか？",
    en="Shall I change “{old}” to “{new}”?",
)


def read(sentence: Sentence) -> Request | None:
    """Read 「牛乳のやつ、中身を牛乳と卵にして」, or a new name in quotation marks."""
    raw = sentence.utterance.raw
    if other := _NOT_THAT_BUT.fullmatch(raw) or _MISNAMED.fullmatch(raw):
        return _with_other_words(sentence, other["old"], other["new"], partly=True)
    if more := _AS_WELL.fullmatch(raw):
        return _with_more_words(sentence, more["old"], more["new"] or more["quoted"])
    said = _WORDING.search(sentence.text) and _NEW_WORDS.fullmatch(raw)
    if not said:
        return None
    is_quoted = said["new"].startswith("「") or said["new"].endswith("って言うよう")
    if not (is_quoted or any(said.group("what", "later", "verb"))):
        return None
    return _with_other_words(sentence, said["old"], said["new"])


def _with_other_words(
    sentence: Sentence, was: str, new: str, *, partly: bool = False
) -> Request | None:
    old = sentence.anew(was)
    things = naming(old, recognisable(sentence), [(0, len(old.text))])
    if len(things) != 1 or not is_only_a_name(old, things[0]):
        return None
    if particulars(spot(sentence.anew(new)), "day", "time") and "「" not in new:
        return None
    ids = frozenset(each.id for each in things[0].reminders)
    return Request(
        async_reword,
        reference=Reference(name=things[0].word, among=ids),
        message=trimmed(new),
        instead_of=trimmed(was) * partly,
    )


def _with_more_words(sentence: Sentence, was: str, new: str) -> Request | None:
    """Read 「牛乳のやつ、卵も足して」."""
    hour, _, name = was.partition("の")
    time = time_in(sentence.anew(hour)) if _AN_HOUR.fullmatch(hour) else ()
    found = _with_other_words(sentence, name if time else was, new)
    # 「牛乳に卵も足して」 may be a recipe, or the shopping list.
    is_ours = time or _IS_OURS.search(sentence.utterance.raw)
    if not (found and is_ours) or particulars(spot(sentence.anew(new)), "person"):
        return None
    reference = replace(found.arguments["reference"], time=time)
    return amended(found, reference=reference, as_well=True)


async def async_reword(
    caller: Caller,
    reference: Reference,
    message: str | None = None,
    to: Sequence[str] = (),
    instead_of: str = "",
    *,
    sure: bool = True,
    as_well: bool = False,
) -> str:
    """Change what a reminder says, or some of it, or whom it is for."""
    again = Request(
        async_reword,
        reference=reference,
        message=message,
        to=to,
        instead_of=instead_of,
        sure=sure,
        as_well=as_well,
    )
    found = picked(caller, reference)
    if len(found) != 1 or not is_settled(found, reference):
        return ask_which(caller, found, again)
    (reminder,) = found
    details = Details()
    if message:
        quoted = _NAME_IN_QUOTES.fullmatch(message)
        message = quoted[1] if quoted else _A_CALLING.sub("", message) or message
        if as_well:
            thing, particle, deed = reminder.message.partition("を")
            message = f"{thing}と{message}{particle}{deed}"
        elif instead_of and instead_of in reminder.message:
            # 「お風呂じゃなくてトイレ掃除」 says the 掃除 again.
            before, _, after = reminder.message.partition(instead_of)
            message = before + message.removeprefix(before).removesuffix(after) + after
        elif instead_of or not (sure or alike(found, message)):
            question = _RENAME(caller.language, old=reminder.name, new=message)
            return confirm(caller, question, amended(again, sure=True, instead_of=""))
        details["title"] = None
    else:
        try:
            details = details_for(caller, [x for x in to if x != HERE] or to)
        except UnknownNameError as err:
            return ask_who(caller, err, again)
        if HERE in to:
            # 「パパにも」. One for everyone is already for him.
            both = (*reminder.audience, *details["audience"])
            details["audience"] = reminder.audience and tuple(dict.fromkeys(both))
    updated = await reminders_of(caller).async_update(reminder.id, message, **details)
    note_change(caller, [reminder])
    return read_back(caller, updated)
