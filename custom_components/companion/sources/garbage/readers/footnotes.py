"""A leaflet's footnotes, and the categories whose days they change."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
import re

from ....text.errors import InputError
from ..names import matching_names, may_be_garbage
from ..rules.parser import parse_rule

_MARKS = re.compile(r"^(?:[※\s]|注:|ただし、?|なお、?)+")
_NEW_YEAR = re.compile(
    r"\(年末年始[^()\d]*\)|年末年始を除き、?|年末年始(?:・|、|と|及び|および)(?=祝)"
    r"|(?<=祝日)(?:・|、|と|及び|および)年末年始"
)
_SUBJECT = re.compile("(.+?)(?:のみ|だけ|は|:)は?、?(.+)")
_NO_SUBJECT = re.compile("以外|除|祝|全て|すべて|収集|回収|^[ごゴ][みミ]$")
_OFFICE = re.compile("問い?合|受付|電話|窓口|申し?込|持ち?込|(?i:office|phone)")
_CHANGES_DAYS = re.compile(
    "祝祭?日(?!でも|も|に関|にかか)|holiday"
    r"|\d[月日](?:から|より|以降|は).*(?:[月火水木金土日][曜・]|第\d|休)",
    re.IGNORECASE,
)
_ABOUT_A_WEEKDAY = re.compile(
    r"[月火水木金土日]曜|(?<![\d祝翌前休])[月火水木金土日]・|第\d"
)


@dataclass
class Entry:
    """A category's days, or without a name a line that belongs to none."""

    name: str | None
    text: str
    notes: list[str] = field(default_factory=list)
    in_doubt: bool = False
    """A footnote that changes days may or may not be about it."""

    @property
    def whole(self) -> str:
        """Return the days with the footnotes that hold for them."""
        return self.text + "".join(f"({note})" for note in self.notes)


def attach_footnotes(entries: Sequence[Entry], today: date) -> list[Entry]:
    """Give each footnote to its categories, and return the entries that are left.

    One that changes days in a way that cannot be read makes their rules unreadable too.
    """
    named = [each for each in entries if each.name]
    left, above, under_each = [], list[Entry](), False
    for entry in entries:
        if entry.name:
            above.append(entry)
            left.append(entry)
            continue
        written = _MARKS.sub("", entry.text)
        bracketed = written.startswith("(") and written.endswith(")")
        written = written[1:-1] if bracketed else written
        # The household's closure stands for a New Year that has no dates.
        note = _NEW_YEAR.sub("", written)
        owners, parts = named, _SUBJECT.fullmatch(note)
        if parts and may_be_garbage(parts[1]) and not _NO_SUBJECT.search(parts[1]):
            owners, note = _called(parts[1], named), parts[2]
        general = _is_general(note, today)
        if not general and (_OFFICE.search(note) or not _CHANGES_DAYS.search(note)):
            left.append(entry)
            continue
        in_doubt = False
        if owners is named and above:
            under_each |= len(above) < len(named)
            if under_each or len(named) == 1 or (bracketed and not general):
                owners = above[-1:]
            else:
                # At the foot, "the second Wednesday in January" may be about any.
                in_doubt = bracketed or bool(_ABOUT_A_WEEKDAY.search(note))
        for owner in owners:
            owner.notes.append(note)
            owner.in_doubt |= in_doubt
        if not owners or "年末年始" in written:
            left.append(entry)
    return left


def _called(subject: str, named: list[Entry]) -> list[Entry]:
    names = [each.name or "" for each in named]
    found = matching_names(subject, names) or [
        name
        for part in re.split("[・、と]", subject)
        for name in matching_names(part, names)
    ]
    return [each for each in named if each.name in found]


def _is_general(note: str, today: date) -> bool:
    """Tell whether a note about days can be read, and could follow any rule."""
    try:
        rule = parse_rule(f"毎週月曜({note})", today, just_typed=True)
    except InputError:
        return False
    # The grammar also reads 朝8時までに, which changes no day.
    about_days = "祝" in note or rule != parse_rule("毎週月曜", today)
    return about_days and not _ABOUT_A_WEEKDAY.search(note)
