"""How sources reach the model, whichever it is, and the wording."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import field
from typing import TYPE_CHECKING, Any, Literal, Protocol

import probatio

from .household import OfferKey
from .values import frozen

if TYPE_CHECKING:
    from ..wording.wording import Wording

CALL_SECONDS = 20
MAX_TOOL_ROUNDS = 8

type Failure = Literal[
    "no_model",
    "budget",
    "timeout",
    "key_rejected",
    "tool_rounds",
    "refusal",
    "unavailable",
]


class ModelError(Exception):
    """The model gave no answer."""

    def __init__(self, reason: Failure) -> None:
        super().__init__(reason)
        self.reason = reason
        # As text/reasons.py knows it.
        self.reason_code = f"model {reason}"


@frozen()
class Tool:
    """Something that the model may call. `run` gets arguments that passed."""

    name: str
    description: str
    run: Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]
    parameters: probatio.Schema = field(default_factory=lambda: probatio.Schema({}))
    on_bad_arguments: Callable[[], object] | None = None

    async def async_call(self, arguments: Any) -> dict[str, Any]:
        """Return the result, which has an `error` if the arguments were wrong."""
        if isinstance(arguments, dict):
            # Models fill the arguments that they do not need with nothing.
            arguments = {k: v for k, v in arguments.items() if v not in (None, "")}
        try:
            checked = self.parameters(arguments)
        except probatio.Invalid as err:
            if self.on_bad_arguments:
                self.on_bad_arguments()
            return {"error": str(err)}
        return await self.run(checked)


@frozen(kw_only=True)
class Request:
    """One run of the model."""

    name: str
    instructions: str
    # Fields of the answer besides `text`, each with its choices, or none for free text.
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    tools: Sequence[Tool] = ()
    # Lets it search the web. Such a run gets no other tool.
    web_search: bool = False
    seconds: float = CALL_SECONDS


class Model(Protocol):
    """The household's model, within its deadline and budget."""

    @property
    def chosen(self) -> bool:
        """Return whether the household has a model."""

    @property
    def searches(self) -> bool:
        """Return whether it may search the web."""

    async def async_ask(self, request: Request) -> dict[str, str]:
        """Return the answer's `text` and fields, or raise `ModelError`."""


class Toolbox(Protocol):
    """The household's tools for one message, within the rights of who wrote it."""

    tools: list[Tool]

    def report(self) -> str:
        """Return what the tools that were called answered, for the writer to read."""


# Takes the recipient's id, a language, `may_act` and `member_id`.
TOOLBOX: OfferKey[Callable[..., Toolbox]] = OfferKey()
MODEL: OfferKey[Model] = OfferKey()
WORDING: OfferKey[Wording] = OfferKey()
