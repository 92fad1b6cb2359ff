"""Reading a Japanese message for someone. Only the plain shapes go without a yes."""

from functools import partial

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.doubts import async_confirm_words
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.several import async_each
from ...text.patterns import pattern
from ...text.times import LENGTHS, TIMES
from ...text.tokens import kinds_of
from . import answers
from .addressing import cut_addressee, lookup, names_at, names_in
from .cutting_ja import QUOTED, Cut, cut
from .envelope_ja import COMES_HOME, UNSAID, VERB, is_paused
from .telling import (
    TIME_WORDS,
    TIMED,
    arrival_request,
    message_request,
    offered,
    starts,
)
from .timing_ja import OF_THE_MESSAGE, Timing, as_reminder, now_or_then, timing
from .wording_ja import CONDITION, GREETING, wording

_NOTE_END = (
    "(?:って(?:ね|さ|お願い)?|[よねていに]と)$|(?:って|と|これを?|それを?).{1,12}[にへ]"
    "(?:も|ね|お願い(?:します)?|急ぎで|至急|今?すぐに?)*$|^.{1,16}へ."
)
CUES = (
    "伝|つたえ|知らせ|しらせ|連絡|れんらく|送[っ信]|おくっ|言[っう付づ]|いっ[てと]|ゆ[っう]|こと[づず]|頼|願|line|らいん|めーる"
    "|めっせーじ|[てとに](?:教|おしえ|通知)|[声び]を?かけ|一報|催促|注意|謝|あなうんす|放送|流し|報告|返[事信]|って[返話投回飛]|共有|申し|帰|戻"
    f"|[聞訊き]い[てと]|尋ね|たずね|確[認か]|{_NOTE_END}"
)

_NOTE = pattern(_NOTE_END)
# Ways to begin a sentence that a message may as well begin with.
_MEANT = pattern(
    "ごめん|すみません|ありがと|おはよう|こん[にば]|ただいま|実は|やっぱ|はい|うん|ちょっと"
)
_LEAD = pattern(
    "(?:(?<=[たるいうくすむだやん])から|ので|(?<=[たるな])んで|(?P<idle>けど[さよな]?|^あとで|^後で))$"
)
# Any other reason may be meant for us alone: 「機嫌が悪いから」.
_FOR_THEM_TOO = pattern(
    "[^、。]{0,6}(?:雨|雪|寒|暑|遅[くれ]|ごはん|ご飯|風呂|電車|残業|渋滞)[^、。]{0,8}"
)
# With no verb, only these make a message. 「パパに会ったって」 is hearsay.
_ADDRESSES = pattern(
    "(?:[てでねよすけろぞ]|(?<![あいてれ])る|[なさだし願遅早]い|[おこよろと]う|(?<!だ)から|よろしく|ごめん|[ー？!])$"
)
_LATER = pattern(
    "(?!今[日夜晩]は|明日は).*(?:[朝昼夜晩夕曜後](?!ご|[飯食])|明日|あした|あとで|たら|来[週月])"
)
# What is said of someone before the words for them: 「(太郎)まだゲームしてる、」.
_OF_THEM = pattern(
    "、(?!.*[るた][、。])|が(?=.{1,6}[ただ]ら)|(?!の)[^、。?]{0,12}(?:\\?|(?:[てで]る|から|けど)[、。])"
    " ?(?:(?:家に)?(?:いたら|おったら|いるなら|帰ってたら)、?)?"
)
_POINTS_BACK = pattern("[そあ][れのう]")
_AND_ALSO = pattern("^(?:あと|それと|それから)[、 ]")


def read(sentence: Sentence) -> Request | None:
    """Return the request in 「パパに遅くなるって伝えて」 or 「パパへ、今から帰る」."""
    text = sentence.text
    if not (sentence.japanese and (VERB.search(text) or "へ" in text)):
        return None
    found = _best_cut(sentence)
    is_letter = found and found.is_announced and any(sentence.household.people)
    return (
        _request(sentence, found)
        if found and (found.envelope.verb or is_letter)
        else None
    )


def _best_cut(sentence: Sentence) -> Cut | None:
    """Leave out an opening 「ねえ」, unless it is a name or the message's own."""

    def merit(found: Cut) -> tuple[bool, int]:
        is_idle = is_paused(sentence, found.start) and not _MEANT.search(
            sentence.text, 0, found.start
        )
        return bool(found.envelope.to), found.start * is_idle

    cuts = filter(None, (cut(sentence, each) for each in starts(sentence)))
    return max(cuts, key=merit, default=None)


def read_note(sentence: Sentence) -> Request | None:
    """Return the request in 「パパによろしくって」 or 「遅くなるってパパに」."""
    text, raw = sentence.text, sentence.utterance.raw
    asks = raw.endswith("?") and not text.endswith("って")
    if asks or not _NOTE.search(text) or text.endswith(("言って", "送って")):
        return None
    found = _best_cut(sentence)
    if not found or found.envelope.verb or not any(sentence.household.people):
        return None
    to, words = found.envelope.to, found.words(sentence)
    if not (words[1:] and to and names_at(sentence.anew(to[0]), 0)):
        return None
    request = _request(sentence, found)
    is_apart = is_paused(sentence, found.start) or text.endswith("って")
    if found.link in ("pause", "so") or "「" in raw or text.endswith("に"):
        return request
    if _ADDRESSES.search(words) and (is_apart or not text.endswith("と")):
        return request
    return offered(request) if is_paused(sentence, found.start) else None


def _request(sentence: Sentence, found: Cut) -> Request | None:
    envelope = found.envelope
    to, awaited = envelope.to, envelope.awaited
    if found.start == found.end:
        return _wordless(sentence, found)
    if not to and (inner := cut_addressee(sentence, found.start, found.end)):
        return _after_a_lead(sentence, found.start, inner.start)
    if not (said := wording(sentence, found)):
        return None
    message, is_sure = said
    if (when := timing(sentence, found, message)) is Timing.THEN:
        # The reminders' own readers know neither a question nor a bare 「…よう、」.
        is_whole = (
            is_sure and envelope.end == len(sentence.text) and not envelope.sender
        )
        is_odd = envelope.sort == "asks" or is_paused(sentence, found.end)
        return as_reminder(sentence, found, message) if is_whole and is_odd else None
    is_sure &= when is Timing.NOW
    message += f"（{envelope.sender}より）" * bool(envelope.sender and message)
    awaited = to if awaited == UNSAID else awaited
    if not (to or awaited):
        return _to_the_subject(sentence, found) or _to_whom(
            sentence, found, message, is_sure=is_sure
        )
    # 「パパが帰ったらご飯にするってママに伝えて」 may as well be for now.
    straddles = COMES_HOME.search(sentence.text, 0, found.start) and cut_addressee(
        sentence, found.end, envelope.end
    )
    is_sure = is_sure and not (straddles and to != awaited)
    request = _one_each(sentence, found) or message_request(
        sentence, to or awaited or (), message, awaited, is_sure=is_sure
    )
    if request and envelope.end < len(sentence.text):
        return _with_afterthought(sentence, request, envelope.end)
    return now_or_then(sentence, found, request) if when is Timing.EITHER else request


def _wordless(sentence: Sentence, found: Cut) -> Request | None:
    """Read 「パパが帰ってきたら教えて」, or ask for the words of 「パパに伝えて」."""
    envelope = found.envelope
    to, tells = envelope.to, envelope.verb and "伝" in envelope.verb[0]
    awaited = to if to and envelope.awaited == UNSAID else envelope.awaited
    if awaited is not None and not tells and envelope.sort != "asks":
        return arrival_request(
            sentence, awaited, to or (envelope.sender,) * bool(envelope.sender)
        )
    if not (to or awaited):
        return _to_whom(sentence, found, "", is_sure=True) if tells else None
    speaks = envelope.sort in ("sure", "noun", "says") or "言" in sentence.text
    return (
        message_request(sentence, to or awaited or (), "", awaited) if speaks else None
    )


def _after_a_lead(sentence: Sentence, start: int, place: int) -> Request | None:
    """Offer 「雨だから、パパに洗濯物入れてって言って」 with its reason."""
    lead = _LEAD.search(why := sentence.utterance.spelling(start, place))
    if not lead and any(x.end == place for x in names_at(sentence, start)):
        # In 「太郎、花子に…」 the first may be the speaker, or be meant too.
        rest = sentence.utterance.spelling(place, len(sentence.text))
        both = read(sentence.anew(f"{why}と{rest}"))
        return offered(both) if is_paused(sentence, place) else None
    found = cut(sentence, place) if lead or _is_a_remark(sentence, place) else None
    request = found and _request(sentence, found)
    if not (lead and request and (message := request.arguments.get("message"))):
        return request
    if lead["idle"]:
        return offered(request)
    whole = request.arguments | {"message": f"{why}、{message}"}
    explained = Request(request.ability, **whole)
    return explained if _FOR_THEM_TOO.fullmatch(why) else offered(explained)


def _is_a_remark(sentence: Sentence, end: int) -> bool:
    """Tell whether a sentence such as 「会議長引きそう。」 ends at a place.

    The message must stand without it, and it must not say when.
    """
    raw = sentence.utterance.raw
    place = sentence.utterance.raw_span(end, end + 1)[0]
    lead = sentence.anew(raw[:place])
    return (
        raw[:place].rstrip().endswith(("。", "!"))
        and all(each.is_aside for each in clauses_of(raw[:place]))
        and not (names_in(lead) or _POINTS_BACK.search(raw, place))
        and not kinds_of(spot(lead)) & (TIMES - LENGTHS)
    )


def _one_each(sentence: Sentence, found: Cut) -> Request | None:
    """Read 「太郎にはお皿洗って、花子には歯をみがいてって伝えて」 as two messages."""
    text, spelling = sentence.text, sentence.utterance.spelling
    second = cut_addressee(sentence, found.start + 1, found.end - 1)
    if not (second and found.start and found.envelope.verb):
        return None
    words = spelling(found.start, second.start)
    quoted = words.endswith("って") and _ADDRESSES.search(words[:-2])
    if not (
        quoted or all(text.endswith("には", 0, x) for x in (found.start, second.end))
    ):
        return None
    last = read(sentence.anew(spelling(second.start, len(text))))
    first = message_request(
        sentence,
        found.envelope.to,
        words[:-2] if quoted else words,
        found.envelope.awaited,
    )
    return first and last and Request(async_each, requests=[first, last])


def _with_afterthought(
    sentence: Sentence, request: Request, place: int
) -> Request | None:
    """Read on after 「パパに牛乳買ってって伝えて、」."""
    end = len(sentence.text)
    if any(each.end == end for each in names_at(sentence, place)):
        # 「…って言ってね、太郎」 is said to him.
        return None
    more = _AND_ALSO.sub("", sentence.utterance.spelling(place, end))
    second = sentence.understood(more)
    if second and second.ability is not answers.async_ask_whom:
        if second.ability not in (answers.async_tell, answers.async_offer_to_tell):
            second = Request(async_confirm_words, said=more, request=second)
        return Request(async_each, requests=[request, second])
    only_when = kinds_of(sentence.only(place, None, TIME_WORDS) or ()) & TIMES
    if only_when or CONDITION.search(more):
        return None
    clauses, message = clauses_of(more), request.arguments.get("message")
    if all(each.is_chatter for each in clauses):
        return request
    is_for_us = any(x.asks or x.orders for x in clauses) and not more.endswith("って")
    if is_for_us or not message:
        return offered(request)
    longer = request.arguments | {"message": f"{message}、{more.removesuffix('って')}"}
    whole = Request(request.ability, **longer)
    # What happened is what the thanks or the apology is for.
    is_plain = more.endswith("って") or (
        GREETING.match(message) and more.endswith("た")
    )
    return whole if is_plain else offered(whole)


def _to_the_subject(sentence: Sentence, found: Cut) -> Request | None:
    """Offer 「太郎、ゲームは1時間までって言って」 to him, whom it may only be about."""
    utterance, named = sentence.utterance, names_at(sentence, found.start)
    if not named or found.link not in QUOTED or found.envelope.sort in ("", "noun"):
        return None
    names, start, end = named[0]
    about = _OF_THEM.match(utterance.raw, utterance.raw_span(start, end)[1])
    if not (about and all(lookup(sentence, each) for each in names)):
        return None
    start = len(sentence.anew(utterance.raw[: about.end()]).text)
    timed = kinds_of(spot(sentence.anew(about[0]))) & (TIMED | {"PART"})
    if timed or start >= found.end or not _is_for_another(sentence, found, "says"):
        return None
    said = wording(sentence, found := found._replace(start=start))
    if not said or timing(sentence, found, said.words) is Timing.THEN:
        return None
    return offered(message_request(sentence, names, said.words))


def _is_for_another(sentence: Sentence, found: Cut, *sorts: str) -> bool:
    kindly = sentence.text.endswith(("あげて", "やって"))
    return kindly or found.envelope.sort in ("sure", "sends", *sorts)


def _to_whom(
    sentence: Sentence, found: Cut, message: str, *, is_sure: bool
) -> Request | None:
    """Ask about 「遅くなるって伝えて」, unless it may be a reminder."""
    if not (any(sentence.household.people) and _is_for_another(sentence, found)):
        return None
    if found.start < found.end and found.link not in QUOTED and not found.is_announced:
        return None
    is_later = _LATER.match(sentence.text, found.start)
    if found.envelope.sort != "sure" and is_later and "送" not in sentence.text:
        return None
    is_timed = kinds_of(spot(sentence)) & TIMED
    if is_timed and (
        is_later or found.envelope.sort != "sure" or not OF_THE_MESSAGE.search(message)
    ):
        return None
    again = partial(message_request, sentence, message=message, is_sure=is_sure)
    return Request(answers.async_ask_whom, again=again)
