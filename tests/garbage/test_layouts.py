"""Big cities' layouts, web pages, workbooks, untidy calendars and typed addresses."""

from datetime import datetime
from io import BytesIO

from openpyxl import Workbook
import pytest

from custom_components.companion.sources.garbage.readers.places import choose_area
from custom_components.companion.text.errors import InputError

from .test_readers import TODAY, calendar, dates, opened, read, texts

WEEKS_APART = (
    "区,町,ふりがな,番地,燃えるゴミ,燃えないゴミ,,プラ,,備考\n"
    ",,,丁番地,毎週,第何週,曜日,第何週,曜日,\n"
    "北区,本町,ほんまち,1丁目,月木,13,火,毎週,水,\n"
    "北区,本町,ほんまち,2丁目,-,24,金,毎週,水,看板を確認\n"
)


def workbook(rows, *merged):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(saved)
    return saved.getvalue()


def test_weeks_and_weekday_in_two_columns():
    assert texts(read(WEEKS_APART, "本町一丁目")) == {
        "燃えるゴミ": "毎週月・木",
        "燃えないゴミ": "第1・3火",
        "プラ": "毎週水",
    }
    other = read(WEEKS_APART, "本町2-4-1")
    assert (other.unread, other.remarks) == ([("燃えるゴミ", "不明")], ["看板を確認"])


def test_a_column_for_each_time_of_day():
    table = (
        "地区名1,地区名2,地区名3,普通ごみ_午前,普通ごみ_8:30~10:30,古紙_午後\n"
        "北区,本町,1番,月木,,\n北区,本町,2番,,火金,水\n"
    )
    assert opened(table).areas == ["北区 本町 1番", "北区 本町 2番"]
    assert texts(read(table, "本町2番")) == {"普通ごみ": "毎週火・金", "古紙": "毎週水"}


def test_web_page():
    header = "<tr><th>地区名<th>可燃ごみ<th>びん"
    page = (
        "<html><table><tr><td>電話<td>000</table>"
        f'<table>{header}<tr><td>本町<td rowspan="2">月・木<td>第2水'
        "<tr><td>栄町<td><s>第1水</s>第4水</table>"
        f"<table>{header}<tr><td>緑町<td>火曜日（8/3からは月曜日）詳しくは<td>金</table>"
    )
    assert texts(read(page, "栄町")) == {"可燃ごみ": "毎週月・木", "びん": "第4水"}
    assert [name for name, _ in read(page, "緑町").unread] == ["可燃ごみ"]


def test_workbook():
    rows = [
        ["収集日一覧"],
        ["町名", "可燃ごみ", "びん"],
        ["本町", "月・木", "第2水"],
        ["栄町", None, "第4水"],
    ]
    assert texts(read(workbook(rows, "A1:C1", "B3:B4"), "栄町")) == {
        "可燃ごみ": "毎週月・木",
        "びん": "第4水",
    }
    dated = [["日付", "種類"], [datetime.fromisoformat("2027-01-13"), "紙"]]
    assert dates(read(workbook(dated))) == {"紙": ["01-13"]}


def test_two_rules_under_one_name_are_not_chosen_between():
    timetable = read("種類,曜日\n可燃ごみ,月\n可燃ゴミ,火\n紙,水\n")
    assert (list(timetable.rules), len(timetable.unread)) == (["紙"], 2)


def test_an_old_anchor_in_a_file_still_counts():
    assert texts(read("地名,センター,びん\n本町,東,隔水20150114\n")) == {
        "びん": "2015年1月14日から隔週水曜"
    }


@pytest.mark.parametrize(
    "event",
    [
        "SUMMARY:brown-Bin | DTSTART;VALUE=DATE:20270128",
        "SUMMARY:Brown  |  bin | DTSTART;VALUE=DATE:20270128 ",
        "SUMMARY:Brown bin | DTSTART;TZID=Europe/Berlin:20270128T",
        "SUMMARY:Brown bin | DTSTART:20270128T0630",
        "SUMMARY:Brown bin (verschoben) | DTSTART;VALUE=DATE:20270128",
        "SUMMARY:【振替】Brown bin | DTSTART;VALUE=DATE:20270128",
        "SUMMARY:Brown bin 28.01.2027 | DTSTART;VALUE=DATE:20270128",
        "SUMMARY:Brown bin - 28 January | DTSTART;VALUE=DATE:20270128",
        "SUMMARY:1月28日（木）Brown bin | DTSTART;VALUE=DATE:20270128",
        "UID:a | RECURRENCE-ID;VALUE=DATE:20270127 | DTSTART;VALUE=DATE:20270128",
    ],
)
def test_one_category_however_an_event_is_written(event):
    content = calendar(
        "UID:a | SUMMARY:Brown bin | DTSTART;VALUE=DATE:20270113"
        " | RDATE;VALUE=DATE:20270120",
        "SUMMARY:Brown bin（収集なし） | DTSTART;VALUE=DATE:20270203",
        event,
    )
    assert dates(read(content)) == {"Brown bin": ["01-13", "01-20", "01-28"]}


def test_titles_that_differ_stay_apart():
    titles = ["びん", "びん（茶色）", "🟢 Bin", "🔵 Bin", "Restmüll 1/2"]
    content = calendar(*(f"SUMMARY:{t} | DTSTART;VALUE=DATE:20270113" for t in titles))
    folded = content.encode().replace("茶".encode(), b"\xe8\r\n \x8c\xb6")
    assert list(read(folded).rules) == titles


AREAS = [
    "豊玉北1～4丁目",
    "豊玉北5・6丁目",
    "豊玉南",
    "桜台1丁目（線路の北）",
    "東区　葵一丁目",
]


@pytest.mark.parametrize(
    ("asked", "area"),
    [
        ("豊玉北5丁目", 1),
        ("豊玉北三丁目", 0),
        ("豊玉北６－１２－１", 1),
        ("豊玉南2丁目", 2),
        ("葵1丁目", 4),
    ],
)
def test_an_address_finds_its_area(asked, area):
    assert choose_area(asked, AREAS) == AREAS[area]


@pytest.mark.parametrize(
    "asked", ["豊玉北", "豊玉北7丁目", "豊玉北15丁目", "桜台1丁目", "玉南"]
)
def test_an_address_is_never_guessed(asked):
    with pytest.raises(InputError):
        choose_area(asked, AREAS)


@pytest.mark.parametrize(
    ("name", "area", "expected"),
    [
        (
            "kobe-excerpt.csv",
            "魚崎北町6丁目",
            ["毎週月・木", "第1・3火", "毎週金", "毎週水"],
        ),
        (
            "osaka-kita-excerpt.csv",
            "池田町2番",
            ["毎週火・金", "毎週木", "毎週月", "毎週木"],
        ),
        (
            "nagoya-excerpt.html",
            "相生町",
            ["毎週月・木", "第2水", "第4水", "毎週水", "毎週月"],
        ),
        ("koto.csv", "青海", ["毎週金", "毎週水", "毎週月・木"]),
    ],
)
def test_published_cities(shared_data, name, area, expected):
    content = (shared_data / "garbage/cities" / name).read_bytes()
    assert list(texts(read(content, area)).values()) == expected
    document = opened(content)
    assert document.timetable(document.areas[-1], TODAY, {}).rules
