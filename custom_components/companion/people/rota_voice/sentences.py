"""Reading 「今日のゴミ出し誰の番？」 and 「明日のゴミ出しパパと代わって」."""

from datetime import date, timedelta

from ...assist.grammar.clauses import Clause
from ...assist.grammar.sentence import Request, Sentence
from ...assist.grammar.spotting import particulars, spot
from ...assist.grammar.utterance import Utterance
from ...text.patterns import pattern
from ...text.times import DATES, days_of
from ...text.tokens import kinds_of
from ..person import Person
from ..rotas import ALL_GARBAGE, ROTAS, Chore
from . import turns

_WHO = "(?:誰|だれ|どっち|どちら)"
_DUTY = "(?:当番|とうばん|担当)"
_ASKS = pattern(
    f"(?P<what>.*?)(?:の?{_DUTY}(?:って|は)?{_WHO}(?:の番)?"
    f"|の?{_DUTY}?(?:って|は)?{_WHO}[のが](?:番|ばん|{_DUTY})|の?{_DUTY}(?:は|を?教えて))"
    "(?:です|だ|だった|なの|でした)?(?:か|っけ|かな)?"
    "|whose turn (?:is it )?(?:to |for |with |is )?(?P<english>.*)"
)
# Any other question about a turn: 「掃除当番っていつ回ってくる？」.
_TURN = pattern(
    f"の?(?:{_DUTY}|係)|の番(?![組号地])|(?:[出だ]す|やる|する|捨てる|洗う)(?:の|人|番)(?!忘|わす|何|なに|なん|いつ|かな|$)"
    "|(?<=誰)が(?:[出だ]す|やる|する)"
)
_ASKING = pattern(
    f"{_WHO}[がの]?|いつ|何曜日?|次|今度|うち|私|わたし|僕|ぼく|俺|回ってくる|まわってくる|になって(?:い?る|ます)"
    "|教えて|(?:だった|やった|でした|です|なの|だ|や)?(?:っけ|かな|かしら|か|よね)|[はのをが]|って|です|だ|や"
)
_PUTTING_OUT = pattern("ごみ(?:[出だ]し|[捨す]て)?$|^ごみ")
_DUTY_OR_WHO = pattern(f"{_DUTY}|係|番|{_WHO}|私|わたし|僕|ぼく|俺")
_SHARED_OUT = pattern(
    "(.+?)は(?:.*(?:毎[日週]|[日週]替わり|で交[代替]$|順番|交互)|.*曜.*曜)"
)
_IN_TURN = pattern("[日週]替わり|交[代替互]|当番")
_WHEN = pattern("いつ|何曜")
_PLEASE = "(?:ください|もらう|もらった|ほしい|くれる|おいて)?"
_SWAPS = pattern(
    f"(?P<what>.+?)(?:(?:[代替変]わって|かわって|(?:交[代替換])(?:して)?)"
    f"|(?P<give>の(?:番|{_DUTY})に(?:して|変えて))){_PLEASE}"
    "|(?:swap|switch|trade) (?P<english>.*turn.*)"
)
_GARBAGE = pattern("ごみ|garbage|trash|rubbish|bins")
_IDLE = pattern(f"{_DUTY}|番|[のはをとに ]|って|\\b(?:the|my|turns?|with|do|it|is)\\b")


def read(sentence: Sentence) -> Request | None:
    """Return a question about a turn, or a request to swap one."""
    asks = _ASKS.fullmatch(sentence.text, sentence.opening())
    found = asks or _SWAPS.fullmatch(sentence.text, sentence.opening())
    if sentence.household.get(ROTAS) is None:
        return None
    if not asks and _sets_a_rota(sentence):
        return Request(turns.async_not_by_voice)
    if not found:
        return _asked_otherwise(sentence)
    span = found.span("english" if found["what"] is None else "what")
    days, words = _days_and_rest(sentence, *span)
    if asks:
        chores = _chores(sentence, words)
        duty = _GARBAGE.search(words) or "当番" in sentence.text
        ours = chores or duty
        return Request(turns.async_whose, chores=chores, days=days) if ours else None
    person, words = _person_and_rest(sentence, words)
    if not (_IDLE.sub("", words) or "番" in words or "turn" in words):
        return None
    if not (chores := _chores(sentence, words)) or sentence.is_question([]):
        return None
    give = bool(found["give"])
    # A name that nobody has must not be taken for "whoever is next".
    unknown = not person and (give or " with " in f" {words}" or words[-1:] in "とに")
    return Request(
        turns.async_swap,
        chores=chores,
        days=days,
        person=person,
        give=give,
        unknown=unknown,
    )


def _sets_a_rota(sentence: Sentence) -> bool:
    """Tell 「お風呂掃除は太郎と花子で毎日交代」 from a swap of one turn."""
    if not (shared := _SHARED_OUT.match(sentence.text)) or sentence.is_question([]):
        return False
    names = [Utterance(x.name).text for x in sentence.household[ROTAS].shared()]
    is_chore = (
        _GARBAGE.search(shared[1])
        or any(shared[1] in x for x in names)
        or _IN_TURN.search(sentence.text)
    )
    return bool(is_chore and len(particulars(spot(sentence), "person")) > 1)


def _asked_otherwise(sentence: Sentence) -> Request | None:
    """Return a question that has only a rota's name, days and people besides."""
    rest, turns_named = _TURN.subn(" ", sentence.text[sentence.opening() :])
    if not (turns_named and Clause(sentence.utterance.raw).asks):
        return None
    tokens = particulars(spot(part := sentence.anew(rest)), "day", "time", "person")
    rest = part.text
    for start, end in reversed(dict.fromkeys((x.start, x.end) for x in tokens)):
        rest = rest[:start] + rest[end:]
    subject = _IDLE.sub("", _ASKING.sub("", rest))
    chores = _chores(sentence, subject)
    left = _PUTTING_OUT.sub("", subject)
    if not chores or not any(left in Utterance(each.name).text for each in chores):
        return None
    if not (_DUTY_OR_WHO.search(sentence.text) or particulars(tokens, "person")):
        return None
    today = sentence.now.date()
    days = days_of(tokens, today)
    if not days and _WHEN.search(sentence.text):
        days = [today + timedelta(each) for each in range(7)]
    return Request(turns.async_whose, chores=chores, days=days)


def _days_and_rest(sentence: Sentence, start: int, end: int) -> tuple[list[date], str]:
    kinds = DATES | {"NEXT", "THIS", "OF", "ON"}
    text, today = sentence.text, sentence.now.date()
    first = sentence.beginning(start, end, kinds)
    if kinds_of(first) & (DATES | {"NEXT"}):
        return days_of(first, today), text[first[-1].end : end]
    for last in sentence.endings(start, end, kinds):
        if kinds_of(last) & DATES and (not sentence.japanese or last[0].kind == "DAY"):
            return days_of(last, today), text[start : last[0].start]
    return [], text[start:end]


def _person_and_rest(sentence: Sentence, words: str) -> tuple[Person | None, str]:
    names = {
        Utterance(x).text: who for who in sentence.household.people for x in who.names
    }
    for name in sorted(filter(None, names), key=len, reverse=True):
        before, found, after = words.rpartition(name)
        if found:
            return names[name], before + after
    return None, words


def _chores(sentence: Sentence, words: str) -> list[Chore]:
    """Return the chores that some words name. No words name all that have a rota."""
    rotas = sentence.household[ROTAS]
    shared, subject = rotas.shared(), _IDLE.sub("", words)
    ids = {each.id for each in shared}
    parts = [x for x in rotas.parts() if x.id not in ids]
    names = {x.id: _IDLE.sub("", Utterance(x.name).text) for x in (*shared, *parts)}
    named = [x for x in (*shared, *parts) if names[x.id] and names[x.id] in subject]
    if specific := [each for each in named if each.id != ALL_GARBAGE]:
        return specific
    if _GARBAGE.search(words):
        return [x for x in shared if ALL_GARBAGE in (x.id, x.part_of)]
    return [each for each in shared if subject in names[each.id]]
