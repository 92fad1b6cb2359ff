"""Free text becomes the right notice, with the right figures."""

from pathlib import Path

import pytest
import yaml

from custom_components.companion.desk.notice import Level, Status
from custom_components.companion.sources.alerts.figures import Figures, read_figures
from custom_components.companion.sources.alerts.interpreter import Interpreter
from custom_components.companion.sources.alerts.report import FreeText
from custom_components.companion.sources.alerts.rules import Rules
from custom_components.companion.sources.alerts.treatments import (
    DEFAULT_PATTERNS,
    Treatment,
)

JOB = "■ run_cycle.sh\n最終更新: 09/23 21:12（1日6時間前 / 許容 6時間）"


def read(text, language="ja", *, hosts=(), chat=False, status=None, **patterns):
    changed = {Treatment(name): sources for name, sources in patterns.items()}
    rules = Rules({**DEFAULT_PATTERNS, **changed}, hosts)
    interpreter = Interpreter(listener_id="one", rules=rules, chat=chat)
    return interpreter.read(FreeText(text, status=status), language)


def notice(text, language="ja", **settings):
    (reading,) = read(text, language, **settings)
    return reading.notice


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("🔴 [node] nas1", "nas1"),
        ("🔴\ufe0f[NODE]　ＮＡＳ１", "nas1"),
        ("🔴 ［node］ nas1が応答しません", "nas1"),
        ("🔴 [node] nas1 応答なし（3回連続）", "nas1"),
        ("🔴 [node] nas1: no route", "nas1"),
        ("🔴 [node] **nas1** is down.", "nas1"),
        ("🔴 [node] nas1 DOWN", "nas1"),
        ("🔴 [node] nas1 3 missed checks", "nas1"),
        ("🔴 [node] nas 2 is down", "nas 2"),
        ("🔴 [node] Living Room Pi is down", "living room pi"),
        ("🔴 [node] 192.168.1.5:8080 refused", "192.168.1.5:8080"),
        ("🔴 [node] 録画サーバーが停止しました", "録画サーバー"),
        ("🔴 [node] 2階カメラ 応答なし", "2階カメラ"),
        ("🔴 [node] はなれのPC", "はなれのpc"),
        ("🔴 [node] nas1 eth0 link lost", "nas1"),
        ("🔴 [node] nas1 Rebooting", "nas1"),
        ("🔴 [node] NAS Cannot be reached", "nas"),
        ("🔴 [node] Living Room Pi 応答なし", "living room pi"),
        ("🔴 [node] nas1 3 回連続で応答なし", "nas1"),
        ("🔴 [node] nas1 12:30 から応答なし", "nas1"),
        ("🔴 [node] nas1 1,204 checks missed", "nas1"),
        ("🔴 [node] nas1 HTTP 503", "nas1"),
        ("09:15 🔴 [node] nas1", "nas1"),
    ],
)
def test_names_the_host(text, topic):
    down, up = notice(text), notice(text.replace("🔴", "🟢"))
    assert (down.topic, down.status, down.level) == (topic, Status.DOWN, Level.ALERT)
    assert (up.topic, up.status, up.level) == (topic, Status.UP, Level.INFO)
    assert down.detail == text


@pytest.mark.parametrize(
    ("text", "language", "line"),
    [
        ("🔴 [node] nas1", "ja", "nas1がダウンしています。"),
        ("🟢 [node] nas1", "en", "nas1 is back up."),
        (
            "🔴 [node] nas1 (3 missed checks)",
            "ja",
            "nas1がダウンしています。3回の確認に応答がありません。",
        ),
        ("🔴 [node] nas1: no route", "en", "nas1 is down. no route"),
        (
            "🔴 [node] nas1 が応答しません（3回連続）",
            "ja",
            "障害のお知らせです。nas1 が応答しません（3回連続）",
        ),
        (f"⏳ 沈黙中\n{JOB}", "ja", "run_cycle.shの更新が1日6時間止まっています。"),
        (f"⏳\n{JOB}", "en", "run_cycle.sh has been silent for 1 day 6 hours."),
        (
            f"⏳ nas2 のバッチ\n{JOB}",
            "ja",
            "nas2 のバッチ。run_cycle.shの更新が1日6時間止まっています。",
        ),
        (
            "⏳ sync.py last run: 21:12 (1h 30m ago / limit 1h)",
            "ja",
            "sync.pyの更新が1時間30分止まっています。",
        ),
        (
            "⏳ 最終更新: 09/23 21:12（約2時間半前 / 許容 1時間）",
            "ja",
            "バッチ処理の更新が約2時間半止まっています。",
        ),
        (
            "⏳ ■ 日次集計 最終更新: 09/23 21:12（許容 6時間）",
            "ja",
            "日次集計の更新が09/23 21:12から止まっています。",
        ),
        ("⏳ 集計が未完了", "ja", "止まっているバッチ処理があります。集計が未完了"),
        (JOB, "ja", "run_cycle.shの更新が1日6時間止まっています。"),
        ("🔎 I/O error 3件", "ja", "ログに気になる記録があります。I/O error 3件"),
        ("🚨 Water leak", "en", "This is urgent. Water leak"),
        ("空き容量 < 5% かつ 負荷 > 8", "ja", "空き容量 < 5% かつ 負荷 > 8"),
        ("🔴 [node] a: {name} %s {{ 1+1 }}", "en", "a is down. {name} %s {{ 1+1 }}"),
    ],
)
def test_plain_line(text, language, line):
    assert notice(text, language).text == line


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        (JOB, Figures("run_cycle.sh", "09/23 21:12", "1日6時間", "6時間")),
        (
            "■run_cycle.sh 最終更新：０９/２３ ２１:１２ (許容：６時間／１日６時間前)",
            Figures("run_cycle.sh", "09/23 21:12", "1日6時間", "6時間"),
        ),
        ("許容 6時間 経過 45分", Figures(elapsed="45分", allowed="6時間")),
        ("2 days ago, 6 hours allowed", Figures(elapsed="2 days", allowed="6 hours")),
        ("9時30分前に停止", Figures()),
        ("nas1 が3回連続で無応答", Figures(missed_checks=3)),
        ("nas1 missed 12 checks", Figures(missed_checks=12)),
        ("nas1 missed checks", Figures()),
    ],
)
def test_figures(text, figures):
    assert read_figures(text) == figures


def test_facts_hold_each_figure_with_its_label():
    told = notice("バックアップ失敗。確認してください。空き容量 1.5GB、エラー 3件")
    assert told.facts == ("バックアップ失敗", "空き容量 1.5GB", "エラー 3件")


def test_each_listed_job_keeps_its_own_figures():
    other = "■ sync.py\n最終更新: 09/24 23:00（4時間前 / 許容 1時間）"
    assert [each.notice.text for each in read(f"⏳ 2件\n{JOB}\n{other}")] == [
        "run_cycle.shの更新が1日6時間止まっています。",
        "sync.pyの更新が4時間止まっています。",
    ]


def test_one_job_on_two_hosts_is_two_faults():
    assert notice(f"⏳ nas1\n{JOB}").topic != notice(f"⏳ nas2\n{JOB}").topic


def test_each_listed_host_is_an_alert():
    readings = read("🔴 [node] a\n応答なし\n🟢 [node] b\n🔴 [node] pc", hosts=["pc"])
    assert [each.treatment for each in readings] == ["down", "up", "ignored_host"]


@pytest.mark.parametrize(
    ("text", "treatment"),
    [
        ("[maint] 🔴 [node] nas1", "ignore"),
        ("🔴 [node] nas1 ［MAINT］", "ignore"),
        ("🚨 [maint] drill", "ignore"),
        ("🚨 RAID failed\nlog: [maint] scrub", "urgent"),
        ("🔎 in the log:\n🟢 [node] a\n🟢 [node] b", "log_lead"),
        ("maintenance in main", "alert"),
        ("🔴 [node] Gaming-PC", "ignored_host"),
        ("🟢 [node] gaming-pc.lan:22 is up", "ignored_host"),
        ("🔎 [gaming-pc] I/O error", "ignored_host"),
        ("🔴 [node] lab-7", "ignored_host"),
        ("🔴 [node] gaming-pc2", "down"),
        ("gaming-pc: 🔴 [node] nas1", "down"),
        ("🔴 [node] nas1 cannot reach gaming-pc", "down"),
        ("🚨 gaming-pc is overheating", "urgent"),
    ],
)
def test_what_is_ignored(text, treatment):
    (reading,) = read(text, hosts=["gaming-pc", "lab-*"])
    assert reading.treatment == treatment


def test_urgent_raises_the_level_of_any_sort():
    told = notice("🚨 🔴 [node] nas1")
    assert (told.level, told.topic, told.status) == (Level.URGENT, "nas1", Status.DOWN)


def test_chat_is_not_an_alert():
    assert notice("今日は遅くなります", chat=True) is None


@pytest.mark.parametrize(
    ("pattern", "text", "topic"),
    [
        ("DOWN:*", "down: nas1 since noon", "nas1"),
        ("DOWN:*", "not DOWN: nas1", None),
        ("unreachable", "nas1 unreachable from gw", "nas1"),
        ("NAME is down", "Warning: nas1 is down", "nas1"),
        ("Host NAME lost", "Host big nas lost", "big nas"),
        ("*NAME が停止*", "警告 nas1が停止しました", "nas1"),
        ("E?? * halted", "E42 halted", "e42"),
        ("E?? * halted", "E42 nas1 halted twice", None),
        ("(a+)+$", "aaaa", None),
        ("(a+)+$ NAME", "(a+)+$ nas1", "nas1"),
    ],
)
def test_own_patterns(pattern, text, topic):
    told = notice(text, down=[pattern], chat=True)
    assert (told and told.topic) == topic


def test_a_status_without_a_topic_finds_the_name():
    down = notice("nas1 is down", status=Status.DOWN)
    assert down.topic == notice("nas1 is back", status=Status.UP).topic == "nas1"


@pytest.mark.parametrize(
    "filler", ["使用量 123456GB。", "used 123456GB ", "あ123456GB"]
)
def test_a_long_text_is_never_cut_inside_a_figure(filler):
    for shift in range(len(filler)):
        text = "x" * shift + filler * 100
        told = notice(text)
        assert len(told.text) <= 401
        assert told.text.count("1") == told.text.count("123456GB")
        assert told.detail == text


def test_no_figure_is_ever_wrong_and_most_are_found():
    cases = yaml.safe_load(Path(__file__).with_name("figure_cases.yaml").read_bytes())
    stated = found = 0
    for case in cases:
        figures = read(case["text"])[0].draft.figures
        values = figures.elapsed, figures.allowed, figures.missed_checks
        for name, value in zip(("elapsed", "allowed", "missed"), values, strict=True):
            assert value in (None, case.get(name)), case["text"]
            stated += name in case
            found += value is not None
    assert found / stated >= 0.9


@pytest.mark.parametrize("mark", ["", "✅ 再開\n", "⏳ "])
def test_a_job_within_its_allowance_is_never_called_silent(mark):
    told = notice(f"{mark}■ a.sh\n最終更新: 21:12（2分前 / 許容 6時間）")
    assert "止まって" not in told.text
    assert told.status is None


def test_a_count_after_a_recovery_is_no_count_of_misses():
    assert notice("🟢 [node] a（3回連続）").text == "aが復旧しました。（3回連続）"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (
            "⏳ 停止中\n- a.sh last run 3h ago\n- b.sh last run 9h ago",
            ["a.shの更新が3時間止まっています。", "b.shの更新が9時間止まっています。"],
        ),
        (
            f"⏳\n{JOB}\n■ 対処方法\n再起動してください",
            ["run_cycle.shの更新が1日6時間止まっています。"],
        ),
        (
            f"⏳ 録画サーバー\n{JOB}",
            ["録画サーバー。run_cycle.shの更新が1日6時間止まっています。"],
        ),
        (
            "監視レポート\n🔴 [node] a\n🟢 [node] b",
            ["aがダウンしています。監視レポート", "bが復旧しました。監視レポート"],
        ),
    ],
)
def test_lists_and_headings(text, lines):
    assert [each.notice.text for each in read(text)] == lines


@pytest.mark.parametrize(
    "heading",
    [
        "バッチが止まっています",
        "バッチ沈黙検知（2件）",
        "6時間以上更新がないジョブ",
        "許容時間を超えたバッチがあります",
        "【警告】バッチの更新が止まっています 09/25 03:20",
        "2 cron jobs are silent",
        "無音バッチ 2件",
        "以下のタスクの出力が止まっています",
    ],
)
def test_a_heading_that_names_nothing_is_not_said(heading):
    told = notice(f"⏳ {heading}\n{JOB}")
    assert told.text == "run_cycle.shの更新が1日6時間止まっています。"


def identity(text):
    told = notice(text)
    return told.topic, told.fingerprint


@pytest.mark.parametrize(
    "rest",
    [
        " 応答なし（3回連続）",
        " is still down (2h)",
        ": timeout",
        " がまだダウンしています",
    ],
)
def test_other_words_for_down_are_the_same_fault(rest):
    assert identity(f"🔴 [node] nas1{rest}") == identity("🔴 [node] nas1")


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("🔴 [node] proxmox {}", "node1", "node2"),
        ("🔴 [node] living {}", "camera", "speaker"),
        ("🔴 [node] nas1: {}", "disk full", "fan broken"),
        ("🔴 [node] {} 応答なし", "サーバーあ", "サーバーに"),
        ("⏳ {}\n" + JOB, "録画サーバー", "居間サーバー"),
        ("⏳ ■ a.sh ({})\n最終更新: 7時間前", "nas1", "nas2"),
        ("⏳ " + JOB + "\nホスト: {}", "nas1", "nas2"),
    ],
)
def test_another_name_is_another_fault(text, one, other):
    assert identity(text.format(one)) != identity(text.format(other))


@pytest.mark.parametrize("item", ["■ a{}.sh\n", "🔴 [node] a{}\n"])
def test_a_long_list_is_not_stored_again_with_each_of_its_alerts(item):
    mark = "⏳" if "■" in item else ""
    text = mark + "heading " * 500 + "\n" + "".join(map(item.format, range(500)))
    details = [each.notice.detail for each in read(text)]
    assert len(details) == 500
    assert sum(map(len, details)) < 20 * len(text)


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("🔴 [node] nas1, nas2", ["nas1", "nas2"]),
        ("🟢 [node] router、ｎａｓ２、10.0.0.3 が復旧", ["router", "nas2", "10.0.0.3"]),
        ("🔴 [node] gaming-pc, nas2 (3 missed checks)", ["nas2"]),
        ("🔴 [node] nas1, rebooting", ["nas1"]),
        ("🔴 [node] nas1, timed-out", ["nas1"]),
        ("🔴 [node] nas1, eth0 link lost", ["nas1"]),
    ],
)
def test_hosts_listed_on_one_line(text, topics):
    notices = [x.notice for x in read(text, hosts=["gaming-pc"]) if x.notice]
    assert [(x.topic, x.detail) for x in notices] == [(x, text) for x in topics]


@pytest.mark.parametrize("host", ["fe80::1", "2001:db8::a:2", "fd00:1:2:3:4:5:6:7"])
def test_a_host_named_by_its_ipv6_address(host):
    told = notice(f"🔴 [node] {host}")
    assert (told.topic, told.text) == (host, f"{host}がダウンしています。")
