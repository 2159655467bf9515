"""Putting given values into slots. What does not fit is kept as a triple for the shapes to see."""

import json
import re
from typing import Any
from urllib.parse import quote

from evigraph_converters.bundle import Bundle
from evigraph_converters.text.document import ReadError
from evigraph_converters.triples import is_date, term
from evigraph_schema import CLASSES, EG, MIGRATIONS, SLOTS, VERSION, Node, by_name, iri_of, is_a

TRUTH_VALUES = {"true": True, "yes": True, "false": False, "no": False}
JSON_DATATYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#JSON"


def give(bundle: Bundle, node: Node, name: str, value: Any) -> None:
    """Nodes thus stay well typed, whatever the input, and no later stage has to doubt them."""
    slot = SLOTS[name]
    if type(value) is not slot.python_type:
        is_text = type(value) is str and slot.kind != "child"
        add_misfit(
            bundle, node, name, json.dumps(value, ensure_ascii=False) if is_text else opaque(value)
        )
    elif name not in CLASSES[node["type"]].slots or (name in by_name(node) and not slot.many):
        add_misfit(bundle, node, name, term(name, value))
    elif slot.many:
        by_name(node).setdefault(name, []).append(value)
    elif slot.kind == "date" and not is_date(value):
        add_misfit(bundle, node, name, term(name, value))
    else:
        by_name(node)[name] = value


def add_misfit(bundle: Bundle, node: Node, name: str, written: str) -> None:
    predicate = iri_of(name) if name in SLOTS else EG + quote(name, safe="")
    bundle.misfits.append(f"<{node['id']}> <{predicate}> {written} .\n")


def opaque(value: Any) -> str:
    """A literal that no slot accepts."""
    text = value if type(value) is str else json.dumps(value, ensure_ascii=False)
    return f"{json.dumps(text, ensure_ascii=False)}^^<{JSON_DATATYPE}>"


def place_in_file(node: Node, file: Node | None) -> None:
    """Rules find a node through its file, so one that does not name it would go unchecked."""
    if file and not is_a(node, "File"):
        node.setdefault("in_file", file["id"])


def name_subject(bundle: Bundle) -> None:
    """Queries and pages list a bundle under this name, and would leave out one that has none."""
    first = bundle.root["reports"][0]
    bundle.root.setdefault("subject_name", first.get("title") or first.get("path") or first["id"])


def require_version(stated: object, offset: int) -> None:
    if stated is None:
        raise ReadError(
            "yaml", f'it states no schema version; add `schema_version: "{VERSION}"`', offset
        )
    if stated not in MIGRATIONS["versions"]:
        known = " and ".join(MIGRATIONS["versions"])
        reason = f"it follows version {stated} of the schema, and this evigraph knows {known}"
        raise ReadError("yaml", reason, offset)


def narrowed(class_name: str, version: object) -> str:
    """What a class of an earlier version is now, where it has since become abstract."""
    earlier: dict[str, str] = {} if version == VERSION else MIGRATIONS["narrowed_classes"]
    return earlier.get(class_name, class_name)


def finite_number(text: str) -> float | None:
    is_number = re.fullmatch(r"[+-]?[0-9]{1,18}(?:\.[0-9]{1,30})?(?:[eE][+-]?[0-9]{1,2})?", text)
    return float(text) if is_number else None
