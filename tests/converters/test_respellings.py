"""Files as people save them give the same result as clean ones."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from codegen.examples import invalid_examples
from evigraph.reading.targets import read_one
from tests.respellings import RESPELLINGS, rewrapped, without_places
from tests.support import CORPUS, NOTEKEEPER, REAL_SETS, Copy, lay_out, needs_shared

# Wrapping joins lines, so it cannot keep a fault that lies in how lines are broken.
PLAIN_EDITS = [
    name
    for name, example in invalid_examples().items()
    if example.base == "notekeeper/analysis"
    and example.file.endswith(".md")
    and not (example.action or example.keep_pins or name in ("stray-file", "repeated-part-of"))
]


def verdict(copy):
    return sorted((one.rule, one.record or "") for one in copy.check(info=True).diagnostics)


def quotations(copy):
    found = read_one(copy.folder).instances("Quotation")
    return [(one["text"].split(), one["attribution"]) for one in found]


@pytest.mark.parametrize("name", RESPELLINGS)
def test_a_respelling_reads_as_the_same_graph(name, notekeeper):
    notekeeper.rewrite(RESPELLINGS[name])
    assert without_places(read_one(notekeeper.folder)) == without_places(read_one(NOTEKEEPER))


@settings(max_examples=60)
@given(st.sampled_from(PLAIN_EDITS), st.sets(st.sampled_from(list(RESPELLINGS)), min_size=1))
def test_respellings_change_no_diagnostic(rule, chosen):
    with tempfile.TemporaryDirectory() as scratch:
        copy, _ = lay_out(invalid_examples()[rule], Path(scratch))
        before = verdict(copy)
        for name in RESPELLINGS:
            if name in chosen:
                copy.rewrite(RESPELLINGS[name])
        assert verdict(copy) == before


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("width", [50, 80, 10**6])
@pytest.mark.parametrize("name", REAL_SETS)
def test_rewrapping_a_real_set_changes_no_diagnostic(name, width, tmp_path):
    copy = Copy(CORPUS / name, tmp_path / "set")
    before = verdict(copy), quotations(copy)
    copy.rewrite(rewrapped(width))
    assert (verdict(copy), quotations(copy)) == before


def test_converted_line_endings_are_one_diagnostic_that_names_git(notekeeper):
    manifest = notekeeper.read("ARTIFACT.yaml")
    notekeeper.rewrite(RESPELLINGS["CRLF"]).write("ARTIFACT.yaml", RESPELLINGS["CRLF"](manifest))
    (diagnostic,) = notekeeper.check().diagnostics
    assert "line endings" in diagnostic.message
    assert "core.autocrlf" in diagnostic.help
    assert len(diagnostic.causes) == 12


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_named_and_the_rest_is_still_checked(encoding, notekeeper):
    notekeeper.replace("workflow.md", "(SRC-1)", "(SRC-9)")
    notekeeper.write("memory.md", (notekeeper.read("memory.md") + "café\n").encode(encoding))
    result = notekeeper.check()
    assert [one.rule for one in result.diagnostics] == ["not-utf8", "unregistered-source"]
    assert "dangling-citation" in {entry.rule for entry in result.not_checked}


def test_front_matter_may_be_json(notekeeper):
    text = notekeeper.read("workflow.md")
    _, front, body = text.split("---\n", 2)
    pairs = ", ".join('"{}": "{}"'.format(*line.split(": ", 1)) for line in front.splitlines())
    assert notekeeper.write("workflow.md", f"---\n{{{pairs}}}\n---\n{body}").rules() == []


def test_an_older_set_gets_one_message(notekeeper, cli):
    notekeeper.rewrite(lambda text: text.replace("AAS-2026-12-01", "AAS-2026-10-10"))
    assert notekeeper.rules() == []
    (notekeeper / "workflow.md").unlink()
    notekeeper.replace("overview.md", "- [workflow](workflow.md)\n", "")
    assert cli("check", notekeeper).refused("older form of the analysis format")
