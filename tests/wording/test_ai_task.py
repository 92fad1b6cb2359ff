"""An AI Task entity as the model."""

import pytest

from homeassistant.components import ai_task
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component

PLAIN = "残りは3個です。"


class Entity(ai_task.AITaskEntity):
    _attr_name = "local"
    _attr_supported_features = ai_task.AITaskEntityFeature.GENERATE_DATA
    data = None
    calls = ()

    async def _async_generate_data(self, task, chat_log):
        self.task = task
        for name in self.calls:
            await chat_log.llm_api.async_call_tool(llm.ToolInput(name, {}))
        if isinstance(self.data, Exception):
            raise self.data
        return ai_task.GenDataTaskResult(chat_log.conversation_id, self.data)


@pytest.fixture
async def entity(home, bridge):
    for domain in ("homeassistant", "ai_task"):
        assert await async_setup_component(home.hass, domain, {})
    await home.hass.data[ai_task.DATA_COMPONENT].async_add_entities(
        [entity := Entity()]
    )
    await home.set_options(ai_task_entity="ai_task.local")
    return entity


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ({"text": "ねえ、{fact_a}"}, f"ねえ、{PLAIN}"),
        ("ねえ、{fact_a}", f"ねえ、{PLAIN}"),
        ('```json\n{"text": "ねえ、{fact_a}"}\n```', f"ねえ、{PLAIN}"),
        ({"text": "\ud83d{fact_a}"}, PLAIN),
        ({"text": ["{fact_a}"]}, PLAIN),
        ("[" * 100_000, PLAIN),
        (None, PLAIN),
        (ValueError(), PLAIN),
        (TimeoutError(), PLAIN),
    ],
    ids=lambda value: ascii(value)[:20],
)
async def test_whatever_it_returns(home, bridge, entity, data, said):
    entity.data = data
    await home.call("say", message=PLAIN, reword=True)

    assert bridge.texts == [said]
    assert entity.task.llm_api is None
    assert list(entity.task.structure.schema) == ["text", "emotion", "motion"]


async def test_a_missing_entity_gives_the_plain_line(home, bridge):
    await home.set_options(ai_task_entity="ai_task.gone")
    await home.call("say", message=PLAIN, reword=True)

    assert bridge.texts == [PLAIN]


@pytest.mark.parametrize(
    ("calls", "ending"), [(1, "障害はありません。"), (1000, "得られませんでした。")]
)
async def test_it_gets_tools_within_a_cap(home, entity, calls, ending):
    entity.calls, entity.data = ["open_faults"] * calls, "{fact_a}"
    await home.call("investigate", request="サーバ")

    assert (await home.texts())[-1].endswith(ending)
