"""Whether some words tell of a danger, and how surely.

Any sign of danger counts, unless what stands around it shows it to be harmless. It is
beyond doubt only where the words on both sides of it are of a known, plain kind.
"""

from collections.abc import Iterable
from functools import partial
import re
from typing import NamedTuple
import unicodedata

from . import danger_context as around
from .danger_signs import Sign, Weight, signs_in, weight_of
from .patterns import pattern
from .tokens import fold

_JAPANESE = pattern("[ぁ-んァ-ヶ一-龥]")
# Only so much is read, from each end of a longer text.
_LONGEST = 200
# In letters: a name, and how far ahead of a sign its cause is given.
_NAME, _CAUSE = 3, 12
# A recogniser writes a space for a stop, and also in the middle of a clause.
_NO_PAUSE = pattern("[ 、,](?:(?<=を.)|(?<=[はもでにがの] )|(?<= )(?=って|と)) *")
_PAUSE = pattern(r"[,…\n ](?:(?<! )|(?<![a-z0-9A-Z] )|(?![a-z0-9A-Z]))[,…\n ]*")
_STOP = pattern(r"[!.](?<!\d\.(?=\d))[!. ]*")
_MARKS = pattern(r"[^\w\s、。,.!?…]")
_IS_GONE = pattern("(?<=[がはもう、])のうな(?=[っりる])")
_KANA_NAME = pattern("[_、]*[ぁ-ん]{2,4}が_*")
_CLAUSES = pattern("[、。?]+")


class Report(NamedTuple):
    """A danger that someone has told of."""

    danger: str
    weight: Weight
    # The word for whoever is in trouble, unless that is the speaker or the house.
    who: str | None = None
    # Nothing around the words puts them in doubt.
    is_plain: bool = False
    is_own: bool = False
    # Other words speak for it too.
    is_borne_out: bool = False
    # The word for whoever the speaker wants to be fetched or told.
    wanted: str | None = None

    @property
    def is_light(self) -> bool:
        """Tell whether it may be no more than the reason for some request."""
        vague = self.danger in ("illness", "unclear") and self.weight < Weight.SURE
        return vague or self.weight <= Weight.MILD


def may_tell_of_danger(text: str) -> bool:
    """Tell cheaply whether some words could be a call for help or a danger."""
    text = _tidied(text)
    signs, cues = signs_in(fold(text), english=not _JAPANESE.search(text))
    return bool(signs or weight_of(cues, of_someone=True))


def is_call_for_help(text: str) -> bool:
    """Return whether the speaker plainly says that they are in trouble."""
    report = report_in(text)
    return bool(report and report.is_plain and not report.who)


def is_in_jest(folded: str) -> bool:
    """Return whether the speaker says outright that it is a joke or a drill."""
    return bool(around.JEST.search(folded))


def has_harmless_cause(folded: str) -> bool:
    """Return whether something is named that smokes or smells every day."""
    return bool(around.FUMES.search(folded))


def report_in(text: str, names: Iterable[str] = ()) -> Report | None:
    """Return the gravest danger in some words. `names` are the household's people."""
    if not may_tell_of_danger(text) or is_in_jest(fold(text)):
        return None
    return _Reading(text, names).report()


def _tidied(text: str) -> str:
    if len(text) > 2 * _LONGEST:
        text = f"{text[:_LONGEST]}。{text[-_LONGEST:]}"
    text = unicodedata.normalize("NFKC", text).strip()
    # In the west this is なくなる, and no groan.
    text = _IS_GONE.sub("なくな", text)
    if text.isalnum():
        return text
    return _PAUSE.sub("、", _NO_PAUSE.sub("", _STOP.sub("。", _MARKS.sub("", text))))


def _blanked(found: re.Match[str]) -> str:
    return "_" * len(found[0])


class _Reading:
    """One sentence, with its set phrases blanked out. Places are the same in each."""

    def __init__(self, text: str, names: Iterable[str]) -> None:
        self._written = _tidied(text)
        self._english = not _JAPANESE.search(self._written)
        self._words = around.ENGLISH if self._english else around.JAPANESE
        self._text = text = self._words.set_phrase.sub(_blanked, fold(self._written))
        signs, self._cues = signs_in(text, english=self._english)
        # Loose words count only where no known wording does.
        self._signs = [
            x
            for x in signs
            if x.danger != "unclear"
            or not any(
                y.danger != "unclear"
                and y.weight >= x.weight
                and y.start < x.end
                and x.start < y.end
                for y in signs
            )
        ]
        # The same without the signs, whose own particles mark no subject.
        for each in (x for x in self._signs if x.danger != "unclear"):
            text = text[: each.start] + "#" * (each.end - each.start) + text[each.end :]
        self._rest = text
        known = sorted((re.escape(fold(x)) for x in names if x), key=len, reverse=True)
        people = "|".join(
            (*(f"{x}(?:さん|ちゃん|くん)?" for x in known), self._words.person)
        )
        people = rf"\b(?:{people})(?=s?\b)" if self._english else people
        self._people = [
            x
            for x in re.finditer(people, text)
            if not around.AS_IT_IS.match(self._written, x.start())
        ]

    def report(self) -> Report | None:
        """Return the danger, which loose words may make graver than its signs do."""
        told, loose = self._by_signs(), self._by_cues()
        if told and loose is Weight.GRAVE:
            return told._replace(weight=max(told.weight, loose), is_borne_out=True)
        if told or not loose:
            return told
        is_own = not self._people and any(x.kind == "body" for x in self._cues)
        return Report("unclear", loose, is_own=is_own)

    def _by_cues(self) -> Weight:
        """Weigh the loose words, unless what stands around them makes light of them."""
        cues, words, text = self._cues, self._words, self._text
        weigh = partial(weight_of, of_someone=bool(self._people))
        if not weigh(cues):
            return Weight.NONE
        # What has made a known wording harmless does the same for its words.
        for each in self._signs:
            if self._is_made_light(each):
                cues = [x for x in cues if x.end <= each.start or x.start >= each.end]
        if not (weight := weigh(cues)):
            return Weight.NONE
        last = max(cues, key=lambda x: (x.kind == "harm", x.points, x.end))
        sign = Sign("unclear", weight, "deed", last.start, last.end)
        if words.over.search(text, sign.end):
            return Weight.NONE
        return min(weight, self._allowed(sign, *self._around(sign)[1:], None))

    def _is_made_light(self, sign: Sign) -> bool:
        start, before, after = self._around(sign)
        who, most = self._subject(sign, start)
        is_of_a_thing = not most and (sign.of == "deed" or not self._people)
        return is_of_a_thing or self._allowed(sign, before, after, who) < Weight.GRAVE

    def _around(self, sign: Sign) -> tuple[int, str, str]:
        """Return where a sign's part begins, and its words before and after."""
        text = self._text
        cuts = [x.end() for x in self._words.new_part.finditer(text)]
        start = max((x for x in cuts if x <= sign.start), default=0)
        end = min((x for x in cuts if x >= sign.end), default=len(text))
        return start, text[start : sign.start], text[sign.end : end]

    def _by_signs(self) -> Report | None:
        """Return the gravest of the signs, which bear each other out."""
        found = [(x, y) for x in self._signs if (y := self._judge(x)).weight]
        if not found:
            return None
        sign, report = max(
            found,
            key=lambda x: (x[1].weight, x[0].of != "plea", x[0].weight, x[1].is_plain),
        )
        apart = [y for x, y in found if x.end <= sign.start or x.start >= sign.end]
        if report.danger == "help":
            # The plea is the surer, and the other words say what is wrong.
            told = next((x for x in apart if x.danger != "help"), report)
            return told._replace(weight=report.weight, is_plain=report.is_plain)
        # 「転んで動けない」, and 「血が出た、助けて」
        kinds = {x.danger for x in (report, *apart) if x.weight >= Weight.GRAVE}
        borne_out = len(kinds) > 1 and kinds & {"stuck", "help", "ambulance"}
        is_plain = any(x.is_plain for x in (report, *apart))
        if borne_out and is_plain:
            return report._replace(weight=Weight.SURE, is_plain=True)
        if any(x.danger != report.danger for x in apart):
            report = report._replace(is_borne_out=True)
        if report.weight is Weight.MILD and sign.weight is Weight.MILD and apart:
            # Two complaints together are more than either.
            report = report._replace(weight=Weight.GRAVE)
        return report._replace(wanted=self._wanted())

    def _wanted(self) -> str | None:
        wanted = (
            self._written[x.start() : x.end()]
            for x in self._people
            if self._words.summons.match(self._text, x.end())
            and not around.LATER.search(self._text, 0, x.start())
        )
        return next(wanted, None)

    def _judge(self, sign: Sign) -> Report:
        words, text = self._words, self._text
        start, before, after = self._around(sign)
        who, most = self._subject(sign, start)
        weight = sign.weight
        if weight is Weight.MILD and words.severe.search(text):
            weight = Weight.GRAVE
        most = min(most, self._allowed(sign, before, after, who))
        if words.over.search(text, sign.end):
            most = min(most, Weight.MILD if weight > Weight.MILD else Weight.NONE)
        is_plain = most is Weight.SURE and self._is_plain(sign)
        if sign.of == "plea" and len(self._signs) == 1 and not self._is_bare():
            # 「ゴキブリが出た、助けて」
            most = min(most, Weight.GRAVE) if text[sign.start] in "助た誰だh" else most
        elif sign.danger == "stuck" and not who and self._is_bare():
            weight = Weight.SURE
        weight = Weight(min(weight, most, Weight.SURE if is_plain else Weight.GRAVE))
        is_own = not who and sign.of not in ("home", "house")
        return Report(sign.danger, weight, who, is_plain, is_own)

    def _allowed(self, sign: Sign, before: str, after: str, who: str | None) -> Weight:
        """Return the most that a sign can weigh between some words."""
        words, text = self._words, self._text
        part = before + text[sign.start : sign.end] + after
        asked = words.asked.match(after) or words.asks.match(part)
        in_the_house = sign.of in ("home", "house")
        denied = words.denied.match(after) or words.denies.search(before)
        if (
            (denied and not (asked and in_the_house))
            or words.unreal.match(text, sign.end - 1)
            or words.supposes.search(text[: sign.start] if asked else before)
            or words.tale.search(words.circumstance.sub("", part))
            or (sign.of == "plea" and words.task.search(text) and len(self._signs) == 1)
        ):
            return Weight.NONE
        is_vital = sign.weight is Weight.SURE and sign.of != "deed"
        is_habit = words.habit.search(before) and not (
            sign.weight is Weight.SURE and after.startswith(("てる", "ている"))
        )
        if is_habit or words.quoted.match(text, sign.end):
            return Weight.MILD if sign.weight > Weight.MILD else Weight.NONE
        if asked:
            matters = is_vital or (not who and sign.weight > Weight.MILD)
            return Weight.GRAVE if matters else Weight.NONE
        if sign.danger in ("fire", "gas", "smell") and has_harmless_cause(text):
            # Tobacco explains some smoke, but no sofa that burns.
            burns = text[sign.start] in "燃火" and not has_harmless_cause(
                text[max(0, sign.start - 2 * _NAME) : sign.end]
            )
            indoors = Weight.MILD if words.indoors.search(before) else Weight.NONE
            is_grave = is_vital and (burns or sign.of == "home")
            return Weight.GRAVE if is_grave else indoors
        cause = (
            part
            if self._english
            else before[-_CAUSE:] + text[sign.start : sign.end] + after[-3:]
        )
        if not in_the_house and sign.of != "plea" and words.excuse.search(cause):
            if sign.danger in around.NO_EXCUSE and "そう" not in after[:3]:
                return Weight.GRAVE
            return Weight(is_vital and not around.FEELING.search(cause))
        doubted = (
            words.hedge.search(text)
            or words.tale.search(words.circumstance.sub("", text))
            or any(x.kind == "figure" for x in self._cues)
        )
        return Weight.GRAVE if doubted and sign.of != "plea" else Weight.SURE

    def _subject(self, sign: Sign, start: int) -> tuple[str | None, Weight]:
        """Return who a sign is said of, and the most that it can weigh for that."""
        words, rest = self._words, self._rest
        if sign.of in ("home", "plea"):
            return None, Weight.SURE
        if sign.of == "house":
            if words.indoors.search(self._text, start, sign.end):
                return None, Weight.SURE
            # Anything may catch fire, but a person or a team only does so in a figure.
            is_figure = any(
                start <= x.start < sign.start and x.kind == "figure" for x in self._cues
            ) or any(0 <= sign.start - x.end() <= _NAME + 1 for x in self._people)
            return None, Weight.NONE if is_figure else Weight.GRAVE
        named = [
            x
            for x in self._people
            if (x.end() <= sign.start and not words.not_subject.match(rest, x.end()))
            or (x.start() >= sign.end and rest[x.end() :].rstrip("。") == "が")
        ]
        person = named[-1] if named else None
        who = self._written[person.start() : person.end()] if person else None
        if person and person.end() <= sign.start:
            start = max(start, person.end())
        between = words.filler.sub(_blanked, rest[start : sign.start])
        if words.pet.search(between):
            return None, Weight.NONE
        if sign.of == "body":
            if sign.danger != "choking" and words.right_before.search(between):
                return None, Weight(sign.weight - 1)
            return who, Weight.SURE
        # Katakana shows a noun that has lost its particle: 「ジュース倒れた」
        written = zip(between, self._written[start:], strict=False)
        between = "".join(x if x in "_#" or self._english else y for x, y in written)
        if words.thing.search(between) or (sign.of == "other" and not who):
            # One in hiragana may be a name that nobody here has.
            is_name = sign.weight is Weight.SURE and _KANA_NAME.fullmatch(between)
            return None, Weight(bool(is_name))
        # 「倒れちゃった」 may be said of a vase.
        is_vague = not who and sign.weight is Weight.SURE and sign.end - sign.start < 4
        return who, Weight.GRAVE if is_vague else Weight.SURE

    def _is_plain(self, sign: Sign) -> bool:
        """Tell whether the words that lead up to a sign, and its ending, are known."""
        if sign.danger == "unclear":
            return False
        words, rest = self._words, self._without_people()
        before = _CLAUSES.split(rest[: sign.start])[-1]
        before = words.filler.sub("#", before)
        after = words.filler.sub("#", _CLAUSES.split(rest[sign.end :])[0])
        if sign.of == "plea" and not self._english:
            # There is room for a name that nobody here has.
            return len(around.BARE.sub("", before + after)) <= _NAME
        if sign.weight is Weight.MILD:
            return bool(around.BARE.fullmatch(before + after))
        if sign.of in ("home", "house"):
            before = ""
        return bool(
            words.leads_in.search(before) and words.ending.match(rest, sign.end)
        )

    def _is_bare(self) -> bool:
        """Tell whether there is nothing but signs, names and filler."""
        rest = self._words.filler.sub("#", self._without_people())
        return bool(around.BARE.fullmatch(rest))

    def _without_people(self) -> str:
        rest = self._rest
        for each in self._people:
            rest = rest[: each.start()] + "#" * len(each[0]) + rest[each.end() :]
        return rest
