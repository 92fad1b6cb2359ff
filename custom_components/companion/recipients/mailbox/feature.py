"""What this folder adds to Companion."""

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant

from ...runtime.feature import Feature, SubentryType
from ...runtime.late import LateModule, LateView, late_flow
from .const import PATH, PROGRAMS_PATH, ROBOT_PATH, SUBENTRY_TYPE

if TYPE_CHECKING:
    from . import mailbox, terminal, views, words
else:
    mailbox = LateModule(__package__, "mailbox")
    terminal = LateModule(__package__, "terminal")
    views = LateModule(__package__, "views")
    words = LateModule(__package__, "words")


async def _async_setup(hass: HomeAssistant) -> None:
    program = PROGRAMS_PATH + "/{key}/companion-{variant:watch|ask}.xml"
    for view in (
        LateView("mailbox", PATH, f"{PATH}/", get=views.async_get_notices),
        LateView("mailbox:robrick", ROBOT_PATH, post=views.async_post_from_robot),
        LateView("robrick", program, requires_auth=True, get=views.async_get_program),
        LateView("words", "/api/companion/words", post=words.async_post),
    ):
        hass.http.register_view(view)


FEATURE = Feature(
    setup=_async_setup,
    subentries=(
        SubentryType(
            SUBENTRY_TYPE,
            late_flow(mailbox, "MailboxForm"),
            mailbox.async_start,
            terminal.async_forget,
        ),
    ),
)
