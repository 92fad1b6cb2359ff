"""What a token opens, from where, and the form that makes it."""

from unittest.mock import patch

import pytest

from custom_components.companion.recipients.mailbox.terminal import TERMINALS
from homeassistant.components import persistent_notification

from .conftest import coming_from

NETWORK = "custom_components.companion.runtime.network"


@pytest.mark.parametrize("token", ["", "wrong", "トークン"])
async def test_a_wrong_token_is_refused_but_is_no_failed_login(home, mailbox, token):
    mailbox.token = token

    with patch.object(persistent_notification, "async_create") as notified:
        responses = [await mailbox.get(), await mailbox.post_as_robot("ack=")]

    assert [response.status for response in responses] == [401, 401]
    notified.assert_not_called()
    assert home.state("binary_sensor", "present", mailbox.subentry).state == "off"


@pytest.mark.parametrize(
    ("address", "network", "status"),
    [
        ("192.168.1.20", {}, 200),
        ("203.0.113.9", {}, 403),
        ("203.0.113.9", {"local_only": False}, 200),
    ],
)
async def test_it_is_local_only_by_default(add_mailbox, address, network, status):
    mailbox = await add_mailbox("robot", network=network)

    with coming_from(address):
        assert (await mailbox.get()).status == status


async def test_home_assistant_cloud_is_not_local(mailbox):
    with patch(f"{NETWORK}.is_cloud_connection", return_value=True):
        assert (await mailbox.get()).status == 403


async def test_changing_settings_keeps_the_token_and_shows_it(home, mailbox):
    done = await home.flow("mailbox", {"name": "ロボ"}, reconfigure=mailbox.subentry)

    assert done["reason"] == "reconfigure_successful"
    assert done["description_placeholders"]["token"] == mailbox.token
    assert (await mailbox.get()).status == 200


async def test_a_new_token_revokes_the_old_and_keeps_the_notices(home, mailbox):
    await home.call("say", message="kept")
    renew = {"name": "robot", "renew_token": True}
    await home.flow("mailbox", renew, reconfigure=mailbox.subentry)

    assert (await mailbox.get()).status == 401
    assert "renew_token" not in mailbox.subentry.data
    mailbox.token = mailbox.subentry.data["token"]
    assert await mailbox.texts() == ["kept"]


async def test_removing_a_mailbox_revokes_its_token(home, mailbox):
    await mailbox.fetch()
    await home.remove(mailbox.subentry)

    assert (await mailbox.get()).status == 401


async def test_while_companion_is_not_running_a_terminal_must_retry(home, mailbox):
    await home.hass.config_entries.async_unload(home.entry.entry_id)

    assert (await mailbox.get()).status == 503


@pytest.mark.parametrize(
    ("internal_url", "network", "shown"),
    [
        (None, {}, "http://192.168.1.5:8123"),
        ("http://homeassistant.local:8123", {}, "http://192.168.1.5:8123"),
        ("https://ha.example", {}, "https://ha.example"),
        (None, {"address": " http://192.168.1.9:80/ "}, "http://192.168.1.9"),
    ],
)
async def test_the_address_is_one_that_a_robot_can_reach(
    home, internal_url, network, shown
):
    home.hass.config.internal_url = internal_url
    home.hass.config.api.local_ip, home.hass.config.api.port = "192.168.1.5", 8123

    done = await home.flow("mailbox", {"name": "robot", "network": network})

    address = done["description_placeholders"]["mailbox"]
    assert address.replace(":80/", "/") == f"{shown}/api/companion/mailbox"


async def test_with_a_certificate_the_address_is_its_name(home):
    home.hass.config.api.use_ssl = True
    home.hass.config.external_url = "https://ha.example"

    done = await home.flow("mailbox", {"name": "robot"})

    assert done["description_placeholders"]["mailbox"].startswith("https://ha.example/")


async def test_in_a_container_the_program_has_the_owners_address(home, mailbox):
    home.hass.config.internal_url, home.hass.config.api.local_ip = None, "172.17.0.2"
    link = home.entry.runtime_data[TERMINALS].links()["robrick_watch"]

    response = await mailbox.client.get(link, headers={"Host": "192.168.1.5:8123"})

    assert "http://192.168.1.5:8123/api/" in await response.text()


async def test_the_address_may_be_that_of_any_page(home):
    network = {"address": "http://192.168.1.5:8123/config/integrations?a=1 "}
    form = await home.flow("mailbox", {"name": "a", "network": network})

    assert (
        form["description_placeholders"]["mailbox"]
        == "http://192.168.1.5:8123/api/companion/mailbox"
    )


async def test_half_an_address_is_refused(home):
    form = await home.flow("mailbox", {"name": "a", "network": {"address": "http://"}})

    assert form["errors"] == {"base": "invalid_address"}


async def test_a_token_opens_nothing_else(mailbox):
    for header in ("Authorization", "X-Companion-Token"):
        for value in (mailbox.token, f"Bearer {mailbox.token}"):
            response = await mailbox.client.get(
                "/api/companion/robrick/any/companion-watch.xml",
                headers={header: value},
            )
            assert response.status == 401
