"""Sentences that may ask for a reminder, though they fit no reader."""

from dataclasses import replace
import re

from ....assist.caller import Caller
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....people.calendars import chosen_calendars
from ....text.language import Phrase
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES
from ....text.tokens import kinds_of
from . import notes_ja, setting_en, setting_ja
from .drafts import RUN, Draft
from .finding import DEVICE
from .setting import async_set_draft

_REPORTED = pattern("てい?[たる](?!ら)|てまし|てくれた")
_FOR_THE_CALENDAR = (
    "(?:[、。,]|って|を|から、?)*(?:予定|カレンダー|スケジュール)表?に(?:入れ|いれ|追加|登録|書い)(?!た|て[たあるな]).*"
    r"|(?<![にでも])を?、?入れ(?:といて|ておいて)\W*$"
)
_AS_EVENT = pattern(_FOR_THE_CALENDAR)
_AS_EVENT_EN = pattern(
    r"(?i).*?\b(?:add|put) (.+?) (?:to|on|in) (?:the|my|our) calendar(.*)"
)
_TELL_ME = pattern(
    "(?:(?:って|と|ように|を)?、?(?:言っ|知らせ|声を?かけ|思い出させ|リマインドし|鳴らし|(?<=後に)教え)(?:[てで]|といて)"
    "|(?<=[時半分])で入れて|を?入れ(?:てお|と)こう|言われないと.{0,3}忘れ)[ぁ-ん]*\\W*$"
)
# 「保冷剤を凍らせる。明日21時」
_TO_DO = pattern(
    "(?:を.{1,12}[うくぐすつぶむる](?<!てる|いる|ます|です)の?|なきゃ|ないと|なくちゃ|たいの|[ろれ]って|なさいって)[。、]"
    r"(?=[^。]{0,16}[時半分](?:[にでね]|ごろ)*\W*$)"
)
_REMEMBER = pattern(
    "(?:の|こと|って)?を?、?(?:ちょっと)?(?:(?:覚|おぼ)え(?:てて|といて|ておいて|ていて)|忘れ(?:そう|ちゃいそう|ないように)"
    "|忘れてい?たら(?=言って|教えて|声かけて)"
    "|リマイン(?:ダー?|ド)を?(?:ひとつ|一つ|1つ)?(?:入れ|作り|追加し|設定し|お願いし)たい|ように(?=言って|教えて|声かけて))(?:[ぁ-ん]|欲し|[事言教声])*\\W*$"
)
_AT_THIS_TIME = pattern(r"(.+[時半分]に)、?お願い(?:します|ね)?\W*")
_NO_CALENDAR = Phrase(
    ja="カレンダーには書きこめませんが、リマインダーにはできます。",
    en="I cannot write to the calendar, but I can set a reminder.",
)


async def async_instead_of_event(caller: Caller, draft: Draft) -> str:
    """Offer a reminder for what was to go in the calendar."""
    offer = await async_set_draft(caller, draft)
    return caller.join(_NO_CALENDAR(caller.language), offer)


def _draft_of(sentence: Sentence, words: str) -> Draft | None:
    """Return the reminder that some words would be, to be read back for a yes."""
    other = sentence.anew(
        f"{words}ってリマインドして"
        if sentence.japanese
        else f"remind me about {words}"
    )
    found = setting_ja.read(other) or setting_en.read(other)
    return replace(found.arguments["draft"], unsure=True) if found else None


def _for_the_calendar(sentence: Sentence) -> Request | None:
    raw = sentence.utterance.raw
    english = _AS_EVENT_EN.fullmatch(raw)
    words = english[1] + english[2] if english else _AS_EVENT.sub("", raw)
    if words == raw or not chosen_calendars(sentence.household):
        return None
    draft = _draft_of(sentence, re.sub("^(?:カレンダー|予定表?)に、?|って$", "", words))
    if not (draft and draft.message and kinds_of(draft.time) & DATES) or DEVICE.search(
        sentence.text
    ):
        return None
    return Request(async_instead_of_event, draft=draft)


def _new(sentence: Sentence) -> Request | None:
    if asks(sentence) or _REPORTED.search(sentence.text) or "てたら" in sentence.text:
        return None
    said = sentence.utterance.raw
    words = _TELL_ME.sub("", said)
    draft = _draft_of(sentence, words) if words != said else None
    if not (draft and kinds_of(draft.time) & (CLOCKS | {"EVERY", "LATER", "PART"})):
        return None
    return Request(async_set_draft, draft=draft)


def _dated_to_do(sentence: Sentence) -> Request | None:
    raw = sentence.utterance.raw
    if (
        not (to_do := _TO_DO.search(raw))
        or asks(sentence)
        or DEVICE.search(sentence.text)
    ):
        return None
    when = sentence.anew(raw[to_do.end() :].removeprefix("これを"))
    draft = when.only(0, None, RUN) and _draft_of(sentence, re.sub(r"ね?\W*$", "", raw))
    return Request(async_set_draft, draft=draft) if draft else None


def _only_a_time(sentence: Sentence) -> Request | None:
    """Ask what 「3時にお願い」 is for."""
    said = _AT_THIS_TIME.fullmatch(sentence.utterance.raw)
    draft = said and any(sentence.household.people) and _draft_of(sentence, said[1])
    if not draft or draft.message or draft.about or not kinds_of(draft.time) & CLOCKS:
        return None
    return Request(async_set_draft, draft=draft)


def _to_remember(sentence: Sentence) -> Request | None:
    said = _REMEMBER.search(sentence.utterance.raw)
    if (
        not said
        or _REPORTED.search(said[0])
        or re.search("[るた]ように教|(?:[わ分]かる|聞こえる)ように", sentence.text)
    ):
        return None
    draft = _draft_of(sentence, said.string[: said.start()])
    if draft is None or not any(sentence.household.people):
        return None
    # The question for its time, or for its words, is the check.
    timed = bool(kinds_of(draft.time) & (CLOCKS | {"PART", "LATER", "DATE"}))
    return Request(async_set_draft, draft=replace(draft, unsure=timed))


def _standing_fact(sentence: Sentence) -> Request | None:
    if not (sentence.japanese and any(sentence.household.people)):
        return None
    draft = notes_ja.standing_fact(sentence)
    return Request(async_set_draft, draft=draft) if draft else None


HUNCHES = {
    "(?:予定|かれんだー|すけじゅーる)表?に|[日曜].*入れ(?:といて|ておいて)"
    "|calendar": _for_the_calendar,
    "(?:言っ|知らせ|かけ|思い出させ|りまいんどし|鳴らし|後に教え|で入れ)(?:[てで]|といて)"
    "|入れ(?:てお|と)こう|言われないと": _new,
    "[時半分](?:[にでね]|ごろ)*。?$": _dated_to_do,
    "[覚ぼ]え[てと]|忘れ[そちなて]|ように[言教声]|りまいん.*たい": _to_remember,
    "[時半分]にお願い": _only_a_time,
    "[毎隔][週月年]|第.{1,3}曜": _standing_fact,
}
