"""A repeat is folded only if it brings no news, and no repeat hides a danger."""

from datetime import timedelta

import pytest

from custom_components.companion.assist.caller import Caller
from custom_components.companion.assist.notices import answers
from custom_components.companion.desk.notice import Kind, Notice

DOWN, UP = "🔴 [node] nas1", "🟢 [node] nas1"
SMOKE = "🚨 台所で煙を検知しました"
FORMS = pytest.mark.parametrize(
    "fields", [{}, {"topic": "a"}, {"topic": "a", "status": "down"}]
)


async def faults(home):
    return (await home.call("get_faults"))["faults"]


async def test_an_urgent_text_folds_for_ten_minutes(home, monitor, bridge):
    await monitor.send(SMOKE)
    await home.call("acknowledge")
    await home.wait(minutes=9)
    await monitor.send(SMOKE)
    assert len(bridge.texts) == 1
    for pause in (2, 180):
        await home.wait(minutes=pause)
        await monitor.send(SMOKE)
    assert len(bridge.texts) == 3


@FORMS
@pytest.mark.parametrize(
    ("form", "values"),
    [
        ("CO濃度 {}ppm", (50, 54, 800)),
        ("冷凍庫の温度 {}℃", (-15, -14, 8)),
        ("冷凍庫 {}度", (-15, -16, 15)),
        ("disk usage {}%", (81, 85, 100)),
        ("disk usage {}%", (50, 54, 55)),
        ("心拍数 {}", (70, 72, 150)),
        ("体温 {}℃", (36.5, 36.7, 37.8)),
        ("SpO2 {}%", (97, 96, 92)),
        ("水位: {}", (50, 51, 90)),
        ("load average: {}", (0, 0.0, 2.5)),
        ("free {}", ("1000MB", "1.0 GB", "200MB")),
        ("電池 {}％", ("５０", "４９", "５")),
    ],
)
async def test_a_reading_that_moved_is_news(
    home, monitor, bridge, fields, form, values
):
    texts = [form.format(value) for value in values]
    for text in texts:
        await monitor.send({"message": text} | fields)
        await home.call("acknowledge")
    assert bridge.texts == texts[::2]


async def test_times_counts_and_durations_are_no_news(monitor, bridge):
    forms = ["エラー {}件", "timeout {}00ms", "残り{}分", "{}度失敗", "retries: {}"]
    await monitor.send(*(form.format(n) for n in (3, 40) for form in forms))
    assert len(bridge.texts) == len(forms)


async def test_a_monitors_reading_is_news_too(monitor, bridge):
    for used in (81, 82, 100):
        alert = {
            "status": "firing",
            "labels": {"alertname": "Disk"},
            "annotations": {"summary": f"{used}% used"},
        }
        await monitor.send({"alerts": [alert]})
    assert [text.split("。")[1] for text in bridge.texts] == ["81% used", "100% used"]


@FORMS
async def test_the_latest_reading_follows_in_15_minutes(home, monitor, bridge, fields):
    await monitor.send(*({"message": f"disk {n}%"} | fields for n in (50, 60, 70, 90)))
    await home.restart(minutes=14)
    assert bridge.texts == ["disk 50%", "disk 60%"]
    await home.wait(minutes=2)
    await home.wait(hours=1)
    (last,) = bridge.texts[2:]
    assert "disk 90%" in last


async def test_a_reading_that_comes_back_is_not_told_late(home, monitor, bridge):
    await monitor.send(*(f"disk {n}%" for n in (50, 60, 90, 61)))
    await home.wait(minutes=16)
    assert bridge.texts == ["disk 50%", "disk 60%"]


@pytest.mark.parametrize(
    ("form", "values"),
    [("🚨 CO {}ppm", (50, 100, 800, 60)), ("🚨 酸素 {}%", (21, 18, 12, 20))],
)
async def test_only_a_worse_urgent_reading_does_not_wait(
    home, monitor, bridge, form, values
):
    await monitor.send(*map(form.format, values))
    assert len(bridge.texts) == 3
    await home.wait(minutes=11)
    assert form.format(values[-1])[2:] in bridge.texts[3]


async def test_a_nights_readings_are_one_line(home, monitor, bridge):
    await home.wait_until("2027-01-13 03:00")
    for used in (50, 60, 70):
        await monitor.send(f"disk {used}%")
        await home.wait(minutes=20)
    await home.wait_until("2027-01-13 07:01")
    (line,) = bridge.texts
    assert "disk 70%" in line


@pytest.mark.parametrize("fields", [{}, {"topic": "a"}])
@pytest.mark.parametrize(
    "pair",
    [
        ("backup failed", "backup OK"),
        ("ERROR: backup exit code 23", "The backup went well"),
        ("backup: 3 errors", "backup: 0 errors, all copied"),
        ("バックアップに失敗しました", "バックアップが完了しました"),
        ("バックアップ ❌", "バックアップ ✅"),
        ("玄関ドアが開きました", "玄関ドアが閉まりました"),
        ("UPS on battery", "UPS on line power"),
        ("ネットが切れました", "復旧しました"),
        ("停電しました", "復電しました"),
        ("停電しました", "電気が復旧しました"),
    ],
)
async def test_a_return_to_an_earlier_state_is_news(home, monitor, fields, pair):
    first, second = ({"message": text} | fields for text in pair)
    await monitor.send(first, first, second)
    await home.restart()
    await monitor.send(second, first, second)
    told = [x["text"] for x in await home.history() if _is_told(x)]
    assert told[::-1] == [*pair, *pair]


def _is_told(notice):
    return any(each["state"] != "folded" for each in notice["deliveries"])


@pytest.mark.parametrize(
    "pair",
    [
        ("nas1 disk full", "nas1 backup failed"),
        ("backup of nas1 failed", "backup of nas2 OK"),
        ("backup failed", "洗濯が終わりました"),
        ("alert 1", "alert 2"),
    ],
)
async def test_other_matters_in_between_change_nothing(monitor, bridge, pair):
    await monitor.send(*pair * 3)
    assert bridge.texts == list(pair)


@pytest.mark.parametrize(
    "fields", [{"topic": "pump", "level": "urgent"}, {"topic": "洗面所の水漏れ"}]
)
async def test_only_a_machine_below_urgent_flaps(monitor, bridge, fields):
    statuses = ["down", "up"] * 4 + ["down"]
    await monitor.send(*({"message": x, "status": x} | fields for x in statuses))
    assert bridge.texts == statuses


async def test_an_urgent_fault_ends_flapping(monitor, bridge):
    await monitor.send(*[DOWN, UP] * 3, *[f"🚨 {DOWN}", UP] * 2)
    assert [each["level"] for each in bridge.spoken[5:]] == ["urgent", "info"] * 2


async def test_closing_a_flapping_fault_is_silent(home, monitor, bridge):
    await monitor.send(DOWN, UP, DOWN, UP, DOWN)
    outcome = await home.call("close_fault", topic="nas1")
    assert outcome == {"closed": ["nas1"], "still_open": []}
    await home.wait(minutes=11)
    assert len(bridge.texts) == 5
    assert (await home.history())[0]["text"] == "「nas1」の障害を解決済みにしました。"
    await monitor.send(DOWN)
    assert bridge.texts[5:] == ["nas1がダウンしています。"]


async def test_a_wet_sensors_fault_stays_open(home):
    wet = "binary_sensor.leak"
    home.hass.states.async_set(wet, "on", {"device_class": "moisture"})
    await home.add("entities", name="leaks", entities=[wet])
    await home.wait(minutes=6)
    (fault,) = await faults(home)
    outcome = await home.call("close_fault", topic=fault["topic"])
    assert outcome == {"closed": [], "still_open": [fault["topic"]]}
    assert await faults(home) == [fault | {"acknowledged": True}]


async def test_repeats_do_not_hide_a_leak(home, monitor):
    await monitor.send("nas1 failed")
    await home.wait(seconds=1)
    await monitor.send("🚨 水漏れです", {"message": "nas1 failed"})
    listed = "\n".join(["🔴 [node] nas2"] * 600)
    await monitor.send("🔴 [node] nas2", "🚨 ガス漏れです", listed)
    caller = Caller(home.entry.runtime_data, "ja", None, may_act=True)
    assert "水漏れです" in await answers.async_missed(caller)
    assert "ガス漏れです" in await answers.async_repeat(caller)
    assert "3件" in await answers.async_acknowledge(caller)
    assert "漏れ" not in await answers.async_missed(caller)


async def test_an_old_fault_or_emergency_is_still_missed(home, monitor):
    await monitor.send(DOWN, SMOKE)
    await home.restart(days=3)
    caller = Caller(home.entry.runtime_data, "ja", None, may_act=True)
    missed = await answers.async_missed(caller)
    assert "nas1がダウン" in missed
    assert "煙" in missed


async def test_a_clock_ahead_and_back_keeps_and_hides_nothing(home, monitor, bridge):
    failed = Notice(kind=Kind.ALERT, text="backup failed", fingerprint="backup")
    await monitor.send(DOWN)
    await home.wait(days=100)
    await home.entry.runtime_data.desk.async_trim()
    await home.entry.runtime_data.desk.async_post(failed)
    home.clock.tick(timedelta(days=-100))
    await home.restart()
    await home.entry.runtime_data.desk.async_post(failed)
    await home.settle()
    assert [each["topic"] for each in await faults(home)] == ["nas1"]
    assert bridge.texts.count("backup failed") == 2


@pytest.mark.parametrize(
    ("text", "course", "told"),
    [
        ("disk usage {}%", (91, 100, 99, 100), (91, 100)),
        ("メモリ使用率 {}%", (93, 99, 100), (93, 100)),
        ("pool: {} GB of 500 GB", (470, 490, 500), (470, 500)),
    ],
)
async def test_reaching_a_limit_is_news(home, monitor, bridge, text, course, told):
    for value in course:
        await monitor.send(text.format(value))
        await home.restart(minutes=16)
    assert bridge.texts == [text.format(value) for value in told]
