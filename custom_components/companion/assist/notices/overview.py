"""Answering 「何ができるの？」 with what this home has set up."""

from ...text.language import Language, Phrase
from ...text.patterns import pattern
from ..caller import Caller
from ..grammar.sentence import Request, Sentence

CUES = (
    "[話喋]|そっと|speak|talk|たこと|しゃべ|しーっ|戻して|へるぷ|でき|出来|使い方"
    "|つかいかた|you do"
)
_ASKS = pattern(
    "(?:(?:あなた|きみ|君|こんぱにおん|ろぼほん)(?:に?は|って)?)?"
    "(?:(?:何|なに|どんな(?:こと|事))が?(?:でき|出来)(?:る(?:の|ん)?(?:です)?|ます)(?:か|かな)?"
    "|(?:(?:でき|出来)る(?:こと|事)|使い方|つかいかた)[をは]?(?:教えて|おしえて|何|なに)?(?:ください)?)"
    "|へるぷ|使い方|what (?:else )?can you do(?: for me)?"
)
_LEAD = Phrase(ja="たとえば、こう話しかけてください。", en="You can say, for example: ")
_REMINDER = Phrase(ja="10分後に薬って教えて", en="Remind me to stretch at 3 pm")
_OF_REMINDERS = (
    _REMINDER,
    Phrase(ja="毎朝7時に水筒って言って", en="Remind me to walk every day at 7 am"),
    Phrase(ja="リマインダー何がある？", en="What reminders do I have?"),
    Phrase(ja="水筒のやつ消して", en="Cancel the walk reminder"),
)
_MISSED = Phrase(ja="何かお知らせあった？", en="What did I miss?")
_GARBAGE = Phrase(ja="明日は何ゴミ？", en="What garbage goes out tomorrow?")
_HEAT = Phrase(ja="熱中症は大丈夫？", en="Is there a risk of heatstroke?")
_TELL = Phrase(ja="{name}に遅くなるって伝えて", en="Tell {name} that I am late")
# By the type of subentry that makes it worth asking.
_EXAMPLES = {
    "garbage": _GARBAGE,
    "garbage_feed": _GARBAGE,
    "weather_warnings": Phrase(ja="警報出てる？", en="Are there any weather warnings?"),
    "heat": _HEAT,
    "heat_room": _HEAT,
    "rota": Phrase(ja="今日のゴミ出し誰の番？", en="Whose turn is it today?"),
}


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「何ができるの？」."""
    asks = any(_ASKS.fullmatch(sentence.text, x) for x in (0, sentence.opening()))
    return Request(async_overview) if asks else None


async def async_how_to(caller: Caller, subject: str) -> str:
    """Give sentences for one subject."""
    language = caller.language
    others = [each.name for each in caller.household.people if each != caller.person]
    if subject == "message":
        said = [_TELL(language, name=name) for name in others[:1]]
        return _examples(said, language) if said else await async_overview(caller)
    return _examples([each(language) for each in _OF_REMINDERS], language)


def _examples(said: list[str], language: Language) -> str:
    quoted, gap = ("「{}」", "") if language == "ja" else ("“{}”", " ")
    return _LEAD(language) + gap.join(map(quoted.format, dict.fromkeys(said)))


async def async_overview(caller: Caller) -> str:
    """Give one sentence for each subject that would be answered here."""
    household, language = caller.household, caller.language
    types = {each.subentry_type for each in household.entry.subentries.values()}
    said = [x(language) for name, x in _EXAMPLES.items() if name in types]
    others = [each.name for each in household.people if each != caller.person]
    said += [_TELL(language, name=name) for name in others[:1]]
    said += [_REMINDER(language), _MISSED(language)]
    return _examples(said, language)
