"""The main classes of the core. Places are chosen here, and lines come from the schema."""

from typing import NamedTuple

from evigraph_schema import CLASSES, SLOTS

BOX_WIDTH, BOX_HEIGHT = 140, 32
COLUMN, ROW = 176, 96
GRID = {
    "Bundle": (0, 0),
    "Report": (1.5, 0),
    "Source": (3.5, 0),
    "Quotation": (5, 0),
    "FrozenSource": (0.5, 1),
    "Statement": (3.5, 1),
    "Status": (5, 1),
    "Supersession": (0, 2),
    "Record": (2.5, 2),
    "Limit": (5, 2),
    "Claim": (2.5, 3),
}
RELATIONS = (
    ("Bundle", "reports"),
    ("Report", "sources"),
    ("Report", "frozen_source"),
    ("Report", "records"),
    ("Quotation", "quoted_source"),
    ("Statement", "cites_source"),
    ("Statement", "quotations"),
    ("Statement", "statuses"),
    ("Supersession", "superseded"),
    ("Limit", "restricts"),
)
# Nearly everything is a statement, and a line for each would hide the rest.
SHOWN_AS_STATEMENTS = ("Record", "Limit")
Point = tuple[float, float]


class Line(NamedTuple):
    start: Point
    end: Point
    slot: str | None
    """None for the line from a class to the one above it."""


class Diagram(NamedTuple):
    width: float
    height: float
    boxes: dict[str, Point]
    lines: list[Line]
    box_size: Point = (BOX_WIDTH, BOX_HEIGHT)


def class_diagram() -> Diagram:
    centres = {
        name: (column * COLUMN + BOX_WIDTH / 2 + 2, row * ROW + BOX_HEIGHT / 2 + 2)
        for name, (column, row) in GRID.items()
    }
    lines = []
    for name in centres:
        above = [one for one in CLASSES[name].lineage[1:] if one in GRID]
        parent = max(above, key=lambda one: len(CLASSES[one].lineage), default=None)
        if parent and (parent != "Statement" or name in SHOWN_AS_STATEMENTS):
            lines.append(_between(centres[name], centres[parent], None))
    for name, slot in RELATIONS:
        target = SLOTS[slot].range.replace("Referent", "Record")
        lines.append(_between(centres[name], centres[target], slot))
    return Diagram(5 * COLUMN + BOX_WIDTH + 4, 3 * ROW + BOX_HEIGHT + 4, centres, lines)


def _between(start: Point, end: Point, slot: str | None) -> Line:
    """A line from the edge of one box to the edge of another."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    inside = 1 / max(abs(dx) / (BOX_WIDTH / 2), abs(dy) / (BOX_HEIGHT / 2))
    return Line(
        (start[0] + dx * inside, start[1] + dy * inside),
        (end[0] - dx * inside, end[1] - dy * inside),
        slot,
    )
