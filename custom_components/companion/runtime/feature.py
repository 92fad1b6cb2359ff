"""How a feature's folder plugs itself in. See docs/architecture.md."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import field
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigSubentryFlow
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
)
from homeassistant.helpers.typing import VolDictType

from .household import Household
from .late import LateModule
from .part import Part
from .permissions import Right
from .values import frozen

if TYPE_CHECKING:
    from homeassistant.components.repairs import RepairsFlow

    from .automations import AutomationEvent, AutomationState

type Start = Callable[[Part], Awaitable[None]]
type Verify = Callable[
    [HomeAssistant, Mapping[str, Any], Mapping[str, Any]], Awaitable[None]
]
# Deletes what a removed subentry stored; gets its id.
type Remove = Callable[[Household, str], Awaitable[None]]


@frozen()
class Action:
    """A `companion.*` action. `run` gets a call whose data passed `fields`."""

    name: str
    run: Callable[[Household, ServiceCall], Awaitable[ServiceResponse]]
    fields: VolDictType = field(default_factory=dict)
    response: SupportsResponse = SupportsResponse.OPTIONAL
    # The least that a user must have. An automation may call any action.
    needs: Right = Right.ADMINISTER


class Pause(Enum):
    """What becomes of a subentry that is paused."""

    # Its part is not run.
    STOPS = auto()
    # Its part runs on, and its feature looks at `household.paused`.
    MUTES = auto()


@frozen()
class SubentryType:
    """Something a household can have several of. A change restarts that one alone."""

    name: str
    flow: type[ConfigSubentryFlow]
    start: Start
    remove: Remove | None = None
    # A recipient needs none, since the desk holds its notices.
    pause: Pause | None = None


@frozen()
class Panel:
    """A module whose `CONTENT`, a `views.Content`, is loaded when the panel opens."""

    module: LateModule
    # The fields of each `companion/view/<name>`, which sends a view and its changes.
    views: Mapping[str, VolDictType] = field(default_factory=dict)
    # The fields of each `companion/<name>`.
    commands: Mapping[str, VolDictType] = field(default_factory=dict)
    # The views that are not for administrators alone.
    for_members: tuple[str, ...] = ()


@frozen(kw_only=True)
class Feature:
    """All that one folder adds to Companion."""

    # What its repair calls it. The list of features gives it.
    name: str = ""
    # Once for each run of Home Assistant: views, websocket commands.
    setup: Callable[[HomeAssistant], Awaitable[None]] | None = None
    # When the household loads, before this feature's subentries.
    start: Start | None = None
    subentries: tuple[SubentryType, ...] = ()
    actions: tuple[Action, ...] = ()
    # Its triggers and conditions.
    automations: tuple[AutomationEvent | AutomationState[Any], ...] = ()
    # The package whose `VOICE` has its sentences and model tools.
    voice: LateModule | None = None
    # What it shows and does in the panel.
    panel: Panel | None = None
    # Its fields in the options form.
    options: Callable[[HomeAssistant], VolDictType] | None = None
    # Raises `InputError` for options that will not do.
    check_options: Callable[[Mapping[str, Any]], None] | None = None
    # The same, where a service must be asked. It also gets the options as they were.
    verify_options: Verify | None = None
    # Those of its options that set-up offers too.
    first_options: VolDictType = field(default_factory=dict)
    # By repair key. Each gets what the repair is about.
    fix_flows: Mapping[str, Callable[[str], RepairsFlow]] = field(default_factory=dict)
