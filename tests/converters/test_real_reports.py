"""The published sets, pages and loose reports, against what their publisher's parser read."""

import json

import pytest

import evigraph
from evigraph.reading.targets import read_one
from tests.support import CORPUS, REAL_SETS, SHARED, needs_shared

pytestmark = needs_shared

PAGES = {
    "agent-s-verification.txt": ("simular-ai--agent-s/report-verification.md", 0, 1, 0),
    "agent-r-verification.txt": ("bytedance-seed--agent-r/report-verification.md", 0, 1, 1),
    "byterover-verification.txt": ("campfirein--byterover-cli/report-verification.md", 0, 1, 1),
    "exocomp-reconciliation.txt": ("cookiengineer--exocomp/reconciliation.md", 2, 0, 0),
}


def pairs(bundle, slot):
    return sorted(
        [record["record_id"], bundle.nodes[other]["record_id"]]
        for record in bundle.instances("Referent")
        for other in record.get(slot, ())
    )


def test_all_six_sets_are_here():
    assert len(REAL_SETS) == 6


@pytest.mark.parametrize("name", REAL_SETS)
def test_a_set_reads_as_its_publisher_reads_it(name):
    bundle = read_one(CORPUS / name)
    assert {
        "records": sorted(record["record_id"] for record in bundle.instances("Record")),
        "part_of": pairs(bundle, "part_of"),
        "superseded_by": pairs(bundle, "superseded_by"),
        "quotations": len(bundle.instances("Quotation")),
    } == json.loads((CORPUS / "EXPECTED.json").read_text())[name]


@pytest.mark.parametrize("name", REAL_SETS)
def test_every_place_marks_the_words_that_it_stands_for(name):
    bundle = read_one(CORPUS / name)
    for class_name, slot in [("Record", "record_id"), ("SourceReference", "source_id")]:
        for node in bundle.instances(class_name):
            document, span = bundle.locate(node, None)
            assert (
                document.lines[span.line - 1][span.column - 1 : span.end_column - 1] == node[slot]
            )


@pytest.mark.parametrize("page", PAGES)
def test_a_page_yields_what_its_member_holds(page):
    member, *counts = PAGES[page]
    saved, original = read_one(SHARED / "pages" / page), read_one(CORPUS / member)
    assert [len(saved.instances(kind)) for kind in ("Supersession", "Limit", "Quotation")] == counts
    for class_name, slot in [("Quotation", "text"), ("Limit", "text")]:
        said = [
            [" ".join(node[slot].split()).replace(", ", ",") for node in one.instances(class_name)]
            for one in (saved, original)
        ]
        assert said[0] == said[1]
    headings = [{node["heading"] for node in one.instances("Section")} for one in (saved, original)]
    page_lines = set((SHARED / "pages" / page).read_text().splitlines())
    assert headings[0] == headings[1] & page_lines
    assert pairs(saved, "superseded_by") == pairs(original, "superseded_by")
    assert not saved.instances("Record")
    if "verification" in page:
        for class_name, slot in [("MentionedRecord", "record_id"), ("SourceAnchor", "source_path")]:
            named = [
                {node[slot] for node in one.instances(class_name)} for one in (saved, original)
            ]
            assert named[0] == named[1]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_is_incomplete_alone_and_resolves_with_its_set(page, cli):
    alone = cli("check", SHARED / "pages" / page, "--format", "json")
    assert (alone.status, alone.json["complete"], alone.json["diagnostics"]) == (0, False, [])
    assert "dangling-citation" in {entry["rule"] for entry in alone.json["not_checked"]}

    resolved = evigraph.check(SHARED / "pages" / page, with_set=(CORPUS / PAGES[page][0]).parent)
    assert resolved.diagnostics == []
    assert resolved.applied["dangling-citation"] > 0
    assert "dangling-citation" not in {entry.rule for entry in resolved.not_checked}


def test_a_page_does_not_resolve_with_another_set():
    page = SHARED / "pages/agent-r-verification.txt"
    result = evigraph.check(page, with_set=CORPUS / "simular-ai--agent-s")
    assert {diagnostic.rule for diagnostic in result.diagnostics} == {"dangling-citation"}


def test_a_verification_takes_up_the_conflict_that_it_discusses():
    bundle = read_one(CORPUS / "campfirein--byterover-cli")
    (conflict,) = bundle.instances("Conflict")
    taking = [one for one in bundle.instances("Passage") if one.get("takes_up") == [conflict["id"]]]
    assert ("report-verification.md", 31) in [
        (bundle.nodes[one["in_file"]]["path"], one["line"]) for one in taking
    ]
    for name in ("bytedance-seed--agent-r", "simular-ai--agent-s"):
        assert not any("takes_up" in one for one in read_one(CORPUS / name).instances("Passage"))


def test_a_loose_reconciliation_keeps_its_conflict():
    path = SHARED / "loose/cocoindex-io--cocoindex--reconciliation.md"
    (conflict,) = read_one(path).instances("Conflict")
    assert len(conflict["cites"]) >= 3
    assert evigraph.check(path).diagnostics == []


@pytest.mark.parametrize(("day", "sign"), [("02", "numbers its records"), ("04", "by bare ID")])
def test_an_older_form_gets_one_message(day, sign, cli):
    path = SHARED / f"loose/dynamic-cheatsheet-2026-10-{day}--reconciliation.md"
    for command in ("check", "convert"):
        ran = cli(command, path)
        assert ran.refused("older form")
        assert sign in ran.err
