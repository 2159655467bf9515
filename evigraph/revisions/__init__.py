"""Comparisons of two analyses. Shapes see one at a time, so these rules are applied in Python."""

from collections.abc import Iterable

from evigraph.diagnostics.model import Diagnostic, Place
from evigraph_shapes import catalogue


def diagnostic(name: str, place: Place, related: Iterable[Place] = (), **words: str) -> Diagnostic:
    rule = catalogue()[name]
    message = rule.message.format(**words)
    return Diagnostic(
        name, rule.severity, message, rule.help, place, words.get("record"), tuple(related)
    )
