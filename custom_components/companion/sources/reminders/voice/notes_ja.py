"""A time and a thing with no verb, as on a note: 「6時に晩ごはん」. It is confirmed."""

import re

from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from ....text.times import CLOCKS, LENGTHS
from ....text.tokens import kinds_of
from .drafts import Draft, refined
from .events_ja import tokens_of
from .finding import DEVICE
from .names_ja import addressee_at
from .setting import async_set_draft
from .setting_ja import NOUN
from .time_runs import less, runs_in
from .verbs_ja import VERB

_HABIT = pattern("^(?:毎週|隔週).{2,12}は.")
_TIMER = pattern("^(.+)のたいまー")
_LONGEST = 16
_HOUR = pattern(r"(?<!何)時(?!間)|\d:\d|分後|時間後|正午")
_PLEASE = pattern(
    "(?:[、。 ]|を|って|ね|だから|から|の(?=を?(?:[忘覚]|よろ|お願)))*(?:"
    "(?P<sure>忘れないで"
    "|忘れんといて"
    "|忘れずに|覚え(?:てお|と)いて|覚えてて)"
    "|お(?:願|ねが)い(?:します)?|よろしく|頼む)?[ねよ]?$"
)
_THING = pattern(
    ".*(?:[^ぁ-ん]|ごはん|おやつ|くすり|ふろ|ごみ|[みりきえしびげけい](?<![しなた]い)"
    "(?<!なし)"
    "|[^ぁ-ん][ぁ-ん]{0,2}[うくぐすつぶむる](?<!ます|です|てる|いる|なる|そう|よう"
    "|ろう))"
)
_FOR_OTHERS = pattern(
    "あらーむ|目覚まし|おん$|おふ$|[消点]灯|[消切]す|切る|つける|[開閉]め?け?る|再生"
    "|起動|停止|施錠|るんば|掃除機|給湯|運転"
    "|天気|気温|予報|予定|にゅーす|番組|電車|何|なに|いつ|どこ|誰|です|設定|変更|せっと"
    "|^(?:寝る|起きる|帰る|着く)$|もーど"
)


def read(sentence: Sentence) -> Request | None:
    """Return the reminder that a sentence with no verb of ours is likely to ask for."""
    if not sentence.japanese or VERB.search(sentence.text):
        return None
    draft = _habit_or_timer(sentence) or _note(sentence)
    return Request(async_set_draft, draft=draft) if draft else None


def _note(sentence: Sentence) -> Draft | None:
    """Read 「明日9時 銀行」."""
    text, start = sentence.text, sentence.opening()
    if not _HOUR.search(text) or DEVICE.search(text):
        return None
    if _FOR_OTHERS.search(text) or sentence.is_question([]):
        return None
    runs = list(runs_in(sentence, start, len(text)))
    time = tokens_of(runs)
    if not kinds_of(time) & (CLOCKS | {"LATER"}) or "-1" in (x.value for x in time):
        return None
    # 「2時は毎月25日」 is no one time.
    if len(runs) > 1 and runs[0].kinds & CLOCKS:
        return None
    begins, ends = runs[0].start, runs[-1].end
    if sum(x.end - x.start for x in runs) != ends - begins:
        return None
    who = addressee_at(sentence, start, begins)
    before = sentence.utterance.spelling(who.end if who else start, begins)
    after = sentence.utterance.spelling(ends, len(text))
    please = _PLEASE.search(after)
    assert please
    # 「9時からドラマ」 and 「朝礼は9時」 only say when something is.
    if (runs[-1].dates_a_thing or before.endswith("は")) and not please["sure"]:
        return None
    before, after = before.rstrip("はを"), trimmed(after[: please.start()])
    message = before or after
    if (before and after) or len(message) > _LONGEST or not _THING.fullmatch(message):
        return None
    # 「6時に帰るね」 tells, and does not ask.
    if _FOR_OTHERS.search(message) or please[0].strip("、。 ") in ("ね", "よ"):
        return None
    if sentence.anew(message).only(0, None, ("LATER", "ODD", "UNTIL")) is not None:
        return None
    return Draft(
        message=message,
        time=tuple(
            x for x in refined(sentence, time) if x.end < ends or x.kind != "FROM"
        ),
        japanese=True,
        to=who.names if who else (),
        unsure=not please["sure"],
    )


def _habit_or_timer(sentence: Sentence) -> Draft | None:
    """Read 「毎週火曜は体操服」 and 「カップ麺のタイマー3分」."""
    text, start = sentence.text, sentence.opening()
    if timer := _TIMER.match(text):
        length = sentence.only(timer.end(), None, LENGTHS)
        if not length or not kinds_of(length) & LENGTHS or sentence.is_question(length):
            return None
        message = sentence.utterance.spelling(start, timer.end(1))
        return Draft(message=message, time=refined(sentence, length), japanese=True)
    if not _HABIT.search(text) or sentence.is_question([]):
        return None
    runs = list(runs_in(sentence, start, len(text)))
    if len(runs) != 1 or runs[0].kinds & CLOCKS or "WEEKDAY" not in runs[0].kinds:
        return None
    spans = less([(start, len(text))], [(runs[0].start, runs[0].end)])
    words = (
        x for a, b in spans for at in range(a, b) for x in sentence.words_at(at, b)
    )
    others = {"GARBAGE", "KIND", "STUFF", "COLLECT", "WHAT", "WHEN", "PAUSE"}
    if any(kinds_of(each) & others for each in words):
        return None
    message = "".join(sentence.utterance.spelling(*each) for each in spans)
    message = re.sub("^は|は?(?:です|だよ|ね)?$", "", message)
    if not NOUN.fullmatch(message):
        return None
    return Draft(message=message, time=refined(sentence, runs[0].tokens), japanese=True)
