"""A failure names its cause and a next step, in the language of the page."""

import ast
from pathlib import Path

import pytest

from custom_components.companion.runtime.translate import async_explain
from custom_components.companion.text.errors import InputError
from custom_components.companion.text.language import Phrase
from custom_components.companion.text.reasons import explain

SOURCE = Path(__file__).parents[1] / "custom_components" / "companion"
ERRORS = {
    *("UnreachableError", "NoAnswerError", "RefusedError", "TurnedAwayError"),
    *("AbsentError", "BusyError", "DeclinedError", "QuotaSpentError"),
    *("ForecastError", "HttpError"),
}


def written_reasons():
    # The guard has a RefusedError of its own.
    for path in {*SOURCE.rglob("*.py")} - {*SOURCE.glob("wording/**/*.py")}:
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [*_, reason]) if name in ERRORS:
                    match reason:
                        case ast.Constant(text):
                            yield text
                        case ast.JoinedStr(parts):
                            yield "".join(text_of(part) for part in parts)


def text_of(part):
    return part.value if isinstance(part, ast.Constant) else "x"


def test_every_reason_is_a_code_with_its_japanese():
    reasons = {*written_reasons(), *(f"HTTP {status}" for status in range(201, 600))}

    assert "missing: x" in reasons
    assert [each for each in reasons if explain(each, "ja").isascii()] == []
    assert [each for each in reasons if explain(each, "en") == each] == []


@pytest.mark.parametrize(
    ("reason", "start"),
    [
        ("HTTP 401", "認証されませんでした（HTTP 401）。トークン"),
        ("HTTP 502", "相手側で障害が起きています（HTTP 502）"),
        ("missing: notify.{mail}", "notify.{mail} が見つかりません"),
        ("failed: text-to-speech", "音声合成 でエラー"),
        # As 0.1.0 stored it.
        ("assist_satellite.kitchen failed", "assist_satellite.kitchen failed"),
    ],
)
def test_explaining(reason, start):
    assert explain(reason, "ja").startswith(start)


async def test_an_error_is_explained_in_the_listeners_language(home):
    error = InputError("cannot_connect", reason="no answer")

    assert "応答がありません。" in await async_explain(home.hass, error, "ja")
    assert "No answer came." in await async_explain(home.hass, error, "en")


def test_a_phrase_without_japanese_is_said_in_english():
    assert Phrase(en="Hello, {name}")("ja", name="Ai") == "Hello, Ai"
    assert Phrase(ja="", en="at")("ja") == ""


@pytest.mark.parametrize(
    ("language", "reason"),
    [("ja", "接続できません。"), ("en", "Cannot connect. Check")],
)
async def test_a_repair_and_a_form(home, bridge, language, reason):
    home.hass.config.language = language
    await bridge.stop()
    await home.call("say", message="one")
    await home.wait(minutes=12, step=120)
    form = await home.flow("bridge", {"name": "other", "url": bridge.url})

    repair = home.repairs["recipient_failing"]
    assert repair.translation_placeholders["reason"].startswith(reason)
    assert form["description_placeholders"]["reason"].startswith(reason)
