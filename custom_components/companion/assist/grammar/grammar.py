"""Reads a sentence in whichever of the two languages it fits."""

from collections.abc import Iterable
from functools import lru_cache, partial

from ...language import Language
from . import reminding_en, reminding_ja
from .cues import Cues
from .frames import load_frames, read_frame
from .heard import Heard
from .items import read_item
from .lexicon import Lexicon, Meaning
from .managing import read_named
from .patterns import pattern
from .rules import read_rule
from .sentence import Request, Sentence, Situation, request
from .times import TimeError

MAX_SENTENCE = 300
_REMEMBERED = 128

_SERVER_FAULT = pattern(
    r"(?=.*(?:さーば|\bservers?\b))"
    "(?=.*(?:落ち|遅|重い|止ま|原因|えらー|つなが|繋が|状態|ろぐ|容量|でぃすく|おかし"
    "|down|slow|crash|error|wrong|fail|respond|outage|disk|logs))"
    "(?:.*(?:調べ|しらべ|調査し|確認し|ちぇっくし|見)(?:て|といて)"
    "(?:おいて|みて|ください|ほしい|くれる)*$"
    "|(?:(?:please|can you|could you) )*(?:investigate|look into|find out|check) )"
)
_CHANGES = pattern(
    "garbage_(?:set|remove|done)|reminder_(?:change|snooze)|acknowledge|(?:un)?hush"
)
# "Don't remind me" asks for a change, but "don't cancel it" asks for none.
_NEGATION = pattern(
    "(?<!通知|うち|らせ|んど|んす|かけ|かに|だー)(?<![はもをう])[はもを]?しな(?:いで|くて)"
    r"|\b(?:dont|do not|no)(?: (?:need|want|have)(?: you)? to)? (?:cancel|delete|remove"
    r"|clear|erase|drop|scrap|get rid|stop|pause|suspend|disable|turn|switch|shut|mute"
    r"|silence|change|move|set|add|snooze|resume|be|keep|put|forget|acknowledge)\b"
)
# A reason or an excuse, before or after the request.
_ASIDE = pattern(
    r"^.{2,}?(?:[だすいるた]から|ので|んで|けど|ですが)[、, ]*(?=.{3})"
    r"|^.{2,}?(?:[てで]も|のは?|なら|には)[、, ]*(?=熱中症|暑さ指数)"
    r"|^(?:ごめん|すみません|よく)[^、]*、|^.*なに\?(?=.)"
    r"|^(?i:i|i'm|we|we're|it's|not|the|my|sorry)\b[^,.]*(?:[,.]| so)(?= .)"
    r"|(?:,| because) (?i:i|i'm|we|we're|it's|the|my)\b.*$"
)
# An aside may name what the request is about, so it is dropped only for these.
_SELF_CONTAINED = pattern(
    "garbage_(?:on|next|list|item)|reminder_(?:snooze|list)|heat|hush|missed|repeat|faults"
)


def _is_negated(found: Request, heard: Heard) -> bool:
    return bool(_CHANGES.match(found.ability) and _NEGATION.search(heard.text))


def _read_errand(sentence: Sentence) -> Request | None:
    if ("さーば" in sentence.text or "server" in sentence.text) and _SERVER_FAULT.match(
        sentence.text
    ):
        return request("investigate", question=sentence.heard.raw)
    return None


_READERS = (
    partial(read_named, whole=True),
    read_rule,
    read_frame,
    read_named,
    reminding_ja.read_reminder,
    reminding_en.read_reminder,
    read_item,
    _read_errand,
)


class Grammar:
    """Both languages. Making one reads files and compiles figures, so it blocks."""

    def __init__(self) -> None:
        self._lexicons = [Lexicon("ja"), Lexicon("en")]
        self._cues = Cues(self._lexicons)
        # A household says the same things to its lights every day.
        self._with_cues = lru_cache(_REMEMBERED)(self._look_for_cues)
        load_frames()

    def set_names(self, names: Iterable[tuple[str, str]]) -> None:
        """Replace the household's names, each given with its concept."""
        words: dict[str, Meaning] = {
            Heard(name).text: ((kind, name),) for kind, name in names
        }
        self._cues.set_names(words)
        self._with_cues.cache_clear()
        for lexicon in self._lexicons:
            lexicon.set_names(words)

    def understand(
        self, text: str, situation: Situation
    ) -> tuple[Request, Language] | None:
        """Return what a sentence asks for and its language, if it is ours."""
        if len(text) > MAX_SENTENCE or not (heard := self._with_cues(text)):
            return None
        if understood := self._read(heard, situation):
            return understood
        rest, asides = _ASIDE.subn("", heard.raw, 1)
        understood = self._read(Heard(rest), situation) if asides else None
        fits = understood and _SELF_CONTAINED.fullmatch(understood[0].ability)
        return understood if fits else None

    def _look_for_cues(self, text: str) -> Heard | None:
        heard = Heard(text)
        return heard if self._cues.are_in(heard.text) else None

    def _read(
        self, heard: Heard, situation: Situation
    ) -> tuple[Request, Language] | None:
        for lexicon in self._lexicons:
            if not heard.has_script_of(lexicon.language):
                continue
            sentence = Sentence(heard, lexicon, situation)
            try:
                for read in _READERS:
                    if found := read(sentence):
                        refused = _is_negated(found, heard)
                        return None if refused else (found, lexicon.language)
            except TimeError as err:
                return request("ask_day", doubt=err.doubt), lexicon.language
        return None
