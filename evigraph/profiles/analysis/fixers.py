"""Mends that follow from the format of an analysis."""

import re

from evigraph.common.facts import Facts
from evigraph.common.results import Edit, Fix
from evigraph.profiles import fixing
from evigraph.profiles.fixing import (
    Fixer,
    Offence,
    citation_to,
    fix_of,
    has_same_words,
    nearest_choice,
    nearest_record,
    replace_within,
    respelling,
    text_at,
)
from evigraph_converters.analysis.format import ROLES
from evigraph_converters.analysis.passages import index_line
from evigraph_converters.markdown.slugs import heading_slug
from evigraph_converters.spelling import nearest
from evigraph_schema import Node

ID_START = r"(?i)[a-z]{2,3}-[a-z]{3}-"


def _controlled_value(facts: Facts, offence: Offence) -> Fix | Edit | None:
    if offence.slot != "axis_value":
        return fixing.FIXERS["controlled-value"](facts, offence)
    on_axis = facts.follow("^findings/^units/axis/^on_axis", {".": [offence.node]})
    return nearest_choice(offence, [term["label"] for term in on_axis])


def _citation(facts: Facts, offence: Offence) -> Fix | Edit | None:
    record = facts.bundle.nodes[offence.node["refers_to"]]
    if record["type"] == "MentionedRecord" and "target_report" in offence.node:
        return nearest_record(facts, offence)
    edit = citation_to(record, offence, facts)
    return edit and fix_of(edit, is_safe=_means_only(record, facts, offence))


def _means_only(record: Node, facts: Facts, offence: Offence) -> bool:
    """Whether a citation shows this record's ID, leads to no other record and says no more."""
    citation, record_id = offence.node, record["record_id"]
    fragment = citation.get("fragment") or record_id
    # An ID has no other meaning than a record, even if that record is declared nowhere.
    leads_elsewhere = not has_same_words(fragment, record_id) and re.match(ID_START, fragment)
    has_title = "link_label" in citation and re.search(r"\]\(.*\s", text_at(facts, offence.place))
    shown = citation.get("link_label", fragment)
    return has_same_words(shown, record_id) and not (leads_elsewhere or has_title)


def _profile_reference(facts: Facts, offence: Offence) -> Fix | None:
    records = {record["record_id"]: record for record in facts.bundle.instances("Record")}
    meant = nearest(offence.node["written"], records, cutoff=0.95)
    if not meant:
        return None
    file = facts.follow("in_file/path", {".": [records[meant]]})[0]
    edit = Edit(offence.place, f'"{file}#{meant.lower()}"')
    return fix_of(edit, is_safe=has_same_words(offence.node["written"], meant))


def _amendment_index(facts: Facts, offence: Offence) -> Fix | None:
    superseded = facts.follow(
        "reports/supersessions/superseded/record_id", {".": [facts.bundle.root]}
    )
    line = index_line(superseded, "[reconciliation](reconciliation.md)")
    return respelling(facts, Edit(offence.place, line))


def _type_string(_: Facts, offence: Offence) -> Edit:
    return Edit(offence.place, ROLES[offence.node["role"]]["stated_type"])


def _field_name(facts: Facts, offence: Offence) -> Fix | None:
    meant = offence.node.get("similar_name")
    return respelling(facts, Edit(offence.place, meant)) if meant else None


def _agreed_value(facts: Facts, offence: Offence) -> Edit | None:
    agreed = facts.follow("should_equal/text", {".": [offence.node]})
    is_safe_in_yaml = (
        agreed and "text" in offence.node and re.fullmatch(r"\w[\w./:-]*\w", agreed[0])
    )
    return Edit(offence.place, agreed[0]) if is_safe_in_yaml else None


def _heading(facts: Facts, offence: Offence) -> Fix | None:
    expected = {one["heading"] for one in ROLES[offence.node["role"]]["expected_sections"]}
    wanted = offence.value["heading"]
    sections = {
        section["heading"]: section
        for section in offence.node.get("sections", ())
        if section["heading"] == wanted or section["heading"] not in expected
    }
    meant = nearest(wanted, sections, cutoff=0.85)
    replacement = f"{'#' * offence.value['level']} {wanted}"
    return respelling(facts, Edit(facts.place(sections[meant]), replacement)) if meant else None


def _heading_fragment(facts: Facts, offence: Offence) -> Fix | None:
    written = offence.node["fragment"]
    headings = facts.follow("target_report/sections/heading", {".": [offence.node]})
    slugs = {heading_slug(heading) for heading in headings}
    if not (meant := nearest(written, sorted(slugs))):
        return None
    edit = replace_within(facts, offence, "#" + re.escape(written), "#" + meant)
    # `step-3` is spelt much like `step-2`, and is another section.
    is_only_one = not nearest(written, slugs - {meant}) and not re.search(r"\d", written + meant)
    return fix_of(edit, is_safe=is_only_one or has_same_words(written, meant)) if edit else None


def _em_dash(facts: Facts, offence: Offence) -> Fix | None:
    old = r"(?i)(?:inapplicable|uninspected)(\s*(?:[:;,–]|-+) +)\w"
    return respelling(facts, replace_within(facts, offence, old, " — "))


def _quotation_marks(facts: Facts, offence: Offence) -> Fix | None:
    return respelling(facts, Edit(offence.place, f'"{offence.node["written"]}"'))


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
