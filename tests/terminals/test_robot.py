"""The robot's address, and downloading its programs. e2e/ runs them in Blockly."""

import json
from xml.etree import ElementTree

from hypothesis import given, strategies as st
import pytest

from custom_components.companion.desk.notice import Line, Motion
from custom_components.companion.recipients.mailbox import robot
from custom_components.companion.recipients.mailbox.terminal import TERMINALS


async def poll(mailbox, ack=""):
    response = await mailbox.post_as_robot(f"ack={ack}")
    assert response.status == 200
    return json.loads((await response.read()).decode("ascii"))


async def test_with_nothing_to_say_every_key_is_there(mailbox):
    assert await poll(mailbox) == {"id": "", "text": "", "motion": "", "wait": "10"}


async def test_a_piece_is_speakable_and_comes_until_acknowledged(home, mailbox):
    await home.call("say", message="7:30に35℃です🥵")

    piece = await poll(mailbox)

    assert piece["text"] == "7時30分に35度です"
    assert await poll(mailbox) == piece
    assert (await poll(mailbox, piece["id"]))["text"] == ""
    assert await home.states("robot") == ["delivered"]


async def test_a_long_notice_goes_on_where_a_restart_left_it(home, mailbox):
    sentences = [letter * 100 + "。" for letter in "あいう"]
    await home.call("say", message="".join(sentences))

    piece, spoken = {"id": ""}, []
    while (piece := await poll(mailbox, piece["id"]))["text"]:
        spoken.append(piece["text"])
        assert await home.states("robot") == ["queued"]
        await home.restart(seconds=5)

    assert spoken == sentences
    assert await home.states("robot") == ["delivered"]


async def test_a_notice_with_nothing_to_read_blocks_nothing(home, mailbox):
    await home.call("say", message="🎉")

    assert (await poll(mailbox))["text"].startswith("読み上げられない")


async def test_a_large_request_is_refused(mailbox):
    response = await mailbox.post_as_robot("ack=" + "a" * 20000)

    assert (await response.json())["code"] == "terminal_too_large"


def test_the_motion_goes_with_the_first_piece_only():
    line = Line("あ" * 200, motion=Motion.BOW)

    first = robot.next_piece("N", line, "", "ja")
    second = robot.next_piece("N", line, first["id"], "ja")

    assert (first["motion"], second["motion"]) == ("bow", "")


@pytest.mark.parametrize("lead", ["気温" * 74, "word " * 29 + "at "])
def test_a_figure_is_not_cut(lead):
    assert any("35.5度" in piece for piece in robot.pieces(f"{lead}35.5度"))


@given(st.text("あ漢a1.。、 ", max_size=600))
def test_pieces_are_short_and_lose_nothing(speech):
    pieces = robot.pieces(speech)

    assert all(0 < len(piece) <= 150 for piece in pieces)
    assert "".join(pieces).replace(" ", "") == speech.replace(" ", "")


@pytest.mark.parametrize(
    ("variant", "start"),
    [("watch", "robohon_startBlocks"), ("ask", "robohon_listenStart")],
)
async def test_a_program_is_made_for_the_household(home, add_mailbox, variant, start):
    mailbox = await add_mailbox("robot", network={"address": "http://192.168.1.9:8123"})
    link = home.entry.runtime_data[TERMINALS].links()[f"robrick_{variant}"]

    response = await mailbox.client.get(link)

    assert response.headers["Content-Disposition"].startswith("attachment")
    program = ElementTree.fromstring(await response.read())
    assert program.find("{*}block").get("type") == start
    texts = {field.text for field in program.iterfind(".//{*}field")}
    assert mailbox.token in texts
    assert "http://192.168.1.9:8123/api/companion/mailbox/robrick" in texts


async def test_a_download_link_lapses(home, mailbox):
    link = home.entry.runtime_data[TERMINALS].links()["robrick_watch"]
    assert (await mailbox.client.get(link.partition("?")[0])).status == 401

    renew = {"name": "robot", "renew_token": True}
    await home.flow("mailbox", renew, reconfigure=mailbox.subentry)
    assert (await mailbox.client.get(link)).status == 404

    await home.hass.config_entries.async_unload(home.entry.entry_id)
    assert (await mailbox.client.get(link)).status == 503

    await home.wait(minutes=61)
    assert (await mailbox.client.get(link)).status == 401
