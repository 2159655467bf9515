"""Mends that follow from the format of an analysis."""

import re

from evigraph.common.facts import Facts
from evigraph.common.results import Edit, Fix
from evigraph.profiles import fixing
from evigraph.profiles.fixing import (
    Fixer,
    Offence,
    citation_to,
    nearest_choice,
    nearest_record,
    replace_within,
)
from evigraph_converters.analysis.format import ROLES
from evigraph_converters.analysis.passages import index_line
from evigraph_converters.markdown.slugs import heading_slug
from evigraph_converters.spelling import nearest


def _controlled_value(facts: Facts, offence: Offence) -> Fix | Edit | None:
    if offence.slot != "axis_value":
        return fixing.FIXERS["controlled-value"](facts, offence)
    on_axis = facts.follow("^findings/^units/axis/^on_axis", {".": [offence.node]})
    return nearest_choice(offence, [term["label"] for term in on_axis])


def _citation(facts: Facts, offence: Offence) -> Edit | None:
    record = facts.bundle.nodes[offence.node["refers_to"]]
    if record["type"] == "MentionedRecord" and "target_report" in offence.node:
        return nearest_record(facts, offence)
    return citation_to(record, offence, facts)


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


def _heading_fragment(facts: Facts, offence: Offence) -> Edit | None:
    headings = facts.follow("target_report/sections/heading", {".": [offence.node]})
    meant = nearest(offence.node["fragment"], map(heading_slug, headings))
    old = "#" + re.escape(offence.node["fragment"])
    return replace_within(facts, offence, old, "#" + meant) if meant else None


def _em_dash(facts: Facts, offence: Offence) -> Edit | None:
    return replace_within(
        facts, offence, r"(?i)(?:inapplicable|uninspected)(\s*(?:[:;,–]|-+) +)\w", " — "
    )


def _quotation_marks(_: Facts, offence: Offence) -> Edit:
    return Edit(offence.place, f'"{offence.node["written"]}"')


FIXERS: dict[str, Fixer] = {
    "agreed-value": _agreed_value,
    "amendment-index": _amendment_index,
    "citation": _citation,
    "controlled-value": _controlled_value,
    "em-dash": _em_dash,
    "field-name": _field_name,
    "heading": _heading,
    "heading-fragment": _heading_fragment,
    "profile-reference": _profile_reference,
    "quotation-marks": _quotation_marks,
    "type-string": _type_string,
}
