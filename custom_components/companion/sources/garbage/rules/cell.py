"""The shorthand in the cells of 5374.jp files, such as `火2 金4:4 6 8`."""

from datetime import date, timedelta
import re

from ....text.names import WEEKDAYS_JA
from .model import ALL_MONTHS, Cycle, Nth, Rule, Series, Weekly
from .symbols import real_date, refusal

_DAY = f"[{WEEKDAYS_JA}]"
_TOKEN = re.compile(
    rf"(?:(?P<remark>\*[0-9]+)|隔(?P<every_other>{_DAY})(?P<anchor>[0-9]{{8}})|(?P<date>[0-9]{{8}})"
    rf"|(?P<weekday>{_DAY})(?P<nth>[1-5])?)(?: *:(?P<months>(?:"
    rf" *[0-9]{{1,2}}\b)+))?(?:\s+|$)"
)
_PLACEHOLDER = "20991231"
# The 5374 app shows this many collections from an anchor, and then none.
_SERIES_LENGTH = 27


def _tokens(text: str) -> list[re.Match[str]]:
    tokens = []
    position = 0
    while token := _TOKEN.match(text, position):
        tokens.append(token)
        position = token.end()
    return tokens if position == len(text) else []


def is_cell(text: str) -> bool:
    """Tell whether normalised text is wholly in the shorthand."""
    return bool(_tokens(text))


def may_mean_times_a_month(text: str) -> bool:
    """Tell whether a person who typed this may mean 月2 as "twice a month"."""
    tokens = _tokens(text)
    counted = [token["weekday"] for token in tokens if token["nth"]]
    has_file_marks = any(token["remark"] or token["months"] for token in tokens)
    return counted == ["月"] and not has_file_marks


def read_cell(text: str, today: date) -> Rule:
    """Return the rule in a cell for which `is_cell` holds."""
    on: dict[Cycle, frozenset[int]] = {}
    unlimited: list[Cycle] = []
    dates = set()

    def settle(months: frozenset[int]) -> None:
        for cycle in unlimited:
            on[cycle] = on.get(cycle, frozenset()) | months
        unlimited.clear()

    for token in _tokens(text):
        if token["date"] and token["date"] != _PLACEHOLDER:
            dates.add(_date(token["date"]))
        elif token["every_other"] or token["weekday"]:
            unlimited.append(_cycle(token))
        if token["months"]:
            months = frozenset(map(int, token["months"].split()))
            if not months <= ALL_MONTHS:
                raise refusal("rule_bad_number", token[0])
            settle(months)
    settle(ALL_MONTHS)
    if not on and not dates:
        raise refusal("rule_no_day", text)

    firsts = [cycle.first for cycle in on if isinstance(cycle, Series)]
    end = min(firsts) + timedelta(weeks=2 * (_SERIES_LENGTH - 1)) if firsts else None
    if end and end < today:
        raise refusal("rule_anchor_expired", text)
    return Rule(on=_without_repeats(on), dates=frozenset(dates), end=end)


def _without_repeats(on: dict[Cycle, frozenset[int]]) -> dict[Cycle, frozenset[int]]:
    """Drop 水2 beside 水, which typed text may not say."""
    return {
        cycle: months
        for cycle, months in on.items()
        if not (
            isinstance(cycle, Nth | Series)
            and months <= on.get(Weekly(cycle.weekday), frozenset())
        )
    }


def _cycle(token: re.Match[str]) -> Cycle:
    weekday = WEEKDAYS_JA.index(token["every_other"] or token["weekday"])
    if token["every_other"]:
        first = _date(token["anchor"])
        if first.weekday() != weekday:
            raise refusal("rule_weekday_mismatch", token[0])
        return Series(first, 2)
    return Nth(weekday, int(token["nth"])) if token["nth"] else Weekly(weekday)


def _date(digits: str) -> date:
    return real_date(int(digits[:4]), int(digits[4:6]), int(digits[6:]), digits)
