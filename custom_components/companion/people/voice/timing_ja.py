"""Whether a time at the head of a Japanese message says when to pass it on."""

from enum import Enum, auto
from itertools import pairwise

from ...assist.caller import Caller
from ...assist.dialogue import bare, confirm
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.spoken import listed
from ...text.times import CLOCKS, DATES, REPEATS, TIMES
from ...text.tokens import Token, kinds_of
from . import answers
from .addressing import cut_addressee
from .cutting_ja import Cut
from .envelope_ja import is_paused
from .telling import TIME_WORDS, TIMED
from .wording_ja import GREETING

# 「7時に帰る」 and 「7時に迎えに来て」 would be too late at seven.
OF_THE_MESSAGE = pattern(
    "^.{2,12}?(?<=[時分半頃ろ])に[^、]{0,6}"
    "(?:[うくぐすつぶむるだな](?:から|ので|んで|けど)|[うくぐすつぶむる][よね]?[、。])|"
    "(?:[うくぐすつぬぶむるただ]|ない|ません|予定|から|集合|待ち合わせ|待ってて|(?:来|(?<!買って)き|帰っ"
    "|起こし)て|迎え.*|(?:帰れ|来|間に合|着|いい).*？)(?<!よう)[よねわ？]*$"
)
REASON = pattern("(?<=[たるいうくすむだやん])から|ので|(?<=[たるな])んで|けど")
# 「宿題やった？」 and 「ごはんだよ」 are as often said when the time comes.
_OF_THE_MOMENT = pattern("(?:[ただ]？|(?<!集合)(?<!出発)(?:だ|です)よ)$")
_TOPIC = pattern("(?<![にで])は(?![ぁ-ん])|[^ぁ-ん]は")
_NOW = pattern("(?:今|いま|すぐに?)+(?:(?:伝え|言っ|送っ)て)?")
_THEN = pattern("(?:いや|ううん|いいえ)?(?:[あ後]と?で?|その(?:時間|時刻|とき|時))")
_NOW_OR_THEN = Phrase(
    ja="{time}伝えることもできます。いま、{names}に「{message}」と伝えますか？",
    en="I could wait until {time}. Shall I tell {names} now: “{message}”?",
)


class Timing(Enum):
    """When a message is to be passed on."""

    NOW = auto()
    EITHER = auto()
    THEN = auto()


def _time_at(sentence: Sentence, found: Cut) -> list[Token]:
    """Return the times that a message begins with, as in 「平日は7時と8時に」."""
    if sentence.utterance.is_quoted(found.start):
        return []
    run = sentence.beginning(found.start, found.end, TIME_WORDS)
    while run and sentence.text.startswith(("と", "は"), end := run[-1].end):
        is_topic = sentence.text[end] == "は"
        more = sentence.beginning(end + 1, found.end, TIME_WORDS)
        if not more or (is_topic and "DAYS" not in kinds_of(run)):
            break
        run += [Token("AND", "", end, end + 1), *more]
    # The 明日 of 「9時に、明日は休みだよ」 begins the words.
    for count, (first, second) in enumerate(pairwise(run), 1):
        if first.kind == "AT" and second.kind in DATES:
            return run[:count]
    return run if kinds_of(run) & TIMES else []


def timing(sentence: Sentence, found: Cut, words: str) -> Timing:
    """Return what a time at its head, or after a remark there, means."""
    if found.envelope.awaited is not None:
        return Timing.NOW
    if found.envelope.to and not cut_addressee(sentence, 0, found.start):
        # 「帰る頃、4時に…って花子に」
        starts = range(found.start + 1, found.end)
        start = max((x for x in starts if is_paused(sentence, x)), default=found.start)
        last = found._replace(start=start)
        if _timing(sentence, last, last.words(sentence)) is Timing.THEN:
            return Timing.THEN
        # 「テストだから8時に勉強しろって花子に」
        for why in REASON.finditer(sentence.text, found.start, found.end):
            last = found._replace(start=why.end())
            when = _timing(sentence, last, last.words(sentence))
            if when is not Timing.NOW:
                # A day at the head is the reason's, and no time to wait for.
                return when if _time_at(sentence, found) else Timing.EITHER
    said = _timing(sentence, found, words)
    # After 「パパに伝言、」 all is likely to be the message.
    return Timing.NOW if found.is_announced and found.link == "end" else said


def _timing(sentence: Sentence, found: Cut, words: str) -> Timing:
    text, verb = sentence.text, found.envelope.verb
    if not (run := _time_at(sentence, found)):
        return Timing.NOW
    kinds, end = kinds_of(run), run[-1].end
    once = text.startswith(
        ("たら", "になったら"), end - 2 * text.endswith("たら", 0, end)
    )
    if once or (verb and verb[0].startswith("りまいんど")):
        return Timing.THEN
    # 「5時までに」 and 「あと5分で出発」 are for now.
    if kinds & {"ODD", "UNTIL", "FROM"} or text.startswith("は", end):
        return Timing.EITHER if kinds & REPEATS else Timing.NOW
    if "LATER" in kinds and text.endswith("で", 0, end):
        return Timing.NOW
    is_set_off = is_paused(sentence, end) or "AT" in kinds
    # 「キッチンで7時に…」 and 「…の時間だよ」 are for that time.
    is_then = text.endswith("で", 0, found.start) or "時間" in words
    has_topic = _TOPIC.search(text, end, found.end)
    is_then |= bool(has_topic and text[end - 1] == "に" and is_paused(sentence, end))
    is_timely = _OF_THE_MOMENT.search(words)
    is_own = OF_THE_MESSAGE.search(words) and not is_then
    if kinds & REPEATS:
        is_plain = kinds & (CLOCKS | {"PART"}) and (is_timely or not is_own)
        return Timing.THEN if is_plain else Timing.EITHER
    if kinds & TIMED and is_set_off and not is_own:
        return Timing.THEN
    if is_own:
        # In 「3時に、おやつは戸棚にある」 the time belongs to none of the words.
        is_loose = is_paused(sentence, end) or has_topic or is_timely
        may_wait = kinds & (TIMED | {"PART"}) and is_set_off and is_loose
        return Timing.EITHER if may_wait else Timing.NOW
    return Timing.EITHER if _may_be_for_then(sentence, run) else Timing.NOW


def _may_be_for_then(sentence: Sentence, run: list[Token]) -> bool:
    """Tell 「明日の朝お弁当忘れないで」 from 「晩ごはん作って」."""
    text, kinds, last = sentence.text, kinds_of(run), run[-1]
    if "PART" in kinds and is_paused(sentence, last.end):
        return True
    is_near = text.startswith(("今", "昨", "寝る"), run[0].start)
    if last.kind == "OF" or (is_near and not kinds & CLOCKS):
        return False
    hours = kinds & (CLOCKS | {"PART"}) and kinds != {"PART"}
    is_a_word = last.kind == "AT" or last in spot(sentence)
    return bool((hours and is_a_word) or GREETING.search(text, last.end))


def _head(sentence: Sentence, found: Cut) -> str:
    run = _time_at(sentence, found)
    return sentence.utterance.spelling(found.start, run[-1].end) if run else ""


def as_reminder(sentence: Sentence, found: Cut, words: str) -> Request | None:
    """Return the reminder that passes the words on at the time that they begin with."""
    head, names = _head(sentence, found), "と".join(found.envelope.to)
    rest = words.removeprefix(head).removeprefix("になったら").strip("、 「」")
    if not (head and names and rest and words.startswith(head)):
        return None
    return sentence.understood(
        f"{head.removesuffix('に')}に{names}に「{rest}」って言って"
    )


def now_or_then(
    sentence: Sentence, found: Cut, request: Request | None
) -> Request | None:
    """Ask before sending what may have been meant for later."""
    message = request and request.arguments.get("message")
    if not (request and message and (later := as_reminder(sentence, found, message))):
        return request
    now = Request(answers.async_tell, **request.arguments)
    time = _head(sentence, found).removesuffix("に")
    # 「8時に伝える」, but 「明日伝える」.
    time += "に" * (_time_at(sentence, found)[-1].kind != "DAY")
    return Request(_async_ask_when, now=now, later=later, time=time)


async def _async_ask_when(
    caller: Caller, now: Request, later: Request, time: str
) -> str:
    def amend(reply: Sentence) -> Request | None:
        text = bare(reply).text.removesuffix("伝えて").removesuffix("に")
        if _NOW.fullmatch(text):
            return now
        is_then = _THEN.fullmatch(text) or (text[1:] and text in reply.anew(time).text)
        return later if is_then else None

    names = listed(list(now.arguments["to"]), caller.language)
    message = now.arguments["message"]
    question = _NOW_OR_THEN(caller.language, time=time, names=names, message=message)
    return confirm(caller, question, now, amend=amend)
