"""Finds the days and names in a sentence that cannot be read word for word."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
import re

from ...people.person import HONORIFIC
from ...text.figures import Month
from ...text.patterns import pattern
from ...text.times import CLOCKS, DATES, LENGTHS, days_of
from ...text.tokens import Token, kinds_of
from .sentence import Sentence
from .utterance import Utterance

# The particulars of a question, which are never passed over, by their concepts.
PARTICULARS = {
    **dict.fromkeys(DATES, "day"),
    **dict.fromkeys(CLOCKS | LENGTHS | {"PART"}, "time"),
    **dict.fromkeys(("KIND", "STUFF"), "kind"),
    **dict.fromkeys(("ROOM", "WATCH", "AREA"), "place"),
    "PERSON": "person",
}
_QUESTION_WORDS = ("HOW", "WHEN", "WHAT_TIME")
_WAS = pattern(r"(?:だった|でした|あった)|\b(?:was|were)\b")
_MOST_DAYS = 62
_KANJI = pattern("[一-龥]")
_BEFORE_WASTE = pattern("(?![何今日朝晩夜週回部])[一-龥々ァ-ヶー](?=ゴミ|ごみ)")
_ALL_DAY = pattern("[中外家雨晴]|じゅう|ずっと")
_A_VERB = pattern("[一-龥](?:[っいしち][たてゃ]|[えけめれ][たてる]|[すくる])")
_COMPOUND = pattern("[礼食刊市景行勤寝御飯顔]|ご[は飯]")
# So few kana are more often a piece of another word.
_SCRAP = pattern("[ぁ-ん]{1,2}")


@lru_cache(4)
def _people(names: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    spelled = {Utterance(each).text: each for each in names}
    either = "|".join(map(re.escape, sorted(spelled, key=len, reverse=True)))
    called = f"({either or '(?!)'})(?:{HONORIFIC}|s)?(?![a-z])"
    return re.compile(called), spelled


def spot(sentence: Sentence) -> list[Token]:
    """Return the longest known words from left to right. People are PERSON."""
    text, utterance, place = sentence.text, sentence.utterance, 0
    people, spelled = _people(
        tuple(name for each in sentence.household.people for name in each.names)
    )
    tokens: list[Token] = []
    while place < len(text):
        words = [] if utterance.is_mid_word(place) else [*sentence.words_at(place)]
        if not utterance.is_mid_word(place) and (who := people.match(text, place)):
            words.insert(0, [Token("PERSON", spelled[who[1]], *who.span())])
        follows = bool(tokens) and tokens[-1].end == place
        words = [x for x in words if _stands_alone(sentence, x[0], follows=follows)]
        word = max(words, key=lambda x: x[0].end, default=[])
        # An umbrella is garbage only to those who ask how to throw it away.
        tokens += [x for x in word if x.kind != "STUFF" or len(word) == 1]
        place = word[0].end if word else place + 1
    return tokens


def _stands_alone(sentence: Sentence, token: Token, *, follows: bool) -> bool:
    """Tell whether it is a word here, unlike the 紙 of 手紙."""
    text, (_, _, start, end) = sentence.text, token
    written = sentence.utterance.written[start:end]
    if written in ("なのか", "ようか") and start and not follows:
        return False
    if written == "いつか" or (
        written in ("一日", "1日")
        and token.kind == "DATE"
        and (follows or text.endswith("日は", 0, start) or _ALL_DAY.match(text, end))
    ):
        # These are no dates in 「いつかな」 and 「今日一日」.
        return False
    if _SCRAP.fullmatch(written):
        edge = follows and token.kind in ("FROM", "UNTIL")
        bottles = written == "びん" and not text.endswith(("う", "か"), 0, start)
        return edge or bottles or token.kind in ("PERSON", "DAY", "WHEN", "GARBAGE")
    goes_on = any(x[0].end > end + 1 for x in sentence.words_at(end))
    if token.kind == "PART" and _KANJI.fullmatch(written):
        return not _COMPOUND.match(text, end)
    if _KANJI.fullmatch(written):
        before = start and not follows and _KANJI.match(text, start - 1)
        ends = (
            goes_on
            or _A_VERB.match(text, end)
            or sentence.utterance.pause_after(end) == end
        )
        return not (before or (_KANJI.match(text, end) and not ends))
    cuts = sentence.utterance.cuts_katakana
    return (follows or not cuts(start, start)) and (goes_on or not cuts(end, end))


def has_unknown_kind(sentence: Sentence, tokens: Sequence[Token]) -> bool:
    """Tell whether ゴミ ends a word that is not known, as in 不念ゴミ."""
    return any(
        not any(x.start <= found.start() < x.end for x in tokens)
        and sentence.utterance.pause_after(found.end()) != found.end()
        for found in _BEFORE_WASTE.finditer(sentence.utterance.written)
    )


def particulars(tokens: Iterable[Token], *sorts: str) -> list[Token]:
    """Return those that are days, times, kinds, places or people, or of some sorts."""
    wanted = sorts or PARTICULARS.values()
    return [each for each in tokens if PARTICULARS.get(each.kind) in wanted]


def days_asked(tokens: Sequence[Token], today: date) -> list[date]:
    """Return a question's days, with all of 「金曜から月曜まで」 or 「2月」."""
    said = [
        x._replace(kind="MONTH", value=(x.value.number - today.month) % 12)
        if isinstance(x.value, Month)
        else x
        for x in tokens
    ]
    if len(weeks := [x for x in said if x.kind == "WEEK"]) > 1 and kinds_of(
        said
    ).isdisjoint({"FROM", "UNTIL", "WEEKDAY", "DAY", "DATE"}):
        # 「今週と来週」
        return sorted({day for each in weeks for day in days_of([each], today)})
    # 「土曜は何度まで上がる？」 is about one day.
    said = [
        each
        for n, each in enumerate(said)
        if each.kind != "UNTIL"
        or not (
            n and said[n - 1].end == each.start and said[n - 1].kind in _QUESTION_WORDS
        )
    ]
    kinds = [each.kind for each in said]
    if "WEEK" in kinds and "FROM" in kinds and "UNTIL" not in kinds:
        return days_of([x for x in said if x.kind != "WEEKDAY"], today)
    if "AND" in kinds and {"DAY", "WEEKDAY"} == DATES.intersection(kinds):
        return sorted({day for each in said for day in days_of([each], today)})
    if "UNTIL" not in kinds or not DATES.intersection(kinds[: kinds.index("UNTIL")]):
        return days_of(said, today)
    start = kinds.index("FROM") if "FROM" in kinds else 0
    first = next(iter(days_of(said[:start], today)), today)
    last = days_of(said[start:], today if {"DAY", "WEEK"} & {*kinds[start:]} else first)
    count = (last[-1] - first).days + 1 if last else 0
    if not 0 < count <= _MOST_DAYS:
        return days_of(said, today)
    return [first + timedelta(each) for each in range(count)]


def sorts_of(tokens: Iterable[Token]) -> set[str]:
    """Return which sorts of particulars some tokens give."""
    return {PARTICULARS[each.kind] for each in particulars(tokens)}


def implied(said: list[Token], aside: list[Token], question: str) -> list[Token]:
    """Return an aside's particulars that stand in for those the question lacks."""
    given = sorts_of(said)
    if "day" in given or any(each.kind in ("WHEN", "NEXT") for each in said):
        given |= {"day", "time"}
    past = any(each.kind == "DAY" and int(each.value) < 0 for each in aside)
    if past and not _WAS.search(question):
        given |= {"day", "time"}
    # 「3時間も寝たから」 and 「5時に起きたから」 say nothing of when is asked about.
    found = (x for x in particulars(aside) if x.kind not in LENGTHS | CLOCKS)
    return [each for each in found if PARTICULARS[each.kind] not in given]
