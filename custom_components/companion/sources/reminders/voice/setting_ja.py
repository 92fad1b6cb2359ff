"""Cutting a reminder out of a Japanese sentence, which ends in its verb."""

import re

from ....assist.grammar.sentence import IDLE, Request, Sentence, end_of
from ....assist.grammar.utterance import trimmed
from ....text.patterns import pattern
from ....text.times import TIMES
from ....text.tokens import Token, kinds_of
from .setting import DAYS, EXACT, GLUE, RUN, Parts, closing_runs, reminder_request

# Only the sure verbs are ours with no time. The last row also asks for information.
_VERB = pattern(
    "(?P<sure>(?P<noun>りまいんだー?|りまいんど)[をでに]?(?P<make>せっと|設定|登録|追加"
    "|作成|[入い]れ(?:て|といて)|作って|つくって|かけて|して|しといて|お(?:願|ねが)い)?"
    "|(?:思|おも)い[出だ]させて)"
    "|(?P<likely>お?[知し]らせ(?:て|して|しといて|(?=を?(?:お願い|ください|ちょうだい)))"
    "|(?:通知|つうち|あなうんす)(?:して|しといて|(?=を?(?:お願い|ください|ちょうだい)))"
    "|(?:声|こえ)を?(?:かけ|掛け)し?て)"
    "|(?:教|おし)えて|言って|(?<=って|うに)いって|呼んで"
)
_REPORTED = pattern("[るた]|いる|いた(?!だ)|ある|した")
_LINK = pattern(
    "(?:(?P<quote>って(?:いう|こと)?(?:のを)?|という|(?:だ|です|なの)?(?:から|ので)|ですと"
    "|よう(?:に|にと|にって)?|の?ことを?|のを|(?<![こごっ])と)|について|の件を?|を|の|は)$"
)
_ASIDE = pattern(
    "^(?:私|わたし|僕|ぼく|俺|みんな)に|^もう(?:一度|一回)(?=.)|、?(?:忘れずに|(?:私|わたし|僕|ぼく|俺)に)$"
    "|(?<=.)(?:の?を)?忘れ(?:そう|ない|る|ちゃう)(?=だから|なので|から|ように)"
)
_NOUN = pattern("[おご]?[^ぁ-ん]+(?:[のき-ん][^ぁ-ん]*)?")
_LOOKED_UP = pattern(
    "天気|気温|温度|湿度|ニュース|予定|予報|時刻|電車|番組|何|なに|いつ|どこ"
    "|[^とんす]か$|たら$|に$"
)


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「10分後に薬って教えて」."""
    if not sentence.japanese or not (verbs := list(_VERB.finditer(sentence.text))):
        return None
    for verb in (verbs[-1], *verbs[:-1][:1]):
        if parts := _parts(sentence, verb):
            return reminder_request(sentence, parts)
    return None


def _parts(sentence: Sentence, verb: re.Match[str]) -> Parts | None:
    start, end = sentence.opening(), verb.start()
    after = sentence.only(verb.end(), None, RUN | {"ASK"} if verb["sure"] else RUN)
    if after is None and verb["sure"] and start >= end:
        # 「リマインダー、7時、薬」
        polite = sentence.beginning(verb.end(), None, ("PLEASE",))
        start, end, after = end_of(polite, verb.end()), len(sentence.text), []
    if after is None or _REPORTED.match(sentence.text, verb.end()):
        return None
    first, last = _runs(sentence, start, end)
    span = (end_of(first, start), last[0].start if last else end)
    spelled = _ASIDE.sub("", sentence.utterance.spelling(*span))
    link = _LINK.search(spelled)
    message = trimmed(spelled[: link.start()] if link else spelled)
    time = first + last + [each for each in after if each.kind not in IDLE]
    if not _is_for_us(verb, time, message, quoted=bool(link and link["quote"])):
        return None
    return Parts(message, time, span if last or not first else (0, 0))


def _runs(sentence: Sentence, start: int, end: int) -> tuple[list[Token], list[Token]]:
    """Return the time words before the message, and those after it."""
    first = _opening_run(sentence, start, end)
    closing = (
        run
        for run in closing_runs(sentence, end_of(first, start), end)
        if run[0].kind not in GLUE - {"LATER", "NEXT"}
        and (kinds_of(run) & EXACT or run[-1].kind == "AT")
    )
    last = next(closing, [])
    if kinds_of(last) & EXACT and kinds_of(first) & EXACT and first[-1].kind != "AT":
        # 「3時の会議を2時50分に」: the first time belongs to the message.
        exact = next(i for i, x in enumerate(first) if x.kind in EXACT | {"PART"})
        first = [] if kinds_of(last) & DAYS else first[:exact]
    return first, last


def _opening_run(sentence: Sentence, start: int, end: int) -> list[Token]:
    run = sentence.beginning(start, end, RUN | {"LEAD", "HENCEFORTH"})
    # 「平日は7時に」
    if run and sentence.text.startswith("は", run[-1].end):
        more = sentence.beginning(run[-1].end + 1, end, RUN)
        run += more if kinds_of(more) & TIMES else []
    exact = next((i for i, each in enumerate(run) if each.kind in EXACT), None)
    if exact is None:
        while run and not _closes(sentence, run):
            run = [each for each in run if each.end < run[-1].end]
        return run if kinds_of(run) & TIMES else []
    ends = [i for i in range(exact, len(run)) if run[i].kind == "AT"][:1] or [
        i for i, each in enumerate(run) if each.kind not in ("PART", "AND", "LEAD")
    ]
    run, rest = run[: ends[-1] + 1], run[ends[-1] + 1 :]
    # 「7時に毎日」, but not 「7時に明日の準備」.
    return (
        run + rest if rest and rest[0].kind in DAYS and _closes(sentence, rest) else run
    )


def _closes(sentence: Sentence, run: list[Token]) -> bool:
    """Tell whether a run with no clock ends here: 朝ごはん is a message."""
    end = run[-1].end
    word = kinds_of(each for each in run if each.end == end)
    if "AT" in word:
        return True
    whole = sentence.utterance.may_split(end) and not sentence.text.startswith(
        "の", end
    )
    return whole and bool(word & (DAYS | {"ODD"}))


def _is_for_us(
    verb: re.Match[str], time: list[Token], message: str, *, quoted: bool
) -> bool:
    """Tell a reminder from a question that has a time in it."""
    kinds = kinds_of(time)
    if verb["sure"]:
        return bool(not verb["noun"] or verb["make"] or kinds & EXACT)
    if not (kinds & EXACT or (quoted and kinds & DAYS and verb["likely"])):
        return False
    if time[-1].kind in ("OF", "FROM", "UNTIL") and not quoted:
        return False
    if quoted or not message or message.endswith("時間"):
        return True
    if _LOOKED_UP.search(message):
        return False
    return bool(verb["likely"] or _NOUN.fullmatch(message))
