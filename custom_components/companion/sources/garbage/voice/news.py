"""News of a collection as a family passes it on: 「今週の金曜は休みだって」."""

from datetime import date, timedelta
from re import Match

from ....assist.grammar.doubts import async_confirm_words
from ....assist.grammar.sentence import Request, Sentence
from ....text import spoken
from ....text.language import Language, Phrase
from ....text.patterns import pattern
from ....text.times import days_of
from ....text.tokens import Token, concepts, kinds_of, values_of
from ..garbage import GARBAGE
from ..names import is_bulky
from . import dates, habits
from .questions import is_known, is_weekly, names_in, with_own_kinds

_HEARD = (
    "(?:ん?だ|ん?です|で|なんだ|な|の|よ|ね|さ|わ|から|って|らしい|そう|みたい|とのこと"
    "|ことに(?:なった|なりました)|や|ねん|[やじ]?って[聞き]いた|っ?て言って[たま]|した|って(?:めーる|連絡|お知らせ|手紙|放送)が?(?:[来き]た|[来き]てた|あった)|って書いて(?:あった|ある)|ー"
    "|[にと](?:なる|なった|なります|なりました)"
    "|に?し(?:て|といて|ておいて)|ください|、|,| )*"
)
_ENDING = pattern(f"{_HEARD}$")
_BULKY = pattern("粗大|そだい|大型|bulk|oversized")
_OFF = pattern(
    "(?:お?休み|おやすみ|中止|休止|なし|無し|すきっぷ|(?:な|無)くな(?:る|った)"
    "|(?:ない|無い|来ない|こない|ありません|しない|しません|やらない|されない|[来こけ](?:ん|えへん))(?=ん?[だや]って|んですって|って|らしい|そう|みたい)"
    f"|(?<=収集[はが])(?:ない|ありません)|(?<=[収回][集収])(?:ない|ありません)){_HEARD}$"
    r"|^(?:there(?:s| is| will be) no|no|skip)\b"
    r"|\b(?:is|are|was|has been|have been|got) (?:cancell?ed|called off|off|skipped)\b"
)
_CALLED_OFF = pattern(
    f"(?:の予約)?[をは]?(?:きゃんせる|取り消)(?:した|しました|し)?{_HEARD}$|^cancel\\b"
)
_BOOKED = pattern(
    "(?:(?:予約|申し?込み?)(?:を?(?:した|しました|してある|しといた|しておいた|入れた|取った|とった|取れた|とれた|できた|済み)|んだ|ました)?"
    "|取れた|頼んだ|頼みました|お願いした|(?:臨時|特別)の?(?:収集|回収)(?:が?あ(?:る|ります))?|(?P<extra>が?あ(?:る|ります))|を?(?:追加|入れて|登録)"
    f"|(?:取り|回収|収集)に(?:来|き|く)(?:る|ます|てくれる|てもらう)|出すことにした){_HEARD}$"
    r"|\b(?:booked|scheduled|arranged|an extra|extra)\b"
)
_BOOKED_THING = pattern("^[^のはをに0-9今来明]{1,10}の(?=粗大)|の?予約")
_EXTRA = pattern("(?:臨時|特別|追加)[でのに]")
_MOVED = pattern(
    "[にへ](?:変更|変わ(?:る|った|ります|りました)|変えて|振り?替え?|ずれ(?:る|た|ます)|ずらして|延期|移動"
    f"|な(?:る|った|ります|りました)){_HEARD}$"
)
_MOVED_TO = pattern(
    r"\b(?:moved?|moves|moving|changed|changes|delayed|pushed(?: back)?|postponed)"
    r" (?:to|until)\b"
)
_SPLIT = pattern(
    "じゃなくて?|ではなくて?|から|だけは?|[はをが、, ]|(?=あさって|明後日)"
)
_FROM = pattern(r"から|以降|\b(?:starting(?: from)?|from|beginning)\b")
_DEADLINE = pattern(
    "(?:何時|なんじ)(?:頃|ごろ)?まで|何時に(?=出|だ|来)|(?<=[収回][集収]は)何時"
    "|(?:出|だ)す時間|時間[はっ]て?(?:何時|いつ)|締め?切り?"
    r"|\b(?:by )?what time\b|\bby when\b|\bhow (?:early|late)\b|\bdeadline\b"
    r"|^when(?=.* out by$)"
)
_BY = pattern(
    r"までに?(?:(?:出|だ)(?:す(?:こと|決まり|きまり|るーる)?|して(?=.*って))|(?:出|だ)さないと(?:いけない|だめ)?)?"
    + _HEARD
    + r"$|\bout by\b"
)
# A promise, or a question without its mark.
_NO_RULE = pattern("す(?:ね|よ|わ|から)$|(?:の|よね)$")
_NO_REMINDER = pattern(
    "(?:の?(?:お?知らせ|通知|りまいんど|りまいんだー)[はを]?|(?<=[日週曜])(?:だけ|は))(?:いらない|要らない|いりません|不要|なし|(?:止|と)めて"
    f"|休み|お休み|おふ|言わないで|しないで|しなくて(?:も?いい|大丈夫)|(?:は)?いい){_HEARD}$"
    r"|^(?:no|skip|pause)(?= .*reminders?\b)"
    r"|^(?:dont|do not) remind (?:me|us) (?:about|of)\b"
)
_TOLD = pattern("知らせ|通知|りまいん|remind")
_TELL_DAILY = pattern(
    r"(?:教えて|おしえて|知らせて|言って|りまいんどして)|\b(?:tell|remind) (?:me|us)\b"
)
_DAYS = concepts("DAY WEEKDAY DATE WEEK MONTH NEXT THIS ON")
_NAMES = concepts("GARBAGE KIND STUFF COLLECT")
_PLAIN = _DAYS | _NAMES | {"PUT_OUT"}
_OWN_WORDS = pattern(
    "回覧板(?:によると|に|で)|だけ(?!ど)|のみ|今回|毎回|[、,]|(?<=day)['’]?s(?= )"
)
_MAYBE_ASKED = pattern(
    "なし|無し|ない|ありません|(?!.*(?:って|らしい|そう|して)).*[のね]"
)
_REASON = pattern(
    "(?:台風|大?雪|大雨|悪天候|工事|祝日|祭日|連休|お?正月|年末年始|お盆)(?:の(?:影響|せい)で|のため|だから|なので|で)"
    r"|\b(?:because of|due to|for) (?:the )?(?:holiday|snow|storm|weather|strike)\b"
)
_DAY_LATE = pattern(
    f"[1一]日(?:ずつ)?(?:遅れ|ずれ)(?:る|ます)?{_HEARD}$"
    r"|\b(?:(?:delayed|pushed back)(?: by)? (?:a|one|1) day"
    r"|(?:running )?(?:a|one|1) day late)\b"
)
_FROM_MONTH = pattern(r"(?<=\d月)(?=\s*$)")
_ONE_FOR_ANOTHER = pattern("曜日?(?:[がをはの]|から|じゃ|では).*曜")
_WEEKLY_FROM = Phrase(ja="{name}は{day}から{rule}", en="{name} is {rule}, from {day}")
_A_WEEK = timedelta(7)


def _read(
    sentence: Sentence, text: str, more: str = "", kinds: frozenset[str] = _PLAIN
) -> list[Token] | None:
    """Return words that name only garbage and days."""
    part = sentence.anew(_REASON.sub("", text))
    tokens = part.only(0, None, kinds | concepts(more))
    if tokens is None:
        return None
    tokens = with_own_kinds(part, tokens)
    return [
        each._replace(value=_whole_name(part, each))
        if each.kind in ("KIND", "STUFF")
        else each
        for each in tokens
    ]


def _whole_name(part: Sentence, token: Token) -> str:
    (name,) = names_in(part, [token])
    endings = ("ごみ", " trash", " garbage", " waste")
    ending = next((x for x in endings if part.text.startswith(x, token.end)), "")
    whole = part.utterance.spelling(token.start, token.end + len(ending))
    return name if token.kind == "KIND" and is_known(part, name) else whole


def _without(sentence: Sentence, found: Match[str]) -> str:
    spelling = sentence.utterance.spelling
    before = spelling(0, found.start()) if found.start() else ""
    after = (
        spelling(found.end(), len(sentence.text))
        if sentence.text[found.end() :]
        else ""
    )
    return _OWN_WORDS.sub("", f"{before} {after}").strip()


def _names(tokens: list[Token]) -> list[str]:
    return [each.value for each in tokens if each.kind in ("KIND", "STUFF")]


def _is_garbage(tokens: list[Token]) -> bool:
    return bool(kinds_of(tokens) & {"GARBAGE", "KIND", "COLLECT"})


def _days(sentence: Sentence, tokens: list[Token]) -> list[date]:
    today = sentence.now.date()
    return [day for day in days_of(tokens, today) if day >= today]


def read_news(sentence: Sentence) -> Request | None:
    """Read a change to single days, or a deadline."""
    if not sentence.household.all(GARBAGE):
        return None
    if request := _ask_deadline(sentence) or _remind_daily(sentence):
        return request
    if sentence.is_question(sentence.beginning(0, None, {"IS"})):
        return None
    readers = (_pause, _off, _late, _for_good, _moved, _booked, _dated, _deadline)
    return next(filter(None, (read(sentence) for read in readers)), None)


def _off(sentence: Sentence) -> Request | None:
    off = _OFF.search(sentence.text)
    if not (found := off or _CALLED_OFF.search(sentence.text)):
        return None
    tokens = _read(sentence, _without(sentence, found))
    if not tokens or not _is_garbage(tokens):
        return None
    days = _days(sentence, tokens)
    is_next = (
        "NEXT" in kinds_of(tokens) or "予約" in found[0] or "今回" in sentence.text
    )
    if not days and (not is_next or days_of(tokens, sentence.now.date())):
        return None
    # 「明日はゴミなし」 may as well be a question whose mark was not heard.
    if _MAYBE_ASKED.fullmatch(found[0]):
        return None
    return Request(dates.async_skip, days=days, names=_names(tokens))


def read_day_off(sentence: Sentence) -> Request | None:
    """Ask back about 「今週の金曜は休みだって」, which may be of school."""
    found, known = _OFF.search(sentence.text), sentence.household.get(GARBAGE)
    if not (found and known and "って" in found[0]) or sentence.is_question([]):
        return None
    days = _days(sentence, _read(sentence, _without(sentence, found), "", _DAYS) or [])
    if len(days) != 1 or not known.on(days[0]).collected:
        return None
    return Request(dates.async_ask_if_off, day=days[0])


def _booked(sentence: Sentence) -> Request | None:
    if not (found := _BOOKED.search(sentence.text)):
        return None
    rest, extra = _EXTRA.subn("", _BOOKED_THING.sub("", _without(sentence, found)))
    if found["extra"] and not extra:
        return None
    tokens = _read(sentence, rest, "ADD PART")
    if not tokens or not _is_garbage(tokens) or len(names := _names(tokens)) != 1:
        return None
    # 「缶を水曜に登録して」 gives a rule.
    kinds = kinds_of(tokens)
    if found[0].lstrip("を").startswith(
        ("追加", "入れて", "登録", "scheduled")
    ) and not (kinds & {"DATE", "DAY", "WEEK"}):
        return None
    if len(days := _days(sentence, tokens)) != 1:
        return None
    return Request(dates.async_add, days=days, name=names[0])


def _dated(sentence: Sentence) -> Request | None:
    """Read 「粗大ごみは20日に出す」 as a booking, which is how bulky waste goes."""
    ending = _BULKY.search(sentence.text) and _ENDING.search(sentence.text)
    tokens = _read(sentence, _without(sentence, ending), "PART") if ending else None
    if not tokens or "DATE" not in kinds_of(tokens) or sentence.is_question(tokens):
        return None
    names, days = _names(tokens), _days(sentence, tokens)
    if len(names) != 1 or len(days) != 1 or not is_bulky(names[0]):
        return None
    return Request(dates.async_add, days=days, name=names[0])


def _late(sentence: Sentence) -> Request | None:
    """Read "trash is a day late this week"."""
    if not (found := _DAY_LATE.search(sentence.text)):
        return None
    tokens = _read(sentence, _without(sentence, found))
    if not (tokens and _is_garbage(tokens) and (days := _days(sentence, tokens))):
        return None
    return Request(dates.async_delay, days=days, names=_names(tokens))


def _halves(sentence: Sentence) -> list[tuple[str, str]]:
    """Return the ways to cut a move into what moves and where to."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if found := _MOVED_TO.search(text):
        return [(spelling(0, found.start()), spelling(found.end(), len(text)))]
    if not (found := _MOVED.search(text)):
        return []
    end, pause = found.start(), sentence.utterance.pause_after(1) or len(text)
    cuts = [(pause, pause), *(x.span() for x in _SPLIT.finditer(text, 1, end))]
    return [(spelling(0, a), spelling(b, end)) for a, b in cuts[::-1] if b < end]


def _moved(sentence: Sentence) -> Request | None:
    for left, right in _halves(sentence):
        what = _read(sentence, _OWN_WORDS.sub("", left))
        where = _read(sentence, _OWN_WORDS.sub("", right))
        if not (what and where and _is_garbage(what + where)):
            continue
        # With nothing but weekdays, it is the rule that changes.
        once = kinds_of(what + where) & {"DAY", "DATE", "WEEK", "THIS", "NEXT"}
        if not once and not (
            "曜の" in left or "曜日の" in left or "days " in left.replace("'", "")
        ):
            return None
        if "WEEK" in kinds_of(where) and not kinds_of(what) & _DAYS:
            what += [each for each in where if each.kind == "WEEK"]
        days, to = _days(sentence, what), _days(sentence, where)
        if not days and days_of(what, sentence.now.date()):
            return None
        if days and kinds_of(where) & (_DAYS - {"ON"}) == {"WEEKDAY"}:
            monday = days[0] - timedelta(days[0].weekday())
            to = [monday + timedelta(day.weekday()) for day in to]
            to = [day + _A_WEEK * (day < sentence.now.date()) for day in to]
        if len(to) == 1:
            names = _names(what + where)
            return Request(dates.async_move, days=days, names=names, to=to[0])
    return None


def _for_good(sentence: Sentence) -> Request | None:
    """Read 「プラごみ、来週から火曜日に変わるって」."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if not (since := _FROM.search(text)) or not 0 < since.start() < len(text) - 3:
        return None
    if sentence.japanese:
        end = _MOVED.search(text) or _ENDING.search(text, since.end())
        if not end or end.start() <= since.end():
            return None
        when, what = spelling(0, since.start()), spelling(since.end(), end.start())
    else:
        when = spelling(since.end(), len(text))
        what = _MOVED_TO.sub(" ", spelling(0, since.start()))
    if _ONE_FOR_ANOTHER.search(what):
        return None
    start = _read(sentence, _FROM_MONTH.sub("1日", _OWN_WORDS.sub("", when)))
    rule = _read(
        sentence, _OWN_WORDS.sub("", what), "EVERY NTH", _NAMES | {"WEEKDAY", "ON"}
    )
    if not (start and rule and kinds_of(start) & {"WEEK", "MONTH", "DATE"}):
        return None
    names, days = _names(start + rule), _days(sentence, start)
    weekdays = sorted({int(each) for each in values_of(rule, "WEEKDAY")})
    if len(names) != 1 or not (days and weekdays and _is_garbage(start + rule)):
        return None
    # 「来週の水曜から木曜に変更」 moves one collection.
    if "WEEKDAY" in kinds_of(start) or {*values_of(rule, "EVERY")} - {
        "week",
        "month",
        "",
    }:
        return None
    language: Language = "ja" if sentence.japanese else "en"
    said = spoken.listed(
        spoken.weekdays([(n, 0) for n in weekdays], language), language
    )
    if ranked := [each for each in rule if each.kind == "NTH"]:
        if any(each.start > ranked[0].start for each in rule if each.kind in _NAMES):
            return None
        said = _OWN_WORDS.sub("", what).strip()[ranked[0].start :]
    change = Request(dates.async_set_from, name=names[0], rule=said, first=days[0])
    if ranked or "EVERY" in kinds_of(rule) or is_weekly(sentence, names[0]):
        return change
    # It may well keep its 第2・第4.
    day = spoken.day(days[0], sentence.now, language)
    whole = _WEEKLY_FROM(language, name=names[0], day=day, rule=said)
    return Request(async_confirm_words, said=whole, request=change)


def _pause(sentence: Sentence) -> Request | None:
    """Read 「来週はゴミのお知らせいらない」."""
    if not (found := _NO_REMINDER.search(sentence.text)):
        return None
    tokens = _read(sentence, _without(sentence, found), "UNTIL REMINDER NOTICE")
    if not tokens or "GARBAGE" not in kinds_of(tokens) or _names(tokens):
        return None
    told = _TOLD.search(sentence.text)
    if not (told and (days := _days(sentence, tokens))):
        return None
    first = sentence.now.date() if "UNTIL" in kinds_of(tokens) else days[0]
    return Request(habits.async_pause, first=first, last=days[-1])


def _ask_deadline(sentence: Sentence) -> Request | None:
    if not (found := _DEADLINE.search(sentence.text)):
        return None
    more = "PART OUT DISPOSE ASK LOOSE EXIST SAFE"
    tokens = _read(
        sentence, _without(sentence, found).removeprefix("に").removesuffix(" by"), more
    )
    if tokens is None:
        tokens = _read(sentence, _without(sentence, found).replace(" に", " "), more)
        if tokens is None:
            return None
    # 「何時までに出せばいい？」 is about garbage, unless something else is named.
    if not _is_garbage(tokens) and not (
        sentence.japanese and "PUT_OUT" in kinds_of(tokens)
    ):
        return None
    return Request(
        habits.async_deadline, names=_names(tokens), days=_days(sentence, tokens)
    )


def _deadline(sentence: Sentence) -> Request | None:
    """Read 「燃えるゴミは朝8時までに出す」."""
    if not (found := _BY.search(sentence.text)) or _NO_RULE.search(found[0]):
        return None
    tokens = _read(sentence, _without(sentence, found), "CLOCK PART GO", _NAMES)
    if not (tokens and _is_garbage(tokens) and (at := habits.clock_of(tokens))):
        return None
    return Request(habits.async_set_deadline, names=_names(tokens), at=at)


def _remind_daily(sentence: Sentence) -> Request | None:
    """Read 「毎朝7時にゴミの日を教えて」, which asks for the garbage reminder."""
    if not (found := _TELL_DAILY.search(sentence.text)):
        return None
    more = "GARBAGE COLLECT EVERY CLOCK PART EVE SAME_DAY DAY WHAT LIST ABOUT EXIST"
    more += " PUT_OUT"
    tokens = _read(sentence, _without(sentence, found), more, frozenset())
    if not tokens or "GARBAGE" not in kinds_of(tokens) or "ごみ出し" in sentence.text:
        return None
    # "Remind me to take out the trash" is a reminder of its own.
    if "PUT_OUT" in kinds_of(tokens) and "WHAT" not in kinds_of(tokens):
        return None
    daily = "day" in values_of(tokens, "EVERY") or kinds_of(tokens) & {
        "EVE",
        "SAME_DAY",
    }
    each_time = "ごみの日は" in sentence.text and "CLOCK" in kinds_of(tokens)
    return habits.daily_request(tokens) if daily or each_time else None
