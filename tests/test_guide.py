"""The guide can be followed as written, in each language."""

from pathlib import Path
import re

import pytest

from custom_components.companion.runtime.protocols import COMMANDS
from devkit.labels import labels

from .answers.conftest import Phone

DOCS = Path(__file__).parent.parent / "docs"
GUIDES = {"ja": DOCS / "guide.ja.md", "en": DOCS / "guide.md"}
NAMES = {"ja": ("お母さん", "花子", "パパ"), "en": ("Mum", "Hanako", "Dad")}
SAYINGS = re.compile(
    r"^\| (.*(?:こう言うと|says?)) \|.*\n.*\n((?:\|.*\n)+)", re.MULTILINE
)
# Part of the answer to each sentence, in the guide's order.
ANSWERS = {
    "ja": """
        Burnable|12時16分に「洗濯物」|明日のリマインダー|パパに「今日遅くなる」|たとえば
        血圧の薬、確認しました|花子に知らせています|声をかけません|一時停止しました|再開しました
        12:06|今日の12時6分|家族みんな、今日|1月20日|終えました|パパ、今日
    """,
    "en": """
        Burnable|12:16 PM: get the laundry|for tomorrow|tell Dad|for example
        Confirmed|telling Hanako|not check on you|is paused|has resumed
        12:06|today at 12:06|The household: away|January 20|no longer away|Dad: away
    """,
}

pytestmark = pytest.mark.parametrize("language", GUIDES)


def guide(language):
    return GUIDES[language].read_text(encoding="utf-8")


def test_words_in_bold_are_on_the_screens(language):
    bold = set(re.findall(r"\*\*(.+?)\*\*", guide(language), re.DOTALL))
    assert bold
    assert bold - set(labels(language).values()) == set()


async def move_in(home, language):
    """Set up the guide's family, and return each one's recipient."""
    await home.set_options(language=language)
    own = []
    for number, name in enumerate(NAMES[language]):
        Phone(home.hass, number)
        phone = {"name": f"phone{number}", "target": f"notify.mobile_app_{number}"}
        own.append((await home.add("notify", **phone)).subentry_id)
        await home.call("set_person", name=name, recipients=[phone["name"]])
    parent, carer, _ = home.entry.get_subentries_of_type("person")
    home.hass.states.async_set("binary_sensor.door", "off")
    watch = {"person": parent.subentry_id, "tell": [carer.subentry_id]}
    await home.add("care", sensors=["binary_sensor.door"], **watch)
    home.hass.states.async_set("binary_sensor.door", "on")
    await home.call("set_garbage", name="Burnable", rule="Wednesdays")
    dose = {"ja": "血圧の薬", "en": "Blood pressure pills"}[language]
    whom = {"recipients": [parent.title], "tell": [carer.title]}
    await home.call("set_reminder", message=dose, cron="5 12 * * *", **whom)
    await home.wait(minutes=6)
    return own


async def test_its_sentences_do_what_it_says(home, language):
    parents, carers, _ = await move_in(home, language)
    commands = home.entry.runtime_data[COMMANDS]
    answers = []
    for heading, rows in SAYINGS.findall(guide(language)):
        who = parents if heading.startswith(NAMES[language][0]) else carers
        for sentence in re.findall(r"^\| (.+?) \|", rows, re.MULTILINE):
            answer = await commands.async_answer(sentence, language, who, may_act=False)
            await home.settle()
            answers.append((sentence, str(answer)))

    parts = re.split(r"\||\n +", ANSWERS[language].strip())
    expected = zip(answers, parts, strict=True)
    assert [said for said, part in expected if part not in said[1]] == []
