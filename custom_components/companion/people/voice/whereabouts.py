"""Reading and answering 「パパは家にいる？」."""

from collections.abc import Sequence
from functools import partial

from ...assist.caller import Ability, Caller
from ...assist.grammar.hunches import asks
from ...assist.grammar.sentence import Request, Sentence
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.spoken import listed
from . import answers, away_answers, going_on
from .addressing import (
    is_everyone,
    is_me,
    lookup,
    names_at,
    not_known,
    people_named,
    stranger_among,
)

CUES = r"[い居](?:る|ます)|帰|かえっ|戻|在宅|\bhome\b"

_NOW = "(?:今|いま|もう|まだ)*"
_HOME = "(?:お?(?:家|うち)|いえ|自宅)に?"
_THERE = "[い居](?:る|ます)"
_ASKS = "の?(?P<asks>か(?:な[あぁ]?|しら)?|っけ)?"
_IS_HOME = pattern(
    f"(?:って|[はが])?{_NOW}(?:(?:{_HOME})?(?:{_THERE}|(?:帰|かえ|戻)(?:った|りました"
    f"|って(?:[き来](?:た|ました)|(?:[き来]て)?い?(?:る|ます|ない))))|在宅(?:中|してる)?){_ASKS}"
)
_WHO = pattern(
    f"{_NOW}(?:(?:誰|だれ)[がか]{_NOW}{_HOME}{_THERE}|{_HOME}{_NOW}(?:誰|だれ)[がか]?{_THERE}"
    f"|{_HOME}いるのは?(?:誰|だれ)(?:です)?){_ASKS}"
)
_GROUP = pattern("子ども|子供|こども|.*(?:kids|children)")
_LEAD = pattern(f"(?:is|are) |{_NOW}")
_IS_HOME_EN = pattern(" (?:back |at )?home(?: (?:yet|now|right now))?")
_WHO_EN = pattern(f"(?:whos|who is|is any(?:one|body)){_IS_HOME_EN.pattern}")

# A time, or a place other than the house.
_MORE_THAN_THAT = pattern(
    "何時|なんじ|いつ(?!も)|遅[いく]|早い|残業|(?:帰|戻)(?:る|って[く来]る)|先に|最[初後]|階|玄関|部屋|風呂|といれ|庭"
    "|(?:会社|仕事|職場|学校|塾|部活|ばいと|園|でい|病院|買い?物|散歩|畑|駅)(?!.{0,5}から)"
    r"|\b(?:whens?|what time|late|in the(?! house)|at (?:work|school))\b"
)
_ANOTHER_DAY = pattern(
    r"明日|あした|あさって|明後日|曜|来週|週末|\b(?:tomorrow|weekend|\w{3,6}(?<!to)day)\b"
)
_ASK_THEM = pattern(
    "(?:ちょっと|本人に)*(?:[聞訊き]い|確認し|尋ね)(?:て(?:みて|おいて)?|といて)(?:ください|くれる|ちょうだい|ね|よ)*"
    "|(?:can you |could you |please )?ask (?:him|her|them)(?: please)?"
)
_WHEN_HOME = Phrase(ja="何時ごろ帰る？", en="When will you be home?")
_ARE_YOU_WELL = Phrase(ja="変わりない？", en="Is everything all right?")
_WHAT_ABOUT = pattern("(?:what|how) about |")
_AND_THEM = pattern("(?:のほう|の方)?(?:[はも](?:どう|いる)?(?:なの|ですか|かな)?)?")
_WHEN_BACK = pattern(
    "(?:何時|いつ)(?:ごろ|頃|くらい)?に?(?:帰|戻).{0,8}|どこ.{0,8}"
    "|(?:when|what time|where)(?:s| is| will| does) (?:he|she)(?: .{0,10}(?:home"
    "|back))?"
)

_NO_TIMES = Phrase(
    ja="行き先や出入りの時刻はわかりません。",
    en="I do not know where people go, or when.",
)
_NOT_SEEN = Phrase(
    ja="様子や部屋の温度は、ここではわかりません。",
    en="I cannot tell from here how they are, or how warm their room is.",
)
_STATES = {
    True: Phrase(ja="{names}は家にいます", en="At home: {names}"),
    False: Phrase(ja="{names}は外出中です", en="Out: {names}"),
    None: Phrase(
        ja="{names}が家にいるかは、わかりません", en="I cannot tell for {names}"
    ),
}


def read(sentence: Sentence) -> Request | None:
    """Return the question of who is home, in a household that follows anyone's."""
    text = sentence.text
    if not any(each.presence for each in sentence.household.people):
        return None
    for start in {0, sentence.opening()}:
        if _WHO.fullmatch(text, start) or _WHO_EN.fullmatch(text, start):
            return Request(async_who_is_home)
        lead = _LEAD.match(text, start)
        for names, _, end in names_at(sentence, lead.end() if lead else start):
            if found := _IS_HOME.fullmatch(text, end):
                is_asked = bool(found["asks"]) or sentence.is_question(())
            else:
                opens = text.startswith(("is ", "are "), start)
                is_asked = opens and bool(_IS_HOME_EN.fullmatch(text, end))
            if is_asked and not any(map(is_me, names)):
                if any(_GROUP.match(x) and not lookup(sentence, x) for x in names):
                    return Request(async_who_is_home)
                return Request(async_who_is_home, names=names)
    return None


def asked(sentence: Sentence, names: Sequence[str]) -> Request:
    """Ask who is home, and say so if that is not quite the question."""
    text = sentence.text
    when = bool(_MORE_THAN_THAT.search(text))
    if _ANOTHER_DAY.search(text) and not when:
        return Request(away_answers.async_get_away, names=names)
    return Request(async_who_is_home, names=names, when=when or "昨" in text)


def _and_them(
    ability: Ability, asked: Sequence[str], reply: Sentence
) -> Request | None:
    """Read the 「ママは？」 or 「何時に帰る？」 that comes next."""
    text = reply.text
    if (
        _WHEN_BACK.fullmatch(text)
        and (not reply.japanese or asks(reply))
        and not reply.text.endswith("て")
    ):
        return Request(async_who_is_home, names=asked, when=True)
    if _ASK_THEM.fullmatch(text):
        question = _ARE_YOU_WELL if ability is async_not_seen else _WHEN_HOME
        message = question(reply.household.language)
        return Request(answers.async_tell, to=asked, message=message)
    lead = _WHAT_ABOUT.match(text)
    for names, _, end in names_at(reply, lead.end() if lead else 0):
        if _AND_THEM.fullmatch(text, end) and (text[end:] or asks(reply)):
            return Request(ability, names=names * all(lookup(reply, x) for x in names))
    return None


async def async_not_seen(caller: Caller, names: Sequence[str]) -> str:
    """Say that nothing is known of how someone is, but for whether they are home."""
    home = await async_who_is_home(caller, names)
    going_on.expect_more(caller, names, other=partial(_and_them, async_not_seen, names))
    return caller.join(home, _NOT_SEEN(caller.language))


async def async_who_is_home(
    caller: Caller, names: Sequence[str] = (), *, when: bool = False
) -> str:
    """Say whether those named, or else everyone, is home. It never says where else."""
    people, language = caller.household.people, caller.language
    if stranger := stranger_among(caller, names):
        everyone = await async_who_is_home(caller, when=when)
        return caller.join(not_known(caller, stranger), everyone)
    meant = people_named(caller, names) or list(people)
    if names and not any(map(is_everyone, names)):
        going_on.expect_more(
            caller, names, other=partial(_and_them, async_who_is_home, names)
        )
    return caller.join(
        _NO_TIMES(language) * when,
        *(away_answers.planned(caller, meant) if when and names else ()),
        *(
            phrase(language, names=listed(found, language))
            for state, phrase in _STATES.items()
            if (
                found := [
                    x.name for x in meant if people.presence.is_home(x.id) is state
                ]
            )
        ),
    )
