"""The picture of a bundle's records.

One drawing of seventy records is a tangle. So each family, which is the records that containment
and supersession connect, is a small tree of its own, and the page lays the trees out in columns.
"""

from collections.abc import Iterator
from typing import NamedTuple

from evigraph.profiles.interface import Profile
from evigraph_schema import Node, TextListSlot, strengths

STRENGTH = strengths("ConclusionStatus")
DEEPEST_INDENT = 6
KINSHIP: tuple[TextListSlot, ...] = ("part_of", "has_part", "superseded_by", "replaces")


class Row(NamedTuple):
    record: Node
    depth: int
    parent_row: int | None
    status: str | None


class Card(NamedTuple):
    title: str
    rows: list[Row]
    arrows: list[tuple[int, int]]
    """From the row of a superseded record to that of a successor."""


def strongest_status(record: Node, profile: Profile) -> str | None:
    if profile.states_absence(record):
        return "absent"
    given = (one.get("status") for one in (record, *record.get("statuses", ())))
    return max((one for one in given if one in STRENGTH), key=STRENGTH.__getitem__, default=None)


def cards(records: list[Node], profile: Profile) -> list[Card]:
    by_id = {record["id"]: record for record in records}
    families = sorted(_families(by_id), key=lambda family: -len(family))
    drawn = [_card("", family, profile) for family in families if len(family) > 1]
    alone: dict[str, list[Node]] = {}
    for (record,) in (family for family in families if len(family) == 1):
        alone.setdefault(profile.presenting().group(record), []).append(record)
    return drawn + [_card(title, family, profile) for title, family in alone.items()]


def _families(by_id: dict[str, Node]) -> Iterator[list[Node]]:
    order = {iri: index for index, iri in enumerate(by_id)}
    left = dict(by_id)
    while left:
        family = [left.pop(next(iter(left)))]
        for record in family:
            linked = dict.fromkeys(iri for slot in KINSHIP for iri in record.get(slot, ()))
            family += [left.pop(iri) for iri in linked if iri in left]
        yield sorted(family, key=lambda one: order[one["id"]])


def _card(title: str, family: list[Node], profile: Profile) -> Card:
    members = {record["id"] for record in family}
    rows: list[Row] = []
    row_of: dict[str, int] = {}
    roots = [one for one in family if members.isdisjoint(one.get("part_of", ()))]
    # A circle of containment has no root, so every record gets a turn as one.
    waiting: list[tuple[Node, int | None]] = [(one, None) for one in reversed([*roots, *family])]
    while waiting:
        record, parent = waiting.pop()
        if record["id"] not in row_of:
            row_of[record["id"]] = len(rows)
            depth = 0 if parent is None else min(rows[parent].depth + 1, DEEPEST_INDENT)
            rows.append(Row(record, depth, parent, strongest_status(record, profile)))
            parts = [one for one in family if record["id"] in one.get("part_of", ())]
            waiting += [(part, len(rows) - 1) for part in reversed(parts)]
    arrows = [
        (row_of[record["id"]], row_of[successor])
        for record in family
        for successor in record.get("superseded_by", ())
        if successor in row_of
    ]
    return Card(title, rows, arrows)
