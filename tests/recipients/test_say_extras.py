"""A title, a picture and a status on `companion.say`."""

import pytest

from homeassistant.exceptions import ServiceValidationError


async def test_a_phone_gets_a_title_and_a_picture(home, phone, bridge):
    home.hass.states.async_set("camera.door", "idle")
    await home.call("say", title="玄関", message="来客です。", image="camera.door")

    [call] = phone.calls
    assert (call["title"], call["message"]) == ("玄関", "来客です。")
    assert call["data"]["image"] == "/api/camera_proxy/camera.door"
    assert bridge.texts == ["玄関\n来客です。"]


async def test_line_gets_a_pictures_address(home, line):
    await home.call("say", message="来客です。", image="https://example.com/a.jpg")
    assert "https://example.com/a.jpg" in str(vars(line))


@pytest.mark.parametrize(
    "fields",
    [
        {"image": "camera.nowhere"},
        {"image": "sensor.companion_open_faults"},
        {"image": "http://example.com/a.jpg"},
        {"status": "down"},
        {"status": "sideways", "topic": "door"},
        {"title": "玄関", "message": " "},
    ],
)
async def test_what_cannot_work_is_refused(home, fields):
    with pytest.raises(ServiceValidationError):
        await home.call("say", **{"message": "x"} | fields)
    assert await home.texts() == []


async def test_a_status_opens_and_closes_a_fault(home, bridge):
    for _ in range(2):
        await home.call("say", title="冷凍庫", message="開いています。", status="down")
    assert len((await home.call("get_faults"))["faults"]) == 1

    await home.call("say", title="冷凍庫", message="閉まりました。", status="up")
    assert (await home.call("get_faults"))["faults"] == []
    assert bridge.texts == ["冷凍庫\n開いています。", "冷凍庫\n閉まりました。"]
