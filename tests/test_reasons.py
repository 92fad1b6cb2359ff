"""A Japanese error or repair gives its reason in Japanese."""

import ast
from pathlib import Path

import pytest

from custom_components.companion.runtime.reasons import in_page_language

SOURCE = Path(__file__).parents[1] / "custom_components" / "companion"
# Those that reach a form or a repair. The guard has a namesake of its own.
ERRORS = {
    *("UnreachableError", "NoAnswerError", "RefusedError"),
    *("TokenRejectedError", "QuotaSpentError", "OpenMeteoError"),
}


def written_reasons():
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


async def test_every_reason_has_its_japanese(home):
    reasons = {each for each in written_reasons() if not each.startswith("HTTP")}
    worded = (in_page_language(home.hass, {"reason": x})["reason"] for x in reasons)

    assert "x is missing" in reasons
    assert [each for each in worded if each.isascii()] == []


@pytest.mark.parametrize(
    ("language", "reason"), [("ja", "接続できません"), ("en", "cannot connect")]
)
async def test_a_repair_and_a_form(home, bridge, language, reason):
    home.hass.config.language = language
    await bridge.stop()
    await home.call("say", message="one")
    await home.wait(minutes=12, step=120)
    form = await home.flow("bridge", {"name": "other", "url": bridge.url})

    repair = home.repairs["recipient_failing"]
    assert repair.translation_placeholders["reason"] == reason
    assert form["description_placeholders"]["reason"] == reason
