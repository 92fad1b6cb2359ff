"""The built-in recipient."""

import pytest

from homeassistant.components import persistent_notification


@pytest.fixture
def shown(home):
    cards = home.hass.data.setdefault(persistent_notification.DOMAIN, {})
    return lambda: [card["message"] for card in cards.values()]


async def test_one_notification_a_topic(home, shown):
    await home.call("say", message="door open", topic="door")
    await home.call("say", message="hello")
    await home.call("say", message="door shut", topic="door")

    assert shown() == ["door shut", "hello"]


async def test_live_ones_return_after_a_restart(home, shown, down):
    await home.call("say", message="stale", expires_in=60)
    await home.call("say", message="dismissed", topic="x")
    await home.call("say", message="live", expires_in={"hours": 12})
    await down()
    persistent_notification.async_dismiss(home.hass, "companion_x")
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    persistent_notification.async_dismiss_all(home.hass)
    await home.wait(hours=7)
    await home.hass.config_entries.async_setup(home.entry.entry_id)

    assert sorted(shown()) == ["live", "nas is down"]


@pytest.mark.parametrize(
    ("text", "markdown"),
    [
        ("空き容量 < 5% かつ 負荷 > 8 {{ 1+1 }} run_cycle.sh", None),
        ("![x](http://a/b) <img src=x>", r"!\[x](http://a/b) \<img src=x>"),
        ("# 5*3*2\n1. _a_ &amp;", "\\# 5\\*3\\*2\n1\\. \\_a\\_ \\&amp;"),
    ],
)
async def test_text_is_not_markup(home, shown, text, markdown):
    await home.call("say", message=text)

    assert shown() == [markdown or text]


async def test_they_can_be_turned_off(home, shown):
    await home.set_options(notifications={"kinds": []})
    await home.call("say", message="hello")

    assert shown() == []


async def test_the_oldest_make_way(home, shown):
    for number in range(105):
        await home.call("say", message=str(number))

    assert shown() == [str(number) for number in range(5, 105)]
