"""How sources reach the model, whichever it is."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Protocol

import probatio

from .household import OfferKey

CALL_SECONDS = 20
MAX_TOOL_ROUNDS = 8

type Failure = Literal[
    "no_model", "budget", "timeout", "key_rejected", "tool_rounds", "unavailable"
]


class ModelError(Exception):
    """The model gave no answer."""

    def __init__(self, reason: Failure) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Tool:
    """Something that the model may call. `run` gets arguments that passed."""

    name: str
    description: str
    run: Callable[[dict[str, Any]], Awaitable[dict[str, Any]]]
    parameters: probatio.Schema = field(default_factory=lambda: probatio.Schema({}))

    async def async_call(self, arguments: Any) -> dict[str, Any]:
        """Return the result, which has an `error` if the arguments were wrong."""
        try:
            checked = self.parameters(arguments)
        except probatio.Invalid as err:
            return {"error": str(err)}
        return await self.run(checked)


@dataclass(frozen=True, slots=True, kw_only=True)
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


class Voice(Protocol):
    """The characters, and the guard on what a model writes for them."""

    async def async_persona(self, recipient_id: str | None) -> str:
        """Return instructions to speak as a recipient's character, with its skills."""

    def styled(self, text: str, recipient_id: str | None) -> str:
        """Return a polite line in the style of a recipient's character."""

    async def async_objection(self, words: str) -> str | None:
        """Return why a model may not add these words to a notice, if it may not."""

    async def async_screened(self, text: str, slots: Mapping[str, str]) -> str:
        """Return text with its slots filled, less sentences with figures of its own."""

    async def async_verdict(self, notice_id: str) -> Mapping[str, str] | None:
        """Return what a person made of a notice in review, if one has."""


MODEL: OfferKey[Model] = OfferKey()
VOICE: OfferKey[Voice] = OfferKey()
