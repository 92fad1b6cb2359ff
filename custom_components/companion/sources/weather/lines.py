"""What is said of the agency's warnings. Its names stand unchanged in any language."""

from collections.abc import Iterable, Sequence

from ...text import spoken
from ...text.language import Language, Phrase
from .changes import Change
from .codes import UNKNOWN, Grade, Product

_ISSUED = Phrase(
    ja="{place}に{names}が発表されました。", en="Issued for {place}: {names}."
)
_RAISED = Phrase(
    ja="{place}の{old}は、{new}に引き上げられました。",
    en="For {place}, {old} has been raised to {new}.",
)
_LOWERED = Phrase(
    ja="{place}の{old}は、{new}に切り替わりました。",
    en="For {place}, {old} has been downgraded to {new}.",
)
_LIFTED = Phrase(
    ja="{place}の{names}は解除されました。", en="Lifted for {place}: {names}."
)
_STILL = Phrase(ja="{names}は引き続き発表中です。", en="Still in force: {names}.")
_TAKE_CARE = Phrase(ja="引き続き気をつけてください。", en="Keep taking care.")
_ACT = Phrase(
    ja="自治体の避難情報を確かめて、すぐに身の安全を確保してください。",
    en="Check your municipality's evacuation information, and get to safety now.",
)
_LOOK_IT_UP = Phrase(
    ja="気象庁のホームページで確かめてください。", en="Check the agency's website."
)
_IN_FORCE = Phrase(
    ja="{place}には現在、{names}が発表されています。",
    en="In force for {place} now: {names}.",
)
_NO_WARNING = Phrase(ja="警報は出ていません。", en="There is no warning.")
_NOTHING = Phrase(
    ja="{place}には現在、警報も注意報も出ていません。",
    en="No warning or advisory is in force for {place} now.",
)
_NOT_KNOWN = Phrase(
    ja="{place}に警報が出ているかどうか、今は確認できません。",
    en="I cannot tell just now whether a warning is in force for {place}.",
)
_LAST_KNOWN = Phrase(
    ja="最後に確認できたときは、{names}が発表中でした。",
    en="Last known to be in force: {names}.",
)
_SILENT = Phrase(
    ja="{place}の気象庁の情報を、{since}から確認できていません。",
    en="I have had no data from the agency for {place} since {since}.",
)
_WILL_TELL = Phrase(
    ja="確認できたときに変化があれば、お知らせします。",
    en="When it is back, I will tell you of any change.",
)
_NONE_FOR_SCHOOL = Phrase(
    ja="{place}には現在、休校の目安になる警報は出ていません。",
    en="No warning that closes school is in force for {place} now.",
)
ASK_THE_SCHOOL = Phrase(
    ja="休校になるかどうか、学校の決まりや連絡を確かめてください。",
    en="Check the school's rules and messages to see whether it is closed.",
)
CREDIT = Phrase(
    ja="（出典：気象庁ホームページ）",
    en="(Source: Japan Meteorological Agency website)",
)


def join(sentences: Iterable[str], language: Language) -> str:
    """Return sentences as one line."""
    return ("" if language == "ja" else " ").join(sentences)


class Lines:
    """The sentences about one place."""

    def __init__(self, place: str, language: Language) -> None:
        self._place = place
        self._language = language

    def news(self, changes: Sequence[Change], told: Sequence[Product]) -> list[str]:
        """Say what has changed, and all else that still holds."""
        said = []
        if issued := [x.new for x in changes if x.new and not x.old]:
            said.append(self._say(_ISSUED, issued))
        for each in changes:
            if each.old and each.new:
                old, new = self._names([each.old]), self._names([each.new])
                phrase = _LOWERED if each.eases else _RAISED
                said.append(self._say(phrase, old=old, new=new))
        if lifted := [x.old for x in changes if x.old and not x.new]:
            said.append(self._say(_LIFTED, lifted))
        changed = {each.new for each in changes}
        if rest := [each for each in told if each not in changed]:
            said.append(self._say(_STILL, rest))
        if any(each.grade >= Grade.DANGER for each in told):
            said.append(self._say(_ACT))
        elif told and all(each.eases for each in changes):
            said.append(self._say(_TAKE_CARE))
        if any(each.hazard == UNKNOWN for each in told):
            said.append(self._say(_LOOK_IT_UP))
        return said

    def state(self, products: Sequence[Product]) -> list[str]:
        """Say what is in force."""
        if not products:
            return [self._say(_NOTHING)]
        mild = all(each.grade is Grade.ADVISORY for each in products)
        return [self._say(_IN_FORCE, products), *[self._say(_NO_WARNING)] * mild]

    def none_for_school(self) -> list[str]:
        """Say that none of the chosen warnings is in force."""
        return [self._say(_NONE_FOR_SCHOOL)]

    def not_known(self, products: Sequence[Product]) -> list[str]:
        """Say that there is no fresh data, and what held when there last was."""
        last = [self._say(_LAST_KNOWN, products)] if products else []
        return [self._say(_NOT_KNOWN), *last, self._say(_LOOK_IT_UP)]

    def silent(self, since: str, products: Sequence[Product]) -> list[str]:
        """Say that the data has stopped during a warning."""
        _, *rest = self.not_known(products)
        return [self._say(_SILENT, since=since), *rest, self._say(_WILL_TELL)]

    def _say(
        self, phrase: Phrase, products: Sequence[Product] = (), **values: str
    ) -> str:
        names = self._names(products)
        return phrase(self._language, place=self._place, names=names, **values)

    def _names(self, products: Sequence[Product]) -> str:
        names = []
        for each in products:
            name = f"{each.river}の{each.name}" if each.river else each.name
            names.append(name if self._language == "ja" else f"{name} ({each.english})")
        return spoken.listed(names, self._language)
