"""Reading 「20日まで留守にします」, and that someone is back."""

from datetime import date, timedelta
import re

from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import particulars, spot
from ...text.patterns import pattern
from ...text.times import DATES, days_of, length_of
from ...text.tokens import Token, kinds_of, values_of
from . import away_answers
from .addressing import (
    is_everyone,
    is_me,
    lookup,
    names_at,
)
from .away_dialogue import ask_for_days, async_end_away, async_set_away
from .periods import (
    days_in,
    is_one_stretch,
    is_some_time_in,
    is_within_a_day,
    stretch_in,
    time_at,
)

CUES = (
    "留守|るす|不在|旅|帰|泊|おら[んへ]|おりません|かけ|出張|入院|合宿|[い居](?:ない|ません)|家[をあ]|空け|戻[っり]|ただいま"
    "|away|gone|travel|holiday|vacation|trip|town|back|home"
)

_ENDING = (
    "(?:中|に?[行い](?:く|きます|って(?:きます|くる|る|います))|に?(?:する|します|して(?:い?る|い?ます|くる|きます)?)"
    "|に(?:なる|なります))?(?:予定)?(?:です|だ|な)?(?:から|ので|んで|ため|で)?"
)
_AWAY = pattern(
    f"(?:(?P<sure>留守|るす|不在)(?:もーど)?|(?P<alone>出張|入院|合宿|修学旅行|しょーとすてい)|(?:家族|海外)?旅行"
    "|帰省|里帰り|(?:(?:家|うち)を?)?[空あ]け(?:る|ます)|(?:家に)?(?:[い居](?:ない|ません)|お(?:らん|らへん|りません))"
    "|(?:実家|田舎)[にへ](?:帰(?:る|ります|ってる|ってます|ってくる)|(?=[行い][くきっ]))"
    f"|(?:(?<=泊で)|(?<=日で)|(?<=まで)|(?<=間))[出で]かけ(?:る|ます|てくる|てきます)){_ENDING}"
    r"|(?:away(?: mode)?|gone|travell?ing|out of town|(?:not|wont be"
    r"|will not be) (?:at )?home|on (?:holiday"
    r"|vacation"
    r"|a (?P<business>business )?trip))\b"
)
_BACK_THEN = pattern(
    "帰りは|(?<=[日曜夜方朝昼])には?(?:帰|戻)(?:る|ります|って(?:くる|きます))"
)
_FILLER = pattern(
    f"{_BACK_THEN.pattern}|"
    "(?:ごみの)?(?:お?[知し]らせ|通知)[をは]?(?:[い要]らない"
    "|(?:[止と]め|やめ|おふにし|休みにし)(?:て(?:おいて)?|といて))"
    "|[一1]日中?(?!まで|から|間)|終日|ほど|[くぐ]らい"
    "|(?:だ|や|です)(?:けど|が)|[^ぁ-ん0-9]{2,6}[にへ](?=出張|旅行|帰省|里帰り|合宿)|ください|よろしく|お願い(?:します)?"
    "|(?P<all>(?:家族(?:全員|みんな)?|みんな|全員|一家)で|(?:家に?[はも]?)?(?:誰|だれ)も|我が家|わが家|うち|私たち"
    r"|we(?:re|ll| are| will)?\b)"
    "|all\\b|ちょっと|しばらく|の?間|いっぱい|ずっと|だけ|年末(?:年始)?|お盆|(?:こと)?にな(?:った|りました)|予定|です|[はがもでよねのわー]"
    r"|(?:will|is|are|am|be|going(?: to)?"
    r"|for|set|please|ok|hey)\b"
)
# Whoever is named before this is the host.
_THEIR_PLACE = pattern("の(?:ところ|とこ|家|うち)[にへで]")
_PURPOSE = pattern(
    "[^はが]{1,8}?(?:[にへ]?(?:行く|行きます|行ってる|出かける|泊まる|泊まり|帰る)|だ|な|がある)(?:から|ので|んで)"
    "|(?:法事|結婚式|葬式|用事|仕事|きゃんぷ|すきー|温泉|手術)(?:で|のため)"
)
_PLAINLY_AWAY = pattern("留守|るす|不在|[空あ]け[るま]|誰もい")
# A trip may be one person's, but these speak of the house and its notices.
_OF_THE_HOUSE = pattern("留守|るす|不在|[空あ]け[るま]|[知し]らせ|通知|away")
_ALL_OF_IT = pattern(
    "留守|るす|不在|い[なま]|いっぱい|ずっと|週間|away|vacation|holiday"
)
_I_AM = pattern(r"i(?:m|ll)\b")
_DASH = pattern("[〜~–-]")
_OVER = pattern(
    "(?:今|いま|さっき|(?:予定より)?早(?:く|めに))?(?:(?:旅行|出張|帰省)[がは]?(?:(?:な|無)くなった|(?:中止|延期|きゃんせる)になった|やめた)(?:から|ので|んで))?"
    "(?:(?:留守|るす|不在|旅行|出張|帰省)(?:もーど|の?設定|の予定)?[をはが]?(?:もう)?"
    "(?:解除|終了|[終お]わり|[終お]わった|やめ[たる]?|取り消し|きゃんせる|中止|おふ)(?:に?して|て|し?といて|になった|になりました)?"
    "|(?:旅行|出張|帰省|実家)から(?:今|いま|さっき|無事に?)*(?:帰|かえ|戻|もど)(?:った|りました|って[き来](?:た|ました)))"
    "(?:(?:お?知らせを?)?(?:再開|(?:(?:いつも|ふだん|普段|元)(?:通り|どおり)?に)戻?|戻)して"
    "|ください|です|よ|ね|ー|で|わ|から|お願い(?:します)?)*"
    "|(?:please )?(?:end|cancel|stop|turn off) (?:the )?away(?: mode)?"
    "|(?:were|we are|s|m| ?is| ?am) back from"
    " (?:our |my |the |a )?(?:holiday|vacation|trip)"
)
_SETTING = pattern("留守|るす|不在|away")
_BACK = pattern(
    "(?:ただいま|(?:帰|かえ|戻|もど)(?:った|りました|って[き来](?:た|ました)))+[よー]*"
    "|(?:were|we are|s|m| ?is| ?am) (?:back(?: home)?|home)"
)
_HOW_LONG = pattern(
    "(?:(?:留守|るす|不在)(?:もーど|の?設定|の予定)?(?:は|って|なの)?"
    "(?:いつ(?:から(?:いつ)?)?(?:まで)?|何日まで|どうなって(?:い?る|います))"
    "|(?:いつ|何日)(?:まで|から)(?:留守|るす|不在)(?:に(?:して|なって)い?る)?"
    "|(?:留守|るす|不在)の(?:予定|設定)(?:は|を?(?:教えて|確認して)))"
    "(?:だった|でした|です|だ|な)?(?:っけ|の|か|かな)?(?:教えて)?(?:ください)?"
)
_HOW_LONG_EN = pattern(
    "(?:how long|until when|when) (?:is|are|am) (.+) away(?: until| for)?"
)
_SUBJECT = pattern("[がはの]?")


def read_question(sentence: Sentence) -> Request | None:
    """Return the request in 「留守はいつまで？」."""
    text, start = sentence.text, sentence.opening()
    if asked := _HOW_LONG_EN.fullmatch(text, start):
        whole = (x for x in names_at(sentence, asked.start(1)) if x.end == asked.end(1))
        names = next((x.names for x in whole), ())
        if names or asked[1] == "we":
            return Request(away_answers.async_get_away, names=names)
    for names, _, end in [((), 0, 0), ((), 0, start), *names_at(sentence, start)]:
        particle = _SUBJECT.match(text, end)
        if _HOW_LONG.fullmatch(text, particle.end() if particle else end):
            return Request(away_answers.async_get_away, names=names)
    return None


def asked(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Ask which absences are set."""
    return Request(away_answers.async_get_away, names=values_of(tokens, "PERSON"))


def read_return(sentence: Sentence) -> Request | None:
    """Return the request to end an absence. 「ただいま」 is ours only during one."""
    text = sentence.text
    if sentence.is_question(()):
        return None
    subjects: list[tuple[tuple[str, ...], int]] = [((), 0), ((), sentence.opening())]
    subjects += [(x.names, x.end) for x in names_at(sentence, sentence.opening())]
    subjects += [(("I",), 1)] * text.startswith("im ")
    for names, end in subjects:
        particle = _SUBJECT.match(text, end)
        place = particle.end() if particle else end
        if _OVER.fullmatch(text, place) or (
            _BACK.fullmatch(text, place) and _has_been_away(sentence, names)
        ):
            is_news = not _SETTING.search(text)
            return Request(async_end_away, names=names, is_news=is_news)
        if _BACK.fullmatch(text, place) and all(map(is_me, names)):
            everyone = tuple(each.name for each in sentence.household.people)
            if _has_been_away(sentence, everyone):
                return Request(away_answers.async_welcome)
    return None


def _has_been_away(sentence: Sentence, names: tuple[str, ...]) -> bool:
    """Tell whether an absence began before today, so this is no return from work."""
    today, absences = sentence.now.date(), sentence.household.people.absences
    who = [None, *(lookup(sentence, each) for each in names)]
    return any(x.start < today for each in who for x in absences.of(each, today))


def read(sentence: Sentence) -> Request | None:
    """Return the request in a sentence of only who, when and a word for being away."""
    text = sentence.text
    if not _AWAY.search(text) or _THEIR_PLACE.search(text) or sentence.is_question(()):
        return None
    names: tuple[str, ...] = ()
    period: list[Token] = []
    away: list[re.Match[str]] = []
    together = "家族旅行" in text
    place = sentence.opening()
    while place < len(text):
        place += text.startswith(" ", place)
        if word := _AWAY.match(text, place):
            away.append(word)
            place = word.end()
            continue
        filler = _FILLER.match(text, place)
        if (
            filler
            and filler[0][-1] in "にへ"
            and _has_particulars(sentence, *filler.span())
        ):
            filler = None
        skipped = filler.end() if filler else place
        if (time := time_at(sentence, place)) and time[-1].end > skipped:
            period += time
            place = time[-1].end
        elif me := _I_AM.match(text, place):
            names, place = ("I",), me.end()
        elif (who := names_at(sentence, place)) and who[0].end > skipped:
            names, place = names + who[0].names, who[0].end
        elif not filler and (why := _purpose_at(sentence, place)):
            place = why
        elif filler:
            place, together = skipped, together or bool(filler["all"])
        else:
            return None
    names = names or ("みんな",) * together
    # With no first day, 「明日は留守、夕方には戻る」 may be an errand.
    returns = _BACK_THEN.search(text)
    is_whole = away and (not returns or "FROM" in kinds_of(period))
    period = stretch_in(sentence) if returns else period
    return _request(sentence, names, period, away) if is_whole else None


def _purpose_at(sentence: Sentence, place: int) -> int | None:
    """Return where a reason before a plain 留守 ends, if it has no day or name."""
    why = _PURPOSE.match(sentence.text, place)
    if not (why and _PLAINLY_AWAY.search(sentence.text, why.end())):
        return None
    return None if _has_particulars(sentence, *why.span()) else why.end()


def _has_particulars(sentence: Sentence, start: int, end: int) -> bool:
    stretch = range(start, end)
    named = any(names_at(sentence, each) for each in stretch)
    times = particulars(spot(sentence), "day", "time")
    return named or any(x.start < end and x.end > start for x in times)


def _request(
    sentence: Sentence,
    names: tuple[str, ...],
    period: list[Token],
    away: list[re.Match[str]],
) -> Request | None:
    today = sentence.now.date()
    others = [x for x in names if not (is_me(x) or is_everyone(x))]
    if others and not any(sentence.household.people):
        return None
    # A trip is only the reason in 「旅行だから、ごみのお知らせ止めて」.
    is_reason = "ごみ" in sentence.text and not _PLAINLY_AWAY.search(sentence.text)
    if is_reason or (length_of(period) or timedelta()) % timedelta(1):
        return None
    if not kinds_of(period) & (DATES | {"LENGTH"}):
        asks = any(x["sure"] and x[0] != x["sure"] for x in away) and not period
        return ask_for_days(names, today, today) if asks else None
    # A trip 「来週」 seldom takes the whole week.
    all_of_it = _ALL_OF_IT.search(sentence.text) and "しばらく" not in sentence.text
    if (is_some_time_in(period) and not all_of_it) or not is_one_stretch(
        period, japanese=sentence.japanese
    ):
        return None
    parts, days = (
        sum(each.kind in kinds for each in period) for kinds in ({"PART"}, DATES)
    )
    if parts > days or (parts and is_within_a_day(sentence, period)):
        # 「明日の午前中は留守」 is an errand, and pauses no whole day.
        return None
    if not names and any(each["alone"] or each["business"] for each in away):
        names = ("私",)
    start, until = _days(sentence, period)
    is_sure = bool(names or _OF_THE_HOUSE.search(sentence.text))
    if until is None:
        return ask_for_days(names, start, start, is_sure=is_sure)
    return Request(
        async_set_away, names=names, start=start, until=until, is_sure=is_sure
    )


def _days(sentence: Sentence, period: list[Token]) -> tuple[date, date | None]:
    """Return the first and last day, also of 「1/15〜1/18」."""
    today = sentence.now.date()
    kinds = [each.kind for each in period]
    if kinds == ["DATE", "DATE"] and _DASH.search(sentence.utterance.raw):
        (start,) = days_of(period[:1], today)
        return start, days_of(period[1:], start)[0]
    return days_in(period, today, japanese=sentence.japanese)
