"""Reading the name of a host or a job at the start of a text."""

import re

from .text import narrow

_SURE_STATE_WORDS = (
    "down|up|ok|is|has|was|not|no|back|offline|online|unreachable|unresponsive|dead"
    "|alive|recovered|restored|resolved|still|unavailable|stopped|lost"
)
# These can follow a count, as in "nas1 3 missed checks".
_STATE_WORDS = (
    f"{_SURE_STATE_WORDS}|failed|failure|error|missed|timeout|timed|ping|last|https?"
    "|tcp|icmp|ssh|cpu|disk|connection"
)
_JAPANESE_STATE = "応答|停止|復帰|復旧|回復|ダウン|オフライン|オンライン|異常|障害|正常"
_NAME = re.compile(
    rf"""
    [「『"'`*]*+
    (?P<name>
        # An IPv6 address.
        (?i:(?:[\da-f]{{1,4}}:){{1,7}}(?::[\da-f]{{1,4}}){{1,7}}
           |(?:[\da-f]{{1,4}}:){{7}}[\da-f]{{1,4}})\b
      | # A Latin name ends where Japanese begins: nas1が応答しません.
        (?:(?=(?P<capital>[a-z]?[A-Z])?)
           [A-Za-z0-9_/](?:[\w./@-]|:(?=\d))*+(?![ァ-ヶ]|号|番|階)
           # It has more words where it plainly ends after them: Living Room Pi,
           # proxmox node2, nas 2. In "nas1 eth0 link lost" it has one.
           (?:(?:[ ](?!(?i:{_STATE_WORDS})\b)
                 (?:(?(capital)[A-Z][\w-]*+|(?!))|(?!x\d)[a-z-]++\d[\w-]*+|\d++)
              ){{1,5}}
              (?=$|[:,](?!\d)|[(、」』"'`*がはの]
               | [ ](?:$|[(がはの—-]|{_JAPANESE_STATE}|(?i:{_SURE_STATE_WORDS})\b))
           )?
        )
      | (?:(?!{_JAPANESE_STATE}|[がは](?![ぁ-ん]))[^\s:,、。!?()\[\]「」『』"'`*])++
    )
    """,
    re.VERBOSE | re.ASCII | re.MULTILINE,
)
# After a comma, a plain word may be a remark, as in "nas1, rebooting".
_HOST_LIST = re.compile(
    rf"""
    [a-z\d][\w.-]*+
    (?:[ ]?[,、][ ]?(?!(?:{_STATE_WORDS}|x\d+)\b)
       (?:[a-z]++[\d-][\w.-]*+|\d++(?:\.\d++){{3}})
    ){{1,49}}+
    (?=[ ]?(?:$|[(がは]|{_JAPANESE_STATE}|(?:{_SURE_STATE_WORDS})\b))
    """,
    re.VERBOSE | re.ASCII | re.MULTILINE | re.IGNORECASE,
)
_LEAD_IN = re.compile(r"[^\w\[/]*+(?:\[(?P<tag>[^\]\n]{1,64})\])?[^\w/]*+")
_NAME_LENGTH = 80


def leading_name(text: str) -> tuple[str, str]:
    """Split a text into the name that it starts with, and the rest."""
    text = text.lstrip()
    if found := _NAME.match(narrow(text[:_NAME_LENGTH])):
        return found["name"].rstrip("."), text[found.end() :].lstrip("」』\"'`*")
    return "", text


def listed_hosts(text: str) -> list[tuple[str, str]]:
    """Return each host in a leading "nas1, nas2", with the text as if it were alone."""
    if not (found := _HOST_LIST.match(narrow(text))):
        return []
    names = (name.strip(" .") for name in re.split("[,、]", found[0]))
    return [(name, name + text[found.end() :]) for name in names]


def opening_names(text: str) -> list[str]:
    """Return what a text may be about: a leading [tag], and the first name."""
    lead_in = _LEAD_IN.match(text[: 2 * _NAME_LENGTH])
    assert lead_in  # Every part of the pattern is optional.
    name, _ = leading_name(text[lead_in.end() :])
    return [each for each in (lead_in["tag"], name) if each]
