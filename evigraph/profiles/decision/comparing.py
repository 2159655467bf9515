"""What a later version of a log has to keep."""

import re
from collections.abc import Iterator

from evigraph.common.facts import Facts
from evigraph.common.results import Diagnostic
from evigraph.profiles.comparing import Comparing
from evigraph_schema import Node
from evigraph_shapes import catalogue

ONCE_ACCEPTED = ("accepted", "superseded", "deprecated")
SENTENCE_END = re.compile(r"\n|(?<=[.!?])\s+")
# Signs such as `<` and `+` carry meaning, where a comma or a kind of quotation mark does not.
WORD = re.compile(r"\w+(?:\.[0-9]+)*|[<>=+%$€£≤≥≠]|!(?==)")
SHOWN = 100


class DecisionComparing(Comparing):
    def __init__(self) -> None:
        super().__init__(
            {
                "Decision": ("decision_number", "stated_date", "stated_status", "links", "cites"),
                "DecisionDocument": ("date", "title"),
            },
            keys=("superseded", "decided"),
            names_last=False,
        )

    def run_ids(self, facts: Facts) -> set[str]:
        """A log says nothing of which log it is, so two that are compared are taken for one."""
        return {"decision log"}

    def check_kept(self, old: Facts, was: Node, new: Facts, now: Node) -> Iterator[Diagnostic]:
        if was.get("decision_status") not in ONCE_ACCEPTED:
            return
        kept = _words(now.get("decided", ""))
        sentences = filter(WORD.search, SENTENCE_END.split(was.get("decided", "")))
        if lost := next((one for one in sentences if _words(one) not in kept), None):
            yield Diagnostic.of(
                catalogue()["decision-rewritten"],
                new.place(now, "decided"),
                [old.place(was, "decided", "the earlier version")],
                record=now["record_id"],
                status=was["decision_status"],
                sentence=lost if len(lost) <= SHOWN else lost[: SHOWN - 1] + "…",
            )


def _words(text: str) -> str:
    return f" {' '.join(WORD.findall(text.casefold()))} "
