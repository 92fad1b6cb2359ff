"""Taking a sentence about a stored reminder apart: the thing, the act and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
import re
from typing import NamedTuple

from ....assist.grammar.clauses import Clause, clauses_of
from ....assist.grammar.sentence import Sentence
from ....assist.grammar.spotting import spot
from ....assist.grammar.utterance import Utterance
from ....text.patterns import pattern
from ....text.times import DATES
from ....text.tokens import concepts
from .acts import ENGLISH, JAPANESE, Words
from .finding import recognisable
from .naming import Naming, Span, blanked, naming
from .times_around import Time, times_around

REPORTS = ("news", "called_off", "done")
# All that may follow the verb of a request.
_TAIL = pattern(
    "(?:[ぁ-んー]|下さ|頂|戴|欲し|お?願|貰|大丈夫|構|良|頼|助か|出来|嬉し|思|ok|結構|困)*"
)
_NO_REQUEST = pattern(
    "^(?:に?し|さ?[せれ])?(?:(?:て[あいお]?|と[いっ]|ちゃっ|まし)?た(?![いだ])|て[あい]?(?:る|ま[すし])(?!か?ら)|て(?:い?な[いか])|られた)"
    "|なきゃ|ないと|なくちゃ|なあかん|ねば|つもり|わけ|いいのか|よね$"
    "|(?<!くれ)(?<!もらえ)(?<!でき)(?<!ただけ)(?<!られ)(?<!せ)(?<!ゃ)な(?:い|く|かった)(?!と)"
    "|^(?:る|す)?(?:の|と|には|って)(?![いっくこ]|きた)|って(?!ば|ん)(?<![もやゃとらさ]って)(?<!らって)|(?:くれ|もらっ)た(?!ら)|ほうが|っけ"
)
_ASKS_A_FAVOUR = pattern(
    "くなら|くれ|くださ|下さ|もら|貰|でき|出来|いただ|頂|いい|ええ|[れせ](?:る|ま[すせ]|な[いん]|へん)|お?願|ほしい|欲しい|てんか|になら"
    r"|\b(?:(?:can|could|would|will) (?:you|we|i)|please)\b"
)
_A_MESSAGE = pattern(r"\bremind (?!me (?:about|of)\b)\w+ (?:[\w:]+ ){0,6}to ")
_JOINS = pattern("[ぁ-ん]{0,5}?(?:[てでし]|ために?|につき)(?![ぁ-ん])")
_ENDS_A_REMARK = pattern(
    "(?:[ぁ-ん](?<![はをもにとへの])|[いだるたな]の|無理|だめ|ダメ|休み|済み|中|予定"
    "|[^、]{4,}。)[、。! ]*$"
)
_ENDS_AN_AFTERTHOUGHT = pattern(
    "(?:[るたい]で|もん|の|んだ(?:って)?|んよ|わ|や)[、。! ]*$"
)
_ARROW = pattern("(.+?) ?(?:→|->|⇒) ?(.+?)(?:に(?:変更)?|で)?。?")
_ANOTHER_TIME = pattern(
    "(.+[時分半日曜週]じゃなくて、?[^、]*(?:[時分半日曜週]|あさって))"
    "(?:(?:だった|でした)[わよ]?(?:、ごめん)?)?。?"
)
_ONLY_AN_HOUR = pattern(
    "(.+(?:だけ|に限り|じゃなくて|これから|今度から)[^、]*時(?:半|[0-9]+分)?)"
    "(、(?:ずっと|これから|.{2,3}だけ)[ぁ-ん]*)?[。!]?"
)
_WOULD_RATHER = pattern(
    "て(?:くれ|もらっ)た(?:ほう|方)が(?:助か|ありがた|いい|ええ)[ぁ-ん]*"
)
_WEIGHS = pattern(
    "(?<!らっ)(?<!貰っ)(?<!願いし)(?<!頼ん)ても?(?:いい|ええ|大丈夫|平気)(?:[のん]?\\?|[のん]か)"
    "|(?<!らお)(?<!願いしよ)うか[なのし]"
)
_AN_EVENTS_DAY = pattern(
    "(?:(?<![こそあ次 ])の|[るくう])(?:前の|次の)?(?:日(?![にち付程曜])|[晩朝夜週時]"
    "|とき|前日|当日|翌日)(?:は|だけ|、)"
    r"|\b(?:day|night|morning) of\b"
)
_AN_EVENT = pattern("[一-龥ァ-ヶー]+の(?:前の)?[日晩朝夜](?:は|だけ)")
_SECOND_THOUGHT = pattern(
    r"(?:あっ?|いや|ごめん|待って|やっぱ[りし]?"
    r"|(?: ?\b(?:no|wait|actually|sorry)\b ?))+$"
)
_ONLY_A_PART_STAYS = pattern("(?:時[間刻]|日[付にで]ち?|曜日|内容)はそのまま[でにし]*$")
_JUST_TODAY = pattern("(?:今[日夜晩回週]|明日|あした)だけで$")
_THOSE_DAYS = pattern("その(?:[0-9一二三四五]日間?|[日週時朝夜晩回分間])")
_ADVERB = pattern(
    r"(?<!\S)(?![ぁ-ん]*(?:な[いく]|いがい|ほか|べつ))[ぁ-んー]+[とりにねさ](?!\S)"
)
_SOME_REMINDER = pattern(
    "りまいん(?:だー|ど(?![しをお]))|(?:お知らせ|通知)を?(?:の時間|ひとつ|[1一][つ個件])|(?:[時半分日曜朝昼夜方]|次|つぎ)(?:の|に.{2,9})(?:やつ|お知らせ|通知)"
    r"|(?:ほしい|たい)のが|[止と]めて[あい]?っ?[たる](?:やつ|の|お知らせ)"
    r"|reminder|\b(?:oclock|[ap]m|\d|morning|evening|next) one\b"
)
_NOT_THAT = pattern("(?:の(?:ほう|方|やつ|りまいんだー?))?(?:じゃ|では|や)なく")
_SCRAP = pattern("[ぁ-んー]{1,2}|ってい?う|のん[はを]|ってさ")
_UNKNOWN_DAYS = pattern(
    r"[^ ]*?(?:の間|のあいだ|[るい](?:間|あいだ)|(?<![午止])(?<!午前)中(?=は|$| )"
    r"|のうち|(?<!ま)まで|期間中?)[はも]?"
    r"|\b(?:during|over|while|until|till|for the)\b[a-z ]*"
)
_IDLE_TOO = concepts("LAST NOW ON ALL THIS AWHILE HENCEFORTH ANEW CHECK")


class Stretch(NamedTuple):
    """A clause, by its place."""

    start: int
    end: int
    clause: Clause


@dataclass(frozen=True, slots=True)
class Dissected:
    """All that a sentence says. `text` has spaces where the reminders are named."""

    sentence: Sentence
    words: Words
    text: str
    act: re.Match[str]
    things: list[Naming]
    times: list[Time]
    main: list[Span]
    asides: list[Span]
    # Whose it is said to be.
    people: list[str]
    # It is for some time that only the family knows, such as 夏休みの間.
    has_unknown_days: bool
    has_unread_words: bool
    is_meant: bool

    @property
    def is_called_off(self) -> bool:
        """Tell whether it ends in 「やっぱりそのままで」 or the like."""
        rather = _SECOND_THOUGHT.search(self.text, 0, self.act.start())
        return self.act.lastgroup == "keep" and bool(rather)

    @property
    def is_only_weighed(self) -> bool:
        """Tell whether it asks leave or thinks aloud: 「やめてもええんかのう」."""
        return bool(_WEIGHS.search(self.sentence.utterance.raw))

    @property
    def points_back(self) -> bool:
        """Tell whether 「その2日」 ties it to the days of a reason."""
        return bool(_THOSE_DAYS.search(self.sentence.text))

    @property
    def hangs_on_an_event(self) -> bool:
        """Tell whether it is for a day such as 「お祭りの晩」, which has no date."""
        is_dated = any(each.kinds & DATES for each in self.times)
        return not is_dated and bool(_AN_EVENTS_DAY.search(self.text))

    @property
    def request(self) -> str:
        """Return the clauses that ask for it."""
        return " ".join(self.text[a:b] for a, b in self.main)

    @property
    def reasons(self) -> list[str]:
        """Return the other clauses."""
        return [self.text[a:b] for a, b in self.asides]

    def times_in(self, spans: Sequence[Span]) -> list[Time]:
        """Return the times that begin in some stretches."""
        return [x for x in self.times if any(a <= x.start < b for a, b in spans)]


def _words_of(sentence: Sentence) -> Words:
    return JAPANESE if sentence.japanese else ENGLISH


def _spelled_out(sentence: Sentence) -> Sentence:
    """Give a verb to 「薬 8時→9時」 and 「歯医者は20日じゃなくて21日だった」."""
    if said := _ANOTHER_TIME.fullmatch(sentence.utterance.raw):
        return sentence.anew(f"{said[1]}になった")
    if said := _ONLY_AN_HOUR.fullmatch(sentence.utterance.raw):
        return sentence.anew(
            f"{said[1].replace('に限り', 'だけ')}にして{said[2] or ''}"
        )
    if not (sentence.japanese and (arrow := _ARROW.fullmatch(sentence.utterance.raw))):
        return sentence
    link = "から" if re.search("[時分半日曜0-9]$", arrow[1]) else "を"
    return sentence.anew(f"{arrow[1]}{link}{arrow[2]}に変更")


def _clauses(sentence: Sentence, names: Sequence[Span]) -> list[Stretch]:
    clauses, found, start = clauses_of(sentence.utterance.raw), [], 0
    for clause, said in zip(clauses, accumulate(x.text for x in clauses), strict=True):
        end = len(Utterance(said).text)
        if end > start and not any(a < end < b for a, b in names):
            found.append(Stretch(start, end, clause))
            start = end
    return found


def _unread(sentence: Sentence, rest: str, span: Span) -> list[Span]:
    """Return the pieces of a stretch that are neither understood nor idle."""
    pieces = (x.span() for x in re.compile(r"\S+").finditer(rest, *span))
    return [
        (a, b)
        for a, b in pieces
        if not _SCRAP.fullmatch(sentence.utterance.written, a, b)
        and sentence.only(a, b, _IDLE_TOO) is None
    ]


def _the_act(
    words: Words, text: str, clauses: Sequence[Stretch]
) -> re.Match[str] | None:
    """Return the last act that is no reason for another. A report comes after all."""
    acts = [x for each in clauses for x in words.acts.finditer(text, *each[:2])]

    acts = [x for x in acts if not _ONLY_A_PART_STAYS.search(text, 0, x.end())]
    ends = {each.end() for each in acts}
    acts = [x for x in acts if x.lastgroup != "make" or x.start() not in ends]

    # 「消して、あ、やっぱ消さないで」
    if acts and acts[-1].lastgroup == "keep":
        start = next(x.start for x in clauses if acts[-1].start() < x.end)
        if _SECOND_THOUGHT.search(text, start, acts[-1].start()):
            return acts[-1]

    moves = any(each.lastgroup in ("shift", "move", "make") for each in acts[:-1])

    def rank(act: re.Match[str]) -> tuple[bool, int, bool]:
        clause = next(x.clause for x in clauses if act.start() < x.end)
        is_reason = clause.is_reason or clause.text.rstrip("。").endswith("んだって")
        # "No, move it."
        is_weak = act[0] == "no" or (moves and _JUST_TODAY.search(text, 0, act.end()))
        strength = 0 if act.lastgroup == "keep" else 1 if is_weak else 2
        return act.lastgroup not in REPORTS, strength, not is_reason

    return max(reversed(acts), key=rank, default=None)


def _is_meant(sentence: Sentence, act: re.Match[str], own: Stretch) -> bool:
    """Tell a request or a report from a question, a quotation or a "don't"."""
    asks = "?" in own.clause.text or own.clause.text.rstrip("。 ").endswith(
        ("か", "かな", "かしら", "よね", "っけ", "るの", "たの?")
    )
    if not sentence.japanese:
        said = sentence.text[own.start : own.end].strip()
        favour = _ASKS_A_FAVOUR.search(said)
        negated = re.search(
            r"(?:nt|\bnot|never)\b", sentence.text[own.start : act.start()]
        )
        if _A_MESSAGE.search(sentence.text, 0, act.start()):
            return False
        return not negated and bool(
            favour or not (own.clause.asks and said[:6] != "do not")
        )
    tail = sentence.text[act.end() : own.end]
    if not _TAIL.fullmatch(tail) or sentence.utterance.is_quoted(act.start()):
        return False
    if act.lastgroup in (*REPORTS, "keep"):
        doubts = "ない|のに|はず|っけ|けど|つもり|か(?:い?な|い|の|ね|しら)"
        return not asks and not re.search(doubts, tail)
    if act[0].endswith(("でき", "せ", "なら")):
        # 「9時にできないかな」
        tail = re.sub("^(?:ない|ません|へん|ん)", "", tail)
    if _NO_REQUEST.search(tail) and not _WOULD_RATHER.fullmatch(tail):
        return False
    favour = _ASKS_A_FAVOUR.search(sentence.text, act.start(), own.end)
    return not asks or bool(favour)


def dissect(
    sentence: Sentence, *, nameless: bool = False, anyway: bool = False
) -> Dissected | None:
    """Return the parts of a sentence that has an act and names a stored reminder.

    With `anyway`, even of one that has a condition or is no request.
    """
    words, sentence = _words_of(sentence), _spelled_out(sentence)
    if not words.acts.search(sentence.text) or not (stored := recognisable(sentence)):
        return None
    things = naming(sentence, stored, [(0, len(sentence.text))])
    if not (things or (nameless and _SOME_REMINDER.search(sentence.text))):
        return None
    names = [span for each in things for span in each.spans]
    clauses = _clauses(sentence, names)
    # The verb of 「本を返す」 may also be that of 「本を返した」.
    verbs = [
        x.span() for x in words.acts.finditer(sentence.text) if x.lastgroup == "done"
    ]
    names = [x for x in names if not any(a <= x[0] and x[1] <= b for a, b in verbs)]
    text = blanked(sentence.text, names)
    if not (act := _the_act(words, text, clauses)):
        return None
    own = next(each for each in clauses if act.start() < each.end)
    is_meant = _is_meant(sentence, act, own)
    if not anyway and (not is_meant or words.iffy.search(text, 0, act.start())):
        return None
    if not sentence.japanese:
        text = blanked(text, [x.span() for x in re.finditer(r"(?<=  )one\b", text)])
    # 「その二日」 is no date.
    text = blanked(text, [x.span() for x in _THOSE_DAYS.finditer(text)])
    found = times_around(
        sentence, blanked(text, [act.span()]), [x[:2] for x in clauses]
    )
    times = sorted(found, key=lambda each: each.start)
    people = [
        x
        for x in spot(sentence)
        if x.kind == "PERSON"
        and (not sentence.japanese or text[x.end : x.end + 1] == "の")
    ]
    known = [(x.start, x.end) for x in times] + [(x.start, x.end) for x in people]
    known.append((act.start(), own.end if sentence.japanese else act.end()))
    rest = blanked(text, known)
    periods = [
        x.span()
        for each in clauses
        for x in _UNKNOWN_DAYS.finditer(rest, *each[:2])
        if not words.awhile.search(x[0])
    ]
    rest = blanked(rest, [*periods, *(x.span() for x in _AN_EVENT.finditer(rest))])
    for each in (words.noun, words.filler, words.henceforth, words.awhile):
        rest = blanked(rest, [x.span() for x in each.finditer(text)])
    if not sentence.japanese or any(own.start <= x[0] < own.end for x in names):
        # Beside its name, a word in hiragana is an adverb.
        written = blanked(
            sentence.utterance.written, [x.span() for x in re.finditer(" +", rest)]
        )
        rest = blanked(rest, [x.span() for x in _ADVERB.finditer(written)])
    main, asides, is_unread = _sorted(sentence, clauses, own, rest)
    is_unread |= any(
        _is_another_request(words, text, x) for x in clauses if x[:2] in asides
    )
    # An act within a reason is not what the order after it asks for.
    later = (x.clause.orders for x in clauses if x.start >= own.end)
    is_unread |= own.clause.is_reason and act.lastgroup not in REPORTS and any(later)
    in_main = [
        x for x in things if any(a <= y < b for y, _ in x.spans for a, b in main)
    ]
    things = in_main or [each for each in things if each.is_telling]
    # A reason that names two does not say that both are meant.
    is_unread |= len(things) > 1 and not in_main
    if len(things) == 2 and _NOT_THAT.match(text, things[0].spans[-1][1]):
        del things[0]
    if not (things or (nameless and _SOME_REMINDER.search(sentence.text))):
        return None
    return Dissected(
        sentence,
        words,
        blanked(sentence.text, names),
        act,
        things,
        times,
        main,
        asides,
        [x.value for x in people if any(a <= x.start < b for a, b in main)],
        any(a <= x[0] < b for x in periods for a, b in main),
        is_unread,
        is_meant,
    )


def _sorted(
    sentence: Sentence, clauses: Sequence[Stretch], own: Stretch, rest: str
) -> tuple[list[Span], list[Span], bool]:
    """Return the request's clauses, the asides, and whether anything is neither."""
    main: list[Span] = []
    asides: list[Span] = []
    is_unread = False
    for each in clauses:
        start, end, clause = each
        unread = _unread(sentence, rest, (start, end))
        if each is own:
            # 「明日は検査で薬なし」 has its reason within.
            joint = unread and _JOINS.search(rest, unread[-1][0], unread[-1][1])
            if joint and joint.end() == unread[-1][1]:
                asides.append((start, start := joint.end()))
            is_unread |= bool(unread and asides[-1:] != [(each.start, start)])
            main.append((start, end))
        elif not (unread or _explains(sentence, each)):
            main.append((start, end))
        else:
            asides.append((start, end))
            is_unread |= not (
                _words_of(sentence).only_keeps(sentence.text[start:end])
                or clause.is_aside
                or _leads_on(clause, each.end <= own.start)
            )
    return main, asides, is_unread


def _explains(sentence: Sentence, each: Stretch) -> bool:
    done = _words_of(sentence).done
    is_done = done.search(sentence.text, each.start, each.end)
    return bool(is_done or (each.clause.is_reason and each.clause.is_aside))


def _leads_on(clause: Clause, is_before: bool) -> bool:
    """Tell whether it is a remark after all, as 「明日は遠足で、」 is."""
    if clause.text.isascii():
        return not clause.asks
    ending = _ENDS_A_REMARK if is_before else _ENDS_AN_AFTERTHOUGHT
    return "?" not in clause.text and bool(ending.search(clause.text))


def _is_another_request(words: Words, text: str, each: Stretch) -> bool:
    act = words.acts.search(text, each.start, each.end)
    is_request = act and act.lastgroup not in (*REPORTS, "keep")
    return bool(
        is_request and each.clause.orders and not text.endswith("って", 0, each.end)
    )
