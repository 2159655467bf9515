"""What a measurement of drift finds."""

from dataclasses import dataclass, field
from typing import NamedTuple

from evigraph.common.facts import Facts
from evigraph.compare.drift.fates import Fate
from evigraph.profiles.comparing import Comparing
from evigraph_schema import Node


@dataclass(frozen=True)
class Evidence:
    node: Node
    holder: Node
    fate: Fate
    extent: str
    """How much of its file has changed: `nothing`, `comments` or `content`."""

    @property
    def is_disturbed(self) -> bool:
        return self.fate.state in ("changed", "gone", "appeared")


class Untraced(NamedTuple):
    node: Node
    reason: str


class Exposure(NamedTuple):
    node: Node
    rank: int
    """1: its own evidence is hit. 2: a file of its evidence changed. 3: it rests on another."""
    causes: list[str]


@dataclass
class Drift:
    facts: Facts
    comparing: Comparing
    commits: list[tuple[str, str]] = field(default_factory=list)
    """Each pinned commit, with the one that it was compared with."""
    evidence: list[Evidence] = field(default_factory=list)
    untraced: list[Untraced] = field(default_factory=list)
    of_other_sources: list[Node] = field(default_factory=list)
    """Quotations of what is not in the repository, such as a log or a web page."""
    unread: list[str] = field(default_factory=list)
    changed_records: list[Node] = field(default_factory=list)
    ranked: list[Exposure] = field(default_factory=list)
    """Records, the most exposed first."""
    exposed: list[tuple[Node, list[str]]] = field(default_factory=list)
    """Records that are not among the changed ones, and other statements, with what exposes each."""

    @property
    def is_disturbed(self) -> bool:
        return any(one.is_disturbed for one in self.evidence)

    @property
    def is_complete(self) -> bool:
        return bool(self.evidence) and not self.untraced and not self.unread

    @property
    def status(self) -> int:
        """Zero says that all was traced, and nothing is disturbed."""
        if self.is_disturbed and not self.unread:
            return 1
        return 0 if self.is_complete else 2
