"""Finding the runs of time words in a Japanese sentence, wherever they stand."""

from collections.abc import Iterator
from typing import NamedTuple

from ....assist.grammar.sentence import Sentence
from ....people.voice.addressing import names_at
from ....text.patterns import pattern
from ....text.times import CLOCKS, DATES, LENGTHS
from ....text.tokens import Token, kinds_of
from .drafts import EXACT, RUN

type Span = tuple[int, int]

_TELLING = EXACT | DATES | {"PART", "EVE", "SAME_DAY", "NTH"}
_LEADING = frozenset({"LATER", "NEXT", "NOW", "HENCEFORTH"})
_DANGLING = frozenset({"OF", "AND", "NEXT", "NOW", "HENCEFORTH", "NTH"})
_COMPOUND = pattern(
    "お?[朝昼晩夜](?:ご[は飯]|[御食飯練礼刊顔市会活寝勤酌泣景]|どら|の会)|明日香|今日子|1日分|毎日新聞"
    "|一時(?:的|停止|預|保育|帰)|日曜大工|金曜ろーど|一日(?:中|お疲)"
)
_EATEN = pattern("を|食べ|たべ|作|の(?:薬|お薬|くすり|準備|支度|用意|分|散歩)")
_PARTICLE = pattern("(?:だけ|のみ)?に?")
_TOPIC = pattern("[はも](?:[おごあき]|この|もう|ちょっと)")
_HA_WORD = pattern("は(?:[んっー]|みがき|がき|さみ|いしゃ|ぶらし|やく|やね)")
_OF_A_THING = pattern(
    "の(?!り(?!ま)|[みむん])|から|まで|だ(?!け)|です|じゃ(?:ん|った|が)|なの|なん|が|っ?て(?=こと)|分"
)


class Run(NamedTuple):
    """Some time words, and the stretch that they take with their particles."""

    tokens: list[Token]
    start: int
    end: int
    # It dates a thing, as in 3時の会議, and not the sentence's verb.
    dates_a_thing: bool

    @property
    def kinds(self) -> set[str]:
        """Return its concepts."""
        return kinds_of(self.tokens)


def _tells(token: Token) -> bool:
    if token.kind == "ODD":
        return token.value not in ("before", "except", "last")
    return token.kind in _TELLING or (
        token.kind == "EVERY" and token.value not in ("", "gap")
    )


def runs_in(sentence: Sentence, start: int, end: int) -> Iterator[Run]:
    """Yield the runs in a stretch, except those within quotation marks."""
    place = free = start
    while place < end:
        begins = (
            place == free
            or sentence.utterance.may_split(place)
            or sentence.text[place - 1] in "をてらは"
            or (start < free == place - 1 and sentence.text[free] == "か")
        )
        run = _run_at(sentence, place, end) if begins else None
        if run and not sentence.utterance.is_quoted(place):
            yield run
            place = free = run.end
        else:
            place += 1


def _run_at(sentence: Sentence, place: int, end: int) -> Run | None:
    text = sentence.text
    tokens = sentence.beginning(place, end, RUN | {"HENCEFORTH"})
    if not tokens or not (
        _tells(tokens[0]) or tokens[0].kind in _LEADING or tokens[0].value == "last"
    ):
        return None
    # The あと of 「あと8時に」 means "and".
    if tokens[0].kind == "LATER" and not kinds_of(tokens) & LENGTHS:
        return None
    for earlier, token in zip([None, *tokens], tokens, strict=False):
        # The で of 「朝、できれば」 is no particle.
        paused = sentence.utterance.pause_after(token.start) == token.start
        is_cut_off = (
            paused
            and token.kind == "AT"
            and not sentence.utterance.may_split(token.end)
        )
        if (
            is_cut_off
            or _COMPOUND.match(text, token.start)
            or (earlier and _begins_anew(sentence, earlier, token, tokens))
        ):
            tokens = [each for each in tokens if each.end <= token.start]
            break
        if token.kind == "AT" and text[token.end - 1] in "にではら":
            tokens = [each for each in tokens if each.end <= token.end]
            break
    while tokens and not _closes(sentence, tokens):
        tokens = [each for each in tokens if each.end < tokens[-1].end]
    # The お昼 of 「お昼を食べたら」 is lunch.
    if not any(map(_tells, tokens)) or (
        kinds_of(tokens) == {"PART"} and _EATEN.match(text, tokens[-1].end)
    ):
        return None
    return _with_particles(sentence, tokens, end)


def _begins_anew(
    sentence: Sentence, earlier: Token, token: Token, run: list[Token]
) -> bool:
    """Tell 「今夜、明日の準備」 and 「12時半、昼の薬」 from one run."""
    if token.kind == "PART" and earlier.kind in CLOCKS:
        return not any(x.kind in CLOCKS and x.start > token.start for x in run)
    start, end = sentence.utterance.raw_span(earlier.start, token.end)
    stops = earlier.kind in DATES and "。" in sentence.utterance.raw[start:end]
    return token.kind in DATES and (stops or earlier.kind in CLOCKS | {"PART"})


def _with_particles(sentence: Sentence, tokens: list[Token], end: int) -> Run:
    text, last, stop = sentence.text, tokens[-1], tokens[-1].end
    for at in (stop, stop - 1):
        if _begins_a_word(sentence, at):
            return Run(tokens, tokens[0].start, at, dates_a_thing=False)
    if last.kind in ("FROM", "UNTIL") and kinds_of(tokens[-2:]) & CLOCKS:
        paced = "EVERY" in kinds_of(sentence.beginning(stop, end, RUN) + tokens)
        return Run(tokens, tokens[0].start, stop, not paced)
    deadline = text.endswith("までに", 0, stop)
    # What follows a comma begins a word, as in 「朝、だいたい8時に」.
    after = sentence.utterance.raw_span(last.start, stop)[1]
    if not deadline and sentence.utterance.raw.startswith("、", after):
        return Run(tokens, tokens[0].start, stop, dates_a_thing=False)
    if deadline or (last.kind != "AT" and _OF_A_THING.match(text, stop, end)):
        return Run(tokens, tokens[0].start, stop, dates_a_thing=True)
    particle = _PARTICLE.match(sentence.utterance.written, stop, end)
    stop = particle.end() if particle else stop
    stop += (
        stop < end
        and sentence.utterance.spelling(stop, stop + 1) in ("は", "も")
        and (sentence.utterance.may_split(stop + 1) or bool(_TOPIC.match(text, stop)))
    )
    return Run(tokens, tokens[0].start, stop, dates_a_thing=False)


def _begins_a_word(sentence: Sentence, place: int) -> bool:
    """Tell whether what looks like a particle is none, as in 「16時にはるとに」."""
    if not sentence.text.startswith(("は", "も", "の"), place):
        return False
    return bool(
        sentence.utterance.spelling(place, place + 1) in ("ハ", "モ", "ノ")
        or _HA_WORD.match(sentence.text, place)
        or names_at(sentence, place)
    )


def _closes(sentence: Sentence, tokens: list[Token]) -> bool:
    """Tell whether a run can end here: in 明日前髪を切る, 前 is no time word."""
    last, before = tokens[-1], kinds_of(tokens[-3:-1])
    if last.kind in _DANGLING:
        return False
    if last.kind == "LATER":
        return bool(before & (LENGTHS | {"ODD"}))
    if last.value == "before":
        return bool(before & EXACT)
    if last.kind == "AT" and kinds_of(tokens) & EXACT:
        return True
    return (
        sentence.utterance.may_split(last.end)
        or last.kind in EXACT | {"AT", "FROM", "UNTIL"}
        or (last.value == "gap" and bool(before & LENGTHS))
        or sentence.text[last.end] in "のはもだ"
    )


def less(spans: list[Span], cuts: list[Span]) -> list[Span]:
    """Return some stretches without others."""
    for begins, ends in cuts:
        pieces = (((a, min(b, begins)), (max(a, ends), b)) for a, b in spans)
        spans = [each for pair in pieces for each in pair if each[0] < each[1]]
    return spans
