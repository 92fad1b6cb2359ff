"""Messages in words that no other reader knows. Unread words need a yes."""

from functools import partial

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.doubts import async_confirm_words
from ...assist.grammar.hunches import asks
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import spot
from ...assist.grammar.utterance import trimmed
from ...assist.notices.answers import async_missed
from ...text.patterns import pattern
from ...text.tokens import kinds_of
from . import answers, taking_back
from .addressing import (
    Addressed,
    addressee_at,
    cut_addressee,
    is_me,
    lookup,
    names_at,
    names_in,
)
from .telling import TIMED, as_message, message_request
from .telling_ja import CONDITION, FOR_THEIR_SAKE

_QUOTE = pattern(
    "(?:(?<=[てで])もらって|(?<![買待持行帰取洗作])って|(?<![こっ])(?<![のただ]あ)と)?、?(?:(?:伝え|言っ|(?<=って)いっ|知らせ|連絡し|送っ|頼ん|お願いし|聞い)[てでとど][ぁ-ん]*|お願い|よろしく)?\\W*$"
)
_A_NOTE = pattern(
    "^の?(?:メモ|伝言|メッセージ)を?(?:残して|お願い(?:します)?|して)?(?:おいて"
    "|ね)?[、。: ]*"
    "|^(?:連絡|お知らせ)(?:です)?[、。: ]+"
    "|(?i:^.*leave a (?:message|note) for$|^(?:that|saying) )"
)
_A_THING = pattern("(?:写真|動画|位置|場所|お金|荷物|ファイル|アンケートと)を?$")
_FOR_WHOM = pattern("message (?:for|to) ")
_MOMENT = pattern("が.{1,6}たら")
# A quotation, and whatever asks for it to go: 「…」って投げといて.
_QUOTATION = pattern(
    "(?:.*「(?P<marked>[^」]+)」|(?P<words>.{2,}(?<=[てでねよるただすいなんうく?!、]))って)(?P<rest>.{0,24})"
)
_NOT_ASKED_FOR = pattern(
    "(?:[たる]|ない|です|ます|だ)(?:の|ん|よ|ね|わ|って|けど|から|だ|です)*[。!]?$|てあ[るっ]|たの?\\?|のに$|やめ|たい|ないで|なくて|覚え|書[いか]|メモ|言われ|呼[んば]"
)
_NEWS_OF_ONESELF = pattern(
    "(?P<who>.{1,8}?)(?:だけど|です(?:けど|が)?|だよ|やけど)[、。 ].+"
)
_IF_THERE = pattern(
    "^(?:(?:家に)?(?:いたら|おったら|いるなら|帰ってたら)|じゃあ|なら)、?"
)


def _leave_a_message(sentence: Sentence) -> Request | None:
    again = partial(message_request, sentence, message="", awaited=None)
    if to := cut_addressee(sentence, 0, len(sentence.text)):
        return again(to.names)
    if whom := _FOR_WHOM.search(sentence.text):
        return next((again(x.names) for x in names_at(sentence, whom.end())), None)
    named = "に" in sentence.text
    return None if named else Request(answers.async_ask_whom, again=again)


def _whose_moment(sentence: Sentence) -> Addressed | None:
    """Return the 「花子が」 of 「花子が起きたら…」. When that is, is not known here."""
    named = names_at(sentence, sentence.opening())
    found = (x for x in named if _MOMENT.match(sentence.text, x.end))
    return next((each._replace(end=each.end + 1) for each in found), None)


def _quotation(sentence: Sentence) -> Request | None:
    """Offer what is quoted to the one who is named outside it."""
    last = clauses_of(raw := sentence.utterance.raw)[-1]
    said = _QUOTATION.fullmatch(raw)
    if not said or _NOT_ASKED_FOR.search(said["rest"]):
        return None
    words, rest = said["marked"] or said["words"], sentence.anew(said["rest"])
    outside = sentence.anew(raw.replace(words, "、")) if said["marked"] else rest
    if to := cut_addressee(outside, 0, len(outside.text)):
        # 「ママに「今から帰る」」 has nothing unread.
        whole = (to.start, to.end) == (0, len(outside.text))
        ability = answers.async_tell if whole else answers.async_offer_to_tell
        return Request(ability, to=to.names, message=as_message(words))
    if not last.orders and not said["rest"].endswith("る?"):
        return None
    if (to := addressee_at(sentence, sentence.opening())) and not said["marked"]:
        words = words[sentence.utterance.raw_span(to.start, to.end)[1] :]
        return Request(
            answers.async_offer_to_tell, to=to.names, message=as_message(words)
        )
    # 「ママいる？いたらお風呂わかしてって言って」
    before, _, words = words.rpartition("?")
    named = [x.names for x in names_in(sentence.anew(before))]
    if len(named) != 1 or not all(
        lookup(sentence, x) and not is_me(x) for x in named[0]
    ):
        return None
    message = trimmed(_IF_THERE.sub("", words.strip()))
    return (
        Request(answers.async_offer_to_tell, to=named[0], message=message)
        if message
        else None
    )


def _unpunctuated(sentence: Sentence) -> Request | None:
    """Offer 「ママへ今から帰ります」, whose pause a recogniser left out."""
    to = addressee_at(sentence, sentence.opening())
    if not to or asks(sentence):
        return None
    message = sentence.utterance.spelling(to.end, len(sentence.text))
    return Request(answers.async_offer_to_tell, to=to.names, message=message)


def _message(sentence: Sentence) -> Request | None:
    """Offer to pass on all but the name and the verb."""
    end, spelling = len(sentence.text), sentence.utterance.spelling
    if sentence.text.endswith("って") and kinds_of(spot(sentence)) & TIMED:
        # With its verb left out, it may be a reminder.
        whole = f"{trimmed(sentence.utterance.raw)}伝えて"
        # With no one to tell, 「9時に帰るって」 is hearsay.
        if cut_addressee(sentence, 0, end) and (found := sentence.understood(whole)):
            return Request(async_confirm_words, said=whole, request=found)
    if not (to := cut_addressee(sentence, 0, end) or _whose_moment(sentence)):
        return None
    parts = (spelling(sentence.opening(), to.start), spelling(to.end, end))
    parts = (_A_NOTE.sub("", parts[0]), _A_NOTE.sub("", parts[1]))
    message = "、".join(filter(None, (trimmed(_QUOTE.sub("", x)) for x in parts)))
    if (
        not message
        or CONDITION.search(message)
        or FOR_THEIR_SAKE.search(message)
        or _A_THING.search(message)
        or sentence.text.endswith("のに")
    ):
        return None
    return Request(answers.async_offer_to_tell, to=to.names, message=message)


def _running_late(sentence: Sentence) -> Request | None:
    """Offer to pass on 「パパだけど、今日は遅くなる」."""
    said = _NEWS_OF_ONESELF.fullmatch(sentence.utterance.raw)
    who = lookup(sentence, said["who"]) if said and not asks(sentence) else None
    if not (said and (person := sentence.household.people.get(who))):
        return None
    others = (x for x in sentence.household.people if not x.lives_elsewhere)
    to = tuple(each.name for each in others if each != person)
    message = trimmed(sentence.utterance.raw)
    return Request(answers.async_offer_to_tell, to=to, message=message) if to else None


def _replies(sentence: Sentence) -> Request | None:
    return Request(async_missed) if asks(sentence) else None


HUNCHES = {
    "(?:伝言|めっせーじ|(?:送った|伝えた|頼んだ)(?:の|やつ|line|らいん)).*(?:届い[たて]|既読|伝わって|伝わった|(?:伝え|聞い|見|読ん)[てで]くれた|読んだ|見た)|(?:伝えて|言って|送って)"
    r"(?:おいて|あげて)?くれた(?!こと|の[をは])|(?:get|got|see) my message": lambda _: (
        Request(taking_back.async_what_came_of_it)
    ),
    "(?:伝言|でんごん|めっせーじ|ことづけ|ことづて|言[付づ][けて])を?(?:残し|頼み|お願いし|し|送り|入れ)(?:たい|てほしい|てもいい)"
    "|^.{1,10}に、?(?:何か|ちょっと|一言|ひとこと)?(?:(?:伝え|言い|連絡し|知らせ|頼み)たい|(?:言っ|伝え)(?:といて|ておいて|てほしい))"
    "(?:こと|事|用|話)?[ぁ-ん、]*\\W*$"
    "|^.{1,10}に、?(?:ちょっと)?(?:一言|ひとこと|伝言|声かけて)[ぁ-ん]{0,6}\\W*$"
    r"|(?:to|can i) (?:leave|send) a message"
    r"(?: (?:for|to) \w+)?\W*$": _leave_a_message,
    "[にへ].*」|」.*[にへ]|[にへ?？].{2,}って.{2}|って.{1,12}[にへ]": _quotation,
    "って.{1,10}[にへ](?:も|ね|お願い)?\\W*$|[にへ]の?(?:めも|伝言|めっせーじ)を?(?:残して|お願い).{3}"
    "|^.{1,8}[にへ](?:連絡|お知らせ)(?:です)?[、。:].{3}"
    "|leave a (?:message|note) for|(?:[にへ]|たら).+(?:って\\W*$|(?:伝え|知らせ"
    "|連絡し|言っ|聞い|頼ん)"
    "(?:[てで](?:おいて|あげて|ほしい|くれる|ください|ちょうだい)?"
    "|[とど]いて)[ねよ]?\\W*$)": _message,
    "(?:だけど|です|だよ|やけど).*(?:遅[くれ]|帰り.*にな|帰(?:る|れ|ります)"
    "|いらない)": _running_late,
    "^.{1,8}(?:へ[^のと]|に、).{2,}(?:[よね]|ます|です|ください)\\W*$": _unpunctuated,
    "(?:返事|返信|へんじ)[はが、]?(?:もう|まだ)?(?:[来き][たて]|あ[るっり]|まだ)"
    r"|\b(?:replied|any reply|(?:write|written|wrote) back)\b": _replies,
}
