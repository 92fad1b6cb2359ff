"""What a short reply to a question means. Only a plain yes is one."""

from enum import StrEnum
import unicodedata

from ..text.patterns import pattern
from ..text.tokens import fold


class Reply(StrEnum):
    """The meaning of a reply."""

    # A bare yes, which could answer anything.
    YES = "yes"
    DONE = "done"
    # Done, said of medicine.
    TAKEN = "taken"
    NOT_YET = "not_yet"


MEDICINE = (
    "(?:お?(?:薬|くすり)|さぷり(?:めんと)?|錠剤|服薬|いんすりん"
    "|medicines?|medications?|meds|pills?|tablets?|doses?)"
)
_YES = (
    "(?:は[あー]?い|うん|ええ|おっけー|おーけー|ok(?:ay)?|yes|yeah|yep"
    "|(?:大丈夫|だいじょうぶ)(?:です|だ)?)"
)
_LEAD = f"(?:{_YES}|あ[あー]?|もう|ちゃんと|今|いま|さっき|ありがとう?)*"
_END = "(?:よお?|わ|で|ぞ|です|から|ところ?|ばかり|ー|ありがとう?|thanks|thankyou)*"
_WHICH = (
    "(?:(?:今日|今朝|朝|昼|夜|晩|夕方|寝る前|食後|[0-9]+時半?)の)*"
    f"{MEDICINE}(?:[はをも]|なら)?"
)
_DRANK = (
    "(?:飲|の|呑)(?:んだ|みました|んじゃった|ん(?:ど|でお)(?:いた|きました)"
    "|み終わ(?:った|りました))"
)
_DID = (
    "(?:(?:やっ|終わっ|おわっ|でき|済ませ|すませ|やっとい|やっておい)た|[済す]んだ|済み"
    "|(?:やり|終わり|おわり|でき|済み|すみ|済ませ|すませ)ました|完了(?:した|しました)?)"
)
_I = "(?:yes|yeah|yep)?(?:i|ive|ihave)?(?:just|already)?"
_MEANINGS = {
    Reply.TAKEN: pattern(
        f"{_LEAD}(?:{_WHICH})?{_LEAD}(?:{_DRANK}|服[用薬](?:した|しました)){_END}"
        f"|{_LEAD}{_WHICH}{_LEAD}{_DID}{_END}"
        f"|{_I}(?:took|taken)(?:it|them|(?:my|the)(?:morning|evening)?{MEDICINE})?"
        f"(?:already)?{_END}"
    ),
    Reply.DONE: pattern(
        f"{_LEAD}{_DID}{_END}|{_I}(?:(?:its|all|im)?done|did|finished)(?:it)?{_END}"
    ),
    Reply.YES: pattern(f"{_YES}+{_END}"),
    Reply.NOT_YET: pattern(
        f"(?:{_YES}|いいえ|いや|ううん|ごめん|あ)*(?:{_WHICH})?"
        "(?:まだ(?:だ|です)?|(?:まだ)?(?:(?:飲|の)んで|やって)い?(?:ない|ません|なかった)"
        "|(?:あと|後)で(?:ね|(?:飲|の)(?:む|みます)|やる|やります)?"
        f"|(?:これから|今から|いまから)(?:(?:飲|の)(?:む|みます)|やる|やります)?)ね?{_END}"
        "|いいえ|ううん|no|(?:no)?(?:notyet|later"
        f"|i(?:havent|havenot|didnt|didnot)(?:(?:taken?|done?)(?:it|them|my{MEDICINE}))?"
        "(?:yet)?)"
    ),
}
_LONGEST = 60
_ABOUT_MEDICINE = pattern(f"(?<![a-z]){MEDICINE}(?![a-z局屋])|服用")


def is_medicine(text: str) -> bool:
    """Return whether some words speak of medicine."""
    return bool(_ABOUT_MEDICINE.search(fold(text)))


def reply_in(text: str) -> Reply | None:
    """Return what some words mean as a whole. A question or anything else is None."""
    folded = fold(unicodedata.normalize("NFKC", text))
    words = "".join(filter(str.isalnum, folded))
    if "?" in folded or len(words) > _LONGEST:
        return None
    return next((x for x, said in _MEANINGS.items() if said.fullmatch(words)), None)
