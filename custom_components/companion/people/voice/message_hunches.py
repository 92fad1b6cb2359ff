"""Messages in words that no other reader knows. Unread words need a yes."""

from functools import partial

from ...assist.grammar.clauses import clauses_of
from ...assist.grammar.doubts import async_confirm_words
from ...assist.grammar.hunches import asks
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.utterance import trimmed
from ...assist.notices.answers import async_missed
from ...text.patterns import pattern
from . import answers, taking_back
from .addressing import addressee_at, cut_addressee, lookup, names_at, names_in
from .telling import message_request, offered

_FOR_WHOM = pattern("(?:message|note) (?:for|to) ")
# A quotation, and whatever asks for it to go: 「…」ってぶっ放して.
_QUOTATION = pattern(
    "(?P<words>.*」|.{2,}(?<=[てでねよるただすいなんうく?!、])(?=って))(?:って)?(?P<rest>.{0,24})"
)
_NOT_ASKED_FOR = pattern(
    "(?:[たる]|ない|です|ます|だ)(?:の|ん|よ|ね|わ|って|けど|から|だ|です)*[。!]?$|てあ[るっ]|たの?\\?|のに$|やめ|たい|ないで|なくて|覚え|書[いか]|メモ|言われ|呼[んば]"
    "|[ただ]ら|なら|[あ後]と?で|[0-9朝昼夜晩日]|て[いも]い|て大丈夫"
)
_NEWS_OF_ONESELF = pattern(
    "(?P<who>.{1,8}?)(?:だけど|です(?:けど|が)?|だよ|やけど)[、。 ].+"
)


def _leave_a_message(sentence: Sentence) -> Request | None:
    again = partial(message_request, sentence, message="")
    if to := cut_addressee(sentence, 0, len(sentence.text)):
        return again(to.names)
    if whom := _FOR_WHOM.search(sentence.text):
        return next((again(x.names) for x in names_at(sentence, whom.end())), None)
    named = "に" in sentence.text
    return None if named else Request(answers.async_ask_whom, again=again)


def _with_another_verb(sentence: Sentence) -> Request | None:
    """Offer a quotation that has a name beside it, as if the verb were 伝えて."""
    said = _QUOTATION.fullmatch(raw := sentence.utterance.raw)
    if not said or _NOT_ASKED_FOR.search(said["rest"]):
        return None
    rest = sentence.anew(said["rest"])
    to = cut_addressee(rest, 0, len(rest.text))
    if not (to or not rest.text or clauses_of(raw)[-1].orders or raw.endswith("る?")):
        return None
    whole = f"{said['words']}って{'と'.join(to.names) + 'に' if to else ''}伝えて"
    found = sentence.understood(whole)
    if found and found.ability in (answers.async_tell, answers.async_offer_to_tell):
        is_known = all(names_at(sentence.anew(x), 0) for x in found.arguments["to"])
        # 「ママに「今から帰る」」 has nothing unread.
        is_whole = raw.endswith("」")
        return (found if is_whole else offered(found)) if is_known else None
    # With a time it is a reminder, but with no one to tell it is hearsay.
    is_named = not rest.text and cut_addressee(sentence, 0, len(sentence.text))
    return (
        Request(async_confirm_words, said=whole, request=found)
        if found and is_named
        else None
    )


def _unpunctuated(sentence: Sentence) -> Request | None:
    """Offer 「ママへ今から帰ります」, whose pause a recogniser left out."""
    to = addressee_at(sentence, sentence.opening())
    if not to or asks(sentence):
        return None
    message = sentence.utterance.spelling(to.end, len(sentence.text))
    return offered(message_request(sentence, to.names, message))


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


def _first_named(sentence: Sentence) -> list[str]:
    named = (x for each in names_in(sentence) for x in each.names)
    return [each for each in named if lookup(sentence, each)][:1]


def _what_came_of_it(sentence: Sentence) -> Request:
    return Request(taking_back.async_what_came_of_it, to=_first_named(sentence))


def _unwanted(sentence: Sentence) -> Request:
    to = _first_named(sentence)
    return Request(taking_back.async_take_back, to=to, is_sure=False)


def _replies(sentence: Sentence) -> Request | None:
    return Request(async_missed) if asks(sentence) else None


HUNCHES = {
    "^(?!.*留守(?:番?電|録))(?:.*伝言|.*(?:伝えて|言って(?:おいて)?|言っといて)って(?:頼んだ|言った)(?:の|やつ))"
    ".{0,12}(?:取り?消[しせ]|消[しせ][てとる]|きゃんせる|[い要]らな|なしに?|やめ[てと]"
    "|もういい|なくていい)": _unwanted,
    taking_back.STILL_WAITING: lambda _: Request(taking_back.async_waiting),
    "(?:伝言|めっせーじ|(?:送った|伝えた|頼んだ)(?:の|やつ|line|らいん)).*(?:届い[たて]|既読|伝わって|伝わった|(?:伝え|聞い|見|読ん)[てで]くれた|読んだ|見た)|(?:伝えて|言って|送って)"
    r"(?:おいて|あげて)?くれた(?!こと|の[をは])"
    r"|(?:伝え|送っ)(?:たっけ|てあ(?:る\?|ったっけ))|^did you (?:tell|text|send)"
    "|(?:への|[あ宛]ての)伝言(?:って|は)?(?:なん|何)"
    "|(?:get|got|see) my message": _what_came_of_it,
    "(?:伝言|でんごん|めっせーじ|ことづけ|ことづて|言[付づ][けて])を?(?:残し|頼み|お願いし|し|送り|入れ)(?:たい|てほしい|てもいい)"
    "|^.{1,10}に、?(?:何か|ちょっと|一言|ひとこと)?(?:(?:伝え|言い|連絡し|知らせ|頼み)たい|(?:言っ|伝え)(?:といて|ておいて|てほしい))"
    "(?:こと|事|用|話)?[ぁ-ん、]*\\W*$"
    "|^.{1,10}に、?(?:ちょっと)?(?:一言|ひとこと)(?:いい|お願い)[ぁ-ん]{0,4}\\W*$"
    r"|(?:to|can i) (?:leave|send) a message"
    r"(?: (?:for|to) \w+)?\W*$": _leave_a_message,
    "[にへ].*」|」.*[にへ]|[にへ].{2,}って|って.{1,12}[にへ]": _with_another_verb,
    "(?:だけど|です|だよ|やけど)(?!.*行って[くき]).*(?:遅[くれ]|帰り.*にな|帰(?:る|れ|ります)"
    "|(?<!心配)いらない)": _running_late,
    "^.{1,8}(?:へ[^のと]|に、).{2,}(?:[よね]|ます|です|ください)\\W*$": _unpunctuated,
    "(?:返事|返信|へんじ)[はが、]?(?:もう|まだ)?(?:[来き][たて]|あ[るっり]|まだ)|言い残し|から(?:何|なに|なん)か(?:言って|連絡)|(?:何|なに|なん)か(?:預か|こと[づず]か|言[付づ]か)"
    r"|\b(?:replied|any reply|(?:write|written|wrote) back)\b": _replies,
}
