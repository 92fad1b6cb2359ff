"""Two reminders that share a verb: 「3時に買い物、5時にお迎えって教えて」."""

from dataclasses import replace
import re

from ....assist.grammar.sentence import Request, Sentence
from ....assist.several import async_each
from ....text.patterns import pattern
from ....text.times import CLOCKS, hint_in
from ....text.tokens import kinds_of, values_of
from . import setting_en, setting_ja
from .drafts import Draft
from .events_ja import corrected, sort_runs
from .names_ja import addressee_at
from .one_more import like
from .setting import async_set_draft
from .time_runs import runs_in
from .verbs_ja import verbs_in

_TWO_HOURS = pattern(r"(?:時(?!間)|\d:\d).+(?:時(?!間)|\d:\d)")
_AND_THEN = pattern(
    "(?:って|と)?(?:[、。]?(?:それから|それと|そして)|[、。]あと)$|って$|(?<=[^ぁ-ん])と$"
)
_ENGLISH = pattern(
    r"(?i)(.*?\bremind (?:me|us) )(.+?),? and (?:then |also )?((?:to|at|about) .+)"
)


def read(sentence: Sentence) -> Request | None:
    """Return the requests as one. The first one's days and names go for both."""
    halves = _japanese(sentence) if sentence.japanese else _english(sentence)
    if halves is None:
        return None
    alone = setting_ja.read if sentence.japanese else setting_en.read
    head, tail = map(sentence.anew, halves)
    if not ((first := alone(head)) and (rest := read(tail) or alone(tail))):
        return None
    requests = [first, *rest.arguments.get("requests", [rest])]
    if not all("draft" in each.arguments for each in requests):
        return None
    one, *others = (each.arguments["draft"] for each in requests)
    if not all(x.message and kinds_of(x.time) & CLOCKS for x in (one, *others)):
        return None
    drafts = [one, *(like(one, each) for each in others)]
    hints = {hint_in(each.message) for each in drafts} - {None}
    if hints and "morning" not in hints and _within_an_evening(drafts):
        drafts = [replace(each, hint="pm") for each in drafts]
    return Request(
        async_each, requests=[Request(async_set_draft, draft=x) for x in drafts]
    )


def _english(sentence: Sentence) -> tuple[str, str] | None:
    said = " and " in sentence.text and _ENGLISH.match(sentence.utterance.raw)
    return (said[1] + said[2], said[1] + said[3]) if said else None


def _within_an_evening(drafts: list[Draft]) -> bool:
    """Tell 「7時にお風呂、8時に歯みがき」 from 「9時に買い物、7時にお風呂」."""
    hours = [x.hour for each in drafts for x in values_of(each.time, "CLOCK")]
    return hours == sorted(hours) and all(each < 12 for each in hours)


def read_for_two(sentence: Sentence) -> Request | None:
    """Read 「花子に7時、太郎には8時に起きてって言って」, whose message is for both."""
    text, spelling = sentence.text, sentence.utterance.spelling
    if not _TWO_HOURS.search(text):
        return None
    runs = [x for x in runs_in(sentence, 0, len(text)) if x.kinds & CLOCKS]
    first = addressee_at(sentence, sentence.opening(), len(text))
    second = len(runs) == 2 and addressee_at(sentence, runs[0].end, len(text))
    if not (
        first and second and (first.end, second.end) == (runs[0].start, runs[1].start)
    ):
        return None
    head = (
        spelling(0, runs[0].end).removesuffix("に")
        + "に"
        + spelling(runs[1].end, len(text))
    )
    found = [
        setting_ja.read(sentence.anew(x))
        for x in (head, spelling(second.start, len(text)))
    ]
    drafts = [x.arguments["draft"] for x in found if x and "draft" in x.arguments]
    if len(drafts) != 2:
        return None
    both = (drafts[0], like(drafts[0], drafts[1]))
    return Request(
        async_each, requests=[Request(async_set_draft, draft=x) for x in both]
    )


def _japanese(sentence: Sentence) -> tuple[str, str] | None:
    text, spelling = sentence.text, sentence.utterance.spelling
    if not (_TWO_HOURS.search(text) and (verbs := verbs_in(sentence))):
        return None
    verb = verbs[-1]
    runs = corrected(sentence, list(runs_in(sentence, 0, verb.start)))
    timed = [x for x in runs if x.kinds & CLOCKS and not x.dates_a_thing]
    if len(timed) < 2 or not sort_runs(sentence, verb, runs).unclear:
        return None
    cut = timed[1].start
    for run in reversed(runs):
        cut = run.start if run.end == cut else cut
    head = _AND_THEN.sub("", spelling(0, cut))
    if sentence.utterance.pause_after(cut) != cut and head == spelling(0, cut):
        return None
    # 「…って毎朝言って」 goes for both.
    last = runs[-1]
    shared = last.end == verb.start and not last.kinds & CLOCKS
    end = last.start if shared else verb.start
    ending = spelling(end, len(text))
    words = re.sub(
        "(?:って|も)?(?:、?(?:両方|どっちも|それぞれ|(?:この)?(?:ふた|二|2|みっ|三|3)つ(?:とも)?))?$",
        "",
        spelling(cut, end),
    )
    link = "" if words.endswith(("ように", "を")) else "って"
    return f"{head}って{ending}", f"{words}{link}{ending}"
