"""The verbs that ask for a reminder in Japanese, and what may follow them."""

import re

from ....assist.grammar.sentence import Sentence, end_of
from ....text.patterns import pattern
from .drafts import RUN
from .names_ja import addressee_at
from .time_runs import Span

_TE = "(?:て|といて|たって)"
_PLEASE = "(?:して|しといて|(?=を?(?:お願い|ください|ちょうだい|よろしく)))"
_QUOTE = "(?:(?<=って)|(?<=[にと]))"
# Only the sure verbs are ours with no time. The last row also asks for information.
VERB = pattern(
    "(?P<sure>(?P<noun>りまいんだー?|りまいんど)[をでに]?(?P<make>せっと|設定|登録|追加"
    "|作成|[入い]れ(?:て|といて)|作って|つくって|かけて|して|しといて|お(?:願|ねが)い|よろしく|頼む)?"
    "|(?:忘|わす)れ(?:そう|ちゃう|る)(?:だから|なので|から|ので)(?:お願い|よろしく|頼む)"
    "|(?:思|おも)い[出だ]させて|(?:忘|わす)れ(?:ない|ん|へん)ように(?:し(?:て|といて|たい|なきゃ)|$))"
    f"|(?P<wake>(?:起こ|おこ|起)し{_TE})"
    f"|(?P<relay>(?:伝|つた)え{_TE}|伝言{_PLEASE}|{_QUOTE}(?:お願いし{_TE}|頼んで|頼んどいて"
    f"|(?P<line>line|らいん)(?:して|しといて|で?送って)|送っ{_TE}|連絡し{_TE}))"
    f"|(?P<likely>お?[知し]らせ(?:{_TE}|{_PLEASE})|(?:通知|つうち|あなうんす|放送){_PLEASE}"
    f"|(?:声|こえ|ひと声|一声)を?(?:かけ|掛け)(?:{_TE}|{_PLEASE})|(?:呼びかけ|促し|催促し|注意し){_TE})"
    f"|(?P<asks>(?:[聞訊き]い|尋ね|たずね|確認し){_TE})"
    f"|(?:教|おし)え{_TE}|言[っう]{_TE}|ゆ[っう]て|(?:(?<=って)|(?<=うに)|(?<=と))いっ{_TE}|呼んで"
)
_REPORTED = pattern(
    "[るた](?!のむ)|いる|いた(?!だ)|ある|した(?!い)|(?:くれ|もらっ)た(?!ら)"
)
_ENDING = pattern(
    "(?:あげて|やって|おいて|[くお]くれ|ちょ|[ねよなやー]|(?:くれ|もらえ)(?:たら|ると)\\w{3,6}$)*"
)
_AFTER_VERB = RUN | {"ASK", "SET", "REGISTER", "ADD"}


def bodies_of(sentence: Sentence, verb: re.Match[str]) -> list[Span] | None:
    """Return what stands before the verb, and anything that was added after it."""
    text, start = sentence.text, sentence.opening()
    if addressee_at(sentence, 0, verb.start()):
        start = 0
    before = (min(start, verb.start()), verb.start())
    if _REPORTED.match(text, verb.end()):
        return None
    rest = verb.end()
    for _ in range(2):
        ending = _ENDING.match(text, rest)
        rest = ending.end() if ending else rest
        rest = end_of(sentence.beginning(rest, None, ("PLEASE",)), rest)
    if rest == len(text):
        return [before]
    after = sentence.only(verb.end(), None, _AFTER_VERB if verb["sure"] else RUN)
    if after is not None:
        times = [each for each in after if each.kind in RUN - {"OF", "AND", "NOW"}]
        return [before, (times[0].start, times[-1].end)] if times else [before]
    pause = sentence.utterance.pause_after(verb.end())
    if pause and (pause <= rest or sentence.only(verb.end(), pause, ()) is not None):
        closing = sentence.endings(pause, None, ("PLEASE",))
        return [before, (pause, closing[0][0].start if closing else len(text))]
    alone = verb["sure"] and before[0] == before[1]
    return [before, (rest, len(text))] if alone or text.endswith("って") else None
