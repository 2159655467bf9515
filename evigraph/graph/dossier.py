"""All that a bundle says of one record, each fact with its place."""

from collections.abc import Iterator
from typing import NamedTuple

from evigraph.common.facts import Facts
from evigraph.common.words import words
from evigraph.profiles import profile_of
from evigraph_schema import SLOTS, Node, is_a


class Entry(NamedTuple):
    text: str
    node: Node
    """Where it is written."""
    details: tuple["Entry", ...] = ()
    quoted: str = ""
    """Words of the source, with their lines and indentation."""


def dossier(facts: Facts, record: Node) -> dict[str, list[Entry]]:
    """Entries by heading. The bundle must hold its derived facts."""

    def at(path: str) -> list[Node]:
        found = facts.follow(path, {".": [record]})
        return list({one["id"]: one for one in found if type(one) is Node}.values())

    def named(path: str) -> list[Entry]:
        return [_named(facts, one) for one in at(path)]

    # What has a heading of its own is not listed again among the citations.
    listed = at("^annotates") + at("^restricts") + at("^superseded") + at("^successors")
    conflicts = [one for one in at("^cites") if one["type"] == "Conflict"]
    citing = [one for one in at("^cites") if not any(one is other for other in listed + conflicts)]
    sections = {
        "details": [
            Entry(f"{title}: {value}", record) for title, value in details(facts, record).items()
        ],
        "statuses": [
            _status(one) for one in (record, *at("statuses")) if {"status", "written"} & one.keys()
        ],
        "part of": named("part_of"),
        "parts": named("has_part"),
        "superseded by": [_supersession(facts, one, "successors") for one in at("^superseded")],
        "supersedes": [_supersession(facts, one, "superseded") for one in at("^successors")],
        "evidence": list(_evidence(facts, record)),
        "builds on": named("builds_on") + named("supported_by"),
        "compared with": named("compared_with"),
        "annotations": [
            Entry(one.get("text", ""), one, tuple(_evidence(facts, one)))
            for one in at("^annotates")
        ],
        "inherits": [_inherited(facts, one) for one in at("inherits")],
        "limits": [Entry(one.get("text", ""), one) for one in at("limited_by")],
        "conflicts": [Entry(one.get("text", ""), one) for one in conflicts],
        "cited by": [_named(facts, one) for one in citing],
    }
    return {heading: entries for heading, entries in sections.items() if entries}


def details(facts: Facts, record: Node) -> dict[str, str]:
    """The values that are particular to its kind of report, by the titles of their slots."""
    return {
        SLOTS[slot].title: ", ".join(map(facts.name, facts.follow(slot, {".": [record]})))
        for slot in profile_of(facts.bundle).presenting().details(record)
    }


def _named(facts: Facts, node: Node) -> Entry:
    if is_a(node, "Referent"):
        return Entry(" ".join(filter(None, [facts.name(node), node.get("label")])), node)
    if label := profile_of(facts.bundle).presenting().label(node):
        return Entry(label, node)
    where = f" in {node['section']}" if "section" in node else ""
    return Entry(words(node["type"]) + where, node)


def _status(node: Node) -> Entry:
    layers = " and ".join(node.get("status_layer", ["overall"]))
    return Entry(f"{layers}: {node.get('status', node.get('written'))}", node)


def _supersession(facts: Facts, node: Node, slot: str) -> Entry:
    return Entry(facts.fill(f"{{{slot}}}", {".": [node]}), node)


def _quotation(node: Node) -> Entry:
    path = node.get("source_path", "the source")
    lines = node.get("found_at_line", ()) if node.get("occurrences") == 1 else ()
    where = f"{path}:{lines[0]}" if lines else path
    found = " (not found there)" if node.get("occurrences_in_file") == 0 else ""
    return Entry(f"{where}{found}:", node, quoted=node.get("text", ""))


def _evidence(facts: Facts, statement: Node) -> Iterator[Entry]:
    for source in facts.follow("cites_source", {".": [statement]}):
        if type(source) is Node:
            described = "{source_id}[[ {identity}]][[ ({layers})]]"
            yield Entry(facts.fill(described, {".": [source]}), source)
    anchors = {one["source_path"]: one for one in reversed(statement.get("anchors", ()))}
    yield from (Entry(path, anchor) for path, anchor in reversed(anchors.items()))
    yield from map(_quotation, statement.get("quotations", ()))


def _inherited(facts: Facts, node: Node) -> Entry:
    describe = {"Status": _status, "Quotation": _quotation}.get(node["type"])
    entry = describe(node) if describe else _named(facts, node)
    return entry._replace(text=f"{words(node['type'])} {entry.text}" if describe else entry.text)
