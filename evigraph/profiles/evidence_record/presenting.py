"""How an evidence record is shown."""

from collections.abc import Iterable

from evigraph.profiles.presenting import Presenting
from evigraph_converters.bundle import Bundle
from evigraph_converters.triples import describe
from evigraph_schema import Node


class EvidencePresenting(Presenting):
    def details(self, node: Node) -> list[str]:
        return super().details(node) + [slot for slot in ("date", "scope") if slot in node]

    def companions(self, bundle: Bundle, concerned: set[str], assertion: str) -> Iterable[str]:
        return [
            describe(correction, ("text", "corrects"))
            for correction in bundle.instances("Correction")
            if concerned.intersection(correction.get("corrects", ()))
        ]
