"""Which dates a question asks for, once it is known to be about garbage."""

from datetime import date, timedelta

from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, particulars, spot
from ....runtime.household import Household
from ....text.figures import Month
from ....text.names import MONTH, month_number
from ....text.patterns import pattern
from ....text.tokens import Token, kinds_of, values_of
from ..garbage import GARBAGE
from ..names import matching_names
from ..rules.model import Weekly
from ..usual import usual_names, usual_thing_in
from . import answers

MISSED = pattern(
    "[出だ](?:し(?:そびれ|忘れ|わすれ|損ね|そこね|逃)|すの?を?忘れ|せなかった|さなかった)"
    "|間に合わなかった|(?:逃|のが)し(?:た|ちゃ)|もう行っちゃった(?=.*(?:次|つぎ|今度))"
    "|(?:miss|missed|forgot)(?: to (?:put|take) out)? (?:the|today|this)"
)
# One answer now is not what 「毎晩ゴミの日お願い」 asks for.
STANDING_ORDER = pattern(
    "(?:毎[朝晩夜日]|毎週.曜日?に|の(?:朝|晩|夜)に|[時半分]に)(?!.*(?:けど|から|出す|いつ))"
    ".{0,12}(?:教えて|お願い|言って|知らせて)"
)
_THE_RULE = pattern(
    r"何回|なんかい|第何|第\d.{0,3}第?\d(?![\d.]*.曜)|と何曜|曜日?だけ(?!ど)|決まり|変(?:わ[っりる]|更)|[週月]に?[\d一二](?:回|度|だけ|か|$)|隔週|毎週(?:[じだやなであ来か]|$)"
    r"|何週[おごめ目]|\b(?:how (?:often|many times)|twice a|every (?:other )?week)\b"
)
_NO_COLLECTION = pattern(
    "(?<!燃え|もえ|やせ|やさ)(?:ない|無い|(?:なくて|んで)も?(?:いい|ええ)|休みの)曜?日"
    "(?:は|って)?(?:$|.{0,3}(?:いつ|何|ある))"
)
_TIMES_LEFT = pattern(r"(?:あと|残り)何回|\bhow many more\b")
_DAYS_LEFT = pattern(r"(?:あと|まで)何日|何日後|何回[寝ね]|\bhow many (?:more )?days\b")
_ONE_END = {
    0: pattern(r"最初|一番早|\bfirst\b"),
    -1: pattern(r"最[後終]|\blast\b(?! (?:week|month))"),
}
_WHICH_WEEKDAY = pattern(r"何曜|の曜日|何よう|なんよう|\b(?:what|which) days?\b")
_AFTER_NEXT = pattern("次の次|その(?:次|つぎ|あと|後)|after (?:that|next)")
_LAST_BEFORE = pattern(r"(?:まで|前).*最後|最後.*(?:まで|前)|\blast\b.*\bbefore\b")
_IF_NOT_THEN = pattern(
    "(?:逃[しす]|のがし|[出だ]せな|[出だ]しそびれ|無理|だめ).*(?:次|つぎ)|[日曜]の(?:次|つぎ|あと|後)[はだの]|[日曜].*その(?:後|あと|次|つぎ)|[日曜].*(?:たら|ると|うと).*(?:いつ|何[曜日])"
)
_ON_AN_EVENT = pattern(
    "((?:(?![雨雪祝何次前]|台風|休み|収集|回収|けど|から|[こそあど]の日).){2,12}?)"
    "(?:の|[にへが]?(?:行く|ある|する|来る)|(?<=参観|誕生|通院|登校|給料))(?:[次前]の|[翌前当])?日"
    "(?:の朝)?(?:って|は|の|に|も)?(?:(?:何|なに|なん)の?)?(?:ごみ|収集)"
)
_IN_A_MONTH = pattern(rf"\b(?:in|for|during) ({MONTH})\b(?! (?:\d|the))")
_IS_IT_OVER = pattern(r"終わっ|済ん|過ぎ(?:た|ちゃ)|\b(?:miss|already)\b")
_LAST_TIME = pattern(
    r"(?:前回|この[前間]|こないだ|^前の)(?!.*(?:けど|から|[日晩夜][にの])).*いつ"
    r"|\bwhen was\b"
)
_WHETHER = pattern(r"is (?:it|tonight|today|tomorrow) (?:an? )?\w+ (?:night|day)$")
_DAWN = 4
_ADJECTIVES = ("普通", "一般", "家庭", "regular", "general")
_OTHER_THAN = pattern("(?:ごみ)?(?:以外|じゃなく|ではなく|の(?:ほか|他))")
_BESIDES = pattern("(?:besides|other than|apart from|except) (?:the )?$")


def categories(household: Household) -> list[str]:
    """Return the names of the household's categories."""
    return [each.name for x in household.all(GARBAGE) for each in x.categories]


def is_known(sentence: Sentence, name: str) -> bool:
    """Tell whether a name means one of the household's categories."""
    return bool(name and matching_names(name, categories(sentence.household)))


def cycles_of(sentence: Sentence, name: str) -> list[object]:
    """Return the rhythms that are stored for what a name means."""
    meant = matching_names(name, categories(sentence.household)) if name else []
    known = (x for each in sentence.household.all(GARBAGE) for x in each.categories)
    return [x for each in known if each.name in meant for x in each.rule.on]


def is_weekly(sentence: Sentence, name: str) -> bool:
    """Tell whether bare weekdays can replace its days and lose no rhythm."""
    return all(isinstance(each, Weekly) for each in cycles_of(sentence, name))


def with_own_kinds(sentence: Sentence, tokens: list[Token]) -> list[Token]:
    """Take a material for a kind of garbage where the household collects it."""
    return [
        token._replace(kind="KIND")
        if token.kind == "STUFF" and is_known(sentence, _name(sentence, token))
        else token
        for token in tokens
    ]


def _name(sentence: Sentence, token: Token) -> str:
    """Return what was said, or its usual name where only that is registered."""
    said = sentence.utterance.spelling(token.start, token.end)
    return next((x for x in (said, token.value) if is_known(sentence, x)), said)


def names_in(sentence: Sentence, tokens: list[Token]) -> list[str]:
    """Return the kinds of garbage that are named."""
    return [_name(sentence, each) for each in tokens if each.kind in ("KIND", "STUFF")]


def dates_question(
    sentence: Sentence, tokens: list[Token], thing: str = ""
) -> Request | None:
    """Ask for a rule, for some days or for the next dates, of the kinds or a thing."""
    text = sentence.text
    if STANDING_ORDER.search(text) or ("曜にな" in text and not asks(sentence)):
        return None
    meant = (
        each
        for each in tokens
        if not (
            _OTHER_THAN.match(text, each.end) or _BESIDES.search(text[: each.start])
        )
    )
    # 「普通どおり」 names no kind.
    said = (
        x
        for x in names_in(sentence, [*meant])
        if x not in _ADJECTIVES or is_known(sentence, x)
    )
    thing = thing or _usual_thing(sentence)
    names = [*said] or [thing] * bool(thing)
    # "This week or next?"
    days = [] if len(values_of(tokens, "WEEK")) > 1 else _days(sentence, tokens)
    if (off := _NO_COLLECTION.search(text)) and days[1:] and not names:
        return Request(answers.async_days_off, days=days)
    if (off or _THE_RULE.search(text)) and not _TIMES_LEFT.search(text):
        return Request(answers.async_rules, names=names)
    return _dated(sentence, names, days) if days else _undated(sentence, names)


def _dated(sentence: Sentence, names: list[str], days: list[date]) -> Request:
    text = sentence.text
    ends = [end for end, words in _ONE_END.items() if words.search(text)]
    if len(names) == len(ends) == 1 and len(days) > 1:
        return Request(answers.async_on, days=days, names=names, only=ends[0])
    if names and len(days) == 1 and _LAST_BEFORE.search(text):
        return Request(answers.async_last_by, names=names, day=days[0])
    if names and _IF_NOT_THEN.search(text):
        return Request(answers.async_after, names=names, day=days[-1])
    whether = not days[1:] and bool(_WHETHER.match(text))
    return Request(answers.async_on, days=days, names=names, whether=whether)


def _undated(sentence: Sentence, names: list[str]) -> Request:
    text = sentence.text
    if names and _DAYS_LEFT.search(text):
        return Request(answers.async_days_left, names=names)
    if names and _LAST_TIME.search(text):
        before = [sentence.now.date() - timedelta(n) for n in range(62, 0, -1)]
        return Request(answers.async_on, days=before, names=names, only=-1)
    if _AFTER_NEXT.search(text):
        return Request(answers.async_next, names=names, count=2)
    missed, rule = bool(MISSED.search(text)), bool(_WHICH_WEEKDAY.search(text))
    return Request(answers.async_next, names=names, missed=missed, with_rule=rule)


def _usual_thing(sentence: Sentence) -> str:
    thing = usual_thing_in(sentence.utterance.raw)
    return thing if thing and usual_names(thing, categories(sentence.household)) else ""


def _days(sentence: Sentence, tokens: list[Token]) -> list[date]:
    today, parts = sentence.now.date(), values_of(tokens, "PART")
    if not sentence.japanese and (month := _IN_A_MONTH.search(sentence.text)):
        tokens = [*tokens, Token("ODD", Month(month_number(month[1])), *month.span())]
    days = days_asked(tokens, today)
    tonight = parts == ["night"] and days in ([], [today])
    if sentence.now.hour < _DAWN and (tonight or values_of(tokens, "DAY") == ["1"]):
        # In the small hours, both 今夜 and 明日 may mean the coming morning.
        days = [today] if tonight else sorted({today, *days})
    elif parts == ["night"] and len(days) <= 1:
        # What is put out on a night is collected on the next day, in most towns.
        known = sentence.household.all(GARBAGE)
        by_day = not any(each.night for x in known for each in x.categories)
        return [(days or [today])[0] + timedelta(by_day)]
    if "週明け" in sentence.text and "WEEKDAY" not in kinds_of(tokens):
        return days[:1]
    if parts and not days:
        return [today + timedelta(sentence.now.hour >= 12)]
    over = _IS_IT_OVER.search(sentence.text)
    return [day for day in days if over or day >= today] or days


def read_event_day(sentence: Sentence) -> Request | None:
    """Read 「通院の日って何ゴミ？」, which is no question about the event."""
    if not (found := _ON_AN_EVENT.match(sentence.text, sentence.opening())):
        return None
    event = sentence.anew(sentence.utterance.spelling(*found.span(1)))
    known = spot(event)
    if particulars(known, "day", "kind") or "GARBAGE" in kinds_of(known):
        return None
    if not asks(sentence) or usual_thing_in(event.utterance.raw):
        return None
    names = names_in(sentence, spot(sentence))
    return Request(answers.async_on_event, words=sentence.utterance.raw, names=names)
