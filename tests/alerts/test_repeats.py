"""Each fault is said once: folding, flapping, digests and the line for both."""

DOWN, UP = "🔴 [node] nas1", "🟢 [node] nas1"
SAID_DOWN, SAID_UP = "nas1がダウンしています。", "nas1が復旧しました。"


def silent(elapsed):
    return f"⏳\n■ run_cycle.sh\n最終更新: 09/23 21:12（{elapsed}前 / 許容 6時間）"


async def test_a_silent_job_is_said_once_with_its_elapsed_time(home, monitor, bridge):
    await monitor.send(silent("1日6時間"), silent("1日7時間"))
    assert bridge.texts == ["run_cycle.shの更新が1日6時間止まっています。"]
    assert "許容 6時間" in (await home.history())[-1]["detail"]
    assert await home.states("robot") == ["delivered", "folded"]


async def test_repeats_fold_for_twelve_hours_across_a_restart(home, monitor, bridge):
    await home.wait_until("2027-01-13 08:00")
    await monitor.send("nas1 エラー 3件 (08:00)", "nas2 エラー 3件 (08:00)")
    await home.restart(hours=11, minutes=59)
    await monitor.send("nas1 エラー 90件 (19:59)")
    assert len(bridge.texts) == 2
    await home.wait(minutes=2)
    await monitor.send("nas1 エラー 91件 (20:01)")
    assert bridge.texts[2:] == ["nas1 エラー 91件 (20:01)"]


async def test_down_up_down_is_told_again(monitor, bridge):
    await monitor.send(DOWN, f"{DOWN}（5回連続）", UP, f"{UP} is back", DOWN)
    assert bridge.texts == [SAID_DOWN, SAID_UP, SAID_DOWN]


async def test_flapping_is_one_notice_and_then_how_it_settled(home, monitor, bridge):
    await monitor.send(*[DOWN, UP] * 8)
    assert len(bridge.texts) == 5
    assert "nas1が不安定" in bridge.texts[-1]
    await home.wait(minutes=11)
    assert bridge.texts[5:] == [f"状態が落ち着きました。{SAID_UP}"]


async def test_a_rise_in_level_is_never_folded(monitor, bridge):
    await monitor.send(DOWN, f"🚨 {DOWN}", f"🚨 {DOWN}", DOWN)
    await monitor.send("disk 91%", {"message": "disk 99%", "level": "urgent"})
    assert [each["level"] for each in bridge.spoken] == ["alert", "urgent"] * 2


async def test_a_storm_becomes_a_digest(home, monitor, bridge):
    await monitor.send(*(f"🔴 [node] nas{n}" for n in range(25)), "🚨 火事")
    assert len(bridge.texts) == 11
    assert bridge.texts[-1] == "緊急です。火事"
    await home.wait(seconds=61)
    assert len(bridge.texts) == 12
    assert "15件" in bridge.texts[-1]
    assert len(await home.history()) == 26


async def test_the_digest_can_be_turned_off(monitor, bridge):
    await monitor.reconfigure(digest=False)
    await monitor.send(*(f"nas{n} failed" for n in range(15)))
    assert len(bridge.texts) == 15


async def test_who_heard_neither_gets_one_line_for_both(home, monitor, bridge):
    await home.wait_until("2027-01-13 03:00")
    await monitor.send(DOWN)
    await home.wait(minutes=20)
    await monitor.send(UP)
    await home.wait_until("2027-01-13 07:01")
    (line,) = bridge.texts
    assert f"3:00、{SAID_DOWN}3:20、{SAID_UP}" in line


async def test_a_topic_that_is_down_is_told_again_only_for_news(monitor, bridge):
    messages = ["応答なし 3回", "まだ停止しています", "更新に失敗", "監視が停止"]
    await monitor.send(
        *({"message": x, "topic": "a", "status": "down"} for x in messages)
    )
    assert bridge.texts == ["応答なし 3回", "更新に失敗", "監視が停止"]


async def test_the_plain_form_opens_and_closes_its_topic(home, monitor, bridge):
    down = {"message": "Pump stopped", "topic": "Pump", "status": "down"}
    await monitor.send(down, down)
    assert home.state("sensor", "open_faults").state == "1"
    await monitor.send({"message": "Running", "topic": "Pump", "status": "up"})
    assert home.state("sensor", "open_faults").state == "0"
    assert bridge.texts == ["Pump stopped", "Running"]
