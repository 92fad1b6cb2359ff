"""Answering with a button on the page for old browsers."""

import pytest


async def _press(browser, page):
    document = await browser.open(page)
    forms = [attributes for tag, attributes in document.tags if tag == "form"]
    code = document.find("input", name="press")["value"]
    await browser.client.post(forms[-1]["action"], data={"press": code})
    return await browser.open(page)


@pytest.mark.parametrize("page", ["lines", "single"])
async def test_only_the_button_answers_and_it_can_be_undone(home, browser, page):
    await home.call("say", message="薬", confirm=600)
    await browser.load((await browser.open("lines")).refresh[1])
    assert (await home.history())[0]["done"] is None

    pressed = await _press(browser, page)
    assert (await home.history())[0]["done"]
    assert not pressed.find("input", value="完了")

    undone = await _press(browser, page)
    assert (await home.history())[0]["done"] is None
    assert undone.find("input", value="完了")


async def test_the_button_goes_when_someone_else_answers(home, browser):
    said = await home.call("say", message="薬", confirm=600)
    assert (await browser.open("lines")).find("input", value="完了")
    await home.call("acknowledge", id=said["id"], done=True)
    assert not (await browser.open("lines")).find("form")
