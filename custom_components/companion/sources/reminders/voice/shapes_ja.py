"""The shapes of Japanese sentence whose reminder is stored at once.

These say what is known to be safe. Any other sentence is read back for a yes, so a
wording that nobody foresaw costs a question and not a wrong reminder.
"""

from dataclasses import replace
import re

from ....assist.grammar.clauses import Clause, clauses_of
from ....assist.grammar.sentence import Sentence
from ....assist.grammar.utterance import trimmed
from ....people.person import HONORIFIC
from ....people.voice.addressing import is_me, names_in
from ....text.patterns import pattern
from ....text.plans import is_relative
from ....text.times import CLOCKS, DATES
from ....text.tokens import kinds_of
from .chatter_ja import says_nothing
from .drafts import Draft
from .names_ja import TO_SOMEONE, Addressee, marked
from .time_runs import Span, runs_in

_OWN_PARTICLE = f"(?:{HONORIFIC})?(?:たち|達)?(?:[のにをがとへはも用宛]|から)"
# A name is written in one script, so 鉢植え is none.
_MAY_BE_A_NAME = pattern(
    f"(?:^|、)(?:[ぁ-ん]{{2,4}}?|[ァ-ヶー]{{2,5}}|[一-龥々]{{1,3}}|[^、に]{{1,5}}(?:{HONORIFIC}))"
    "(?<![前後時日朝昼夜晩中間内緒対])(?<!よう|ため|うち|まで|すぐ|早め|静か)(?<!ついで|きれい)に(?P<rest>.+)"
)
# What takes a に of its own: 「かばんに入れる」, 「花に水」.
_TAKES_IT = pattern(
    "^(?:[行入出移戻置着乗寄帰向気][かきくけこすしせるれっりを]|[いもつ][くれっけ]|い[たる]|しまう|なる|ある|持っ|連れ|提出|サイン|記入)"
    "|^お?(?:水|みず|えさ|エサ|餌)|手紙|年賀状|予約|振り?込|払|押す|書く"
)
_QUOTATION = pattern('[「『"“]([^「『"“]+)[」』"”]')
# 「洗濯物、3時に取り込む」 is one clause around its time.
_THING_AND_VERB = pattern(
    "(?:[おご]?[^ぁ-ん、]+の)?[おご]?[^ぁ-ん、]+、(?:[一-龥]り?)?[一-龥]?[ぁ-ん]{0,2}[うくぐすつぶむる]"
)
# So is 「生協の注文、10時まで」.
_DUE = pattern(
    r"(?:[おご]?[^ぁ-ん、]+の)?[おご]?[^ぁ-ん、]+、(?:\d+(?:時半?|時\d+分|日)|.曜日?)"
    "(?:から|まで(?:に[一-龥]{1,2}[ぁ-ん]{0,4})?)"
)
_LEADS_ON = pattern("(?:[だるた]から|ので)、$")
_THOUGH = pattern("けど|けれど|(?:です|んだ)が")
_LOOKS_BACK = pattern("[ただ](?:の|んだ|し|から)?[よね]?$|(?:なきゃ|ないと)[ぁ-ん]*$")
_NARROWS = pattern("だけ(?!ど)|ないで|なくて|[い要]らな|ように$|抜[いき]|も$")


def checked(draft: Draft, sentence: Sentence) -> Draft:
    """Return a draft that asks first, unless its hearer and its message are plain."""
    if not _has_a_plain_hearer(sentence, draft):
        return replace(draft, unsure=True, hearer_in_doubt=True)
    plain = _has_a_plain_message(sentence, draft)
    return draft if plain else replace(draft, unsure=True)


def _has_a_plain_hearer(sentence: Sentence, draft: Draft) -> bool:
    """Tell whether each name is a hearer's, or the message's by its own particle."""
    message = draft.message
    if f"「{message}」" in sentence.utterance.raw:
        message = ""
    for names, start, end in names_in(sentence):
        last = names[-1]
        # Nobody is told to fetch themselves.
        if marked(sentence, last) in draft.to and re.search(
            f"{re.escape(last)}(?:{HONORIFIC})?[にをへ]", message
        ):
            return False
        # 「私に」 names a hearer, where there are several to choose from.
        to_me = sentence.text.startswith("に", end) and any(sentence.household.people)
        if not (
            (is_me(last) and not to_me)
            or sentence.utterance.is_quoted(start)
            # 「夜中はなしで」 has no はな.
            or (
                last[0] in "はもにの"
                and "一" <= sentence.text[start - 1 : start] <= "龥"
            )
            or re.search(re.escape(last) + _OWN_PARTICLE, message)
            or (marked(sentence, last) in draft.to and not message.endswith(last))
        ):
            return False
    other = None if draft.to else _MAY_BE_A_NAME.search(message)
    return not other or any(x.search(other["rest"]) for x in (TO_SOMEONE, _TAKES_IT))


def _has_a_plain_message(sentence: Sentence, draft: Draft) -> bool:
    """Tell whether the message is one clause, or was quoted word for word."""
    raw, message = sentence.utterance.raw, draft.message
    if not message or message in "、".join(_QUOTATION.findall(raw)):
        return True
    said = re.escape(message).replace("、", "、?")
    if _THOUGH.search(message) or re.search(f"{said}(?:なん)?(?:だ|です)?けど", raw):
        return False
    if re.search(f"(?:に|たら)、?{said}、?(?:って|と|よう)", raw):
        return True
    # The 歯医者 of 「歯医者の前の晩に」 gives the day, and leads the message.
    event, _, rest = message.partition("、")
    link = "[^、。]" if is_relative(draft.time) else "の|(?<=日)[はに、]"
    days = {x[:2] for x in draft.event if x.kind in DATES}
    is_dated = days <= {("DAY", "0")} or kinds_of(draft.time) & DATES
    if _THING_AND_VERB.fullmatch(message) or (is_dated and _DUE.fullmatch(message)):
        return True
    if rest and re.search(f"{re.escape(event)}(?:{link})", raw):
        message = message if Clause(event).is_reason else rest
    *reasons, _ = clauses_of(message)
    # After 「土曜は試合だから」, a bare hour may be on that day or an earlier one.
    is_bare = not kinds_of(draft.time) & (DATES | {"PART", "EVERY", "EVE"})
    if reasons and is_bare and kinds_of(draft.event) & DATES:
        return False
    return all(_LEADS_ON.search(each.text) for each in reasons)


def has_a_plain_end(
    sentence: Sentence, verb_at: int, rest: list[Span], who: list[Addressee]
) -> bool:
    """Tell whether no more than manners and a reason follow a whole request."""
    late = [each for each in who if each.start > verb_at]
    if late and (len(who) > 1 or "にも" in sentence.text[verb_at:]):
        return False
    runs = list(runs_in(sentence, 0, len(sentence.text)))
    dated = [each for each in runs if each.kinds & (DATES | {"EVERY"})]
    if dated and dated[0].start > verb_at and sentence.text.endswith("も"):
        # 「土日も」 adds to days that were never named.
        return False
    spans = [x for x in rest if not says_nothing(sentence.utterance.spelling(*x))]
    added = [x for x in spans if x[0] > verb_at]
    # In 「リマインドして、7時に薬」 the message itself comes last.
    if not added or added == spans:
        return True
    runs = [each for each in runs if each.start >= verb_at]
    if any(x.kinds & (DATES | CLOCKS) and x.tokens[0].value != "-1" for x in runs):
        return False
    clauses = (
        x for a, b in added for x in clauses_of(sentence.utterance.spelling(a, b))
    )
    return all(map(_is_a_reason, clauses))


def _is_a_reason(clause: Clause) -> bool:
    words = trimmed(clause.text)
    if clause.is_reason or says_nothing(words):
        return True
    explains = clause.is_aside or _LOOKS_BACK.search(words)
    return bool(explains) and not _NARROWS.search(words)
