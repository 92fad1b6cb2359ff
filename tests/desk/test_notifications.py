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
    await restart_without_cards(home, hours=7)

    assert sorted(shown()) == ["live", "nas is down"]


async def restart_without_cards(home, **down_for):
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    persistent_notification.async_dismiss_all(home.hass)
    await home.wait(**down_for)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.settle()


async def test_a_digest_returns_in_its_own_words_until_it_is_stale(home, shown, down):
    for number in range(12):
        await down(f"pi{number}", digest=True)
        await home.wait(seconds=1)
    await home.wait(minutes=1)
    before = shown()
    await restart_without_cards(home, minutes=1)
    assert (shown(), len(before)) == (before, 11)

    await restart_without_cards(home, hours=7)
    assert shown() == before[:10]


async def test_cards_that_earlier_releases_stored_return(home, shown):
    said = await home.call("say", message="with an id")
    persistent_notification.async_dismiss_all(home.hass)
    stored = await home.entry.runtime_data.journal.async_stored_dict("notifications")
    card = {"level": "info", "shown": 0, "expires": 2**40, "fault": None}
    stored["companion_a"] = card | {"text": "without"}
    stored["companion_b"] = card | {"text": "with an id", "id": said["id"]}
    stored["companion_c"] = card | {"text": "stale", "expires": 0}
    for _ in range(2):
        await restart_without_cards(home)
        assert shown() == ["without", "with an id"]

    persistent_notification.async_dismiss(home.hass, "companion_a")
    await restart_without_cards(home)
    assert shown() == ["with an id"]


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
