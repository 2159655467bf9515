"""Mends that need no judgement. A rule names one of them with `meta:fix`."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from evigraph.diagnostics.facts import Facts
from evigraph.diagnostics.model import Edit, Fix, Place
from evigraph_converters.analysis.passages import index_line
from evigraph_converters.privacy import without_credentials
from evigraph_converters.spelling import nearest
from evigraph_converters.text.markdown import heading_slug
from evigraph_schema import CLASSES, ROLES, SLOTS, VOCABULARIES, Node

DENIAL = re.compile(r"un|inapp|no[nt]?\b|dis(?!p)", re.IGNORECASE)


class Offence(NamedTuple):
    node: Node
    slot: str | None
    value: Any
    place: Place


def suggest_fix(facts: Facts, name: str | None, offences: list[Offence]) -> Fix | None:
    # In converted data, the places are not those of the text that a mend would rewrite.
    if name is None or facts.bundle.is_converted:
        return None
    edits = [FIXERS[name](facts, offence) for offence in offences]
    found = list(dict.fromkeys(edit for edit in edits if edit))
    if not found or None in edits:
        return None
    # Shown, a credential would leak; hidden, the mend would damage the text.
    if any(without_credentials(edit.replacement) != edit.replacement for edit in found):
        return None
    return Fix(f"write `{found[0].replacement}`", tuple(found))


def _controlled_value(facts: Facts, offence: Offence) -> Edit | None:
    choices = list(VOCABULARIES[SLOTS[offence.slot or ""].range].iris)
    if offence.slot == "axis_value":
        axis_values = facts.follow("^findings/^units/axis/^on_axis", {".": [offence.node]})
        choices = [term["label"] for term in axis_values]
    meant = nearest(str(offence.value), choices)
    # A value that goes on after a valid one says more than that one, and is no misspelling.
    if not meant or str(offence.value).lower().startswith(meant + " ") or meant in ("yes", "no"):
        return None
    # `unwired` is spelt much like `wired`, and means the opposite.
    if bool(DENIAL.match(str(offence.value))) != bool(DENIAL.match(meant)):
        return None
    return Edit(offence.place, meant)


def _citation_to(record: Node, offence: Offence, facts: Facts) -> Edit | None:
    citation = offence.node
    home = facts.follow("in_file/path", {".": [record]})
    file = home[0] if home else citation.get("link_file")
    record_id = record["record_id"]
    if "link_file" not in citation:
        return Edit(offence.place, record_id)
    reference = f"{file}#{record_id.lower()}"
    if "link_label" in citation:
        return Edit(offence.place, f"[{record_id}]({reference})")
    return Edit(offence.place, f'"{reference}"')


def _record_id(facts: Facts, offence: Offence) -> Edit | None:
    records = {record["record_id"]: record for record in facts.bundle.instances("Record")}
    meant = nearest(offence.node["cited_id"], records, cutoff=0.88)
    return _citation_to(records[meant], offence, facts) if meant else None


def _citation(facts: Facts, offence: Offence) -> Edit | None:
    record = facts.bundle.nodes[offence.node["refers_to"]]
    if record["type"] == "MentionedRecord" and "target_report" in offence.node:
        return _record_id(facts, offence)
    return _citation_to(record, offence, facts)


def _profile_reference(facts: Facts, offence: Offence) -> Edit | None:
    records = {record["record_id"]: record for record in facts.bundle.instances("Record")}
    meant = nearest(offence.node["written"], records, cutoff=0.95)
    file = facts.follow("in_file/path", {".": [records[meant]]})[0] if meant else None
    return Edit(offence.place, f'"{file}#{meant.lower()}"') if meant else None


def _amendment_index(facts: Facts, offence: Offence) -> Edit:
    superseded = facts.follow(
        "reports/supersessions/superseded/record_id", {".": [facts.bundle.root]}
    )
    return Edit(offence.place, index_line(superseded, "[reconciliation](reconciliation.md)"))


def _type_string(_: Facts, offence: Offence) -> Edit:
    return Edit(offence.place, ROLES[offence.node["role"]]["stated_type"])


def _field_name(_: Facts, offence: Offence) -> Edit | None:
    meant = offence.node.get("similar_name")
    return Edit(offence.place, meant) if meant else None


def _slot_name(_: Facts, offence: Offence) -> Edit | None:
    unused = set(CLASSES[offence.node["type"]].slots) - set(offence.node)
    meant = nearest(offence.slot or "", sorted(unused))
    return Edit(offence.place, meant) if meant else None


def _agreed_value(facts: Facts, offence: Offence) -> Edit | None:
    agreed = facts.follow("should_equal/text", {".": [offence.node]})
    is_safe_in_yaml = (
        agreed and "text" in offence.node and re.fullmatch(r"\w[\w./:-]*\w", agreed[0])
    )
    return Edit(offence.place, agreed[0]) if is_safe_in_yaml else None


def _heading(facts: Facts, offence: Offence) -> Edit | None:
    expected = {one["heading"] for one in ROLES[offence.node["role"]]["expected_sections"]}
    wanted = offence.value["heading"]
    sections = {
        section["heading"]: section
        for section in offence.node.get("sections", ())
        if section["heading"] == wanted or section["heading"] not in expected
    }
    meant = nearest(wanted, sections, cutoff=0.85)
    replacement = f"{'#' * offence.value['level']} {wanted}"
    return Edit(facts.place(sections[meant]), replacement) if meant else None


def _within(facts: Facts, offence: Offence, old: str, new: str) -> Edit | None:
    """Replace the last match of the pattern `old` inside the offence's first line."""
    place = offence.place
    line = facts.bundle.locate(offence.node, None)[0].lines[place.line - 1]
    end = place.end_column - 1 if place.end_line == place.line else len(line)
    found = list(re.compile(old).finditer(line, place.column - 1, end))
    if not found:
        return None
    start, end = found[-1].span(found[-1].lastindex or 0)
    return Edit(replace(place, column=start + 1, end_line=place.line, end_column=end + 1), new)


def _heading_fragment(facts: Facts, offence: Offence) -> Edit | None:
    headings = facts.follow("target_report/sections/heading", {".": [offence.node]})
    meant = nearest(offence.node["fragment"], map(heading_slug, headings))
    old = "#" + re.escape(offence.node["fragment"])
    return _within(facts, offence, old, "#" + meant) if meant else None


def _source_path(facts: Facts, offence: Offence) -> Edit | None:
    meant = offence.node.get("similar_path")
    return _within(facts, offence, re.escape(offence.node["source_path"]), meant) if meant else None


def _em_dash(facts: Facts, offence: Offence) -> Edit | None:
    return _within(facts, offence, r"(?i)(?:inapplicable|uninspected)(\s*(?:[:;,–]|-+) +)\w", " — ")


def _quotation_marks(_: Facts, offence: Offence) -> Edit:
    return Edit(offence.place, f'"{offence.node["written"]}"')


def _proper_spelling(_: Facts, offence: Offence) -> Edit | None:
    proper = offence.node.get("proper_spelling")
    return None if proper is None else Edit(offence.place, proper)


FIXERS: dict[str, Callable[[Facts, Offence], Edit | None]] = {
    "agreed-value": _agreed_value,
    "amendment-index": _amendment_index,
    "citation": _citation,
    "controlled-value": _controlled_value,
    "em-dash": _em_dash,
    "field-name": _field_name,
    "heading": _heading,
    "heading-fragment": _heading_fragment,
    "profile-reference": _profile_reference,
    "proper-spelling": _proper_spelling,
    "quotation-marks": _quotation_marks,
    "record-id": _record_id,
    "slot-name": _slot_name,
    "source-path": _source_path,
    "type-string": _type_string,
}
