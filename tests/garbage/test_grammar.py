"""Rule text is read rightly, or refused."""

from datetime import date, timedelta
import json
from pathlib import Path

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.companion.sources.garbage.rules.canonical import canonical
from custom_components.companion.sources.garbage.rules.model import (
    ALL_MONTHS,
    LAST,
    MonthDay,
    Nth,
    OnHoliday,
    Rule,
    Series,
    Span,
    Weekly,
    YearlySpan,
)
from custom_components.companion.sources.garbage.rules.occurrences import occurrences
from custom_components.companion.sources.garbage.rules.parser import parse_rule
from custom_components.companion.text.errors import InputError

from .asking import refusal

TODAY = date(2027, 1, 1)


def spellings():
    text = Path(__file__).with_name("spellings.txt").read_text(encoding="utf-8")
    for block in text.split("\n= ")[1:]:
        expected, *texts = block.strip().splitlines()
        own = [] if expected.startswith("rule_") else [expected]
        yield pytest.param(expected, [*own, *texts], id=expected)


def read(text, today=TODAY):
    try:
        return canonical(parse_rule(text, today, just_typed=True))
    except InputError as err:
        return err.key


@pytest.mark.parametrize(("expected", "texts"), list(spellings()))
def test_spellings(expected, texts):
    assert {text: read(text) for text in texts} == dict.fromkeys(texts, expected)


async def test_published_cases(home, shared_data):
    for line in (shared_data / "garbage/rules.jsonl").read_text().splitlines():
        case = json.loads(line)
        asked = {"rule": case["text"], "start": "2027-01-01", "end": "2027-12-31"}
        if "dates_2027" in case:
            preview = await home.call("preview_garbage_rule", **asked)
            assert preview["dates"] == case["dates_2027"], case["text"]
        else:
            error = await refusal(home, "preview_garbage_rule", **asked)
            assert error.translation_key.startswith("rule_")


@pytest.mark.parametrize(
    ("text", "today", "expected"),
    [
        (
            "5/19、10/20、2/16",
            date(2026, 9, 1),
            "2026年5月19日、10月20日、2027年2月16日",
        ),
        ("5/19、10/20、2/16", date(2027, 2, 1), "rule_needs_year"),
        ("5/19、10/20", date(2026, 11, 1), "rule_needs_year"),
        ("1/13、6/9、12/8", date(2026, 9, 1), "rule_needs_year"),
    ],
    ids=["in use", "may be next year's", "over", "calendar year"],
)
def test_dates_without_a_year(text, today, expected):
    assert read(text, today) == expected


def test_month_and_digit_is_monday_in_a_file():
    assert canonical(parse_rule("月1", TODAY, in_file=True)) == "第1月"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("", "rule_empty"),
        ("月" * 20_001, "rule_too_long"),
        ("水2:4 13", "rule_bad_number"),
    ],
    ids=["empty", "long", "cell"],
)
def test_limits(text, key):
    assert read(text) == key


weekdays = st.integers(0, 6)
dates = st.dates(date(2026, 1, 1), date(2029, 12, 31))
months = st.just(ALL_MONTHS) | st.frozensets(st.integers(1, 12), min_size=1)
recurring = (
    st.builds(Weekly, weekdays)
    | st.builds(Nth, weekdays, st.sampled_from([1, 2, 3, 4, 5, LAST]))
    | st.builds(MonthDay, st.integers(1, 28) | st.just(LAST))
)
series = st.builds(Series, dates, st.integers(2, 8))
spans = st.builds(
    lambda day, n: Span(day, day + timedelta(n)), dates, st.integers(0, 20)
)
yearly = spans.map(
    lambda s: YearlySpan(s.first.timetuple()[1:3], s.last.timetuple()[1:3])
)
some_rules = st.builds(
    Rule,
    on=st.dictionaries(recurring | series, months, max_size=4),
    off=st.dictionaries(recurring, months, max_size=3),
    dates=st.frozensets(dates, max_size=4),
    closed=st.frozensets(spans | yearly, max_size=2),
    unannounced=st.frozensets(spans, max_size=1),
    on_holiday=st.sampled_from(OnHoliday),
    start=st.none() | st.just(date(2026, 4, 1)),
    end=st.none() | st.just(date(2029, 3, 31)),
)


def says_nothing_twice(rule):
    """The grammar refuses 第2水 beside 毎週水, and idle exceptions."""
    return all(
        not (isinstance(cycle, Nth | Series) and Weekly(cycle.weekday) in rule.on)
        for cycle in rule.on
    ) and all(
        Weekly(cycle.weekday) in rule.on
        if not isinstance(cycle, MonthDay)
        else any(isinstance(s, Weekly) for s in rule.on)
        for cycle in rule.off
    )


@settings(
    max_examples=500,
    derandomize=True,
    deadline=None,
    suppress_health_check=["filter_too_much", "too_slow"],
)
@given(some_rules.filter(says_nothing_twice))
def test_canonical_text_reads_back(rule):
    if occurrences(rule, Span(TODAY, date(2029, 3, 31))):
        assert parse_rule(canonical(rule), TODAY) == rule


WORDS = [
    "毎週",
    "毎月",
    "毎年",
    "第",
    "1",
    "2",
    "4",
    "13",
    "31",
    "月",
    "日",
    "水",
    "金曜",
    "・",
    "、",
    "〜",
    "（",
    "）",
    "の",
    "は",
    "も",
    "のみ",
    "から",
    "まで",
    "を除く",
    "休み",
    "祝日",
    "翌日",
    "隔週",
    "2027年",
    "1月",
    "6日",
    "12/29",
    "2027/1/6",
    "最終",
    "月末",
    "偶数月",
    "に変更",
    "週2回",
    "回目",
    "未定",
    "元日",
    "年末年始",
    "それ以外",
    "毎日",
    "→",
    "every",
    "last",
    "2nd",
    "of",
    "except",
    "May",
    "from",
    "until",
    "to",
]


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join))
def test_any_words_are_refused_or_read_back(text):
    if not (first := read(text)).startswith("rule_"):
        assert read(first) == first
