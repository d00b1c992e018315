"""The name and the wording that any rule may have."""

from __future__ import annotations

from ..model.rules import Header
from .declarations import Declarations
from .prose_queue import ProseQueue
from .wordings import Wordings


def read_header(name: str, declarations: Declarations, wordings: Wordings, prose: ProseQueue) -> Header:
    body = declarations.bodies[name]
    return Header(
        name,
        wordings.name(body, name),
        declarations.span(name),
        prose.add(body.get("text")),
        wordings.literal(body.get("source")),
        prose.add(body.get("ruling")),
        prose.add(body.get("provisional")),
        prose.add(body.get("gap")),
        hidden=body.flag("hidden"),
        screen=body.flag_if_given("screen"),
    )
