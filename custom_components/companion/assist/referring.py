"""「その日って雨？」: a word for the day or the time that the last answer spoke of."""

from collections.abc import Callable
from datetime import timedelta
import re

from ..text.language import Phrase
from ..text.patterns import pattern
from ..text.times import TIMES, days_of
from .dialogue import async_ask
from .grammar.sentence import Request, Sentence
from .grammar.spotting import particulars, spot

REFERS_BACK = pattern(
    "(?P<eve>その(?:日の)?(?:前の日|前日|(?P<night>前)(?=の[晩夜])))|(?P<morrow>その(?:日の)?(?:次の日|翌日))"
    "|(?P<day>(?:その|あの)(?:日(?![本曜程付時]|の(?:うち|気分))|ひ(?=[はのも、]|って))"
    "|^当日(?=の(?:天気|予定|気温)|(?:は|って)?[雨傘晴寒暑]))"
    "|(?P<part>その(?=[朝晩夜](?:[にのは、0-9]|$))"
    "|(?i:\\bthat(?= (?:morning|afternoon|evening|night)\\b)))"
    "|(?P<stretch>その(?:週末?|月(?!曜)))"
    "|(?:その|あの)(?:時間帯?(?!割)|時刻|じかん|時(?![間代計期給])|とき|頃|ころ)"
    r"|(?i:\b(?:(?P<day_en>(?:on )?that day)|(?:at |around )?that time"
    r"|(?<=\w )then(?=\W*$))\b)"
)
# Days and times as text/spoken.py writes them.
_DAY = pattern(
    r"(?:\d{4}年)?\d+月\d+日|(?:今日|明日)(?!、\d)"
    r"|\b[Tt]o(?:day|morrow)\b(?!, \w+day)|(?<=day, )[A-Z][a-z]+ \d+"
)
_START = pattern(
    r"(?<!until )(?<![\d:])(?>(?:午前)?\d+時(?:\d+分)?|\d+:\d\d(?: [AP]M)?)(?!まで|間)"
)
# Here it is the day of a collection, whichever that is.
_ITS_OWN_DAY = pattern("(?:ゴミ|ごみ).{0,3}は、?その日の(?:朝|何時|前)")
_QUOTED = pattern("「.*?」|“.*?”")
_WHEN = Phrase(ja="いつのことですか？", en="When do you mean?")


def read_back_reference(
    heard: str,
    read: Callable[[str], Request | None],
    only_answers: Callable[[Request], bool],
    sentence: Sentence,
) -> Request | None:
    """Read a sentence with the day that was `heard` for its word, or ask for one."""
    raw = sentence.utterance.raw
    if not (word := REFERS_BACK.search(raw)) or _ITS_OWN_DAY.search(raw):
        return None
    if particulars(spot(sentence.anew(raw.replace(word[0], " ", 1))), "day"):
        return None

    def dated(when: str) -> Request | None:
        return read(raw[: word.start()] + when + raw[word.end() :])

    def with_day(reply: Sentence) -> Request | None:
        said = reply.only(0, None, TIMES | {"ON", "NEXT", "THIS"})
        return dated(reply.utterance.raw) if said and particulars(said) else None

    if not (any_day := dated("明日" if sentence.japanese else "tomorrow")):
        return None
    # Otherwise it may refer to something in the sentence itself.
    before = sentence.anew(raw[: word.start()])
    opens = before.read() is not None or not (sentence.japanese or "," in raw)
    # The words of a message stay as they were said.
    if not only_answers(any_day) and (
        (before.only(0, None, ()) is None and not word["part"])
        or "message" in any_day.arguments
        or not read(raw)
    ):
        return None
    when = _meant(heard, word, sentence) if opens else None
    found = dated(when) if when else None
    # The reader of 「前の晩」 itself asks for the day that it counts back from.
    asked = None if word["night"] else Request(async_ask, question=_WHEN, read=with_day)
    return found or asked


def _meant(heard: str, word: re.Match[str], sentence: Sentence) -> str | None:
    """Return the one day in an answer, with its one time if the word is for a time."""
    heard = _QUOTED.sub("", heard)
    days = {each.lower() for each in _DAY.findall(heard)}
    if len(days) != 1 or word["stretch"]:
        return None
    day, times = str(days.pop()), set(_START.findall(heard))
    if word["eve"] or word["morrow"]:
        dates = days_of(spot(sentence.anew(day)), sentence.now.date())
        if not dates:
            return None
        on = dates[0] + timedelta(-1 if word["eve"] else 1)
        return f"{on.year}年{on.month}月{on.day}日"
    if word["part"]:
        return f"{day}の" if sentence.japanese else f"{day} in the"
    if word["day"] or word["day_en"] or len(times) != 1:
        return day
    return f"{day}{'の' if sentence.japanese else ' at '}{times.pop()}"
