"""The evigraph schema, as the tables that are generated from it.

The LinkML source, the axioms and the generated artefacts are data files of this package. Reading
the tables needs neither LinkML nor a YAML parser.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

FOLDER = Path(__file__).parent
GENERATED = FOLDER / "generated"
EG = "https://w3id.org/evigraph/"

Node = dict[str, Any]
"""An instance of a schema class: its `id`, its `type` and its slots, by name."""

SlotKind = Literal["child", "reference", "enum", "string", "integer", "boolean", "date"]


class Slot(NamedTuple):
    kind: SlotKind
    range: str
    many: bool
    is_constrained: bool
    """True if what a report says can break the slot's structural shape."""
    derived: bool
    observed: bool
    title: str
    description: str
    broader: list[str]
    """The IRIs of the standard properties that this one is a special case of."""


class Class(NamedTuple):
    lineage: list[str]
    """The class itself, then those above it."""
    slots: list[str]
    narrowed: dict[str, str]
    """The slots whose range is a narrower class here than elsewhere."""
    broader: list[str]
    abstract: bool


class Vocabulary(NamedTuple):
    title: str
    iris: dict[str, str]
    """The IRI of each value, by the spelling that reports use."""


_tables = json.loads((GENERATED / "tables.json").read_bytes())

VERSION: str = _tables["version"]
PREFIXES: dict[str, str] = _tables["prefixes"]
OUTSIDE_PREFIXES: dict[str, str] = _tables["outside_prefixes"]
SLOTS = {name: Slot(**facts) for name, facts in _tables["slots"].items()}
CLASSES = {name: Class(**facts) for name, facts in _tables["classes"].items()}
VOCABULARIES = {name: Vocabulary(**facts) for name, facts in _tables["vocabularies"].items()}
TERMS: dict[str, Node] = {term["id"]: term for term in _tables["terms"]}
"""The facts about every controlled value, by its IRI."""
LAYOUT: dict[str, Any] = _tables["layout"]


def terms_of(vocabulary: str) -> dict[str, Node]:
    """The facts about each value of a vocabulary, by its spelling."""
    return {value: TERMS[iri] for value, iri in VOCABULARIES[vocabulary].iris.items()}


def is_a(node: Node, class_name: str) -> bool:
    return class_name in CLASSES[node["type"]].lineage


@cache
def classes_under(class_name: str) -> frozenset[str]:
    """A class, and all that descend from it."""
    return frozenset(name for name, one in CLASSES.items() if class_name in one.lineage)


ROLES = terms_of("MemberRole")
KINDS = terms_of("RecordKind")
