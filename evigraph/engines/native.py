"""The default engine: SPARQL on Oxigraph to derive, and the `shacl` package to validate."""

from collections.abc import Collection

import shacl

from evigraph.engines import Derived, Violation
from evigraph.engines.reasoning import derive_with_sparql
from evigraph_converters.bundle import Bundle


class NativeEngine:
    def __init__(self, shapes: str) -> None:
        self._shapes = shacl.Shapes.from_turtle(shapes)

    def derive(self, bundle: Bundle, slots: Collection[str]) -> Derived:
        return derive_with_sparql(bundle, slots)

    def validate(self, data: str) -> list[Violation]:
        return [
            Violation(
                shape=_iri(result.root_shape) or "",
                focus=_iri(result.focus_node) or result.focus_node,
                value=result.value_plain,
                path=_iri(result.path),
                component=result.component_iri.strip("<>"),
            )
            for result in self._shapes.validate_turtle(data).results
        ]


def _iri(term: str | None) -> str | None:
    """The IRI of a term in N-Triples. None for any other term, and for a compound path."""
    is_iri = term and term.startswith("<") and term.index(">") == len(term) - 1
    return term[1:-1] if term and is_iri else None
