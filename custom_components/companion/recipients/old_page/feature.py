"""What this folder adds to Companion."""

from typing import TYPE_CHECKING

from homeassistant.core import HomeAssistant

from ...runtime.feature import Feature, SubentryType
from ...runtime.late import LateModule, LateView, late_flow
from .const import ROOT, SUBENTRY_TYPE

if TYPE_CHECKING:
    from . import page, views
else:
    page = LateModule(__package__, "page")
    views = LateModule(__package__, "views")


async def _async_setup(hass: HomeAssistant) -> None:
    root = ROOT + "/{token}"
    named = root + "/{page:frames|lines|input|single}"
    urls = (named, root, f"{root}/", f"{named}/")
    for view in (
        LateView("page", *urls, get=views.async_get_page, post=views.async_post_page),
        LateView("page:face", root + "/faces/{face}.gif", get=views.async_get_face),
    ):
        hass.http.register_view(view)


FEATURE = Feature(
    setup=_async_setup,
    subentries=(
        SubentryType(
            SUBENTRY_TYPE,
            late_flow(page, "OldPageForm"),
            page.async_start,
            page.async_remove,
        ),
    ),
)
