"""Typing into the page for old browsers."""

import asyncio
from unittest.mock import patch

import pytest

from custom_components.companion.recipients.old_page.screen import SCREENS
from custom_components.companion.runtime.model import WORDING
from custom_components.companion.runtime.protocols import CHAT
from devkit.standins.anthropic import Anthropic

from .browser import OldBrowser


class Model:
    """Answers when it is let go."""

    def __init__(self):
        self.asked = []
        self.free = asyncio.Event()

    async def async_chat(self, text, language, recipient_id, *, may_act, member_id):
        self.asked.append((text, may_act))
        await self.free.wait()
        return f"答え{len(self.asked)}"


@pytest.fixture
def model(home):
    model = Model()
    with patch.dict(home.entry.runtime_data._offers, {CHAT: [model]}):  # noqa: SLF001
        yield model


@pytest.mark.parametrize(
    ("form", "watched"), [("input", "lines"), ("single", "single")]
)
async def test_it_reloads_quickly_while_an_answer_is_due(
    home, browser, model, form, watched
):
    await browser.submit(await browser.open(form), "なぞなぞを出して")
    waiting = await browser.open(watched)
    assert (waiting.refresh[0], waiting.face) == (3, "thinking.gif")

    model.free.set()
    await home.settle()
    answered = await browser.load(waiting.refresh[1])

    assert answered.texts[-4:] == [
        *("1月12日 12:00", "答え1"),
        *("1月12日 12:00 あなた", "なぞなぞを出して"),
    ]
    assert (answered.refresh or [30])[0] == 30


async def test_sending_leads_back_to_an_empty_form(browser):
    frames = await browser.type("やあ")

    assert frames.response.history[0].status == 302
    assert frames.find("frameset")
    assert frames.find("input", name="text")["value"] == ""


@pytest.mark.parametrize("language", ["ja", "en"])
async def test_what_is_typed_arrives_as_typed(home, browser, model, language):
    text = "表のソファ ｺﾞﾐ ① é 你们 🗑 a+b=c&d 100% &lt; <b>"
    await home.set_options(language=language)
    form = await browser.open("input")
    await home.set_options(language="ja")

    await browser.submit(form, text)

    assert model.asked == [(text, False)]
    assert text in (await browser.open("lines")).texts


async def test_it_may_act_only_where_the_owner_allows(home, client, model):
    subentry = await home.add("old_page", name="書斎", may_act=True)

    await OldBrowser(home, client, subentry).type("なぞなぞ")

    assert model.asked == [("なぞなぞ", True)]


async def test_a_form_sent_twice_asks_once(browser, model):
    form = await browser.open("input")
    for text in ("なぞなぞ", "なぞなぞ", "しりとり", " 　"):
        await browser.submit(form, text)
    await browser.type("なぞなぞ")

    assert [text for text, _ in model.asked] == ["なぞなぞ", "しりとり", "なぞなぞ"]


async def test_too_many_questions_are_handed_back(browser, model):
    for number in range(6):
        document = await browser.type(f'なぞなぞ"{number}')

    assert (document.response.status, len(model.asked)) == (429, 5)
    assert document.find("input", name="text")["value"] == 'なぞなぞ"5'


@pytest.mark.parametrize(("length", "limit"), [(1001, "1000"), (40_000, "32768")])
async def test_too_much_text_is_refused(browser, model, length, limit):
    document = await browser.type("a" * length)

    assert (document.response.status, model.asked) == (400, [])
    assert limit in document.texts[0]


async def test_a_question_that_a_restart_cut_off_gets_an_apology(home, browser, model):
    await browser.type("なぞなぞ")
    await home.restart(seconds=5)

    document = await browser.open("lines")

    assert "「なぞなぞ」に答えられませんでした" in document.texts[1]
    assert document.refresh[0] == 30


async def test_the_households_own_questions_are_answered(home, browser):
    await home.add("garbage", name="可燃ごみ", rule="毎週水曜日")

    await browser.type("明日のゴミは？")
    await home.settle()

    assert "可燃ごみ" in (await browser.open("lines")).texts[1]


async def test_typing_approves_nothing(home, client):
    page = OldBrowser(home, client, await home.add("old_page", name="a", may_act=True))
    household = home.entry.runtime_data
    reviews, screen = household[WORDING].reviews, household[SCREENS]
    async with Anthropic() as claude:
        await home.set_options(claude=claude.options, review="all")
        await home.call("say", message="できました。", reword=True, patience=0)
        await home.until(reviews.pending, patience=30)
        waiting = reviews.pending()
        for text in ("承認", "approve", f"{waiting[0]['id']}を承認して"):
            await page.type(text)
            await home.until(lambda: not screen.due)

    assert reviews.pending() == waiting
    assert await home.states("a") == ["queued"]


@pytest.mark.parametrize(
    ("sent", "typed"), [("&#55357;&#56832;", "😀"), ("&#55357;a", "\ufffda")]
)
async def test_an_emoji_may_come_in_halves(home, browser, sent, typed):
    await browser.type(sent)
    await home.settle()

    assert typed in (await browser.open("lines/")).texts
