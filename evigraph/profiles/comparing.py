"""What `diff` and `drift` have to know of a kind of report, beyond its schema."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from evigraph.common.facts import Facts
from evigraph.common.indentation import outlined
from evigraph.common.results import Diagnostic
from evigraph_converters.errors import RequestError
from evigraph_schema import ClassName, Node


@dataclass
class Comparing:
    unsaid: Mapping[ClassName, Iterable[str]] = field(default_factory=dict)
    """By class, the slots that are not compared: markup, and what follows from other slots."""
    keys: Sequence[str] = ("scope", "superseded")
    """Slots that say what an item with no ID is about."""
    describing: Sequence[str] = ("text", "heading", "scope", "superseded")
    """Slots by which such an item is called."""
    ladders: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """By vocabulary, ranks beyond the `strength` that the schema gives. To rise takes evidence."""
    names_last: bool = True
    """False where each file is one record, and either may be renamed without loss."""

    def run_ids(self, facts: Facts) -> set[str]:
        """Two bundles that share one are versions of each other."""
        return {facts.bundle.root["id"]}

    def missing_files(self, facts: Facts) -> list[str]:
        """The files that the bundle lists as its own, and lacks."""
        return []

    def beyond_slots(self, facts: Facts, file: Node, *, with_text: bool) -> list[tuple[str, str]]:
        """What a file says that fills no slot. Converted data has no text to look at."""
        from evigraph_converters.markdown.parsing import body_blocks

        document = facts.bundle.documents.get(file["id"])
        said = []
        for block in body_blocks(document) if with_text and document and "is_read" in file else ():
            if document and block.kind == "code":
                lines = document.text[slice(*block.extent)].strip().split("\n")
                said.append(("fenced code", outlined("\n".join(lines[1:-1]))))
            addresses = (link.destination or "" for link in block.links)
            said += [
                ("web links", one) for one in addresses if "://" in one and "/blob/" not in one
            ]
        return said

    def check_kept(self, old: Facts, was: Node, new: Facts, now: Node) -> Iterable[Diagnostic]:
        """What a record may not lose between two versions, beside its ID."""
        return ()

    def check_replies(self, written: str, old: Facts, new: Facts) -> Iterable[Diagnostic]:
        """`written` is the argument of `--answers`."""
        raise RequestError(f"{old.bundle.where} is of a kind that has no blockers to answer")

    def concludes(self, facts: Facts, statement: Node) -> bool:
        """Whether drift lists a statement that is no record, when what it cites is exposed."""
        return True

    def finding_name(self, facts: Facts, statement: Node) -> str | None:
        """For a statement that drift lists among the findings: what it is called."""
        return None
