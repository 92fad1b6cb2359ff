"""What may follow talk of someone: 「ママにも」, "tell him"."""

from collections.abc import Sequence
import re

from ...assist.caller import Caller
from ...assist.dialogue import DIALOGUES, async_call_off
from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.hunches import asks
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.voice import Reader
from ...text.language import Phrase
from ...text.patterns import pattern
from ...text.tokens import fold, kinds_of
from . import answers, taking_back
from .addressing import cut_addressee, is_me, lookup, names_at, names_in
from .envelope_ja import COMES_HOME
from .telling import TIMED, message_request

_UM = (
    "(?:あっ?|ごめん(?:ね|なさい)?|えっと|いや|違う|ちがう|間違えた|まちがえた|そうだ"
    "|そっか|そう)"
)
_LINK = pattern(
    f"(?:{_UM}[、。 ]+)*(?P<link>(?:じゃあ?|それじゃあ?|では|ほな|なら|そしたら"
    "|だったら|あと(?![で0-9何少])"
    r"|それと|それから|ついでに|追加で|もう[一ひ]と?つ)[、。 ]*"
    r"|(?i:(?:ok|okay|oh|then|and|also|so)\b[, ]*))*"
)
_FOR_ANOTHER = pattern(
    "伝え|送っ|連絡|聞い|頼ん|知らせ|line|といて|ておいて|あげて|やって"
)
_THEM = pattern(r"(?i)\b(?:him|her|them)\b")
_THEY = pattern(r"(?i)\b(?:he|she|they)\b")
_ALSO = pattern("(?<=[かと])も(?=聞|訊|伝|言)|(?<=って)も(?=聞|伝|言|送)")
_THE_SAME = "(?:(?:同じ|おなじ|おんなじ)(?:こと|の|内容)?|それ|今の|さっきの)[をも]?"
_BEFORE_NAME = pattern(
    f"(?:{_UM}|{_THE_SAME}|やっぱり?|(?:please )?(?:tell|text|let)"
    "|send (?:it|that|the same) to|same (?:for|to)|no|sorry|i meant?| )*"
)
_PASS_IT = (
    f"(?:{_THE_SAME})?(?:(?:伝え|送っ|言っ|知らせ|連絡し)(?:て|といて|ておいて|てあげて)|お願い(?:します)?)?"
    "(?:ください|くれる|ほしい|ね|よ)*"
)
_TOO = pattern(
    f"にも{_PASS_IT}| (?:know )?(?:the same(?: thing)?|too|as well)(?: too| please)?"
)
_THAT = pattern(
    f"(?:じゃあ?|{_THE_SAME}|これを?|(?:please )?(?:tell|let|send (?:it|that) to))*"
)
_SEND = (
    "(?:伝え|送っ|言っ|教え|知らせ|(?:連絡|共有|line)し)(?:て|といて|ておいて|てあげて)"
    "(?:ください|くれる|ほしい|ね|よ)*"
)
_SENDS = pattern(f"{_SEND}$")
_SHARE = pattern(
    f"にも?(?:{_THE_SAME})?{_SEND}|(?: know)?(?: that| too| as well| please)+"
)
_A_SUBJECT = pattern("の(?:予定|すけじゅーる|天気(?:予報)?|ごみ(?:の日)?)を?")
_NOT_THEM = pattern(
    "に?(?:じゃ|では|や)(?:なく(?:て|って)?|なかった|ない)|(?:と?ちゃう)"
)
_INSTEAD = pattern(
    f"(?:の(?:ほう|方))?に?(?:だった|でした|だ|です|して)?{_PASS_IT}| instead"
)
_CORRECTS = pattern("違|ちが|やっぱ|いや|ごめん|no|meant|instead")
_MEANT = pattern(
    f"(?:{_UM}|やっぱり?|[、。 ])*(?:(?P<old>[^、。]{{1,10}}?)(?:じゃなくて"
    f"|ではなく|やなくて)、?)?(?P<new>[^、。]{{1,10}}?)"
    "(?P<was>だった|でした|の間違い)?(?:に(?:して|直して|変えて))?[わよね]?"
    "(?:[、。 って]*(?:(?:送り|伝え|言い|伝言を?)?直して|訂正して)[ぁ-ん]*)?。?"
)
_CLOCK = pattern("[0-9一二三四五六七八九十]+(?:時(?:半|[0-9]+分)?|分)")
_MEANT_EN = pattern(
    r"(?i)(?:(?:actually|sorry|no|oh|wait),? )*(?:make (?:it|that)|i meant?) "
    r"(?P<new>\d[\d:]*(?: ?[ap]m)?)\W*"
)
_FIGURE = pattern(r"(?i)\d[\d:]*(?: ?[ap]m)?")
_AND_THIS = pattern(
    "(?:あっ?、?)?(?:あと|それと|ついでに)?、?(?P<words>[^、。]{1,12}(?<![にで])も)"
    "(?P<said>、?って(?:付け[足加]|足|追加|伝え|言っ).{1,5}|(?:お願い)?ね?。?)"
)
_ADDS = pattern(
    "(?:あっ?、)?(?:(?:あと|それと|ついでに)、)?(?P<words>(?!あと|それと|ついでに).+?)、?"
    "(?:っても?(?=追加)|(?:って|と)も?(?=[付つ]け[足た加])).{3,10}"
)
_IDLE = pattern(f"{_UM}*|やっぱり?|never ?mind|no|oh|wait|actually|sorry")
_POINTS_AT_IT = pattern(
    r"(?:今|いま|さっき)の(?![一-龥])|[あそ]れ|伝言|伝え|送ら|自分で|直接|\b(?:that|it|tell)\b"
)
_CORRECTION = Phrase(ja="訂正です。{message}", en="A correction: {message}")
_ARRIVED = pattern(
    "(?:ちゃんと|もう|今の|それ)*(?:(?:届い|伝わっ|送れ|送っ|伝え)(?:た|てる|てくれた)|読んだ|見た|既読(?:ついた)?)[ぁ-ん]{0,4}"
    "|did (?:it (?:go|get) through|(?:he|she|they) (?:get|see|read) it)"
)
# Just after a message, these are about it unless they name something else.
_TAKES_BACK = pattern(
    "(?:[ぁ-ん今]|自分で言う|直接言う|違う|間違えた|待って|伝言|めっせーじ)*"
    "(?:(?:取り?消|きゃんせる|撤回)(?![さしは]+(?:な[いく]|ん))|(?:言わ|伝え|送ら)(?:ない|なく|んと|んで)|(?<=伝言)[はを]?(?:なし|消し|やめ))"
    "(?:(?!って)[ぁ-ん])*(?:(?<=[して])(?!.*(?:って|て$)).{2,8})?"
    "|(?:take (?:that|it) back|(?:cancel|scratch|unsend|dont send) (?:that|it)"
    "|dont tell (?:him|her|them))"
)


def expect_more(
    caller: Caller,
    names: Sequence[str],
    message: str | None = None,
    other: Reader | None = None,
) -> None:
    """Let the next sentence lean on who was just asked about, or sent a `message`."""

    def read(reply: Sentence) -> Request | None:
        if not (link := _LINK.match(reply.utterance.raw)):
            return None
        rest = reply.anew(reply.utterance.raw[link.end() :])
        if message and (found := _about_the_message(names, rest, message, reply.text)):
            return found
        if other and (found := other(rest)):
            return found
        return _for_them(
            rest,
            names,
            linked=bool(
                link["link"] or (not message and _FOR_ANOTHER.search(rest.text))
            ),
        )

    caller.household[DIALOGUES].expect(caller, read, is_question=False)


def expect_second_thoughts(
    caller: Caller, to: Sequence[str], message: str, when_home: Sequence[str]
) -> None:
    """Let the next sentence take back or correct a message that waits for a return."""
    caller.household[DIALOGUES].expect(
        caller,
        lambda reply: _second_thoughts(to, reply, message, reply.text, when_home),
        is_question=False,
    )


def _second_thoughts(
    to: Sequence[str],
    reply: Sentence,
    message: str,
    whole: str,
    when_home: Sequence[str] | None = None,
) -> Request | None:
    text = reply.text
    if _ARRIVED.fullmatch(text) and (asks(reply) or not reply.japanese):
        return Request(taking_back.async_what_came_of_it)
    if "消さな" in text and _TAKES_BACK.fullmatch(text.replace("消さな", "消し")):
        return Request(async_call_off)
    if _takes_back(to, reply):
        return Request(taking_back.async_take_back, hint="伝言" in text)
    if "りすと" not in text and (more := _ADDS.fullmatch(reply.utterance.raw)):
        awaited = None if when_home is None else tuple(when_home)
        return message_request(reply, tuple(to), more["words"], awaited)
    if not (mended := _mended(reply.utterance.raw, whole, message)):
        return None
    if when_home is not None:
        return Request(_async_replace, to=to, message=mended, when_home=when_home)
    again = _CORRECTION(reply.household.language, message=mended)
    return Request(answers.async_tell, to=to, message=again)


def _takes_back(to: Sequence[str], reply: Sentence) -> bool:
    """Tell whether a reply withdraws a message, with no more than remarks around it."""
    meant = {lookup(reply, each) for each in to}
    named = (x for each in names_in(reply) for x in each.names)
    if not all(is_me(x) or lookup(reply, x) in meant for x in named):
        return False
    clauses = clauses_of(reply.utterance.raw)
    rest = [x for x in clauses if not _TAKES_BACK.fullmatch(reply.anew(x.text).text)]
    # 「歯医者行けなくなった。キャンセルして」 has moved on.
    is_idle = bool(_POINTS_AT_IT.search(reply.text)) and all(
        x.is_aside or _IDLE.fullmatch(reply.anew(x.text).text) for x in rest
    )
    return bool(_TAKES_BACK.fullmatch(reply.text)) or (rest != clauses and is_idle)


def _about_the_message(
    to: Sequence[str], reply: Sentence, message: str, whole: str
) -> Request | None:
    text = reply.text
    if found := _second_thoughts(to, reply, message, whole):
        return found
    lead = _BEFORE_NAME.match(text)
    for names, _, end in names_at(reply, lead.end() if lead else 0):
        if _TOO.fullmatch(text, end):
            return Request(answers.async_tell, to=names, message=message)
        rivals = [(names, end)] * bool(_CORRECTS.search(whole))
        if denied := _NOT_THEM.match(text, end):
            rivals = [(x.names, x.end) for x in names_at(reply, denied.end())]
        for meant, place in rivals:
            # 「ごめんママ」 is said to her.
            if _INSTEAD.fullmatch(text, place) and (
                text[place:] or "ごめん" not in whole or denied
            ):
                return Request(_async_replace, to=meant, message=message)
    more = _AND_THIS.fullmatch(reply.utterance.raw)
    if not more or names_in(reply) or reply.is_question(()):
        return None
    # 「あとパンも」 may be for the shopping list.
    is_sure = "って" in more["said"]
    return (
        message_request(reply, tuple(to), more["words"], is_sure=is_sure)
        if is_sure or whole != text
        else None
    )


def _mended(raw: str, whole: str, message: str) -> str | None:
    """Return a message as 「ごめん7時だった」 or 「卵じゃなくて牛乳」 corrects it."""
    if figure := _MEANT_EN.fullmatch(raw):
        mended, count = _FIGURE.subn(figure["new"], message)
        return mended if count == 1 else None
    said = _MEANT.fullmatch(raw)
    if not said or not (said["old"] or said["was"] or _CORRECTS.search(whole)):
        return None
    clocks = _CLOCK.findall(message) if _CLOCK.fullmatch(said["new"]) else []
    old = said["old"] or (clocks[0] if len(clocks) == 1 else None)
    return (
        message.replace(old, said["new"]) if old and message.count(old) == 1 else None
    )


async def _async_replace(
    caller: Caller,
    to: Sequence[str],
    message: str,
    when_home: Sequence[str] | None = None,
) -> str:
    taken_back = await taking_back.async_take_back(caller, hint=False)
    told = await answers.async_tell(caller, to, message, when_home)
    return caller.join(taken_back, told)


def _for_them(reply: Sentence, names: Sequence[str], *, linked: bool) -> Request | None:
    """Read a message that names nobody as one for those just spoken of."""
    raw = reply.utterance.raw
    alone = reply.understood(raw)
    # Alone, 「帰ったら…」 would be about the speaker's own return.
    awaits = COMES_HOME.match(reply.text)
    if not names or (
        alone and alone.ability is not answers.async_ask_whom and not awaits
    ):
        return None
    if reply.japanese:
        who, words = "と".join(names), _ALSO.sub("", raw)
        ways = [f"{who}が{words}"] * raw.startswith(("帰", "戻", "着")) + [
            f"{who}に、{words}"
        ]
        linked |= words != raw
    else:
        who = " and ".join(names)
        ways = [x.sub(lambda _: who, raw, 1) for x in (_THEM, _THEY) if x.search(raw)]
        linked = True
    for found in filter(None, map(reply.understood, ways)):
        to, message = found.arguments.get("to"), found.arguments.get("message")
        if found.ability is answers.async_tell_of_arrival:
            return found
        if not (message and to and tuple(to) == tuple(names)):
            continue
        # 「あとママによろしくって」 is for another.
        if any(
            re.match("[にへ]", reply.text[x.end :]) and not is_me(x.names[0])
            for x in names_in(reply)
        ):
            return None
        if found.ability is answers.async_tell and not linked:
            return Request(answers.async_offer_to_tell, **found.arguments)
        if found.ability in (answers.async_tell, answers.async_offer_to_tell):
            return found
    return None


def sharing(answer: str, reply: Sentence) -> Request | None:
    """Read 「それパパにも教えてあげて」, which passes an answer on."""
    lead = _THAT.match(reply.text)
    for names, _, end in names_at(reply, lead.end() if lead else 0):
        if _SHARE.fullmatch(reply.text, end) and not any(map(is_me, names)):
            return Request(answers.async_tell, to=names, message=answer)
    return None


def read_sharing(sentence: Sentence) -> Request | None:
    """Read 「明日の予定をパパに送って」, which passes on the answer."""
    text = sentence.text
    if not (_A_SUBJECT.search(text) and (to := cut_addressee(sentence, 0, len(text)))):
        return None
    verb = _SENDS.search(text, to.end)
    if not verb or (to.start and verb.start() != to.end):
        return None
    subject = sentence.utterance.spelling(
        *((0, to.start) if to.start else (to.end, verb.start()))
    )
    timed = kinds_of(spot(sentence)) & TIMED
    if (
        timed
        or not (said := _A_SUBJECT.search(fold(subject)))
        or said.end() < len(subject)
    ):
        return None
    asked = sentence.understood(f"{subject.removesuffix('を')}は？")
    return asked and Request(_async_share, asked=asked, to=to.names)


async def _async_share(caller: Caller, asked: Request, to: Sequence[str]) -> str:
    answer = await asked.ability(caller, **asked.arguments)
    return await answers.async_tell(caller, to, answer)
