"""Requests about garbage, from the concepts of a sentence."""

from itertools import pairwise

from ....assist.grammar.clauses import clauses_of, main_clauses
from ....assist.grammar.hunches import asks
from ....assist.grammar.sentence import Request, Sentence
from ....assist.grammar.spotting import days_asked, spot
from ....text.patterns import pattern
from ....text.times import DATES, days_of
from ....text.tokens import Token, fold, kinds_of, values_of
from ..garbage import GARBAGE
from ..reminders import GARBAGE_REMINDERS, When
from ..usual import usual_thing_in
from . import answers, changes, habits, reminders
from .new_year import async_new_year
from .questions import MISSED, dates_question, is_known, names_in, with_own_kinds

# "Take the trash out" is a chore, and "the trash is out" a report.
_IS_OUT = pattern(r"\b(?:is|are|bins|been)(?: already| all| now)? out\b")
_A_DAY = pattern(r"日|のひ|\bday")
_PROMISE = pattern(
    "(?:と|たら)いいな[あぁ]?$|(?:[出だ](?:す|しとく|しておく|します)|[捨す]てる)(?:ね"
    "|よ|わ|から)$"
)
_ECHO = pattern(r"\w{0,5}ごみ\? ?")
_AND = pattern("(?:ごみ)?(?:[ともやの ]|and|the|trash)*")
_DID = pattern(r"^did (?:i|we)\b")
_NOT_OUT = pattern(
    "(?:間違えた|まちがえた)?(.+?)(?:まだ)?(?:[出だ]してい?な(?:い|かった)(?:よ|です)?"
    "|(?:[出だ]した(?:の|こと)?|[出だ]しの?完了)[をは]?(?:取り消し|取消"
    "|きゃんせる)(?:し?て)?)"
    "|(.+) (?:is not|isnt|are not|arent) out(?: yet| after all)?"
)
_DID_FOR_US = pattern(
    "(?:(?P<who>.{1,12}?)が(?P<what>.+?)"
    "|(?P<which>.+?)[はを](?P<whom>.{1,12}?)が(?:もう)?)"
    "(?:[出だ]し|[捨す]て|やっ|(?<=[がを])し)(?:た|ました|て(?:(?:きて|おいて|いって)?くれ|き|おい)(?:た"
    "|ました)|といてくれた)"
    "(?:よ|わ|で|から|って|ー)*"
)
_PUT_OUT = pattern("[出だ]し|[捨す]て")
_WHO_DID = pattern(
    "(.+?)(?:[出だ]したの[はわ]?誰|誰が[出だ]し(?:た|てくれた)の?)"
    "|誰が(.+?)[出だ]したの?"
    "|who (?:took|put) (?:out )?(.+?)(?: out)?"
)
_WHICH_BIN = pattern("(?:何|なに|なん|どの|どっち)の?(?:ごみ|日に)")
_THROWN = pattern(
    "ごみ|収集|回収|の日|[捨す]て|[出だ][すせし]|rid of|trash|bin|collect| out"
)
_THIS_THING = pattern("[こそあ]れ(?:って|は)?(?:何|なに|なん|どの|いつ)")
_NEXT = pattern(r"次|つぎ|今度|こんど|いつ|\b(?:next|when)\b")
_ONLY_SAYS_SO = pattern("(?:ちゃった|てしまった|た|ました)[よわなあー]*")
_WAS_IT_RIGHT = pattern(
    "[でて](?:よかった|良かった|いい|[合あ]って)|^(?:can|may|should) "
)
_HOW_OFTEN = pattern("何回|how often")
_WHICH_DAY = pattern(r"いつ|何[曜日]|の日|次|今度|\b(?:whens?|day|next)\b")
_WHICH_GARBAGE = ("GARBAGE", "KIND", "DAY", "PART")
# 「お正月のビールの空き缶」 says only where it came from.
_LEFT_OVER = pattern(
    "(?:正月|年[末始]|大晦日)(?:[でに](?:出た|[た溜]まっ|飲んだ|使った|もらった)"
    "|の(?:空き|残|.{1,8}の(?!日|収集|回収|予定|最)))(?!.*(?:最[後初]|まで|いつから|年[内明]))"
)
_WHICH_KIND = pattern("(?:何|なに|なん)の?(?:ごみ|日)")
_NOT_SHOPPING = pattern("ごみ|予定|schedule|calendar")
_ALL_DAYS = pattern(r"\bdays\b|set up|曜日|どう|種類|ごみの日を|収集日を")


def on_days(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask what goes out on some days."""
    if _PROMISE.search(sentence.text) and not sentence.is_question(tokens):
        return None
    if "行っちゃ" in sentence.text:
        return deadline(sentence, tokens)
    if "LENGTH" in kinds_of(tokens) and not days_asked(tokens, sentence.now.date()):
        return None
    return dates_question(sentence, tokens)


def read_missed(sentence: Sentence) -> Request | None:
    """Read 「今日ゴミ出し忘れた。次いつ？」, whose day is not what is asked about."""
    if not (missed := MISSED.search(sentence.text)):
        return None
    wants_next = asks(sentence) and _NEXT.search(sentence.text, missed.end())
    if not (wants_next or _ONLY_SAYS_SO.fullmatch(sentence.text, missed.end())):
        return None
    tokens = with_own_kinds(sentence, spot(sentence))
    if not kinds_of(tokens) & {"GARBAGE", "KIND"}:
        return None
    today = sentence.now.date()
    due = (
        c.name for x in sentence.household.all(GARBAGE) for c in x.on(today).collected
    )
    if "たら" in sentence.text and any(x > today for x in days_asked(tokens, today)):
        return dates_question(sentence, tokens)
    past = "-1" in values_of(tokens, "DAY")
    names = names_in(sentence, tokens) or ([] if past else [*due])
    return Request(answers.async_next, names=names, missed=not past)


def next_dates(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask when some kinds are next collected."""
    kinds = kinds_of(tokens)
    # 「缶は何ゴミ？」 asks for a bin, and "what is recycling" for a definition.
    if kinds & {"WHAT", "HOW", "SORTING"} and not kinds & {"WHEN", "NEXT", "LIST"}:
        return None
    dated = kinds & {"WHEN", "NEXT", "LIST", "COLLECT"} or _A_DAY.search(sentence.text)
    return dates_question(sentence, tokens) if dated else None


def overview(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about garbage, with no kind and no day."""
    kinds = kinds_of(tokens)
    if kinds & {"KIND", "STUFF"} or _THIS_THING.search(sentence.text):
        return None
    # 「何ゴミの日に出せばいい？」 is about a thing, which an aside may have named.
    if "PUT_OUT" in kinds and _WHICH_BIN.search(sentence.text):
        return None
    if "NEXT" not in kinds and _ALL_DAYS.search(sentence.text):
        return Request(reminders.async_list)
    if kinds & {"WHEN", "NEXT"} or _A_DAY.search(sentence.text):
        return dates_question(sentence, tokens)
    return None


def _is_waste(sentence: Sentence, tokens: list[Token]) -> bool:
    """Tell batteries that are thrown away from batteries that are changed."""
    unknown = "STUFF" in kinds_of(with_own_kinds(sentence, tokens))
    return not unknown or bool(_THROWN.search(sentence.text))


def asked(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about garbage in any other words, by the days and kinds among them."""
    kinds, names = kinds_of(tokens), names_in(sentence, tokens)
    if not _is_waste(sentence, tokens):
        return None
    if _HOW_OFTEN.search(sentence.text):
        return dates_question(sentence, tokens)
    if _WHICH_BIN.search(sentence.text) and len(names) == 1 and not kinds & DATES:
        return Request(answers.async_item, item=names[0])
    if kinds & (DATES | {"PART"}):
        return on_days(sentence, tokens)
    if not (_WHICH_DAY.search(sentence.text) or _WHICH_BIN.search(sentence.text)):
        return None
    if not names and _THIS_THING.search(sentence.text):
        return None
    # 「お茶碗割っちゃったんだけど、何ゴミ？」
    if not names and (thing := usual_thing_in(sentence.utterance.raw)):
        return Request(answers.async_item, item=thing)
    return dates_question(sentence, tokens)


def new_year(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask about the collections around New Year."""
    if _LEFT_OVER.search(sentence.text):
        return dates_question(sentence, tokens)
    return Request(async_new_year, names=names_in(sentence, tokens))


def deadline(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask by when it must be out. 「まだ間に合う？」 is about today."""
    if not _is_waste(sentence, tokens):
        return None
    if kinds_of(tokens) & {"NOTICE", "REMINDER"}:
        return Request(reminders.async_reminders)
    # "What time does the paper come?"
    if "the paper" in sentence.text and not _THROWN.search(sentence.text):
        return None
    today = sentence.now.date()
    in_time = "間に合" in sentence.text and "何時" not in sentence.text
    days = days_of(tokens, today) or [today] * in_time
    return Request(habits.async_deadline, names=names_in(sentence, tokens), days=days)


def is_it_out(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask whether it is out, but not when that last was."""
    ours = "WHEN" not in kinds_of(tokens) and _is_waste(sentence, tokens)
    # 「お隣が出してるけど、今日は何の日？」
    which = _WHICH_KIND.search(fold(main_clauses(sentence.utterance.raw)[-1].text))
    if ours and (which or _WAS_IT_RIGHT.search(sentence.text)):
        return dates_question(sentence, tokens)
    return done(sentence, tokens) if ours else None


def _is_one_list(sentence: Sentence, tokens: list[Token], kind: str) -> bool:
    """Tell 「缶とプラ出した」 from 「缶は出したけどプラはまだ」."""
    named = pairwise(each for each in tokens if each.kind == kind)
    return all(_AND.fullmatch(sentence.text, a.end, b.start) for a, b in named)


def done(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Say that the garbage is out, or ask whether it is."""
    days = days_of(tokens, sentence.now.date())
    clauses = clauses_of(sentence.utterance.raw)
    # 「ごみ？出したよ」 only takes up the subject.
    rest = clauses[1:] if _ECHO.fullmatch(fold(clauses[0].text)) else clauses
    marked = any("?" in each.text and each.asks for each in rest)
    plain = clauses[-1].is_chatter and "QUESTION" not in kinds_of(tokens)
    if marked or (sentence.is_question(tokens) and not plain):
        if kinds_of(tokens) & {"WEEK", "MONTH"} or _WAS_IT_RIGHT.search(sentence.text):
            return on_days(sentence, tokens)
        names = names_in(sentence, tokens)
        return Request(reminders.async_waiting, names=names, days=days)
    if "まだ" in sentence.text or not _is_one_list(sentence, tokens, "KIND"):
        out = [each.text for each in clauses if "まだ" not in each.text]
        return sentence.understood(out[0]) if len(out) == 1 < len(clauses) else None
    # 「今日ゴミを出した」 says when, and 「明日のゴミ」 which.
    day = days[0] if days and values_of(tokens, "DAY") != ["0"] else None
    return Request(reminders.async_done, names=names_in(sentence, tokens), day=day)


def read_done_by(sentence: Sentence) -> Request | None:
    """Read 「パパがゴミ出してくれたよ」, which is not the speaker's deed."""
    if not (deed := _DID_FOR_US.fullmatch(sentence.text, sentence.opening())):
        return None
    name = sentence.utterance.spelling(*deed.span("who" if deed["who"] else "whom"))
    person = sentence.household.people.named(name)
    what = sentence.anew((deed["what"] or deed["which"]) + "出した")
    if not _PUT_OUT.search(sentence.text):
        return None
    tokens = what.only(0, None, (*_WHICH_GARBAGE, "IS_OUT", "LAST"))
    if not (person and tokens and kinds_of(tokens) & {"GARBAGE", "KIND"}):
        return None
    if sentence.is_question([]) or not (found := done(what, tokens)):
        return None
    return Request(found.ability, **found.arguments, by=person.id)


def read_undo(sentence: Sentence) -> Request | None:
    """Read 「ゴミまだ出してなかった」 and 「ゴミ誰が出した？」."""
    found = _NOT_OUT.fullmatch(sentence.text) or _WHO_DID.fullmatch(sentence.text)
    known = sentence.household.all(GARBAGE_REMINDERS)
    if not (found and any(x.put_out.on(when.date) for x in known for when in When)):
        return None
    tokens = sentence.only(*found.span(found.lastindex or 0), _WHICH_GARBAGE)
    if not (tokens and kinds_of(tokens) & {"GARBAGE", "KIND"}):
        return None
    names, days = names_in(sentence, tokens), days_of(tokens, sentence.now.date())
    if "誰" in sentence.text or "who" in sentence.text or sentence.is_question([]):
        return Request(reminders.async_waiting, names=names, days=days)
    return Request(
        reminders.async_done, names=names, day=min(days, default=None), undo=True
    )


def is_out(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Take "the bins are out" like "I took them out"."""
    if _WAS_IT_RIGHT.search(sentence.text):
        return dates_question(sentence, tokens)
    if "PUT_OUT" in kinds_of(tokens):
        return done(sentence, tokens) if _DID.search(sentence.text) else None
    if not (_IS_OUT.search(sentence.text) or sentence.is_question(tokens)):
        return None
    return done(sentence, tokens)


def remove(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Remove a category. A shopping list may hold cans too."""
    kinds, names = kinds_of(tokens), names_in(sentence, tokens)
    anchored = kinds & {"GARBAGE", "COLLECT", "REGISTER"} or _NOT_SHOPPING.search(
        sentence.text
    )
    known = any(is_known(sentence, name) for name in names)
    if not anchored and ("LIST" in kinds or not known):
        return None
    if (
        not names
        and not kinds & {"COLLECT", "REGISTER", "LIST"}
        and not sentence.japanese
    ):
        return None
    if len(names) == 1 and not (anchored or "削除" in sentence.text):
        return Request(changes.async_remove_if_sure, name=names[0])
    return Request(changes.async_remove, names=names)


def switch(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Switch the evening reminder, the morning one or both."""
    kinds = kinds_of(tokens)
    if not _is_one_list(sentence, tokens, "PART") or "だけでいい" in sentence.text:
        return None
    if kinds & {"STOP", "REMOVE", "PAUSE", "MUTE"}:
        enabled = False
    elif kinds & {"RESUME", "CHANGE"}:
        enabled = True
    else:
        return None
    which = reminders.which_in(tokens) or ["evening", "morning"]
    return Request(reminders.async_set_reminders, which=which, enabled=enabled)


def how_to_set(sentence: Sentence, tokens: list[Token]) -> Request | None:
    """Ask back for a category's days."""
    if not (
        kinds_of(tokens) & {"GARBAGE", "COLLECT", "REGISTER"} or "ごみ" in sentence.text
    ):
        return None
    if "ADD" in kinds_of(tokens) and not sentence.japanese:
        return None
    name = next(iter(names_in(sentence, tokens)), "")
    whole = sentence.text.startswith("ごみ", sentence.text.find(fold(name)) + len(name))
    new = name and whole and not is_known(sentence, name)
    return Request(changes.async_how_to_set, name=name + "ゴミ" if new else name)
