"""Holds what a plugin's reader made against the schema, since no later stage doubts a node."""

from collections.abc import Iterator

from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import IRI, values_of, walk
from evigraph_schema import CLASSES, SLOTS, Node, by_name, is_a


def require_sound_nodes(bundle: Bundle, profile: str) -> None:
    for fault in _faults(bundle, profile):
        raise RequestError(f"the plugin `{profile}` misread {bundle.where}: {fault}")


def _faults(bundle: Bundle, profile: str) -> Iterator[str]:
    for node in bundle.nodes.values():
        yield from _of_node(node)
    if not is_a(bundle.root, "Bundle") or not bundle.root.get("reports") or not bundle.documents:
        yield "it made no bundle of reports"
    if profile not in bundle.modules():
        yield "it made no node of a class of its own"
    if {node["id"] for node in walk(bundle.root)} != bundle.nodes.keys():
        yield "the bundle's nodes are not just those that its root holds"
    for statement in bundle.instances("Statement"):
        if statement.get("in_file") not in bundle.documents:
            yield f"a {statement['type']} has no file"


def _of_node(node: Node) -> Iterator[str]:
    kind = CLASSES.get(node["type"])
    if kind is None or kind.abstract:
        yield f"`{node['type']}` is not a class that a node can have"
        return
    if not IRI.fullmatch(node["id"]):
        yield f"the ID `{node['id']}` is not an IRI"
    for name, value in by_name(node).items():
        if name in kind.slots:
            slot = SLOTS[name]
            wanted = slot.python_type
            values = values_of(value)
            if slot.many != (type(value) is list) or value is None:
                yield f"`{name}` takes {'a list' if slot.many else 'one value'}"
            elif any(type(one) is not wanted for one in values):
                yield f"`{name}` takes values of the type {wanted.__name__}"
            elif slot.kind == "reference" and not all(map(IRI.fullmatch, values)):
                yield f"`{name}` takes IRIs"
        elif name not in ("id", "type"):
            yield f"a {node['type']} has no slot `{name}`"
