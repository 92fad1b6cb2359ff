"""The thing that a time hangs on: 「遠足の日の朝に」, 「牛乳と同じ時間に」."""

from ....assist.grammar.sentence import Sentence
from ....text.patterns import pattern
from ....text.plans import is_relative
from .names_ja import PLAIN_VERB
from .time_runs import Run, Span

_ANCHOR = pattern(
    "(?:次の|今度の)?(?P<event>[^、。]+?)(?:の|[がの]?ある|[にへ]?行く|が?始まる)?(?P<day>日|当日)?(?:の|は|には?)?$"
)
_AROUND_IT = pattern(".*(?:から|ので|けど|ように)(?=.)|、?(?:毎回|いつも|必ず|毎週)$")
_NO_EVENT = pattern("(?:[雨雪晴れ次そこ日前]|毎.+|その|それ|同じ)$")
_AT_ITS_TIME = pattern(
    "(?P<event>[^、。]{1,12}?)(?P<link>(?P<same>の?と(?:同じ(?:時間|時刻|とき|時|たいみんぐ)|同時)[にで])"
    "|(?<=[のるす]時間)(?:になったら|が[来き]たら|に(?=教|知|言|声|呼|りまいん))|が始ま(?:ったら|る(?:とき|時|頃|ころ)に))"
)
_AFTER_IT = pattern("(?:(?<![今あ])の|(?<![るく])[てで](?:から)?|さっきの)$")
_ITS_TIME = pattern("(?:その)?時間(?:になったら|が[来き]たら)|(?<=から)なったら")


def day_anchor(sentence: Sentence, own: list[Run], spans: list[Span]) -> str:
    """Return the 遠足 of 「遠足の日の朝7時に」 or 「遠足の前の晩に」."""
    for run in own:
        before = next((x for x in spans if x[1] == run.start), None)
        words = sentence.utterance.spelling(*before) if before else ""
        said = _ANCHOR.search(_AROUND_IT.sub("", words))
        if not said or _NO_EVENT.search(said["event"]):
            continue
        linked = said[0].endswith(("の", "始まる"))
        by_its_day = run.tokens[0].kind in ("PART", "SAME_DAY", "CLOCK")
        # 「お米研ぐの、4時に」 links nothing.
        paused = sentence.utterance.pause_after(run.start) == run.start
        by_its_day = by_its_day and not (paused or PLAIN_VERB.search(said["event"]))
        on_its_day = said["day"] and not said[0].endswith(said["event"] + "日")
        if on_its_day or (linked and (by_its_day or is_relative(run.tokens))):
            return said["event"]
    return ""


def follows_an_event(sentence: Sentence, own: list[Run]) -> bool:
    """Tell 「眼科の1時間後」 from a delay that counts from now."""
    return any(
        "LATER" in each.kinds
        and _AFTER_IT.search(sentence.text, 0, each.start)
        and sentence.utterance.pause_after(each.start) != each.start
        for each in own
    )


def time_anchor(sentence: Sentence, end: int) -> tuple[str, Span] | None:
    """Return the thing in 「ピアノの時間になったら」, and the words used up."""
    said = _AT_ITS_TIME.search(sentence.text, sentence.opening())
    if not said or said.end() > end:
        bare = _ITS_TIME.search(sentence.text, 0, end)
        return ("", bare.span()) if bare else None
    event = sentence.utterance.spelling(*said.span("event"))
    return event, said.span() if said["same"] else said.span("link")
