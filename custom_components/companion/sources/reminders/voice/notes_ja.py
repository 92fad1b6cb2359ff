"""A time and a thing with no verb, as on a note: 「明日9時 銀行」."""

import re

from ....assist.grammar.sentence import Request, Sentence
from ....text.patterns import pattern
from ....text.times import CLOCKS, LENGTHS
from ....text.tokens import kinds_of
from .chatter_ja import says_nothing
from .drafts import DAYS, Draft, as_a_habit, refined
from .events_ja import in_order, tokens_of
from .finding import mentioned, recognisable
from .meant_ja import NOUN, THING, is_for_others
from .message_ja import ends_a_remark, message_of
from .names_ja import TO_SOMEONE, addressee_at
from .setting import async_set_draft
from .shapes_ja import checked
from .time_runs import less, runs_in
from .verbs_ja import VERB

_HABIT = pattern("^(?:毎週|隔週).{2,12}は.")
_TIMER = pattern("^(.+)のたいまー")
_REPEATING = pattern("(?:繰り返し|くりかえし|毎回)で?$")
_LONGEST = 20
_HOUR = pattern(r"(?<!何)時(?!間)|\d:\d|分後|時間半?後|正午")
_AS_A_FACT = pattern(
    "^(?:は|が|から)|(?:から)?(?:は|が)?(?:(?:な[んの]|に(?:な|決ま)(?:った|りました)|がある|あります|ある)?"
    "(?:んだ|です|だ|の)?(?:から)?[よねわ]*)$"
)
_GARBAGE = frozenset({"GARBAGE", "KIND", "STUFF", "COLLECT"})


def read(sentence: Sentence) -> Request | None:
    """Return the reminder that a sentence with no verb of ours is likely to ask for."""
    if not sentence.japanese or VERB.search(sentence.text):
        return None
    draft = _timer(sentence) or _note(sentence)
    if not draft and _HABIT.search(sentence.text):
        draft = standing_fact(sentence)
    return Request(async_set_draft, draft=draft) if draft else None


def _note(sentence: Sentence) -> Draft | None:
    """Read 「明日9時 銀行」. What may be a mere remark is confirmed."""
    text, start = sentence.text, sentence.opening()
    if not _HOUR.search(text) or sentence.is_question([]):
        return None
    runs = list(runs_in(sentence, start, len(text)))
    time = tokens_of(in_order(runs))
    kinds, clocks = kinds_of(time), [x for x in runs if x.kinds & (CLOCKS | {"LATER"})]
    if len(clocks) != 1 or "-1" in (x.value for x in time):
        return None
    # 「9時からドラマ」 and 「朝礼は9時」 only say when something is.
    if clocks[0].dates_a_thing or any(text[x.end - 1] == "は" for x in clocks):
        return None
    who = addressee_at(sentence, start, runs[0].start)
    who = None if TO_SOMEONE.search(sentence.utterance.raw) else who
    again = _REPEATING.search(text)
    spans = less(
        [(who.end if who else start, again.start() if again else len(text))],
        [x[1:3] for x in runs],
    )
    spans = [x for x in spans if not says_nothing(sentence.utterance.spelling(*x))]
    if len(spans) != 1 or text[spans[0][1] - 1] in "はが":
        return None
    message = message_of(sentence, spans, len(text)).words
    remarks = ends_a_remark(
        sentence.utterance.spelling(*spans[0]).removesuffix("。これを")
    )
    thing = THING.fullmatch(message)
    if remarks or not thing or len(message) > _LONGEST or is_for_others(message):
        return None
    vague = sentence.anew(message).only(0, None, ("LATER", "ODD", "UNTIL"))
    if vague is not None and not re.fullmatch("[ァ-ヶー]+", message):
        return None
    moves = text.endswith("で") and mentioned(recognisable(sentence), message)
    # No one chats in this way.
    set_apart = sentence.utterance.pause_after(runs[-1].end) or text.endswith("で")
    jotted = kinds & (DAYS | {"LATER"}) and (" " in sentence.utterance.raw or set_apart)
    plain = jotted or again or (kinds & {"EVERY", "NTH", "FROM"} and not thing["deed"])
    draft = Draft(
        message=message,
        time=refined(sentence, time),
        japanese=True,
        to=who.names if who else (),
        unsure=not plain or bool(who),
    )
    draft = checked(draft, sentence)
    return None if moves else as_a_habit(draft) if again else draft


def _timer(sentence: Sentence) -> Draft | None:
    """Read 「カップ麺のタイマー3分」."""
    if not (timer := _TIMER.match(sentence.text)):
        return None
    length = sentence.only(timer.end(), None, LENGTHS)
    if not length or not kinds_of(length) & LENGTHS or sentence.is_question(length):
        return None
    message = sentence.utterance.spelling(sentence.opening(), timer.end(1))
    return Draft(message=message, time=refined(sentence, length), japanese=True)


def standing_fact(sentence: Sentence) -> Draft | None:
    """Return the reminder to offer for 「ピアノは毎週木曜」 or 「毎週火曜は体操服」."""
    text, start = sentence.text, sentence.opening()
    runs = list(runs_in(sentence, start, len(text)))
    time = tokens_of(runs)
    kinds = kinds_of(time)
    if not (kinds & {"EVERY", "NTH"} and kinds & {"WEEKDAY", "DATE", "MONTH_END"}):
        return None
    spans = less([(start, len(text))], [x[1:3] for x in runs])
    words = (
        x for a, b in spans for at in range(a, b) for x in sentence.words_at(at, b)
    )
    if sentence.is_question([]) or any(kinds_of(each) & _GARBAGE for each in words):
        return None
    pieces = (_AS_A_FACT.sub("", sentence.utterance.spelling(*x)) for x in spans)
    things = [each for each in pieces if each not in ("", "の")]
    if len(things) != 1 or not NOUN.fullmatch(things[0]) or is_for_others(things[0]):
        return None
    if re.search("担当|の番", things[0]):
        return None
    said = refined(sentence, time[:-1] if time[-1].kind == "FROM" else time)
    return Draft(message=things[0], time=said, japanese=True, unsure=True)
