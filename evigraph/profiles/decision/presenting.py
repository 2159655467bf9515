"""How a decision log is shown."""

from collections.abc import Mapping
from typing import ClassVar

from evigraph.profiles.presenting import Presenting
from evigraph_schema import Node

DETAILS = ("decision_status", "date", "superseded_in_part_by", "proposed_successor", "decided")


class DecisionPresenting(Presenting):
    header: ClassVar[Mapping[str, str]] = {}

    def details(self, node: Node) -> list[str]:
        slots = [slot for slot in DETAILS if slot in set(node)]
        is_known = node.get("stated_status", "").lower() == node.get("decision_status", "")
        return slots if is_known or "stated_status" not in node else ["stated_status", *slots]

    def group(self, record: Node) -> str:
        return f"{record.get('decision_status', 'other').capitalize()} decisions"
