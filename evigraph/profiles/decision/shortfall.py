"""What a decision log can lack."""

from collections.abc import Iterator, Mapping

from evigraph.profiles.shortfall import Hole, Shortfall

LOST_WITH_A_FILE = frozenset(["Decision", "DecisionCitation", "Supersession"])
READ_FROM = {"decision_status": "stated_status", "date": "stated_date"}


class DecisionShortfall(Shortfall):
    def holes(self) -> Iterator[Hole]:
        yield from super().holes()
        for file in self.bundle.instances("DecisionDocument"):
            if "is_read" not in file:
                yield Hole(file, "unread-decision", classes=LOST_WITH_A_FILE, is_whole_file=True)
        decisions = self.bundle.instances("Decision")
        successors = {
            iri
            for one in decisions
            for iri in (*one.get("superseded_by", ()), *one.get("proposed_successor", ()))
        }
        for one in decisions:
            filled = set(one)
            unread = {slot for slot, written in READ_FROM.items() if written in filled} - filled
            if unread and ("superseded_by" in one or one["id"] in successors):
                yield Hole(one, "unclear-decision", frozenset(unread))

    def unjudged(self) -> Mapping[tuple[str, str], int]:
        mentions = self.bundle.instances("MentionedRecord")
        outside = {one["id"] for one in mentions}
        pairs = {
            (one.get("in_file"), one["refers_to"])
            for one in self.bundle.instances("DecisionCitation")
            if "succession" in one and "target_report" not in one and self.concerns_focus(one)
            if one.get("refers_to") in outside
        }
        return {("superseded-but-accepted", "other-log"): len(pairs)} if pairs else {}
