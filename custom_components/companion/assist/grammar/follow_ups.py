"""「じゃあ明後日は？」: the last question again, with another day or name in it."""

from contextlib import suppress
from datetime import timedelta

from ...text.patterns import pattern
from ...text.times import TimeError, days_of
from ...text.tokens import Token, values_of
from .clauses import Clause, clauses_of
from .hunches import asked_about, asks
from .sentence import Request, Sentence
from .spotting import particulars, sorts_of, spot

_THEN = (
    "(?:(?:(?:そう)?じゃなくて|じゃあ?|では|それじゃあ?|ほな|ほんなら|そしたら|なら|あと|ちなみに|ついでに"
    "|それと|えっと|そう|ふーん"
    "|ほら|いや|違う|ちがう|ううん|ごめん|間違えた|まちがえた"
    "|やっぱり?|えー?(?=[、 ])|へー|なるほど|了解|ありがとう?|わかった|そっか"
    "|あっ?(?=[、 ])|で(?=[、 ]))[、。,! ]*)*"
)
_ABOUT_IT = pattern(
    rf"{_THEN}(?:その|それの|(?=前の?[日晩夜]|当日|[\d一二三十]+(?:分|時間)前))"
    "(?P<ja>.*(?:教え|言っ|知らせ|リマイン|声|思い出|起こ).*)"
    r"|(?i:(?P<en>.*remind (?:me|us) .*before)(?: that| it)?(?:,? please)?\W*)"
)
_BARE_QUESTION = pattern(
    f"(?:えー?っ?[、 ]*)?{_THEN}(?:それ(?:は|って)?)?(?P<ja>(?:(?:次|今度)は?)?"
    r"(?:いつ|(?:何曜日?と?)+|(?:あと)?何日|何時まで|第何.曜日?))[ぁ-ん]{0,7}\W*"
    r"|(?i:(?:(?:oh|so|then|and),? )*when(?: is it)?(?:,? then)?\W*)"
)
_SUBJECT = pattern("[^、。?]+?(?=[は何?]|って|なに|いつ)")
_HOW_EARLY = pattern(f"{_THEN}(?:何時まで(?:に出[すせ])?|朝?早い)[ぁ-ん]{{0,5}}\\W*")
_NEWS = pattern(
    f"{_THEN}(?:それは?、?)?((?:[今来]週は)?(?:休み|中止|.曜日?に変(?:わ|更))[ぁ-ん]+)。?"
)
_OF_THE_SAME = pattern("場所|時間|持ち物|開始|終わり|集合|[そこ]の|次|ほか|他")
_SHORT = pattern(
    r"(?i:(?:(?:ok|okay|and|so|no|sorry|oh),? )*(?:and|what about|how about|i meant?)"
    r" (?P<en>.{1,30}?)(?: then| instead)?[?.]?)"
    f"|{_THEN}(?P<ja>.{{1,16}}?)(?:とか)?(?:の?(?:ほう|(?<![夕け])方|残り|やつ|こと|話|だけ(?:詳しく)?)|の(?=[だでもは]))?"
    "(?:(?P<topic>は|って|も|だと|なら|やと|だったら)"
    "(?:どう|いかが|(?<=[日週曜月]は)(?:ない|ある)の?|(?<=次は)いつ|どんな感じ|(?:教えて|おしえて|お願い|知りたい)(?:ください|くれる)?|(?:同じ|おなじ|おんなじ|一緒|そんな|こんな)(?:[くぐ]らい|感じ)?)?"
    r"(?:なの|ですか|でしょうか?|かな|かしら|かね|だっけ|だろう|[やだ])?\??|\?"
    "|(?P<bare>(?:よ|だよ|です|だった|でした)?))。?"
)
_ITS_OWN_TIME = pattern(
    r"いつ|何[曜日回]|いま|今(?!日より)|次|毎|[そあ]の|当日|[しん]た\\?"
    r"|(?i:\b(?:when|now|next|every|day|then|that)\b)"
)
_LEANS = pattern(r"も(?:一緒|出|いい|大丈夫)|より|\b(?:too|as well)\b")
_NEXT_ONE = pattern("(?:その)?(?:次|つぎ|あと|後)|(?:the one )?after that")
_LINKS = pattern(r"[の、と ]|ごみ|今度|次|\b(?:the|on|in|for|next|this|old|empty)\b")
_AFTER_THAT = pattern(
    "その(?:次|つぎ|あと|後)(?:の日)?|その翌日|(?:次|つぎ)(?:の日)?"
    "|(?:the (?:day|one) )?after that|the (?:next|following) day|the day after"
)
_DAY_BEFORE = pattern("(?:その)?(?:前の日|前日)|the day before(?: that)?")
_WEEK_AFTER = pattern(
    "その(?:次|つぎ)の(?:週|.曜日?)|(?:その)?翌週|(?:次|つぎ)の週"
    r"|the (?:week|\w{3,6}day) after(?: that)?|the following week"
)


def in_full(before: Sentence, reply: Sentence) -> str | None:
    """Return the whole question that a short one stands for, if it is one."""
    *remarks, last = clauses_of(reply.utterance.raw) or [Clause("")]
    # 「その日いないや、その次は？」
    remarked = all(each.is_aside for each in remarks)
    short = _SHORT.fullmatch(last.text) if remarked else None
    if not (short := short or _SHORT.fullmatch(reply.utterance.raw)):
        return None
    body, old = reply.anew(short["ja"] or short["en"]), spot(before)
    kinds, day = _stretch(before, particulars(old, "kind")), _day_in(before)
    if kinds and day and _NEXT_ONE.fullmatch(body.text) and before.japanese:
        return f"{kinds}は{day}の次はいつ?"
    for words_for_it, step in ((_AFTER_THAT, 1), (_WEEK_AFTER, 7), (_DAY_BEFORE, -1)):
        if words_for_it.fullmatch(body.text):
            body = reply.anew(_day_after(before, old, step) or body.text)
    new, rest = particulars(spot(body)), body.text
    for each in reversed(dict.fromkeys((x.start, x.end) for x in new)):
        rest = rest[: each[0]] + rest[each[1] :]
    words = "その次" if body.text in ("次", "つぎ") else body.utterance.raw
    if short["bare"] is not None and (not new or _LINKS.sub("", rest)):
        return None
    if (not new or _LINKS.sub("", rest)) and not _AFTER_THAT.fullmatch(rest):
        # 「ゴミは？」 changes the subject, and keeps the day.
        keeps = day and "day" not in sorts_of(new) and short["topic"] == "は"
        return f"{day}の{words}は?" if keeps else None
    return _with(words, new, before, old)


def _with(words: str, new: list[Token], before: Sentence, old: list[Token]) -> str:
    """Return a question with some particulars in place of those of their sort."""
    sorts, written = sorts_of(new), before.utterance.written
    gone = particulars(old, *sorts, *["time"] * ("day" in sorts)) if sorts else []
    if sorts == {"kind"} and values_of(new, "KIND") == values_of(old, "KIND") != []:
        # The same name again, after a no, asks when it is.
        return f"{words}はいつ?" if before.japanese else f"when is {words}?"
    if not gone:
        return f"{words}、{written}?" if before.japanese else f"{written} {words}?"
    for start, end in reversed(dict.fromkeys((x.start, x.end) for x in gone)):
        here = words if start == gone[0].start else ""
        written = written[:start] + here + written[end:]
    return f"{written}?"


def _stretch(sentence: Sentence, tokens: list[Token]) -> str:
    return (
        sentence.utterance.written[tokens[0].start : tokens[-1].end] if tokens else ""
    )


def _day_in(question: Sentence) -> str:
    days = particulars(asked_about(question), "day")
    return _stretch(question, sorted(days, key=lambda each: each.start))


def leans(reply: Sentence) -> bool:
    """Tell whether a question's own words point back, as 「缶も一緒？」 does."""
    return bool(_LEANS.search(reply.text))


def with_its_day(before: Sentence, asked: Request, reply: Sentence) -> str | None:
    """Return 「風は強い？」 with the day, or the event, that was just asked about."""
    raw, day = reply.utterance.raw, _day_in(before)
    if "days" in asked.arguments and (event := asked.arguments.get("name")):
        day = f"{event}の日" * reply.japanese
    if not (day and asks(reply)) or _ITS_OWN_TIME.search(raw):
        return None
    if particulars(spot(reply), "day") and "より" not in raw:
        return None
    return f"{day}は{raw}" if reply.japanese else f"{raw.rstrip('?')} {day}?"


def when_is_it(reply: Sentence) -> str | None:
    """Return 「歯医者は？」 in full, as it is meant after the date of another event."""
    short = _SHORT.fullmatch(reply.utterance.raw)
    if not (short and short["topic"] == "は") or _OF_THE_SAME.match(short["ja"]):
        return None
    return f"{short['ja']}はいつ?"


def about_the_same(before: Sentence, reply: Sentence) -> str | None:
    """Return 「何時まで？」 after the subject of 「明日のゴミは？」."""
    subject = _SUBJECT.match(before.utterance.raw)
    asked = subject and _HOW_EARLY.fullmatch(reply.utterance.raw)
    return f"{subject[0]}は何時まで?" if subject and asked else None


def news_of_it(before: Sentence, reply: Sentence) -> str | None:
    """Return 「休みだって」 after the subject of 「金曜のゴミは？」."""
    subject = _SUBJECT.match(before.utterance.raw)
    news = _NEWS.fullmatch(reply.utterance.raw)
    return f"{subject[0]}は{news[1]}" if subject and news else None


def with_subject(asked: Request, reply: Sentence) -> str | None:
    """Return 「その1時間前に教えて」 with the name of what was just asked about."""
    names = asked.arguments.get("names") or [asked.arguments.get("name")]
    if len(names) != 1 or not names[0]:
        return None
    if bare := _BARE_QUESTION.fullmatch(reply.utterance.raw):
        return f"{names[0]}は{bare['ja']}?" if bare["ja"] else f"when is {names[0]}?"
    if not (said := _ABOUT_IT.fullmatch(reply.utterance.raw)):
        return None
    if said["ja"]:
        return f"{names[0]}の{'当' * said['ja'].startswith('日')}{said['ja']}"
    return f"{said['en']} {names[0]}"


def _day_after(before: Sentence, tokens: list[Token], days_on: int = 1) -> str | None:
    with suppress(TimeError):
        if days := days_of(particulars(tokens, "day"), before.now.date()):
            if "週明け" in before.text:
                days = days[:1]
            if days_on > 1 and len(days) > 1:
                return None
            day = days[-1] + timedelta(days_on)
            if len(days) == 7 and days_on == 1 and "来週" in before.text:
                return "再来週" if (day - before.now.date()).days <= 14 else None
            return f"{day.month}月{day.day}日" if before.japanese else f"{day:%B %d}"
    return None
