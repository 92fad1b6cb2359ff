"""An absence in words that no other reader knows, which needs a yes."""

from datetime import timedelta

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.hunches import asks, states
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import particulars, spot
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.times import CLOCKS, LENGTHS, days_of
from ...text.tokens import Token, kinds_of
from ..absences import Absence
from . import away_answers, away_dialogue
from .addressing import (
    is_everyone,
    is_me,
    lookup,
    names_in,
)
from .away_dialogue import async_offer_away
from .greetings import async_offer_return, async_reply
from .periods import (
    days_in,
    is_one_stretch,
    is_some_time_in,
    is_within_a_day,
    period_in,
    stretch_in,
)

_EMPTY = (
    "留守(?!番)|るす(?!ばん)|不在|(?:家|うち)を?[空あ]け|(?:誰|だれ)も(?:い|お[らり])|家に[はも]?(?:い(?:な|ま)|お[らり])"
    "|旅行|帰省|里帰り|出張|入院|合宿|泊|しょーとすてい|実家[にへ]|まで、?(?:みんな|家族)で"
    "|まで(?:帰|戻)(?:らな|りませ|らん)"
    r"|\b(?:away|out of town|vacation|holiday|trip|nobody.* home|be gone)\b"
)
_OUT = (
    "[行い]って(?:[来き]ま|[来く]る|まいり|参り)|[てを]出る[ねよわ]|(?:まで|ちょっと)出て[く来]|までい(?:ない|ません)|[出で]かけ(?:る|ます|し?て(?:[来き]ま|[来く]る|る))|外出(?:する|し[まて])"
    "|(?:には|までに|頃|ごろ)(?:戻|帰)(?:る|ります)|(?:(?<![構違思使言])い|帰ら|戻ら)(?:ない|ません)(?:から|の|よ|ね)"
    r"|\b(?:im|were|i am|we are) (?:all )?(?:leaving|off|going out|heading|popping)"
    r"|\bback (?:in an? \w+|soon|later|by)\b"
)
_IS_EMPTY, _GOES = pattern(_EMPTY), pattern(f"{_EMPTY}|{_OUT}")
# 「太郎、いってきます」 is said by him.
_ONLY_OF_ONESELF = pattern(
    "って(?:[来き]ま|[来く]る[ねよわ]|まいり|参り)(?!.*って)"
    "|^this is|^.{1,7}(?:だけど|だが|です|だよ)(?!.*[はが].{0,6}出)"
)
_NOT_GOING = pattern(
    "たら|なら|かも|たい(?![ら])|なくなった|中止|やめ|きゃんせる|延期|解除|取り消|だった|でした|行った|てきた"
    "|(?:隣|となり)(?!まで|[にへ]|さんとこ)|さん(?:[ち家]|の(?!ところ|とこ|家に))|(?:友(?:達|だち)|ともだち)(?!の家)|先生|お土産|準備|荷物|毎|泊ま?りに[来く]|が[来く]る|予約して|行かな|(?:留守|旅行|出張)(?:じゃ|では|に[はも]?し)な"
    # In 「旅行の天気」 and 「旅行楽しみ」 it is only mentioned.
    "|(?:留守|旅行|帰省|出張|入院|合宿)(?:の(?!予定|ため)|から|(?![中予行番延今明来]|.曜)[一-龥])"
    "|ずれ|変更|変わっ|(?:旅行|出張|帰省)が.*にな[っり]|覚え|思い出|忘れ|電話|送[るっり]|届け"
    r"|\b(?:if|might|maybe|cancel\w*|not|was|throw|put|right away|every)\b"
)
_TOGETHER = pattern(r"みんな|家族|全員|(?:誰|だれ)も|\b(?:we|were|well|all|nobody)\b")
# Only these speak of the house. A trip or a night elsewhere may be one person's.
_OF_THE_HOUSE = pattern("[空あ]け|帰省")
_ON_ONES_OWN = pattern(r"出張|入院|合宿|\b(?:im|ill)\b")
_SUBJECT = pattern(
    "[はがもと、]|だけ|$| (?:is|will|and|are)|(?<=s) |[^のにへをんちた]|で[すー]|の"
    "(?:出張|旅行|入院|合宿|きゃんぷ|研修|遠征)"
)
_SOME_DAYS = pattern(
    r"以降|の前|しばらく|何日か|数日|ちょっと|少し|\b(?:a few|a while|some)\b"
)
_FIGURE = pattern(r"\d+(?![\d人名])")
_HOURS_ONLY = pattern("午[前後]|昼間|日中|半日|[0-9]時|morning|afternoon")
_TO_US = pattern("留守|不在|よろしく|お願い|頼む|知らせ|通知|設定|^[^、。]*[てで]ね")
_PLAINLY = pattern(
    "留守|るす|不在|[空あ]け|もい|[行い][くきっ]|です|します|になっ|[延伸]び|[るす](?:から|ね|よ|の)|away|gone|going"
)
_LONGER = pattern("[延伸]び|延長")
_STAYS = pattern(
    "(?:だけ|一人|[はがも])+(?:お?(?:家|うち)[にで]|一人で)?(?:残|お?留守番|[い居お](?:る|ます|てくれ|てもら)|行かな)"
    "| (?:is staying|stays|will stay|will be (?:at )?home)"
)
_ENDS = pattern("留守.{0,12}(?:解除|終わり|終了)")
_KEEP_IT = pattern(
    "(?:解除|終了|おふに)は?(?:しない|せん)|(?:消さ|やめ|外さ|切ら)ないで"
)
_WHEN_OR_WHO = pattern("(?<=[はて張行院宿い])いつ(?:まで|から)|[るのない]人|誰|だれ")
_WHILE_AWAY = Phrase(
    ja="留守の間は、ゴミやあいさつなど、いつものお知らせを休みます。障害や危険、本人あてのリマインダーは届けます。",
    en="While you are away, garbage, greetings and other routine notices pause. "
    "Faults, dangers and personal reminders go on.",
)


def _travellers(sentence: Sentence) -> tuple[str, ...] | None:
    """Return who goes, none for the house, or None if that is not plain."""
    text, runs = sentence.text, names_in(sentence)
    stayers = [x for x in runs if _STAYS.match(text, x.end)]
    staying = {lookup(sentence, name) for x in stayers for name in x.names}
    going = [x for x in runs if x not in stayers and _SUBJECT.match(text, x.end)]
    named = {tuple(x for x in each.names if lookup(sentence, x)) for each in going} - {
        ()
    }
    if named:
        # In 「パパは金曜まで、ママは土曜から」 each has their own days.
        return named.pop() if len(named) == 1 else None
    if stayers:
        at_home = (x for x in sentence.household.people if not x.lives_elsewhere)
        return (
            None
            if None in staying
            else tuple(x.name for x in at_home if x.id not in staying)
        )
    if _TOGETHER.search(text):
        return ("みんな",)
    if any(is_me(x.names[0]) for x in runs) or _ON_ONES_OWN.search(text):
        return ("私",)
    return ("私",) * (not _OF_THE_HOUSE.search(text)) if sentence.japanese else None


def _is_vague(sentence: Sentence, period: list[Token]) -> bool:
    """Tell whether the days are only some of those named, or a figure went unread."""
    text, kinds = sentence.text, kinds_of(period)
    if is_some_time_in(period) or not is_one_stretch(
        period, japanese=sentence.japanese
    ):
        return True
    if "UNTIL" not in kinds and (
        _LONGER.search(text) or (_SOME_DAYS.search(text) and "LENGTH" not in kinds)
    ):
        return True
    read = [*period, *spot(sentence)]
    figures = (each.start() for each in _FIGURE.finditer(text))
    return any(not any(x.start <= at < x.end for x in read) for at in figures)


def _is_the_news(sentence: Sentence) -> bool:
    """Tell whether it says that someone goes, and not as a reason for other things."""
    *rest, last = clauses_of(sentence.utterance.raw)
    if not states(sentence) or _NOT_GOING.search(sentence.text):
        return False
    if last.orders:
        return bool(_TO_US.search(last.text))
    ending = sentence.anew(last.text)
    is_more = (
        _GOES.search(ending.text) or particulars(spot(ending)) or not ending.text[2:]
    )
    return bool(
        is_more or not (rest and rest[-1].is_reason) or _TO_US.search(last.text)
    )


def _leaving(sentence: Sentence) -> Request | None:
    text, today = sentence.text, sentence.now.date()
    if not _is_the_news(sentence) or (names := _travellers(sentence)) is None:
        return None
    period = stretch_in(sentence)
    start, until = days_in(period, today, japanese=sentence.japanese)
    empty = _IS_EMPTY.search(text)
    hours = kinds_of(tokens := spot(sentence)) & (CLOCKS | {"PART"})
    hours |= kinds_of(tokens) & LENGTHS - kinds_of(period)
    others = not all(is_me(x) or is_everyone(x) for x in names)
    if (until or start) == today and (hours or not (empty or (others and until))):
        own = not others or text.endswith("よろしく") or _ONLY_OF_ONESELF.search(text)
        return (
            Request(async_reply, phrase=away_answers.GOODBYE)
            if own and "いない" not in text
            else None
        )
    if _LONGER.search(text) and (known := _set_for(sentence)):
        start = start if "FROM" in kinds_of(period) else max(known[1].start, today)
    if _is_vague(sentence, period):
        until = None
    if until == start and "泊" in text:
        until = start + timedelta(1)
    is_part = hours and "まで" in text and "から" not in text and "泊" not in text
    if (until == start and _HOURS_ONLY.search(text)) or (
        is_part and is_within_a_day(sentence, period)
    ):
        return Request(away_answers.async_only_hours)
    if until and (empty or until > start or not hours):
        return Request(async_offer_away, names=names, start=start, until=until)
    if until or not empty or not (period or _PLAINLY.search(text)):
        return None
    is_begun = "FROM" in kinds_of(period) or _LONGER.search(text)
    first = today if _LONGER.search(text) and not _set_for(sentence) else start
    return away_dialogue.ask_for_days(names, first if is_begun else None, start)


def _while_away(sentence: Sentence) -> Request | None:
    return Request(async_reply, phrase=_WHILE_AWAY) if asks(sentence) else None


def _named(sentence: Sentence) -> tuple[str, ...]:
    named = (x for each in names_in(sentence) for x in each.names)
    return tuple(each for each in named if lookup(sentence, each))


def _how_long(sentence: Sentence) -> Request | None:
    names = _named(sentence)
    *rest, _ = clauses_of(sentence.utterance.raw)
    # 「パパは金曜まで留守、ばあばはいる」 tells, even if read with a question mark.
    if any(_IS_EMPTY.search(x.text) and not x.asks and "まで" in x.text for x in rest):
        return None
    if states(sentence) or not (
        asks(sentence) and (names or _WHEN_OR_WHO.search(sentence.text))
    ):
        return None
    return Request(away_answers.async_get_away, names=names)


def _who_will_be_away(sentence: Sentence) -> Request | None:
    is_ahead = particulars(spot(sentence), "day", "time") or "予定" in sentence.text
    return _how_long(sentence) if is_ahead else None


def _set_for(sentence: Sentence) -> tuple[tuple[str, ...], Absence] | None:
    """Return the absence of whoever is named, or else the only one that is set."""
    people, today = sentence.household.people, sentence.now.date()
    whose = {lookup(sentence, x): (x,) for x in _named(sentence)}
    whose = whose or {None: ("みんな",), **{each.id: (each.name,) for each in people}}
    found = [(y, x) for who, y in whose.items() for x in people.absences.of(who, today)]
    return found[0] if len(found) == 1 else None


def _end_mode(sentence: Sentence) -> Request | None:
    """Offer to end an absence or, with a day to come, to end it then."""
    if asks(sentence) or _KEEP_IT.search(sentence.text):
        return None
    today, found = sentence.now.date(), _set_for(sentence)
    names = found[0] if found else _named(sentence)
    days = days_of(period_in(sentence), today)
    if (
        found
        and len(days) == 1
        and max(today, found[1].start) < days[0] < found[1].until
    ):
        return Request(
            async_offer_away,
            names=names,
            start=max(today, found[1].start),
            until=days[0],
        )
    return Request(async_offer_return, names=names)


def _end_unnamed(sentence: Sentence) -> Request | None:
    """Read 「用事終わった、もう解除して」, but only while an absence is set."""
    return _end_mode(sentence) if _set_for(sentence) else None


def read_last_day(sentence: Sentence) -> Request | None:
    """Read 「明日帰るから留守を解除して」, whose day is no mere aside."""
    found = _end_mode(sentence) if _ENDS.search(sentence.text) else None
    return found if found and found.ability is async_offer_away else None


CLAIMS = {
    "(?:[空あ]ける|留守(?:にする)?|いない)(?:予定)?の?"
    "(?:人|のは?(?:誰|だれ))": _who_will_be_away
}
HUNCHES = {
    **CLAIMS,
    "(?:留守|旅行|いない).*(?:お?知らせ|通知|りまいん).*(?:止ま|どうな|鳴|[来く]る|届く)"
    "|留守(?:もーど)?に(?:する|し)(?:と|たら)(?:どう|何)": _while_away,
    "(?:(?:お[で出]かけ|外出|旅行)もーど|(?:留守|るす|不在)(?:もーど|の?(?:設定|扱い|登録|予定))?)[をは]?、?(?:もう)?"
    "(?:解除|終[了わ]|おしまい|おふ|やめ|取り消|消して|切って|戻して|外し|しなくて|いらない)"
    "|(?:旅行|出張|帰省)[はに、]*(?:やっぱり?)?"
    "(?:行かな(?:いこと|くなっ)|なくなった|中止(?:に|だ))": _end_mode,
    "(?:終わ|帰っ|戻っ|済ん).*[、。 ](?:もう)?解除(?:して|で|お願い)": _end_unnamed,
    "^(?!.*(?:どこ|何(?!日)|なに|どう|土産))"
    ".*(?:留守(?!番)|不在|泊ま?り|出張|旅行|入院|合宿|すてい)": _how_long,
    f"{_EMPTY}|{_OUT}": _leaving,
}
