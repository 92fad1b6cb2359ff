"""Towns' files, as they are published and as people save them."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from custom_components.companion.sources.garbage.readers.gomi_data import read_index
from custom_components.companion.sources.garbage.readers.recognise import recognise
from custom_components.companion.sources.garbage.rules.canonical import canonical
from custom_components.companion.sources.garbage.rules.model import (
    Closure,
    Span,
    YearlySpan,
)
from custom_components.companion.sources.garbage.rules.occurrences import occurrences
from custom_components.companion.sources.garbage.rules.parser import parse_rule
from custom_components.companion.text.errors import InputError

TODAY = date(2027, 1, 12)
TOKYO = ZoneInfo("Asia/Tokyo")
AREAS = "町名,可燃ごみ,びん\n本町,月曜・木曜,第2水曜\n栄町,火・金,第4水曜\n"
SITE = "地名,センター,可燃,紙\n本町,東,月 金,金1 金3\n"


def opened(content):
    return recognise(
        content.encode() if isinstance(content, str) else content, TODAY, TOKYO
    )


def read(content, area=None, **sides):
    document = opened(content)
    files = {name: text.encode() for name, text in sides.items()}
    return document.timetable(document.find_area(area), TODAY, files)


def texts(timetable):
    return {name: canonical(rule) for name, rule in timetable.rules.items()}


def dates(timetable):
    return {
        name: [f"{d:%m-%d}" for d in sorted(r.dates)]
        for name, r in timetable.rules.items()
    }


def calendar(*events, maker="x"):
    body = "".join(
        f"BEGIN:VEVENT\n{event.replace(' | ', '\n')}\nEND:VEVENT\n" for event in events
    )
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:{maker}\n{body}END:VCALENDAR\n"


@pytest.mark.parametrize(
    "content",
    [
        AREAS.encode("cp932"),
        AREAS.encode("utf-8-sig"),
        AREAS.replace(",", "\t").encode("utf-16"),
        AREAS.replace(",", " ; ").replace("\n", "\r\n\r\n"),
        f"令和8年度 収集日一覧,,\n,,\n{AREAS}※祝日も収集します\n",
        "可燃ごみ,びん,町名,備考\n月木,第２水,本町,日\n",
        "地区,ごみの種類,収集曜日\n本町,可燃ごみ,月・木\n本町,びん,第2水\n栄町,びん,第4水\n",
        "地区,ごみの種類,収集曜日\n本町,可燃ごみ,月・木\n,びん,第2水\n栄町,びん,第4水\n",
        "種類,本町,栄町\n可燃ごみ,月・木,火・金\nびん,第2水,第4水\n",
    ],
    ids=[
        "cp932",
        "bom",
        "tabs",
        "semicolons",
        "title",
        "reordered",
        "a row a category",
        "merged cells",
        "a column an area",
    ],
)
def test_row_for_each_area(content):
    assert texts(read(content, "本町")) == {"可燃ごみ": "毎週月・木", "びん": "第2水"}


def test_a_column_of_which_nothing_can_be_read_is_named():
    table = "町名,可燃,蛍光管,世帯数\n本町,月・木,隔週水曜,120\n栄町,火・金,申込制,80\n"
    assert read(table, "本町").unread == [("蛍光管", "隔週水曜")]


def test_dates_in_a_file_need_their_year():
    timetable = read(
        "地区,可燃ごみ,古紙\n東,月・木,1月13日・27日\n西,火・金,第2水\n", "東"
    )
    assert timetable.unread == [("古紙", "1月13日・27日")]


def test_a_number_before_monday_is_read_like_its_neighbours():
    table = (
        "町名,可燃,びん,粗大ごみ\n本町,月・木,1月・3月,4月\n栄町,火・金,2金・4金,5月\n"
    )
    timetable = read(table, "本町")
    assert texts(timetable) == {"可燃": "毎週月・木", "びん": "第1・3月"}
    assert timetable.unread == [("粗大ごみ", "4月")]


def test_areas_of_one_name_are_told_apart():
    table = "区,町名,可燃ごみ\n北区,本町,月\n南区,本町,火\n南区,栄町1～3丁目,水\n"
    assert opened(table).areas == ["本町（北区）", "本町（南区）", "栄町1～3丁目"]
    assert texts(read(table, "栄町１〜３丁目")) == {"可燃ごみ": "毎週水"}
    with pytest.raises(InputError) as caught:
        read(table, "本町")
    assert caught.value.placeholders["areas"] == "本町（北区） / 本町（南区）"


@pytest.mark.parametrize(
    "content",
    [
        "日付,分別区分\n2027/1/13,紙\n2027年1月20日(水),紙\n2027-01-14,缶\n",
        "収集分別区分,年月日\n令和9年1月13日,紙\n20270120,紙\n2027.1.14,缶\n",
        "date,type\n13/01/2027,紙\n20/01/2027,紙\n14/01/2027,缶\n",
        "date,type\n13 Jan 2027,紙\n46407,紙\n2027-01-14 00:00:00,缶\n",
        "日付,曜日,本町\n2027-01-13,水,紙\n2027-01-14,木,缶\n2027-01-20,水,紙\n",
        "日付,紙,缶\n2027-01-13,○,\n2027-01-14,,○\n2027-01-20,○,\n",
    ],
    ids=["rows", "swapped headers", "day first", "spreadsheet", "names", "marks"],
)
def test_row_for_each_date(content):
    assert dates(read(content)) == {"紙": ["01-13", "01-20"], "缶": ["01-14"]}


def test_a_code_in_a_spreadsheets_spelling_never_names_a_category():
    matrix = "日付,東\n2027-01-13,1.0\n2027-01-14,7.0\n"
    timetable = read(matrix, key="記号,ごみ種\n1,紙\n")
    assert dates(timetable) == {"紙": ["01-13"]}
    assert timetable.unread == [("2027-01-14", "7")]


@pytest.mark.parametrize(
    "key",
    [
        "No,記号,ごみ種\n5,1,紙\n6,2,収集なし\n",
        "記号,ごみ種\n１,紙\n２,なし\n3,\n",
    ],
    ids=["numbered rows", "full width and a blank"],
)
def test_code_keys_as_people_save_them(key):
    matrix = "日付,東\n2027-01-13,1\n2027-01-14,2\n2027-01-15,3\n"
    timetable = read(matrix, key=key)
    assert dates(timetable) == {"紙": ["01-13"]}
    assert timetable.unread == [("2027-01-15", "3")]


def test_matrix_of_codes():
    matrix = (
        "日付,曜,東,西\n2027-01-13,水,1,2\n2027-01-14,木,0,1\n2027-01-15,金,7,\n"
        "2027-01-32,土,1,1\n"
    )
    timetable = read(matrix, "東", key="記号,ごみ種\n1,紙\n2,缶\n")
    assert dates(timetable) == {"紙": ["01-13"]}
    assert timetable.rules["紙"].end == date(2027, 1, 15)
    assert timetable.unread == [("紙", "2027-01-32"), ("2027-01-15", "7")]
    assert timetable.rules["紙"].unannounced == {Span(*[date(2027, 1, 15)] * 2)}


@pytest.mark.parametrize(
    ("content", "key"),
    [
        ("", "import_empty"),
        ("<html></html>", "import_web_page"),
        (b"%PDF-1.7", "import_pdf"),
        (b"\x81\x00\xff\xfe\x81", "import_encoding"),
        ("a,b\nc,d\n", "import_layout"),
        ('{"days": 3}', "import_layout"),
        ('{"a":' * 100_000, "import_layout"),
        ("BEGIN:VCALENDAR\n", "import_calendar"),
        ("日付,種類\n01/02/2027,紙\n", "import_date_order"),
        ("日付,東\n2027-01-13,1\n", "import_codes"),
        (AREAS, "import_area_needed"),
        ("町名,可燃ごみ\n", "import_empty"),
        (
            "種類,曜日\n" + "".join(f"{n}類,月\n" for n in range(101)),
            "garbage_too_many",
        ),
        (calendar(*["UID:a"] * 20_001), "import_too_many_events"),
        (calendar(*["RRULE:FREQ=DAILY"] * 201), "import_too_many_events"),
        (",".join(["a"] * 2000) + "\n" + "1,2\n" * 200_000, "import_table_size"),
        (",".join(["a"] * 900) + "\n" + "1,2\n" * 200_000, "import_table_size"),
        ('<table><tr><td rowspan="9999" colspan="9999">a', "import_table_size"),
        ("BEGIN:VCALENDAR\n" + "BEGIN:X\n" * 5000, "import_calendar_complex"),
        (
            calendar("RRULE:FREQ=DAILY;BYSETPOS=" + ",".join(map(str, range(2, 300)))),
            "import_calendar_complex",
        ),
        (b"PK\x03\x04", "import_workbook"),
        ("本町,月木,金\n栄町,火金,水\n", "import_not_understood"),
        ("町名,不燃の週,不燃の曜日\n本町,13,金\n", "import_split_columns"),
        ("町名,不燃,備考,\n,第何週,,曜日\n本町,13,,金\n", "import_split_columns"),
        ("町名,よみ,グループ\n本町,ほんまち,1\n", "import_towns_only"),
        (
            "<table><tr><td>種類<td>曜日<tr><td>紙<td>月</table>" * 2,
            "import_several_tables",
        ),
    ],
    ids=lambda value: value if str(value).startswith("import_") else "",
)
def test_refusals(content, key):
    with pytest.raises(InputError) as caught:
        read(content)
    assert caught.value.key == key


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("var WeekShift = true;\nvar SkipSuspend = false;", [8, 22]),
        ("var WeekShift = true;\nvar SkipSuspend = true;", [15]),
        ("// var WeekShift = true;", [15]),
    ],
)
def test_5374_closures(setting, expected):
    sides = {
        "center.csv": "名称,休止開始日,休止終了日\n東,2026/12/30,2027/1/3\n",
        "../js/setting.js": setting,
    }
    rules = read(SITE, **sides).rules
    january = Span(date(2027, 1, 1), date(2027, 1, 31))
    assert [day.day for day in occurrences(rules["紙"], january)] == expected
    assert [day.day for day in occurrences(rules["可燃"], january)][:3] == [4, 8, 11]


@pytest.mark.parametrize(
    "centres",
    [
        "休止終了日,名称,備考,休止開始日\n2027/1/15,東,済,2027/1/14\n",
        "休止期間,,\n名称,休止開始日,休止終了日\n東,2027/1/14,2027/1/15\n西,,\n",
        "東,2027/1/14,2027/1/15\n",
        "名称,休止開始日,休止終了日\n東,2014/12/29,2014/1/3,2027/1/14,2027/1/15\n",
    ],
    ids=["reordered", "title", "no header", "an old mistake"],
)
def test_5374_closures_as_people_save_them(centres):
    timetable = read(SITE, **{"center.csv": centres})
    assert timetable.rules["可燃"].closed == {
        Span(date(2027, 1, 14), date(2027, 1, 15))
    }
    assert not timetable.unread


@pytest.mark.parametrize("remarks", ["注意事項,ID\n縛る,1.0\n", "1,縛る\n"])
def test_5374_remarks_and_colours_as_people_save_them(remarks):
    sides = {
        "remarks.csv": remarks,
        "description.csv": "色\nBgColor,Label\n#AA0000,紙\n",
    }
    timetable = read(SITE.replace("金3", "金3 *1"), **sides)
    assert (timetable.notes, timetable.colours) == ({"紙": "縛る"}, {"紙": "#aa0000"})


def test_5374_single_days_and_bad_closures():
    timetable = read(
        SITE, **{"center.csv": "名称,休止日,休止日\n東,2027/5/3,2027/13/1\n"}
    )
    assert texts(timetable)["可燃"] == "毎週月・金（2027年5月3日は休み）"
    assert [name for name, _ in timetable.unread] == ["center.csv"]


def test_icalendar():
    timetable = read(
        calendar(
            "UID:a | SUMMARY:紙 | DTSTART;VALUE=DATE:20270106"
            " | RRULE:FREQ=WEEKLY;UNTIL=20270127 | EXDATE;VALUE=DATE:20270113",
            "UID:a | SUMMARY:紙 | RECURRENCE-ID;VALUE=DATE:20270120"
            " | DTSTART;VALUE=DATE:20270121",
            "UID:b | SUMMARY:缶、紙 | DTSTART:20270131T230000Z"
            " | DTEND:20270131T233000Z",
            "UID:c | SUMMARY:缶 | DTSTART;VALUE=DATE:20270105 | STATUS:CANCELLED",
            "UID:d | SUMMARY:布 | DTSTART;VALUE=DATE:20270105 | RRULE:FREQ=SECONDLY",
            "UID:e | SUMMARY:瓶",
        )
    )
    assert dates(timetable) == {
        "紙": ["01-06", "01-21", "01-27", "02-01"],
        "缶": ["02-01"],
    }
    assert timetable.unread == [("布", "d"), ("瓶", "e")]


def test_icalendar_repeats():
    rules = read(
        calendar(
            "SUMMARY:紙 | DTSTART;VALUE=DATE:20200229"
            " | RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29",
            "SUMMARY:缶 | DTSTART;TZID=America/New_York:20270126T180000"
            " | RRULE:FREQ=MONTHLY;BYDAY=-1TU;COUNT=3",
            "SUMMARY:布 | DTSTART;VALUE=DATE:20270105"
            " | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=31",
        )
    ).rules
    assert {name: sorted(map(str, rule.dates)) for name, rule in rules.items()} == {
        "紙": ["2028-02-29"],
        "缶": ["2027-01-27", "2027-02-24", "2027-03-31"],
        "布": ["2027-01-05"],
    }


def test_gomi_data_calendar_without_its_twin():
    timetable = read(
        calendar(
            "SUMMARY:🗑 古紙、古着、びん | DTSTART;VALUE=DATE:20261228",
            "SUMMARY:⚠️ ご確認ください | DTSTART;VALUE=DATE:20261230"
            " | DTEND;VALUE=DATE:20270104",
            maker="-//tecoli//gomi//JP",
        )
    )
    assert list(timetable.rules) == ["古紙、古着", "びん"]
    assert timetable.rules["びん"].unannounced == {
        Span(date(2026, 12, 30), date(2027, 1, 3))
    }


def test_every_published_area_reads(shared_data):
    folder = shared_data / "garbage"
    for path in [
        *folder.glob("5374/*/area_days.csv"),
        *folder.glob("tables/*[aio].csv"),
    ]:
        document = opened(path.read_bytes())
        rules = {}
        for area in document.areas:
            timetable = document.timetable(area, TODAY, {})
            assert timetable.rules, (path, area)
            rules |= {canonical(rule): rule for rule in timetable.rules.values()}
        assert all(parse_rule(text, TODAY) == rule for text, rule in rules.items())


def collections(timetable, span):
    """Return each day's categories; tables join names that feeds keep apart."""
    closure = [Closure(YearlySpan((1, 1), (1, 3)))]
    return {
        (day, part.removeprefix("資源")[:2])
        for name, rule in timetable.rules.items()
        for day in occurrences(rule, span, (), closure)
        for part in name.split("・")
    }


@pytest.mark.parametrize("name", ["suginami", "iruma"])
def test_tables_agree_with_feeds(shared_data, name):
    table = opened((shared_data / f"garbage/tables/{name}.csv").read_bytes())
    year = Span(date(2026, 4, 1), date(2027, 3, 31))
    # Suginami's table does not give the days that it takes off in December.
    year_end = (
        Span(date(2026, 12, 29), date(2026, 12, 31)) if name == "suginami" else ()
    )

    def comparable(timetable):
        return frozenset(
            each for each in collections(timetable, year) if each[0] not in year_end
        )

    feeds = {
        comparable(read(path.read_bytes()))
        for path in (shared_data / "garbage/feeds" / name).glob("*.json")
    }
    assert {
        comparable(table.timetable(area, TODAY, {})) for area in table.areas
    } == feeds


def test_calendars_agree_with_their_twins(shared_data):
    for path in (shared_data / "garbage/feeds").glob("*/*.ics"):
        assert dates(read(path.read_bytes())) == dates(
            read(path.with_suffix(".json").read_bytes())
        )


def test_every_route_can_be_picked(shared_data):
    towns = read_index((shared_data / "garbage/feeds/index.csv").read_bytes())
    assert len(towns) == 34
    assert len({url for places in towns.values() for url in places.values()}) == 905
