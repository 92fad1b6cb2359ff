"""Asking for quiet, or ending it, in any words: 「会議だから3時まで黙ってて」."""

from datetime import date, datetime, time, timedelta
import re

from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, TIMES, days_of, length_of, when_of
from ...text.tokens import Token, kinds_of, values_of
from ..grammar.clauses import clauses_of
from ..grammar.hunches import asks
from ..grammar.sentence import Request, Sentence
from ..grammar.spotting import particulars, spot
from . import answers

_BEGINS = {"noon": 12, "pm": 17, "night": 19}
_ENDS = {"morning": 12, "am": 12, "noon": 13, "pm": 18}
_SMALL_HOURS, _MORNING = time(5), time(7)
_AT_HAND = timedelta(hours=2)
_DAY = timedelta(1)

_SPEAK = (
    "(?:喋|しゃべ|話し?|はな|言|い|ゆ|鳴ら|なら|知らせ|声を?(?:かけ|出)|音を?(?:出|立て)"
    "|話しかけ|騒が)"
)
_NOTICES = "(?:お?知らせ|通知|あなうんす|放送|声かけ|おしゃべり)"
QUIET = (
    "(?:静|しず)かに(?!(?:し|せ)(?:てい?)?(?:なく|んで)|するの)|(?:黙|だま)(?:っ|れ|り)"
    "|おとなしく|(?<=[今ま]は)やめて$|そっとし"
    "|(?:^|(?<=[、。 ]))しーっ?(?![つとるずふ])|うるさ|やかまし"
    "|(?:(?:喋|しゃべ)[らん]|話さ|話しかけ|(?<=も)(?:言わ|鳴らさ|知らせ)|[声音][をに]?(?:出さ|立て)|声を?かけ|邪魔し)(?:ないで|んといて|んで|なくていい|ないように)"
    "|(?:喋|しゃべ)(?:るな|っちゃ(?:だめ|駄目))|(?:(?<=一日)|(?<=まで))みゅーと"
    f"|{_NOTICES}[はをも]?(?=.*(?:止め|切っ|おふ|しないで|なしで|いらない|控え|やめ|みゅーと|鳴らさ))"
    r"|\b(?:quiet|hush|shush|shut up|pipe down|keep it down|silen(?:t|ce)"
    r"|not a (?:peep|sound)|mute (?:your|the|all) announcements"
    r"|(?:dont|do not|no|stop) (?:talk|speak|disturb|interrupt|announc|notif|nois)\w*)"
)
SPEAK_UP = (
    f"{_SPEAK}(?:っ|し|う|い)?て(?:くれて)?も?(?:いい|ええ|よい|よか|大丈夫|かまわ|構[わい]|ok|おっけ)"
    "|(?:(?:静|しず)かに(?:し|せ)(?:てい?)?|黙(?:ら|ってい?))(?:なくて|んで)"
    "|(?:(?:静|しず)か(?:に(?:する|して(?:る|た))の|もーど)|黙(?:る|ってる)の|(?:おやすみ|まなー|さいれんと)もーど)"
    ".{0,4}(?:終|おしまい|解除|やめ|おふ|もういい)|^みゅーとを?解除"
    f"|(?:普通|いつも通り)に{_NOTICES}して"
    f"|{_NOTICES}[はを]?(?:また|もう|普通に|いつも通りに?)?(?:再開|戻|元に|していい|おん)"
    r"|\b(?:you can|you may|ok to|free to) (?:talk|speak)(?: up)?"
    r"|\bunmute\b(?: yourself)?$"
    r"|stop being quiet"
)
_QUIET, _SPEAK_UP = pattern(QUIET), pattern(SPEAK_UP)
# What else may stand in the clause that asks. Any other noun is what is to be quiet.
_AROUND = pattern(
    f"{_NOTICES}|止め|切っ|おふ|控え|みゅーと|鳴らさ|お?願い|頼[むみ]|下さい|頂戴|欲しい|少[し々]|今から|何も|全部|一[旦切]|普通|通り|[一1]日中?"
    "|^.*?(?:の間|[るい](?:間|あいだ)|中(?:[はだで]|(?=[0-9]))|るまで)|間|程度?|位|大丈夫|構|解除|終|再開|元|戻|次"
    r"|\b(?:be|keep|stay|for|the|an?|next|rest|of|bit|while|please|can|could|would|you|just|me|us|go"
    r"|now|up|again|more|little|need|i|it|some|to|ok|okay|shh+|hey|about|any)\b"
)
_NO_ORDER = pattern(
    "(?:おふ|みゅーと|静か)に?しないで|(?:止め|やめ)ないで|"
    "してた|してくれて|って(?:言|伝|い)|かった|てる|てい[るた]|なった|だね|ですね"
)
_ANOTHER_SOUND = pattern("(?:音量?|声|てれび|らじお|音楽|えあこん|機)[はを]?$")
_UNTIL = pattern("そっと|まで|[時分]間|until|till")
_TIME = TIMES | {"FROM", "NOW", "NEXT", "THIS"}


def _moment(tokens: list[Token], after: datetime, today: date) -> datetime:
    """Return the first such time after a moment."""
    words = [x for x in tokens if x.kind not in ("FROM", "UNTIL")]
    found = when_of(words, after, today=today if kinds_of(words) & DATES else None)
    return found if isinstance(found, datetime) else after + found


def _days(tokens: list[Token], today: date) -> list[date]:
    """Return the days. The 一日 of 「今日は一日」 is no date and no length."""
    named = [x for x in tokens if x.kind in DATES]
    return days_of([x for x in named if x.kind != "DATE"] or named, today)


def _begins(sentence: Sentence, tokens: list[Token]) -> datetime:
    """Return when a time, a day or a part of one begins, or now if that is at hand."""
    now, kinds = sentence.now, kinds_of(tokens)
    if kinds & CLOCKS or (kinds & LENGTHS and not kinds & DATES):
        return _moment(tokens, now, now.date())
    hour = _BEGINS.get(next(iter(values_of(tokens, "PART")), ""), 0)
    hour = _BEGINS["noon"] if re.search("午後|ごご|afternoon", sentence.text) else hour
    day = next(iter(_days(tokens, now.date())), now.date())
    start = datetime.combine(day, time(hour), now.tzinfo)
    is_tonight = hour == _BEGINS["night"] and now.time() < _SMALL_HOURS
    is_at_hand = day == now.date() and (start - now <= _AT_HAND or is_tonight)
    return now if is_at_hand else max(start, now)


def _ends(tokens: list[Token], start: datetime, today: date) -> datetime | None:
    """Return when the quiet that some time words ask for is to end."""
    kinds, parts = kinds_of(tokens), values_of(tokens, "PART")
    if kinds & CLOCKS:
        return _moment(tokens, start, today)
    if kinds & LENGTHS and not kinds & DATES:
        return start + (length_of(tokens) or answers.HUSH)
    if not kinds & (DATES | {"PART"}):
        return start + answers.HUSH
    day, part = [start.date(), *_days(tokens, today)][-1], parts[-1] if parts else None
    hours = _BEGINS if "UNTIL" in kinds else _ENDS
    if part in hours:
        end = datetime.combine(day, time(hours[part]), start.tzinfo)
        return end if end > start else None
    # "Until morning", "until tomorrow" and "tonight" all end with the night.
    end = datetime.combine(day, _MORNING, start.tzinfo)
    names_the_morning = "UNTIL" in kinds and (part or day <= today + _DAY)
    is_tonight = day == today and part == "night"
    return end if end > start and (names_the_morning or is_tonight) else end + _DAY


def hush(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask for quiet, from now or from the time that is said."""
    kinds, now = [each.kind for each in tokens], sentence.now
    start = now
    if "EVERY" in kinds:
        return None
    if "FROM" in kinds:
        cut = kinds.index("FROM")
        if not sentence.japanese:
            ends = (n for n, x in enumerate(kinds) if x in LENGTHS | {"UNTIL"})
            cut = next((n for n in ends if n > cut), len(kinds))
        start, rest = _begins(sentence, tokens[:cut]), tokens[cut:]
        if kinds_of(rest) & (TIMES - {"FROM"}) or kinds_of(tokens) & (CLOCKS | LENGTHS):
            tokens = rest
    elif "UNTIL" not in kinds:
        if kinds_of(tokens) & CLOCKS:
            return None
        start = _begins(sentence, [x for x in tokens if x.kind not in LENGTHS])
    elif len(days := _days(tokens[: kinds.index("UNTIL")], now.date())) == 1:
        # 「明日は9時まで」 leaves today alone, unlike 「明日の9時まで」.
        day = next(each for each in reversed(tokens) if each.kind in DATES)
        if days[0] > now.date() and sentence.text.startswith("は", day.end):
            start = datetime.combine(days[0], time(), now.tzinfo)
    if not (end := _ends(tokens, start, now.date())) or end <= start:
        return None
    later = {"start": start} if start > now else {}
    return Request(answers.async_hush, length=end - start, **later)


def is_for_someone(sentence: Sentence) -> bool:
    """Tell whether it is said to one of the family: 「蓮、静かにしなさい」."""
    first = sentence.anew(clauses_of(sentence.utterance.raw)[0].text)
    people = particulars(spot(first), "person")
    return bool(people) and (people[0].start, people[0].end) == (0, len(first.text))


def _asking_clause(sentence: Sentence, words: re.Pattern[str]) -> Sentence | None:
    """Return the last clause that has some words, where the others are only remarks."""
    clauses = clauses_of(sentence.utterance.raw)
    said = [sentence.anew(each.text) for each in clauses]
    places = [n for n, each in enumerate(said) if words.search(each.text)]
    if not places:
        return None
    own = []
    for place, (clause, each) in enumerate(zip(clauses, said, strict=True)):
        if place in places or each.only(0, None, _TIME | {"AWHILE"}):
            own.append(clause.text)
        elif _ANOTHER_SOUND.search(each.text) or (
            clause.orders
            and not re.search("普通に|寝かせ|休ませ", clause.text)
            and not clause.text.endswith(("て、", "で、"))
        ):
            return None
    return sentence.anew("".join(own))


def _is_all_read(own: Sentence, words: re.Pattern[str]) -> bool:
    known = [x.span() for each in (words, _AROUND) for x in each.finditer(own.text)]
    known += [(x.start, x.end) for x in spot(own) if x.kind in _TIME]
    return "ごみ" not in own.text and all(
        "ぁ" <= letter <= "ん"
        or letter in "ー "
        or any(a <= place < b for a, b in known)
        for place, letter in enumerate(own.utterance.written)
    )


def read_quiet(sentence: Sentence) -> Request | None:
    """Read a request for quiet among reasons and remarks."""
    own = _asking_clause(sentence, _QUIET)
    if (
        not own
        or is_for_someone(sentence)
        or _SPEAK_UP.search(sentence.text)
        or _NO_ORDER.search(own.text)
    ):
        return None
    favour = re.search("くれ|もらえ|いただ|お願|でき|you|please|^do not", own.text)
    if (asks(own) and not favour) or not _is_all_read(own, _QUIET):
        return None
    tokens = [each for each in spot(own) if each.kind in _TIME]
    is_half = re.search("うるさ|やかまし|はやめて$", own.text)
    if is_half and len(_QUIET.findall(own.text)) == 1:
        return None
    if not particulars(tokens):
        # 「3時まで会議だから静かにして」
        said = [each for each in spot(sentence) if each.kind in _TIME]
        kinds = kinds_of(said)
        is_timed = kinds & (LENGTHS | {"UNTIL"}) or ("FROM" in kinds and kinds & CLOCKS)
        tokens = said if is_timed else []
    return hush(own, tokens)


def read_with_reasons(sentence: Sentence) -> Request | None:
    """Keep 「3時まで会議だから」 from being dropped as a mere reason."""
    if not _UNTIL.search(sentence.text) or not _QUIET.search(sentence.text):
        return None
    return read_quiet(sentence)


def read_speak_up(sentence: Sentence) -> Request | None:
    """Read leave to speak again. With no hush, the words may be for someone else."""
    own = _SPEAK_UP.search(sentence.text) and _asking_clause(sentence, _SPEAK_UP)
    if not own or asks(own) or particulars(spot(own), "person", "day"):
        return None
    is_hushed = answers.hushed_until(sentence.household) is not None
    if not _is_all_read(own, _SPEAK_UP) or not (
        is_hushed or re.search("もう|静か|知らせ|通知|again", sentence.text)
    ):
        return None
    if later := particulars(spot(own), "time"):
        # 「8時になったらしゃべっていいよ」
        end = [*later, Token("UNTIL", "", 0, 0)]
        return hush(own, end) if is_hushed else None
    return Request(answers.async_unhush)
