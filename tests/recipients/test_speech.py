"""Speakable text keeps every figure, and drops links, emoji and markup."""

import pytest

from custom_components.companion.recipients.speech import speakable


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("明日は「燃えるゴミ」の日です。", "明日は「燃えるゴミ」の日です。"),
        ("２５．５℃　６０％", "25.5度60パーセント"),
        ("7:30 の気温", "7時30分の気温"),
        ("10:00〜12:00", "10時から12時"),
        ("10:00-12:00", "10時から12時"),
        ("50%-60%です", "50パーセントから60パーセントです"),
        ("6:00-3℃", "6時マイナス3度"),
        ("25-30℃", "25から30度"),
        ("-5℃、-3〜2℃", "マイナス5度、マイナス3から2度"),
        ("気温はー3℃", "気温はマイナス3度"),
        ("サーバー3台", "サーバー3台"),
        ("サーバー-1が停止", "サーバー-1が停止"),
        ("寝室－２とカメラ-03", "寝室-2とカメラ-03"),
        ("気温-3℃、センサー-0.5", "気温マイナス3度、センサーマイナス0.5"),
        ("気温-3〜2℃、電波-80dBm", "気温マイナス3から2度、電波マイナス80dBm"),
        ("差は-3", "差はマイナス3"),
        ("前日比▲3度▲", "前日比▲3度"),
        ("1,234,567円", "1234567円"),
        ("~~10~~20件", "10、20件"),
        ("01/05 台が停止", "01/05台が停止"),
        ("気温は➖5℃", "気温はマイナス5度"),
        ("第1,3月曜日", "第1、3月曜日"),
        ("①②③の順", "1、2、3の順"),
        ("残り1½本", "残り1、2分の1本"),
        ("3/5 台が停止", "3/5台が停止"),
        ("1/12(火) 7:05", "1月12日、火、7時5分"),
        ("2027-01-12T07:30:09+09:00 に停止", "2027年1月12日7時30分9秒、日本時間に停止"),
        ("192.168.1.10:8080 が停止", "192.168.1.10、8080が停止"),
        ("nas-01 は 03-1234-5678 へ", "nas-01は03-1234-5678へ"),
        ("93% > 90%", "93パーセント大なり90パーセント"),
        ("⚠️ **注意** <b>太字</b> <vtml_pause time='9'/>", "注意、太字"),
        ("[ログ](https://example.com/a) と https://example.com/b?c=1", "ログと"),
        ("# 見出し\n\n- 項目", "見出し。項目"),
        ("あ" + " " * 9_000 + "、" * 900 + "い", "あ、い"),
    ],
    ids=lambda text: text[:20],
)
def test_japanese(written, spoken):
    assert speakable(written, "ja") == spoken


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        (
            "Disk 93% full, 1,234 files <b>now</b>",
            "Disk 93 percent full, 1234 files now",
        ),
        ("It is -5°C 🥶", "It is -5 degrees"),
        ("3-5°C, 10~20%", "3 to 5 degrees, 10 to 20 percent"),
        ("one\ntwo", "one. two"),
        ("35℃です", "35度です"),
        ("寝室: it is 35°C at 7:30", "寝室: it is 35 degrees at 7:30"),
        ("Tomorrow is 燃えるゴミ day.", "Tomorrow is 燃えるゴミ day."),
        ("Google Home Mini が 35℃", "Google、Home、Miniが35度"),
    ],
)
def test_english(written, spoken):
    assert speakable(written, "en") == spoken
