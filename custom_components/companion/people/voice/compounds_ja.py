"""Japanese messages with a part out of place: another name, or an afterthought."""

import re

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.several import async_each
from ...text.patterns import pattern
from ...text.tokens import kinds_of
from . import answers, telling_ja
from .addressing import (
    addressee_at,
    cut_addressee,
    is_everyone,
    lookup,
    names_at,
)
from .telling import TIMED
from .telling_ja import AND_TO, SLIP, VERB

_TELL_TO = pattern(
    ".+[、。 ]([^、。 ]+ように)(?:言っ|伝え|注意し)(?:て|といて)[ぁ-ん]*\\W*"
)
_LEFT_OUT = pattern(
    "に?は(?:除いて|抜きで|いい(?:から|よ|や)?|(?:言わ|伝え|送ら)な(?:いで|くていい)|内緒で?)[ねよ]?"
)
_PASS_ON = pattern(
    "^(?!.*(?:[時分半後朝昼夜方](?:に|ごろ|になったら)|たら|毎)).*?(?P<verb>って(?:言っ|伝え|送っ)(?:て|といて|ておいて)ね?)$"
)


def read(sentence: Sentence) -> Request | None:
    """Return the request in a sentence with a verb of telling."""
    if not (sentence.japanese and VERB.search(sentence.text)):
        return None
    ways = (
        _to_others_too,
        _with_other_names,
        _one_each,
        _after_a_name,
        _to_the_subject,
        telling_ja.read,
        _with_afterthought,
    )
    return next(filter(None, (each(sentence) for each in ways)), None)


def _to_others_too(sentence: Sentence) -> Request | None:
    """Read 「パパに遅くなるって伝えて、あ、ママにも」."""
    text, utterance = sentence.text, sentence.utterance
    for verb in VERB.finditer(text):
        place = utterance.pause_after(verb.end()) or verb.end()
        lead = AND_TO.match(text, place)
        more = addressee_at(sentence, lead.end() if lead else place)
        if (
            not (more and text.endswith("も", 0, more.end))
            or sentence.only(verb.end(), place, ()) is None
        ):
            continue
        after = utterance.spelling(more.end, len(text))
        first = telling_ja.read(
            sentence.anew(f"{utterance.spelling(0, place)}、{after}")
        )
        if first and (to := first.arguments.get("to")):
            return Request(first.ability, **first.arguments | {"to": to + more.names})
    return None


def _with_other_names(sentence: Sentence) -> Request | None:
    """Read 「…って伝えて、違う、ママに」 and 「みんなに…って言って、パパ以外」."""
    text, utterance = sentence.text, sentence.utterance
    for verb in VERB.finditer(text):
        place = utterance.pause_after(verb.end())
        if not place or sentence.only(verb.end(), place, ()) is None:
            continue
        slip = SLIP.match(text, place)
        for names, _, end in names_at(sentence, slip.end() if slip else place):
            first = telling_ja.read(sentence.anew(utterance.spelling(0, place)))
            if not (first and (to := first.arguments.get("to"))):
                continue
            if _LEFT_OUT.fullmatch(text, end):
                people = (x.name for x in sentence.household.people)
                ids = {lookup(sentence, each) for each in names}
                meant = people if any(map(is_everyone, to)) else to
                names = tuple(x for x in meant if lookup(sentence, x) not in ids)  # noqa: PLW2901
            elif not (
                text[end:] in ("に", "にね") if slip else text.endswith("以外", 0, end)
            ):
                continue
            return (
                Request(first.ability, **first.arguments | {"to": names})
                if names
                else None
            )
    return None


def _one_each(sentence: Sentence) -> Request | None:
    """Read 「太郎にはお皿洗って、花子には歯をみがいてって伝えて」 as two messages."""
    text, spelling = sentence.text, sentence.utterance.spelling
    first = addressee_at(sentence, sentence.opening())
    if not (first and text.endswith("には", 0, first.end)):
        return None
    second = cut_addressee(sentence, first.end, len(text))
    if not (
        second and second.start > first.end and text.startswith("には", second.end - 2)
    ):
        return None
    words = spelling(first.end, second.start)
    words = re.sub("(?<=[てでねよるたいう])(?:って|と)$", "", words)
    last = sentence.understood(spelling(second.start, len(text)))
    if VERB.search(words) or not (last and last.ability is answers.async_tell):
        return None
    one = Request(
        answers.async_tell, **last.arguments | {"to": first.names, "message": words}
    )
    return Request(async_each, requests=[one, last])


def _after_a_name(sentence: Sentence) -> Request | None:
    """Read 「太郎、ゲームは1時間までって言って」, which may as well be about him."""
    text, start = sentence.text, sentence.opening()
    verb = _PASS_ON.match(text)
    if not verb or cut_addressee(sentence, start, verb.end()):
        return None
    for names, _, end in names_at(sentence, start):
        paused = sentence.utterance.pause_after(end) == end < verb.start("verb")
        if paused and all(lookup(sentence, each) for each in names):
            message = sentence.utterance.spelling(end, verb.start("verb"))
            return Request(answers.async_offer_to_tell, to=names, message=message)
    return None


def _to_the_subject(sentence: Sentence) -> Request | None:
    """Offer 「太郎まだゲームしてる、やめるように言って」 to him."""
    said, start = _TELL_TO.fullmatch(sentence.utterance.raw), sentence.opening()
    if (
        not said
        or kinds_of(spot(sentence)) & (TIMED | {"PART"})
        or cut_addressee(sentence, 0, len(sentence.text))
    ):
        return None
    for names, _, end in names_at(sentence, start):
        if not sentence.text.startswith("の", end) and all(
            lookup(sentence, x) for x in names
        ):
            return Request(answers.async_offer_to_tell, to=names, message=said[1])
    return None


def _with_afterthought(sentence: Sentence) -> Request | None:
    """Read 「パパに牛乳買ってって伝えて、低脂肪のやつ」."""
    *_, verb = VERB.finditer(sentence.text)
    spelling, place = sentence.utterance.spelling, verb.end()
    place = sentence.utterance.pause_after(place) or 0
    if not place or sentence.read(place) is not None:
        return None
    more = spelling(place, len(sentence.text))
    clauses = clauses_of(more)
    if clauses[-1].is_reason or any(x.asks or x.orders for x in clauses):
        return None
    if any(x.end == len(sentence.text) for x in names_at(sentence, place)):
        # 「…って言ってね、太郎」 is said to him.
        return None
    first = sentence.understood(spelling(0, place))
    if not (first and (message := first.arguments.get("message"))):
        return None
    if first.ability is not answers.async_tell or cut_addressee(
        sentence, place, len(sentence.text)
    ):
        return None
    if more.endswith(("た", "たの", "んだ")):
        # What happened is why it is sent.
        return first
    whole = first.arguments | {"message": f"{message}、{more.removesuffix('って')}"}
    remark = clauses[-1].is_aside and not more.endswith(("って", "やつ", "ね", "の"))
    return Request(answers.async_offer_to_tell if remark else first.ability, **whole)
