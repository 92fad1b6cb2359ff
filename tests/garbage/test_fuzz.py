"""Whatever is done to a rule or a file, it is read or refused with an InputError."""

from contextlib import suppress
from datetime import date
import json
from pathlib import Path
from random import Random
import re
from zoneinfo import ZoneInfo

import pytest

from custom_components.companion.sources.garbage.readers.gomi_data import read_index
from custom_components.companion.sources.garbage.readers.recognise import recognise
from custom_components.companion.sources.garbage.rules.canonical import canonical
from custom_components.companion.sources.garbage.rules.model import Span
from custom_components.companion.sources.garbage.rules.occurrences import occurrences
from custom_components.companion.sources.garbage.rules.parser import (
    parse_rule,
    parse_yearly_spans,
)
from custom_components.companion.text.errors import InputError

from .asking import route

TODAY = date(2027, 1, 12)
YEAR = Span(TODAY, date(2028, 1, 12))
SEEDS = range(3)
SPELLINGS = Path(__file__).with_name("spellings.txt").read_text("utf-8").splitlines()
ODDITIES = (
    *'\0\n\r\t",;:|{}[]<>\\=-/²٣①ß\u202e\ufeff',
    *("0", "-1", "31", "99", "0001", "9999", "1e999", "9" * 5000, "null", "&#0;"),
)
FILES = (
    "町名,可燃ごみ,びん\n本町,月曜・木曜,第2水曜\n栄町,火・金（祝日は休み）,第4水曜\n",
    "地名,センター,可燃,紙\n本町,東,月 金 *1,金1 金3:1 4\n"
    "栄町,西,隔月20270104,20270113\n",
    "地区,ごみの種類,収集曜日\n本町,可燃ごみ,月・木\n栄町,びん,第4水\n",
    "地区,日付,分別区分\n本町,2027/1/13,紙\n,令和9年1月20日,紙\n栄町,46407,缶\n",
    "日付,曜,手稲区,西区\n2027-01-13,水,1,2\n14/01/2027,木,0,8\n",
    "日付,紙,缶\n2027-01-13,○,\n2027-01-14,,○\n",
    "ゴミの品目,ゴミの品目_カナ,分別区分,注意点,料金\n傘,カサ,不燃ごみ,束ねる,400\n",
    json.dumps(
        route(
            {"2027-01-13": ["burn"], "2027-01-20": ["burn", "paper"]},
            unknown=[{"from": "2026-12-30", "to": "2027-01-03"}],
        )
    ),
    "BEGIN:VCALENDAR\nPRODID:-//tecoli//gomi//JP\nBEGIN:VEVENT\nUID:a\nSUMMARY:紙、缶\n"
    "DTSTART;TZID=Asia/Tokyo:20270106T080000\nEXDATE;VALUE=DATE:20270203\n"
    "RRULE:FREQ=MONTHLY;INTERVAL=1;BYDAY=1WE,-1WE;UNTIL=20270627\nEND:VEVENT\n"
    "BEGIN:VEVENT\nUID:a\nSUMMARY:⚠ 未定\nRECURRENCE-ID;VALUE=DATE:20270127\n"
    "DTSTART;VALUE=DATE:20270128\nDTEND;VALUE=DATE:20270129\nEND:VEVENT\n"
    "END:VCALENDAR\n",
)
SIDES = {
    "center.csv": "名称,休止開始日,休止終了日\n東,2026/12/30,2027/1/15\n",
    "remarks.csv": "id,text\n1,朝8時まで\n",
    "description.csv": "label,bgcolor\n可燃,#ff0000\n",
    "target.csv": "type,name,notice\n紙,新聞,縛る\n",
    "../js/setting.js": "var WeekShift = true;",
}
INDEX = "code,name_ja,course,course_name_ja,areas,ics\n1,東市,a,A,本町；栄町,a.ics\n"


def pieces(text):
    return re.findall(r"[0-9]+|[A-Za-z]+|.", text, re.DOTALL) or [""]


def mutated(random, text, donors):
    parts = pieces(text)
    for _ in range(random.randint(1, 3)):
        donor = pieces(random.choice(donors))
        start, at = random.randrange(len(donor)), random.randrange(len(parts) + 1)
        graft = donor[start : start + random.randint(1, 6)]
        parts[at : at + random.choice((0, 1, 1, 4))] = random.choice(
            ([], [random.choice(ODDITIES)], graft, graft, graft * 30)
        )
    return "".join(parts)


def mutated_file(random, text):
    data = mutated(random, text, [text, *FILES]).encode(
        random.choice(("utf-8", "utf-8", "cp932", "utf-16")), "ignore"
    )
    return data[: random.randint(0, len(data))] if random.random() < 0.05 else data


def try_rule(random):
    text = mutated(random, random.choice(SPELLINGS), SPELLINGS)
    with suppress(InputError):
        parse_yearly_spans(text)
    try:
        rule = parse_rule(text, TODAY)
    except InputError:
        return False
    assert parse_rule(canonical(rule), TODAY) == rule, text
    return bool(occurrences(rule, YEAR))


def try_file(random):
    data = mutated_file(random, random.choice(FILES))
    sides = {name: mutated_file(random, text) for name, text in SIDES.items()}
    with suppress(InputError):
        read_index(mutated_file(random, INDEX))
    try:
        document = recognise(data, TODAY, ZoneInfo("Asia/Tokyo"))
        timetables = [
            document.timetable(document.find_area(area), TODAY, sides)
            for area in document.areas[:3] or [None]
        ]
    except InputError:
        return False
    rules = [rule for each in timetables for rule in each.rules.values()]
    ahead = [rule for rule in rules if occurrences(rule, YEAR)]
    for rule in ahead:
        assert parse_rule(canonical(rule), TODAY) == rule
    return bool(ahead)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("attempt", "rounds"), [(try_rule, 1500), (try_file, 200)])
def test_read_or_refused(attempt, rounds, seed):
    random = Random(seed)
    assert {attempt(random) for _ in range(rounds)} == {True, False}
