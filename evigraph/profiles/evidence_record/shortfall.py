"""What an evidence record can lack."""

from collections.abc import Iterable, Mapping

from evigraph.profiles.shortfall import Shortfall
from evigraph_converters.bundle import Bundle
from evigraph_schema import Node


class EvidenceShortfall(Shortfall):
    def owed_slots(self, node: Node) -> Iterable[str]:
        is_observation = node["type"] == "Observation"
        return ("check", "outcome", "execution") if is_observation else super().owed_slots(node)

    def why_unverified(self, gap: str | None, node: Node) -> str | None:
        """A record pins each source by itself, so what names none of them has no place."""
        if gap != "unpinned" or self.bundle.instances("FrozenSource"):
            return gap
        return "unplaced" if node["type"] == "Quotation" else None

    def unjudged(self) -> Mapping[tuple[str, str], int]:
        claims = _claims_of_draft(self.bundle)
        return {("claim-outruns-its-sources", "self-quoting"): len(claims)} if claims else {}


def _claims_of_draft(bundle: Bundle) -> list[Node]:
    """The claims of an evidence record that shows only that its document makes them."""
    claims, quotations = bundle.instances("EvidenceClaim"), bundle.instances("Quotation")
    quoted = [bundle.nodes.get(one.get("quoted_source", ""), Node()) for one in quotations]
    is_draft = (
        quoted
        and all(one.get("medium") == "document" and "sha256" in one for one in quoted)
        and all(claim.get("status", "claimed") == "claimed" for claim in claims)
        and not bundle.instances("Observation")
    )
    return claims if is_draft else []
