"""The common ways of saying that something went down or came back.

A recovery closes only the fault with exactly its name. Whatever is in doubt is not
recognised, and is told as any other text is.
"""

import re
from typing import NamedTuple

from ...desk.notice import Status
from .fingerprint import without_times
from .states import is_machine, names_trouble, without_states
from .text import narrow

_FLAGS = re.IGNORECASE | re.VERBOSE | re.ASCII
_LOOKED_AT = 400
_LONGEST_NAME = 100

# Every spelling has one of these, which most texts are quickly seen to lack.
_HINT = re.compile(
    "down|up|line|reachable|back|trigger|firing|problem|resolved|recover|threshold"
    "|ダウン|ライン|障害|復|解消|🔴|🟢|✅"
)
_ENDS = r"""
    (?=[ ]*(?:$|[^\w\s?'%-]|-[ ]|(?:again|now|after|since|for[ ]\d|at[ ]\d|due)\b))
"""
_POLITE = r"(?u:(?:し(?:ました|た|ています)|中(?:です)?|です|になりました)?(?![\w?]))"
_SPELLINGS = tuple(
    re.compile(pattern, _FLAGS)
    for pattern in (
        # Gatus.
        r"""^an[ ]alert[ ](?:for[ ](?P<name>.+?)[ ])?has[ ]been[ ]
            (?:(?P<event>triggered)|(?P<up>resolved))""",
        # Uptime Kuma's text.
        r"^\[(?P<name>.+?)\][ ]\[(?:🔴[ ]?(?P<down>down)|✅[ ]?(?P<up>up))\]",
        r"""^\W*(?:(?P<down>down|firing|problem)|(?P<event>triggered)
                  |(?P<up>up|resolved|recover(?:ed|y)))
            (?::\d+(?=\]))?[ ]?[\]:|][ ]*(?P<name>.+)""",
        rf"""^(?P<name>.*?)[ :]*\b
            (?:(?:is|are|went|has[ ]gone|came)[ ](?:now[ ]|still[ ])?
               (?:(?P<down>down|offline|unreachable)
                 |(?P<up>(?:back[ ])?(?:up(?:[ ]and[ ]running)?|online)|back|reachable))
              |(?:(?:is|was|has(?:[ ]been)?)[ ])?
               (?:(?P<event>triggered|firing)|(?P<fine>resolved|recovered))
            ){_ENDS}""",
        r"^(?P<name>.+?)[ ](?:(?P<down>down)|(?P<up>up))[ ]\[uptime-kuma\]",
        rf"""^(?P<name>.+?)[ ]?[がはでの]?
            (?:(?P<down>ダウン|オフライン|障害が?発生)
              |(?P<up>(?:障害[がは])?(?:復旧|復帰|解消)|オンライン(?:に戻りました)?)){_POLITE}""",
        # With no verb, only what is plainly a host's name: not "prices down".
        r"^(?P<name>[a-z][a-z-]*[\d.][\w.-]*):?[ ](?:(?P<down>down)|(?P<up>up))[.!]*$",
        # Beszel. Only a battery is in trouble below its threshold.
        r"""^(?P<name>.+[ ]battery)[ ](?:(?P<down>below)|(?P<up>above))[ ]threshold$""",
        r"""^(?P<name>.+[ ](?:[cg]pu|memory|usage|bandwidth|temperature|load))[ ]
            (?:(?P<down>above)|(?P<up>below))[ ]threshold$""",
    )
)
_MARK = re.compile("(🔴)|[🟢✅]")
_DOUBT = re.compile(
    r"\b(?:if|whether|when|until|not?|never|none|nothing|partial(?:ly)?|partly|almost"
    r"|may|might|will|would|should|be|but|except|time)\b|n't|[?]"
    r"|未$|一部|予定|まだ|ません|ない|未(?:復|解|完)|復旧(?:中|作業)",
    re.IGNORECASE | re.ASCII,
)
# What is "triggered" here was merely started, or is an event each time.
_NO_FAULT = re.compile(
    r"\b(?:build|deploy\w*|backup|job|pipeline|automation|workflow|scan|sync|alarm"
    r"|button|panic|sos|fall|sensor)\W*$",
    re.IGNORECASE,
)
_PAST = re.compile(
    r"(?:was|been) down|down (?:for|since)|ダウン時間|停止時間", re.IGNORECASE
)
_FILLER = re.compile(r"\b(?:the|is|are|was|has|now|again|still|alert)\b|[\d.]+ ?%")
_WORD = re.compile(r"\w+(?:[./:-]\w+)*")
_ENDING = re.compile(r"(?<=\w)[がはのにで]?(?:し(?:ました|ています)|です)?$")
_LEFT = frozenset({"しました", "しています", "です"})
_TRIMMED = " :-|\"'「」[]🔴🟢✅\ufe0f"


class Change(NamedTuple):
    """What a text says went down or came back."""

    status: Status
    name: str
    # The name as both of its texts spell it.
    key: str


def recognise(text: str, *, urgent: bool) -> Change | None:
    """Return the change that a text's title or first line plainly tells of."""
    head = narrow(text[:_LOOKED_AT])
    if not _HINT.search(lowered := head.lower()):
        return None
    lines = [x for line in head.split("\n") if (x := line.strip())]
    # Each trip of a door or a leak sensor is an event, and not a repeat.
    if not is_machine(lowered):
        return None
    for place, line in enumerate(lines[:2]):
        title = lines[0] if place else ""
        for spelling in _SPELLINGS:
            if found := spelling.search(line):
                return _spelled(found, title, lines[place + 1 :], urgent=urgent)
        if not (place or urgent) and _MARK.search(line):
            return _marked(line, lines[1:])
    return None


def _spelled(
    found: re.Match[str], title: str, later: list[str], *, urgent: bool
) -> Change | None:
    said, name = found.groupdict(), (found["name"] or "").strip(_TRIMMED)
    # A monitor's own wording is sure, and goes on to repeat the fault's description.
    if found.re in _SPELLINGS[:2]:
        return _change(Status.UP if said["up"] else Status.DOWN, title, name)
    if said.get("event") and (urgent or _NO_FAULT.search(name)):
        return None
    if _DOUBT.search(name) or "?" in found.string or "復旧中" in found.string:
        return None
    if said.get("down") or said.get("event"):
        return _change(Status.DOWN, title, name)
    labelled = found.re is _SPELLINGS[2]
    rest = " ".join([found.string[found.end() :], *later])
    if not labelled and _spoils(rest):
        return None
    return _change(Status.UP, title, name)


def _marked(line: str, later: list[str]) -> Change | None:
    reds = set(map(bool, _MARK.findall(line)))
    name = without_states(line.lower()).strip(_TRIMMED)
    if reds == {True}:
        return _change(Status.DOWN, "", name)
    if reds == {False} and not _spoils(" ".join([line, *later])):
        return _change(Status.UP, "", name)
    return None


def _spoils(words: str) -> bool:
    """Return whether the rest of a recovery's text says that not all is well."""
    return bool(_DOUBT.search(words)) or names_trouble(_PAST.sub("", words).lower())


def _change(status: Status, title: str, name: str) -> Change | None:
    key = _key(name)
    # A title may be all that names the host, as in "nas1" over "Disk is down".
    if heading := _key(without_states(title.lower())):
        key = f"{heading} {key}".strip()
    name = " ".join(name.split()) or title.strip(_TRIMMED)
    return Change(status, name, key) if key and len(name) <= _LONGEST_NAME else None


def _key(name: str) -> str:
    words = _WORD.findall(_FILLER.sub(" ", without_times(name.lower())))
    return " ".join(filter(None, (_ENDING.sub("", x) for x in words if x not in _LEFT)))
