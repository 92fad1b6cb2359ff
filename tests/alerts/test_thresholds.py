"""Thresholds, templates, and watches that find their own entities."""

import pytest

from homeassistant.helpers import entity_registry as er, label_registry as lr

CPU = "sensor.cpu"
HIGH = "CPUが95%で、90%を超えています。"


async def become(home, state, minutes=0, entity_id=CPU, **attributes):
    usual = {"friendly_name": "CPU", "unit_of_measurement": "%"}
    home.hass.states.async_set(entity_id, str(state), usual | attributes)
    await home.settle()
    await home.wait(step=60, minutes=minutes)


@pytest.mark.parametrize(
    ("course", "told"),
    [
        ([(95, 4), (89, 1), (95, 4)], []),
        ([(91, 3), (95, 3), (86, 9), (92, 9)], [HIGH]),
        (
            [(95, 6), ("unknown", 1), ("nan", 1), (85, 0)],
            [HIGH, "CPUは85%に戻りました。"],
        ),
        ([(3, 6)], ["CPUが3%で、10%を下回っています。"]),
    ],
)
async def test_thresholds(home, course, told):
    await become(home, 50)
    await home.add(
        "entities", name="a", entities=[CPU], above=90, below=10, hysteresis=5
    )
    for state, minutes in course:
        await become(home, state, minutes)
    assert await home.texts() == told


async def test_the_wait_survives_a_restart(home):
    await become(home, 50)
    await home.add(
        "entities", name="a", entities=[CPU], above=90, **{"for": {"hours": 1}}
    )
    await become(home, 95, 50)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    await become(home, "unavailable", 2, restored=True)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await become(home, "unknown", 1)
    await become(home, 95, 6)
    assert await home.texts() == []
    await home.wait(minutes=1)
    assert await home.texts() == [HIGH]


async def test_a_template_with_its_own_message(home):
    await become(home, 50)
    await home.add(
        "entities",
        name="a",
        entities=[CPU],
        template="{{ states(entity_id) | float > 80 }}",
        message="{{ name }}が{{ value }}です",
    )
    await become(home, 85, 6, friendly_name="{{ 1 }}")
    await become(home, 50)
    assert await home.texts() == ["{{ 1 }}が85です。", "CPUは正常に戻りました。"]


async def test_a_template_alone_keeps_its_fault_over_a_restart(home):
    await become(home, 85)
    await home.add(
        "entities", name="熱", template=f"{{{{ states('{CPU}') | float(0) > 80 }}}}"
    )
    await home.wait(minutes=6, step=60)
    await home.hass.config_entries.async_unload(home.entry.entry_id)
    home.hass.states.async_remove(CPU)
    await home.hass.config_entries.async_setup(home.entry.entry_id)
    await home.wait(minutes=1)
    await become(home, 85, 9)
    assert await home.texts() == ["熱が、お知らせする条件に当てはまっています。"]
    await become(home, 5)
    assert (await home.texts())[1:] == ["熱は正常に戻りました。"]


async def test_a_template_that_breaks_is_told(home):
    await become(home, 5)
    await home.add(
        "entities", name="熱", template=f"{{{{ states('{CPU}') | float > 80 }}}}"
    )
    await become(home, "unavailable", 16)
    assert await home.texts() == ["熱の条件を判定できなくなっています。"]


async def test_all_batteries_include_later_ones(home):
    await home.add("entities", name="a", all_batteries=True, excluded=["sensor.phone"])
    for entity_id in ("sensor.phone", "sensor.lock"):
        await become(home, 12, 7, entity_id, device_class="battery", friendly_name="鍵")
    await become(home, 22, 1, "sensor.lock", device_class="battery")
    assert await home.texts() == ["鍵が残り12%です。"]


async def test_a_label_is_followed(home):
    label = lr.async_get(home.hass).async_create("lab").label_id
    await home.add("entities", name="a", labels=[label], above=90)
    registry = er.async_get(home.hass)
    registry.async_get_or_create("sensor", "test", "1", suggested_object_id="cpu")
    registry.async_update_entity(CPU, labels={label})
    await become(home, 95, 7)
    assert await home.texts() == [HIGH]
    registry.async_update_entity(CPU, labels=set())
    await home.wait(minutes=1)
    assert (await home.call("get_faults"))["faults"] == []


@pytest.mark.parametrize(
    ("answer", "error"),
    [
        ({"states": ["> 90"]}, "watch_comparison"),
        ({"states": ["９０％以上"]}, "watch_comparison"),
        ({"states": ["high"]}, "watch_no_such_state"),
        ({"entities": ["binary_sensor.a"], "states": ["open"]}, "watch_no_such_state"),
        ({"entities": ["binary_sensor.a"], "above": 1}, "watch_no_number"),
        ({"above": 10, "below": 20}, "watch_never_normal"),
        ({"above": 1, "template": "{{ true }}"}, "watch_two_conditions"),
        ({"template": "{{ value > 1 }}"}, "watch_bad_template"),
        ({"template": "{{ states(entity_id) }} > 1"}, "watch_no_condition"),
    ],
)
async def test_what_could_never_work_is_refused(home, answer, error):
    await become(home, 50)
    home.hass.states.async_set("binary_sensor.a", "off")
    result = await home.flow("entities", {"name": "a", "entities": [CPU]} | answer)
    assert list(result["errors"].values()) == [error]
