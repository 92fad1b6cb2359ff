"""Words that leave open which time or which run a change is for."""

from collections.abc import Sequence
from dataclasses import replace
import re

from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, LENGTHS, TIMES
from ....text.tokens import Token, kinds_of
from ..reminder import Reminder
from .answers import SOME_DAY, async_change
from .dissecting import Dissected
from .finding import is_held, times_of_day
from .implied import are_all_its_days
from .moving import async_move
from .picking import async_which_run
from .replies import amended

_OR = "(?:か(?!ら)|または|あるいは|もしくは)"
_DAY_EN = "(?:[a-z]+day|tomorrow|(?:the )?[0-9]+(?:st|nd|rd|th))"
# A choice or a range, of which a reader keeps only one end.
_OPEN = pattern(
    f"(?P<day>(?:[0-9]+日|[今明後]+日|.曜日?|あした|あさって){_OR}(?:[0-9]+日|[今明後]+日|.曜|あした|あさって)"
    f"|{_DAY_EN} or {_DAY_EN})"
    f"|[0-9]+(?:時間?半?|(?:時[0-9]+)?分){_OR}[0-9]+[時分]"
    "|(?:[0-9]+時[0-9分半]*(?:から|と|〜|~)?)?[0-9]+時[0-9分半]*(?:まで)?の(?:間|あいだ|どこか)"
    "|[0-9]+時[0-9分半]*(?:より(?:少し|ちょっと)?(?:[前後早遅]|あと|まえ)|以[前降後]に)"
    r"|\bbetween \d.* and \d+|\d[\d: apm]* or \d+"
    r"|\b(?:sometime|to) (?:before|after) \d+"
)
_FOR_GOOD = pattern("だけ(?:にな|でよくな)|ことにな|ようにな|(?:や|辞)め(?:た|まし)")
_ALL_BUT = pattern("[日曜朝夜](?:の分?)?だけ残して")
_OF_THE_DAY = pattern(
    "(?P<nth>[1-4])[回度]目|(?:(?P<first>早い|先の)|遅い|あとの|後の)(?:ほう|方)(?=[のをはだ消]|$)"
)
# These pick out some of a job's runs, or something other than the job.
_A_PART = pattern(
    "[0-9一二三四][回度]目|次の次|第[1-5一二三四五].曜|[偶奇]数|片方|かたほう|半分|最[初後]の(?:[をはだ1一]|回|分)"
    "|(?:ほか|他)の(?:曜日|日)[はを](?!そのまま|今|いつも)"
    "|(?<!祝日)(?<!祝日を)(?:以外は|除いて)|[週月]の?(?:[前後]半|頭|初め|はじめ|半ば)|おきに(?:飛|お?休|止)"
    r"|(?<!day )\bafter (?:[a-z]+day|tomorrow)"
    r"|\bnext (?:two|three|[2-9]) (?!day|week|month)"
    r"|\b(?:except|apart from|other than|but not)\b|\bskip\b.*\bevery other\b"
    "|(?:だー?|どー?|お知らせ|やつ)の(?:音|声|履歴|記録)"
    r"|\b(?:second|third|last) (?:run|time|dose)|\b(?:one|time) after (?:next|that)"
)


def _asked(pattern: re.Pattern[str], parts: Dissected) -> re.Match[str] | None:
    """Return a match in the request itself, outside reasons and names."""
    return next(
        filter(None, (pattern.search(parts.text, *x) for x in parts.main)), None
    )


def by_the_clock(parts: Dissected) -> Sentence | None:
    """Put its hour for the 2回目 of a job that runs several times a day."""
    meant = [x for each in parts.things for x in each.reminders]
    if not (said := _asked(_OF_THE_DAY, parts)) or len(meant) != 1:
        return None
    times = sorted(times_of_day(meant[0]))
    place = int(said["nth"] or (1 if said["first"] else len(times)))
    if len(times) < max(place, 2) or parts.text.startswith("から", said.end()):
        return None
    hour, minute = divmod(times[place - 1].seconds // 60, 60)
    clock = f"{'午前' * (hour < 12)}{hour}時{minute}分"
    link = "" if parts.text.startswith("の", said.end()) else "の分"
    spelling = parts.sentence.utterance.spelling
    before, after = spelling(0, said.start()), spelling(said.end(), len(parts.text))
    return parts.sentence.anew(f"{before}{clock}{link}{after}")


def left_open(parts: Dissected, request: Request) -> Request | None:
    """Return the question for 「6時か7時に」, or the refusal for 「片方消して」."""
    reference, is_move = request.arguments["reference"], request.ability is async_move
    meant = [x for each in parts.things for x in each.reminders]
    is_job = not meant or any(each.recurrence for each in meant)
    part = _asked(_A_PART, parts) or _ALL_BUT.search(parts.text)
    # 「第2火曜にして」 is where it goes.
    if part and is_job and not (is_move and "曜" in part[0] and not reference.time):
        return Request(async_which_run)
    kinds = kinds_of(reference.time)
    if is_move and is_job and "DAYS" in kinds and kinds & {"FROM", "UNTIL"}:
        # 「来週から土日は9時に」 would lose the other days.
        return Request(async_which_run)
    if not (said := _asked(_OPEN, parts)):
        return None
    if not is_move:
        time = (SOME_DAY,) if said["day"] and is_job else reference.time
        doubt = reference.doubt if SOME_DAY in time else "name"
        return amended(request, reference=replace(reference, time=time, doubt=doubt))
    sort = DATES if said["day"] else CLOCKS | LENGTHS
    # The day of 「明日の3時か4時に」 is a part of the new time.
    day = [x for x in reference.time if parts.text[x.end : said.start()] == "の"]
    time = tuple(
        x
        for x in reference.time
        if not (x in day or said.start() <= x.start < said.end())
    )
    kept = [
        x for x in (*day, *request.arguments["to"]) if x.kind in TIMES - sort - {"ODD"}
    ]
    to = (*kept, Token("OPEN", "day" if said["day"] else "time", 0, 0))
    return amended(request, reference=replace(reference, time=time), to=to, by=None)


def for_its_break(parts: Dissected, request: Request) -> Request | None:
    """Offer a longer pause for 「25日まで延ばして」, which would else end the job."""
    meant = [x for each in parts.things for x in each.reminders]
    to = request.arguments.get("to", ())
    if "UNTIL" not in kinds_of(to) or kinds_of(to) & (CLOCKS | {"FROM", "EVERY"}):
        return None
    has_no_end = all(x.recurrence and not x.recurrence.until for x in meant)
    if not (meant and has_no_end and parts.act.lastgroup in ("move", "make", "shift")):
        return None
    reference = replace(request.arguments["reference"], doubt="name")
    if all(map(is_held, meant)):
        return Request(
            async_change, verb="pause", reference=replace(reference, time=tuple(to))
        )
    return amended(request, reference=reference) if "延" in parts.act[0] else None


def may_be_weekly(
    parts: Dissected, request: Request, meant: Sequence[Reminder]
) -> bool:
    """Tell whether nothing says if 「月曜は8時に」 is for one Monday or for all."""
    time, rules = request.arguments["reference"].time, [x.recurrence for x in meant]
    kinds = kinds_of(time) & (DATES | {"THIS", "NEXT", "EVERY", "FROM", "UNTIL"})
    if kinds != {"WEEKDAY"} or not (parts.sentence.japanese and rules and all(rules)):
        return False
    if parts.words.once.search(parts.request) or (
        kinds_of(request.arguments.get("to", ())) & DATES
    ):
        return False
    if any(are_all_its_days(time, each) for each in rules):
        return False
    if parts.asides:
        return any(map(_FOR_GOOD.search, parts.reasons))
    is_daily = all(x and x.cron.endswith("* * *") for x in rules)
    if is_daily and re.search("[曜日]だけ", parts.request):
        return False
    return request.ability is async_move or parts.act.lastgroup == "remove"


def may_name_the_job(parts: Dissected, request: Request) -> bool:
    """Tell whether the day of "the Monday reminder" may only say which one it is."""
    time, text = request.arguments["reference"].time, parts.sentence.text
    days = [each for each in time if each.kind in DATES]
    if (
        not days
        or kinds_of(days) - {"WEEKDAY", "DATE"}
        or not parts.words.noun.search(text)
    ):
        return False
    if request.ability is not async_move and parts.act.lastgroup != "remove":
        return False
    if re.search(r"だけ|の分|[毎隔]|\b(?:just|only|once|every)\b", text):
        return False
    return text.startswith("の", days[-1].end) or text.endswith(
        ("the ", "my "), 0, days[0].start + text.startswith(" ", days[0].start)
    )
