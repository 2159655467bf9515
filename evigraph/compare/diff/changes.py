"""What differs between two versions, and which of that a correction of one run may not do."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from evigraph.common.facts import Facts
from evigraph.common.results import Diagnostic, Place
from evigraph.compare.diff.content import Version, lines_of
from evigraph.compare.diff.pairing import pair, renames
from evigraph.profiles import blaming, profile_of
from evigraph.reading.targets import read_one
from evigraph_converters.errors import RequestError

Aspects = dict[str, tuple[tuple[str, ...], tuple[str, ...]]]
"""For each slot that differs: the values that went, and those that came."""


@dataclass(frozen=True)
class StatusChange:
    record: str
    layer: str
    old: str | None
    new: str | None
    direction: str


@dataclass(frozen=True)
class Difference:
    change: Literal["gained", "lost", "renamed", "changed"]
    kind: str
    old: str | None
    new: str | None
    """What the item is called in each version: its ID, or else its file and its words."""
    place: Place
    aspects: Aspects = field(default_factory=dict)


@dataclass
class Comparison:
    same_run: bool
    differences: list[Difference] = field(default_factory=list)
    statuses: list[StatusChange] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)


def compare_paths(old_path: Path, new_path: Path, answers: Sequence[str] = ()) -> Comparison:
    old, new = Facts(read_one(old_path)), Facts(read_one(new_path))
    # All that an unread member says would seem to have been gained or lost.
    if unread := [*old.bundle.unread_parts(), *new.bundle.unread_parts()]:
        raise RequestError(
            "\n".join(f"{one}; what cannot be read is not compared" for one in unread)
        )
    profile = profile_of(old.bundle)
    if old.bundle.root["type"] != new.bundle.root["type"] or profile is not profile_of(new.bundle):
        raise RequestError(f"{old_path} and {new_path} are not of one kind")
    with blaming(profile, f"{old_path} and {new_path}"):
        return _compare_with_answers(old, new, answers)


def _compare_with_answers(old: Facts, new: Facts, answers: Sequence[str]) -> Comparison:
    comparison, comparing = compare(old, new), profile_of(old.bundle).comparing()
    if not comparison.same_run:
        if answers:
            raise RequestError("--answers needs two versions of one run, and the run IDs differ")
        for facts in (old, new):
            if missing := ", ".join(comparing.missing_files(facts)):
                raise RequestError(
                    f"{facts.bundle.where} lacks {missing}, which its manifest lists"
                )
    for written in answers:
        comparison.diagnostics += comparing.check_replies(written, old, new)
    return comparison


def compare(old_facts: Facts, new_facts: Facts) -> Comparison:
    both = (old_facts, new_facts)
    with_text = not any(facts.bundle.is_converted for facts in both)
    renamed = renames(*(Version(facts, {}, with_text=False) for facts in both))
    # Nesting cannot be compared where a quotation was wrapped anew, or was stored on one line.
    before, after = (set(map(lines_of, one.bundle.instances("Quotation"))) for one in both)
    old, new = (
        Version(facts, renamed, with_text=with_text, nested=before & after) for facts in both
    )
    same_run = bool(old.comparing.run_ids(old_facts) & new.comparing.run_ids(new_facts))
    comparer = _Comparer(old, new, pair(old, new, renamed), Comparison(same_run))
    comparer.compare()
    if not same_run:
        comparer.result.diagnostics.clear()
    return comparer.result
