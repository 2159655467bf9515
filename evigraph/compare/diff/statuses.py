"""Statuses, bases and outcomes that moved, and whether new evidence bears a rise out."""

from collections.abc import Iterator
from typing import NamedTuple

from evigraph.common.facts import Facts
from evigraph.compare.diff.content import Version, annotations_of
from evigraph.profiles import profile_of
from evigraph.profiles.interface import Profile
from evigraph_converters.triples import values_of
from evigraph_schema import (
    SLOTS,
    VOCABULARIES,
    Node,
    by_name,
    from_tables,
    is_a,
    strengths,
    terms_of,
)

# An absence is a finding too, so it needs more than not having looked.
LADDERS = {"ConclusionStatus": {"absent": 1}}


class Standing(NamedTuple):
    """A value of a vocabulary whose values are ranked, and where it is stated."""

    rank: int
    value: str
    node: Node
    slot: str


class Move(NamedTuple):
    layer: str
    direction: str
    earlier: Standing | None
    later: Standing | None


@from_tables
def _ranked_slots(profile: Profile) -> dict[str, dict[str, int]]:
    """For each slot whose values are ranked, the rank of each value."""
    ladders = {**LADDERS, **profile.comparing().ladders}
    ranks = {one: {**strengths(one), **ladders.get(one, {})} for one in VOCABULARIES}
    ranked = {one for one, of_values in ranks.items() if any(of_values.values())}
    return {name: ranks[slot.range] for name, slot in SLOTS.items() if slot.range in ranked}


def moves(old: Facts, was: Node, new: Facts, now: Node) -> Iterator[Move]:
    for slot, ranks in _ranked_slots(profile_of(old.bundle)).items():
        before, after = _strongest(old, was, slot, ranks), _strongest(new, now, slot, ranks)
        for layer in sorted(before.keys() | after.keys()):
            earlier, later = before.get(layer), after.get(layer)
            if earlier and later and earlier.value == later.value:
                continue
            # A layer that is only renamed has not risen, so a new one is held against those gone.
            gone = (one.rank for name, one in before.items() if name not in after)
            start = earlier.rank if earlier else max(gone, default=0)
            direction = "changed"
            if later and later.rank != start:
                direction = "raised" if later.rank > start else "lowered"
            yield Move(layer, direction, earlier, later)


def _strongest(facts: Facts, node: Node, slot: str, ranks: dict[str, int]) -> dict[str, Standing]:
    """For each layer, the strongest value that a statement or an annotation of it gives."""
    holders = [node, *annotations_of(facts, node)]
    standings = [
        Standing(ranks[value], value, one, slot)
        for one in (node, *facts.follow("statuses", {".": holders}))
        for value in values_of(by_name(one).get(slot))
        if value in ranks
    ]
    unnamed = "overall" if slot == "status" else slot.removesuffix("_status")
    return {
        layer: standing
        for standing in sorted(standings, key=lambda one: one.rank)
        for layer in standing.node.get("status_layer", [unnamed])
    }


def is_borne_out(later: Standing, old: Version, was: Node, new: Version, now: Node) -> bool:
    """A layer that a source has gained counts only for a status that needs it."""
    gained = _evidence(new, now) - _evidence(old, was)
    needed = terms_of(SLOTS[later.slot].range)[later.value].get("needs_layer")
    return any(kind != "layer" or name == needed for kind, name in gained)


def _evidence(version: Version, node: Node) -> set[tuple[str, str]]:
    """What a statement cites, as far as it resolves. One that is no record rests on records."""
    facts = version.facts
    is_record = is_a(node, "Record")
    holders = [node, *annotations_of(facts, node)]
    cited = [
        one
        for slot in ("cites_source", *(["builds_on", "supported_by"] if is_record else ["cites"]))
        for one in facts.follow(slot, {".": holders})
        if type(one) is Node and not is_a(one, "MentionedRecord")
    ]
    evidence = {("cited", version.name(one["id"])) for one in cited}
    for kind, path in (
        ("path", "anchors/source_path"),
        ("quotation", "quotations/text"),
        ("layer", "cites_source/layers"),
    ):
        found = facts.follow(path, {".": holders})
        evidence |= {(kind, version.text(facts.name(one))) for one in found}
    if not is_record:
        evidence = evidence.union(
            *(_evidence(version, one) for one in cited if is_a(one, "Record"))
        )
    return evidence
