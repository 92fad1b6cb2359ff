"""When garbage is announced: 「ゴミの通知、夜はやめて朝は6時にして」."""

from datetime import timedelta
from functools import partial

from ....assist.grammar.clauses import clauses_of
from ....assist.grammar.hunches import first_hunch
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import particulars, spot
from ....assist.several import async_each
from ....text.patterns import pattern
from ....text.times import clocks_of
from ....text.tokens import Token, concepts, kinds_of
from . import reminders

_BOTH = ["evening", "morning"]
_NOTICE = "お?知らせ|通知|リマイン(?:ド|ダー)|案内|アナウンス|声かけ|読み上げ"
# Without a word for the notice, 「7時にゴミって言って」 is a reminder of its own.
_SUBJECT = pattern(
    f"(?:ゴミ|ごみ)(?:出し|の日)?の?(?:{_NOTICE})(?:の時間)?"
    "|(?:ゴミ|ごみ)(?:のこと[をは]?|は)(?=.*(?:言|教え|知らせ))"
    r"|(?i:\b(?:announce|tell (?:me|us) about) the (?:garbage|trash|bins))"
)
_LASTS = pattern(f"{_NOTICE}|前[の日]|当日|よう|やめ|(?i:announce|before)")
_STEP = pattern("(?<=[時半分])(?:と|にして)|(?<=[や止]めて)|(?<=いらない)から")
# The は would make 早めて of やめて.
_IDLE = pattern("言う(?:の|ように)は?|これからは|くれれば|は(?=やめて)")
_OFF = concepts("STOP REMOVE")
_WORDS = _OFF | concepts("CLOCK PART EVE SAME_DAY CHANGE SAY ASK WANT ALL NOTICE")


def _by_reminder(sentence: Sentence, words: str) -> dict[str, list[Token]]:
    """Return what is said of each reminder, and under "" what is said before either."""
    which, said = "", dict[str, list[Token]]()
    for clause in clauses_of(_STEP.sub("、", _IDLE.sub(" ", words))):
        part = sentence.anew(clause.text)
        if (tokens := part.only(0, None, _WORDS)) is None:
            # A later remark may take it all back.
            is_idle = clause.is_reason or not (which and sentence.japanese)
            named = particulars(spot(part), "day", "kind")
            if clause.is_aside and is_idle and not named:
                continue
            return {}
        which = "".join(reminders.which_in(tokens)) or which
        only = [Token("ONLY", "", 0, 0)] * ("だけ" in part.text)
        said.setdefault(which, []).extend(tokens + only)
    asks = sentence.is_question([x for each in said.values() for x in each])
    return {} if asks or said.keys() - {"", *_BOTH} else said


def read(sentence: Sentence) -> Request | None:
    """Read what each of the two reminders is to do, among reasons and remarks."""
    words, count = _SUBJECT.subn("、", raw := sentence.utterance.raw)
    said = _by_reminder(sentence, words) if count == 1 and _LASTS.search(raw) else {}
    switch, steps = partial(Request, reminders.async_set_reminders), []
    for which, tokens in said.items():
        kinds = kinds_of(tokens)
        if "CLOCK" in kinds and not kinds & _OFF:
            steps.append(retime(sentence, tokens))
        elif kinds & _OFF and "CLOCK" not in kinds and (which or len(said) == 1):
            steps.append(switch(which=[which] if which else _BOTH, enabled=False))
        elif which and "ONLY" in kinds and not kinds & _OFF:
            other = switch(which=[*{*_BOTH} - {which}], enabled=False)
            steps += [switch(which=[which])] + [other] * (not steps)
        elif which or kinds & {"CLOCK", *_OFF}:
            return None
    return Request(async_each, requests=steps) if steps[1:] else next(iter(steps), None)


def vetted(sentence: Sentence, request: Request) -> Request:
    """Keep 「ゴミは当日の朝だけ教えて」 from becoming a reminder that says ゴミ."""
    return first_hunch([read], sentence) or request


def retime(_sentence: Sentence, tokens: list[Token]) -> Request:
    """Move one of the two reminders, which its time may identify."""
    which, clocks = reminders.which_in(tokens), [x for x in tokens if x.kind == "CLOCK"]
    # 「7時から6時半に」 names the old time first.
    if len(clocks) == 2 and "FROM" in kinds_of(tokens):
        tokens, clocks = [x for x in tokens if x is not clocks[0]], clocks[1:]
    if not which and len(times := clocks_of(tokens)) == 1:
        which = ["evening" if times[0] >= timedelta(hours=12) else "morning"]
    found = reminders.retimed(which[0], tokens) if len(which) == 1 else None
    return found or Request(reminders.async_which_reminder, clock=clocks)
