"""Times and counts make no new fault. Names do."""

import pytest

from custom_components.companion.sources.alerts.fingerprint import fingerprint


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("nas1 応答なし（3回連続）", "nas1 応答なし（12回連続）"),
        ("nas1", "nas1 (3 missed checks)"),
        ("nas1 応答なし", "ＮＡＳ１　応答なし。"),
        ("最終更新: 09/23 21:12（1日6時間前）", "最終更新:9/24 3:05（7時間前）"),
        ("9月23日(水) 午後9時12分 に失敗", "10月1日(木) 3時 に失敗"),
        ("2026-08-01T03:10:00Z backup failed", "2026-08-02 13:10:00.12 backup failed"),
        ("Sep 23 21:12:01 nas sshd[812]: oops", "Oct  1 03:00:59 nas sshd[9101]: oops"),
        ("failed at 9:05 pm", "failed at 10:15 AM"),
        ("failed at 1785000000", "failed at 1785000060"),
        ("ディスク使用率 91%", "ディスク使用率 93.5%"),
        ("空き容量 < 5% かつ 負荷 > 8", "空き容量 < 4% かつ 負荷 > 12"),
        ("エラーが3件あります", "エラーが1,204件あります"),
        ("バックアップが3回失敗", "バックアップが4回失敗"),
        ("エラー 3件", "エラー 15件"),
        ("1 error on sda1", "17 errors on sda1"),
        ("5 failed logins on gw", "250 failed logins on gw"),
        ("load average: 8.51 7.2", "load average: 12 9.04"),
        ("errors=5 retries: 2", "errors=61 retries: 3"),
        ("nas down for 5 minutes", "nas down for 1 hour 5 minutes"),
        ("nas 91% full", "nas 97% full"),
        ("free 900MB", "free 1.2 GiB"),
        ("timeout x3", "timeout x12"),
        ("3 backups are late", "4 backups are late"),
        ("Failed checks: 3", "Failed checks: 14"),
        ("failed=3 on nas", "failed=4 on nas"),
        ("queue length 1,200", "queue length 980"),
        ("CPU usage is 91", "CPU usage is 97"),
        ("attempt #3 failed", "attempt #4 failed"),
        ("未処理: 15", "未処理: 22"),
        ("接続数が120", "接続数が340"),
        ("温度35.5", "温度36.1"),
        ("残り8分", "残り3分"),
        ("三回失敗", "十二回失敗"),
        ("3rd failure on nas", "4th failure on nas"),
        ("今日 23:00 から停止", "昨日 23:00 から停止"),
        ("電気代 1,200円 超過", "電気代 1,350円 超過"),
        ("CO2 1200ppm", "CO2 1350 ppm"),
        ("dump_20270112_0300.sql failed", "dump_20270112_0400.sql failed"),
        ("室温 35℃", "室温 36.5℃"),
    ],
)
def test_same_fault(first, second):
    assert fingerprint(first) == fingerprint(second)


@pytest.mark.parametrize(
    "text",
    [
        "nas{} is down",
        "nas{}が応答しません",
        "nas{} 日次バックアップ失敗",
        "nas-0{} down",
        "nas {} down",
        "web{}s down",
        "192.168.1.{} unreachable",
        "192.168.{}.0/24 unreachable",
        "nas:910{} refused",
        "/dev/sda{} 93% full",
        "disk {} errors",
        "raid {} error",
        "VM 10{} stopped",
        "HTTP 50{}",
        "port 1/{} link lost",
        "00:11:2{}:33:44:55 joined",
        "サーバー{}が停止",
        "サーバー{} 通信エラー",
        "カメラ{}人感センサー異常",
        "{}号機が停止",
        "{}階で漏水",
        "{}台目が停止",
        "alert {}",
        "alert #{}",
        "{}%",
        "decoder {} stalled",
        "queue {} is stuck",
        "温度{}センサーが故障",
        "thinkpad x{} lost",
        "vm[10{}] stopped",
        "{} went down",
        "order 123456789{} failed",
        "camera {} failed check",
        "temp{} too high",
        "leak on the {}th floor",
        "queue{} stalled",
        "queue {} stalled",
        "queue #{} stalled",
        "温度{} 異常",
        "カメラ{} 人を検知",
        "{}d-printer stopped",
    ],
)
def test_a_number_in_a_name_makes_another_fault(text):
    assert fingerprint(text.format(2)) != fingerprint(text.format(3))


def test_too_high_and_too_low_are_two_faults():
    assert fingerprint("温度 > 30") != fingerprint("温度 < 5")
