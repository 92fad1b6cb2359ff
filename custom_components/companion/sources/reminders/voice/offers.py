"""Turns a change to the reminders into a question that reads its outcome back."""

from dataclasses import replace

from ....assist.grammar.sentence import Request
from .answers import async_change
from .moving import async_move
from .replies import amended
from .setting import async_set_draft


def offered(request: Request) -> Request | None:
    """Return a request as one that needs a yes, if it can be read back."""
    given = request.arguments
    if request.ability is async_set_draft:
        return amended(request, draft=replace(given["draft"], unsure=True))
    if request.ability in (async_change, async_move) and given.get("verb") != "resume":
        return amended(request, reference=replace(given["reference"], doubt="name"))
    return None
