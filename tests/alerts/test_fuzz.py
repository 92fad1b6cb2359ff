"""Whatever is posted gives notices or a named refusal, and no number is invented."""

import json
from random import Random
import re

import pytest

from custom_components.companion.sources.alerts.formats.body import parse
from custom_components.companion.sources.alerts.interpreter import Interpreter
from custom_components.companion.sources.alerts.report import Body, FreeText
from custom_components.companion.sources.alerts.rules import Rules
from custom_components.companion.sources.alerts.text import narrow
from custom_components.companion.sources.alerts.treatments import Treatment
from custom_components.companion.text.errors import InputError

SEEDS = range(4)
ROUNDS = 1000

PIECES = [
    *"🔴🟢⏳🔎🚨■\n\r\t\0 　（）()[]{}:/|。、,.*?%-~が半約前ßİ\ufe0f\u2028٣①",
    *("🔴 [node] ", "🟢 [node] ", "[maint]", "NAME", "nas1", "a.sh", "録画", " is "),
    *("最終更新: ", "last run ", "09/23 21:12", "許容 ", "経過 ", " ago", "回連続"),
    *("1日", "6時間", "2.5h", "1,440分", "９秒", "7", " missed checks", "x" * 600),
]
BODIES = [
    {"message": "a", "title": "b", "topic": "c", "status": "down", "level": "info"},
    {"source": "healthchecks", "name": "a", "slug": "b", "status": "up", "at": "c"},
    {"heartbeat": {"status": 0, "msg": "a"}, "monitor": {"id": 1, "name": "b"}},
    {"heartbeat": None, "monitor": None, "msg": "a"},
    {
        "alerts": [
            {
                "status": "firing",
                "fingerprint": "a",
                "labels": {"alertname": "b", "instance": "c", "severity": "d"},
                "annotations": {"summary": "e"},
                "values": {"B": 1.5},
            }
        ]
    },
]
MULTIPART = '--b\r\nContent-Disposition: form-data; name="data"\r\n\r\n{}\r\n--b--\r\n'
CONTENT_TYPES = [
    "",
    "application/json",
    "application/x-www-form-urlencoded",
    "text/plain; charset=utf-7",
    "text/plain; charset=unicode_escape",
    "text/plain; charset=hex",
    "multipart/form-data",
    "multipart/form-data; boundary=b",
]
DEFAULT = Interpreter(listener_id="one", rules=Rules(ignored_hosts=["pc*"]))


def text(random):
    return "".join(random.choices(PIECES, k=random.randrange(1, 20))).strip() or "a"


def mutated(random, value):
    if random.random() < 0.1:
        return random.choice([None, True, -1, 1e99, "", [], {}, [[]], text(random)])
    if isinstance(value, dict):
        return {
            k: mutated(random, v) for k, v in value.items() if random.random() > 0.05
        }
    if isinstance(value, list):
        return [mutated(random, each) for each in value * random.randrange(3)]
    return value


def notices(interpreter, report, language):
    found = [x.notice for x in interpreter.read(report, language) if x.notice]
    for notice in found:
        position = 0
        for fact in notice.facts:
            position = notice.text.index(fact, position) + len(fact)
    return found


def numbers(words):
    return set(re.findall("[0-9]+", narrow(words)))


@pytest.mark.parametrize("seed", SEEDS)
def test_any_text_is_read_and_says_only_its_own_numbers(seed):
    random = Random(seed)
    for _ in range(ROUNDS):
        words = text(random)
        for notice in notices(DEFAULT, FreeText(words), random.choice(["ja", "en"])):
            assert numbers(notice.text) <= numbers(words), words


@pytest.mark.parametrize("seed", SEEDS)
def test_any_pattern_can_be_a_rule(seed):
    random = Random(seed)
    for _ in range(ROUNDS // 10):
        patterns = {
            each: ["".join(random.choices(PIECES[:-1], k=random.randrange(1, 4)))]
            for each in Treatment
        }
        rules = Rules(patterns, [text(random)[:20]])
        interpreter = Interpreter(listener_id="one", rules=rules)
        for sources in patterns.values():
            words = (random.choice(["", text(random)]) + sources[0]).strip() or "a"
            assert interpreter.read(FreeText(words), "ja")


@pytest.mark.parametrize("seed", SEEDS)
def test_any_body_is_read_or_refused_by_name(seed):
    random = Random(seed)
    read = 0
    for _ in range(ROUNDS):
        content_type = random.choice(CONTENT_TYPES)
        written = json.dumps(mutated(random, random.choice(BODIES)))
        if "multipart" in content_type:
            written = MULTIPART.format(written)
        body = bytearray(written.encode())
        if random.random() < 0.3:
            place = random.randrange(len(body))
            body[place : place + random.randrange(4)] = random.randbytes(2)
        try:
            reports = parse(Body(bytes(body), content_type)).reports
        except InputError:
            continue
        # What the parser lets through must make a notice that can be stored.
        read += sum(len(notices(DEFAULT, report, "ja")) for report in reports)
    assert read > ROUNDS / 10
