"""Keeps a change from being offered with a day or a time that was misheard."""

from collections.abc import Collection

from ...text.patterns import pattern
from ...text.tokens import fold
from .guesses import Edits, Guesses, edited, overlaps
from .lattice import Edit
from .usage import HOUR, TIME_WORDS

_TIME = pattern(TIME_WORDS)
_FIGURES = "[0-9一二三四五六七八九十]+[時分日月]半?"
_TIME_AHEAD = pattern(f"(?:[のと、 ]|だけ)?(?:{TIME_WORDS}|{_FIGURES})")
_TIME_BEHIND = pattern(f"(?:{TIME_WORDS}|{_FIGURES})[のと、 ]?$")
_OPENS = pattern("(?:^|[、。 にはら])$")
_CLOSES = pattern("[にの、 ]|から|まで|[0-9]")
# It runs into a time, and yet was put before the message: 前月25日.
_SCRAP = pattern(f"(?<![一-龥ァ-ー])([一-龥]{{1,3}}?)(の?)(?:{TIME_WORDS}|{_FIGURES})")
_OF_A_TIME = pattern("^[毎来今前先再翌]|[週曜]")
# Something else stands for a figure: 朝日時に, 朝知事に, 7時中5分, 毎月中5日.
_LOST_FIGURE = pattern(
    "(?:(?<![一-龥])|(?<=[朝昼夜晩方前後日曜]))"
    "(?![一二三四五六七八九十零何同当臨定常食朝昼夜晩])[一-龥ご]時(?=[に半0-9]|から|まで)"
    "|(?<=[0-9]時)(?![一二三四五六七八九十何半前の])[一-龥]{1,2}[0-9]?分(?=に)"
    "|(?<=[朝昼夜晩])(?![仕食工家返行用])(?:[一-龥][事示字児]|.ジ)(?=[に半])"
    "|(?<=[毎来今0-9]月)[中充重住](?=[0-9]日)"
)
# Beside a time, another is so likely that it may lose this much. Less is a tie.
_MAY_LOSE, _TIE = 4.0, 1.5
# A time that gains so much need not stand beside another.
_PLAIN = 3.0


def _new_times(edits: Edits, guesses: Guesses) -> list[Edit]:
    return [
        x
        for x in edits
        if _TIME.fullmatch(x.said) and not _TIME.fullmatch(guesses.heard(x))
    ]


def lost_time(guesses: Guesses, edits: Edits, texts: Collection[str]) -> Edit | None:
    """Return the time that a scrap of a message sounds like, as 確信 of 確信土曜."""
    text = guesses.text

    def is_a_scrap(edit: Edit) -> bool:
        if guesses.gains.get(edit, 0) >= _PLAIN:
            return True
        before = edited(text[: edit.start], (x for x in edits if x.end <= edit.start))
        after = edited(text, (x for x in edits if x.start >= edit.end))[edit.end :]
        heard = fold(guesses.heard(edit))
        leads = _OPENS.search(before) and _TIME_AHEAD.match(after)
        trails = _TIME_BEHIND.search(before) and _CLOSES.match(after)
        # By itself, it is the message.
        others = [x for x in texts if x != heard]
        if edit.is_known and _TIME_AHEAD.match(after):
            return any(x.endswith(heard) or f"{heard}、" in x for x in others)
        return bool(leads or trails) and any(
            f"、{heard}、" in f"、{x}、" or x.startswith((f"{heard}に", f"{heard}だけ"))
            for x in others
        )

    gains = {
        each: guesses.gain_of(each)
        for each in _new_times(guesses.possible, guesses)
        if each.slips * 2 <= each.beats + 1
        and not overlaps(each, edits)
        and is_a_scrap(each)
    }
    best = max(gains, key=gains.__getitem__, default=None)
    return best if best and gains[best] > -_MAY_LOSE else None


def is_time_in_doubt(guesses: Guesses, edits: Edits, texts: Collection[str]) -> bool:
    """Tell whether some edits leave a part of a time out, or may have bent one."""
    hours = [x for x in edits if x.key.startswith(HOUR)]
    # Two slips make 2時 of 7時.
    if any(x.slips > 1 for x in hours):
        return True
    figures = _LOST_FIGURE.finditer(guesses.text)
    if any(not any(x.start <= y.start() < x.end for x in hours) for y in figures):
        return True
    for scrap, joint in _SCRAP.findall(edited(guesses.text, edits)):
        is_odd = _OF_A_TIME.search(scrap) or not (joint or guesses.is_usual(scrap))
        if is_odd and any(f"、{scrap}、" in f"、{x}" for x in texts):
            return True
    times = _new_times(guesses.possible, guesses)
    return any(_is_rival(guesses, x, y) for x in times for y in edits if y.slips)


def _is_rival(guesses: Guesses, time: Edit, made: Edit) -> bool:
    """Tell whether a time would do as well in the place of an edit that was made."""
    if time[:2] != made[:2] or time.said[:2] == made.said[:2]:
        return False
    if _TIME.fullmatch(made.said):
        return guesses.gain_of(time) > guesses.gain_of(made) - _TIE
    follows = _TIME_BEHIND.search(guesses.text[: time.start])
    return bool(follows) and time.slips <= made.slips
