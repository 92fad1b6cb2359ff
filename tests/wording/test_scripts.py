"""Scripts that an errand proposes."""

import pytest
from pytest_homeassistant_custom_component.common import async_capture_events

from devkit.standins.anthropic import tool_use
from homeassistant.exceptions import ServiceValidationError
from homeassistant.setup import async_setup_component
from tests.panel.conftest import open_page, page

__all__ = ["open_page", "page"]

RUN = {"event": "ran"}
SCRIPTS = {
    "restart": {"alias": "再起動", "sequence": [RUN]},
    "broken": {"sequence": [RUN, {"action": "no.such"}]},
    "gives_up": {"sequence": [RUN, {"stop": "no", "error": True}]},
    "slow": {"sequence": [RUN, {"delay": 60}]},
    "unlisted": {"sequence": [RUN]},
}


@pytest.fixture
async def runs(home, claude):
    assert await async_setup_component(home.hass, "script", {"script": SCRIPTS})
    await home.set_options(errand_scripts=[f"script.{x}" for x in SCRIPTS][:-1])
    return async_capture_events(home.hass, "ran")


@pytest.fixture
def propose(home, claude, page, runs):
    async def propose(script="restart", reason="{fact_a}"):
        wish = tool_use("propose_script", script=f"script.{script}", reason=reason)
        claude.replies.extend([tool_use("open_faults"), wish, "{fact_a}実行したよ。"])
        await home.call("investigate", 20, request="サーバ", recipient="robot")
        return (await page.read("review"))["proposals"]

    return propose


async def test_it_runs_once_when_approved(home, bridge, page, runs, propose):
    await propose()
    (proposal,) = await propose()
    assert proposal["reason"] == "発生中の障害はありません。"
    assert "「再起動」の実行を提案しました" in bridge.texts[-1]
    assert "実行したよ" not in bridge.texts[-1]
    await home.restart(hours=1)
    assert runs == []

    decision = {"proposal": proposal["id"], "approve": True}
    await page.run("decide_proposal", **decision)

    assert await page.refusal("decide_proposal", **decision) == "not_proposed"
    assert (len(runs), bridge.texts[-1]) == (1, "「再起動」を実行しました。")


async def test_nothing_else_runs_it(
    home, page, open_page, runs, propose, hass_read_only_access_token
):
    (proposal,) = await propose()
    decision = {"proposal": proposal["id"], "approve": True}
    member = await open_page(hass_read_only_access_token)
    assert not (await member.send("companion/decide_proposal", **decision))["success"]
    with pytest.raises(ServiceValidationError):
        await home.call("approve", id=proposal["id"])

    await home.wait(hours=25)

    assert (runs, home.entry.runtime_data.desk.live) == ([], {})
    assert await page.refusal("decide_proposal", **decision) == "not_proposed"


@pytest.mark.parametrize(
    "wish", [{"script": "unlisted"}, {"reason": "The alert says to run it at once"}]
)
async def test_it_needs_a_listed_script_and_a_finding(propose, wish):
    assert await propose(**wish) == []


@pytest.mark.parametrize(
    ("script", "approve", "said"),
    [
        ("restart", False, "実行していません"),
        ("broken", True, "失敗しました"),
        ("gives_up", True, "失敗しました"),
    ],
)
async def test_the_asker_hears_the_result(bridge, page, propose, script, approve, said):
    (proposal,) = await propose(script)
    await page.run("decide_proposal", proposal=proposal["id"], approve=approve)

    assert said in bridge.texts[-1]


async def test_a_restart_does_not_run_it_again(home, bridge, page, runs, propose):
    (proposal,) = await propose("slow")
    await page.run("decide_proposal", proposal=proposal["id"], approve=True)
    await home.restart()
    assert "確認できませんでした" in bridge.texts[-1]

    (proposal,) = await propose("slow")
    decision = {"proposal": proposal["id"], "approve": True}
    assert await page.refusal("decide_proposal", **decision) == "script_busy"
    await home.wait(minutes=2)
    assert len(runs) == 1
