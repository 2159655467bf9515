"""Every file that is met is checked, skipped for a stated reason, or a failure."""

import json
import os
import shutil
from pathlib import Path

import pytest
import yaml

from evigraph.reading.discovery import discover
from tests.support import EXAMPLES, NOTEKEEPER, TALLY, Copy

RECORD = (EXAMPLES / "evidence-record/record.yaml").read_text()
REPORT = (NOTEKEEPER / "runtime.md").read_text()
AS_JSON = json.dumps(yaml.safe_load(RECORD), default=str)
PADDING = "# " + "-" * 2**21 + "\n"


@pytest.fixture
def tree():
    Copy(TALLY, Path("tree/tally"))
    return Path("tree")


def fate(path):
    found = discover([Path("tree")])
    fates = dict.fromkeys(found.skip_reasons, "skipped") | {
        one: "unread" for one, _ in found.unread
    }
    return (fates | {target.path: target.kind for target in found.targets})[path]


FILES = {
    "late.yaml": (PADDING + RECORD, "data"),
    "long.json": (" " * 2**21 + AS_JSON, "data"),
    "wide.yaml": (RECORD.encode("utf-16"), "data"),
    "wide.json": (AS_JSON.encode("utf-16-be"), "data"),
    "latin.yaml": (b"# caf\xe9\n" + RECORD.encode(), "data"),
    "torn.json": (AS_JSON[:200], "data"),
    "broken.yml": (RECORD.replace("type: EvidenceRecord", "type: [Evidence"), "data"),
    "spaced.yaml": (RECORD.replace("EvidenceRecord", "evidence record"), "data"),
    "citing.yaml": (RECORD + "# urn:evigraph:AAS-2026-01-01-a-b-01\n", "data"),
    "tally/inside.yaml": (RECORD, "data"),
    "retyped.yaml": (RECORD.replace("EvidenceRecord", "Findings"), "unread"),
    "record.yaml.txt": (RECORD, "unread"),
    "package.json": ('{"type": "module", "schema_version": 2}', "skipped"),
    "empty.yaml": ("", "skipped"),
    "huge.md": (REPORT + PADDING, "report"),
    "wide.md": (REPORT.encode("utf-16"), "report"),
    "tally/lone.md": (REPORT, "report"),
    "untyped.md": (REPORT.replace("type:", "kind:", 1), "unread"),
    "commented.md": ("<!-- generated,\nby a tool -->\n\n" + REPORT, "unread"),
    "introduced.md": ("Here is the report:\n\n" + REPORT, "unread"),
    "fenced.md": (f"````markdown\n{REPORT}````\n", "unread"),
    "guide.md": ("# Guide\n\nBegin so:\n\n```\n" + REPORT[:600] + "\n```\n", "skipped"),
    "runtime.mdx": (REPORT, "unread"),
    "runtime.dm": (REPORT, "unread"),
    "runtime": (REPORT, "unread"),
    "runtime.md.bak": (REPORT, "skipped"),
    "record.yam": (RECORD, "unread"),
    "record.jsn": (AS_JSON, "unread"),
    "record": ("# One.\n" * 20 + RECORD, "unread"),
    "huge-notes.md": (PADDING, "skipped"),
}


@pytest.mark.parametrize("name", FILES)
def test_the_fate_of_a_file(tree, name):
    content, expected = FILES[name]
    (tree / name).write_bytes(content if type(content) is bytes else content.encode())
    assert fate(tree / name) == expected


def test_a_linked_folder_is_entered_once(tree):
    Copy(NOTEKEEPER, Path("outside/notes"))
    links = {"a": "tally", "b": "../outside", "c": "../outside", "up": "..", "lost": "no", "o": "o"}
    for name, target in links.items():
        (tree / name).symlink_to(target)
    Path("outside/back").symlink_to("../tree")
    assert [str(one.path) for one in discover([tree]).targets] == ["tree/tally", "tree/b/notes"]
    assert [fate(tree / name) for name in ("a", "c", "up", "b/back")] == ["skipped"] * 4
    assert [fate(tree / name) for name in ("lost", "o")] == ["unread"] * 2


def test_a_set_in_a_hidden_folder_is_mentioned_until_it_is_named(tree, cli):
    hidden = Copy(NOTEKEEPER, tree / ".drafts/.old/notes").folder
    assert fate(hidden) == "unread"
    assert str(hidden) in cli("check", tree).out
    assert discover([tree, hidden]).unread == []


def test_an_export_is_skipped_only_beside_its_own_reports(tree, cli):
    cli("convert", TALLY, "-o", tree / "own.ttl")
    cli("convert", NOTEKEEPER, "--to", "json", "-o", tree / "other.json")
    assert (fate(tree / "own.ttl"), fate(tree / "other.json")) == ("skipped", "unread")


def test_a_published_site_in_the_tree_is_not_taken_for_input(tree, cli):
    cli("publish", TALLY, "-o", tree / "site")
    found = discover([tree])
    assert (len(found.targets), found.unread, found.failures) == (1, [], [])


@pytest.mark.parametrize("name", ["ARTIFACT.yml", "artifact.yaml", "ARTIFACT", "manifest.yaml"])
@pytest.mark.parametrize("engine", ["native", "reference"])
def test_a_misnamed_manifest_is_an_error_and_still_pins(tally, name, engine):
    (tally / "ARTIFACT.yaml").rename(tally / name)
    tally.append("overview.md", "\nAn afterthought.\n")
    rules = tally.rules(engine=engine, select="files")
    assert sorted(rules) == ["misnamed-manifest", "pin-mismatch"]


def test_only_a_retained_set_needs_a_manifest(notekeeper, cli):
    (notekeeper / "ARTIFACT.yaml").unlink()
    assert notekeeper.rules() == []
    Path("retained").mkdir()
    Path("retained/notekeeper").symlink_to(notekeeper)
    ran = cli("check", "retained", "--format", "json")
    assert [one["rule"] for one in ran.json["diagnostics"]] == ["missing-manifest"]


COMMANDS = {
    "convert": ["convert", "tree"],
    "show": ["show", "RT-OBJ-note", "tree"],
    "query": ["query", "records", "tree"],
    "index": ["index", "tree", "--store", "store"],
    "publish": ["publish", "tree", "-o", "site"],
}
SPOILERS = {
    "notes/workflow.md": b"\xff",
    "notes/ARTIFACT.yaml": b"members: [",
    "record.yaml": RECORD.encode("utf-16"),
    "record.yml": RECORD.replace("EvidenceRecord", "Findings").encode(),
}


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("name", SPOILERS)
def test_a_command_does_the_rest_and_names_what_it_could_not_read(cli, command, name):
    Copy(NOTEKEEPER, Path("tree/notes"))
    Path("tree", name).write_bytes(SPOILERS[name])
    done = {"index": "1 added", "publish": "wrote"}.get(command, "RT-OBJ-note")
    ran = cli(*COMMANDS[command])
    assert (ran.status, done in ran.out, ran.err.count("\n"), name in ran.err) == (2, True, 1, True)


def test_a_repeated_key_only_breaks_a_rule(notekeeper, cli):
    notekeeper.replace("workflow.md", "description:", "description: One.\ndescription:")
    assert cli("convert", notekeeper).status == 0


@pytest.mark.parametrize("command", [*COMMANDS, "check"])
@pytest.mark.parametrize("odd", [os.fsdecode(b"caf\xe9"), "two\nlines"], ids=["latin", "newline"])
def test_odd_names_are_no_obstacle(cli, command, odd):
    folder = Copy(NOTEKEEPER, Path("tree/retained", odd)).folder
    (folder / f"{odd}.md").write_text("Notes.\n")
    (folder / f"{odd}.yaml").write_text(RECORD)
    shutil.copy(TALLY / "boundary.md", f"tree/{odd}.md")
    ran = cli(*COMMANDS.get(command, ["check", "tree"]))
    assert (ran.status, ran.err) == (int(command == "check"), "")


def test_prose_with_an_odd_name_is_refused(cli):
    notes = Path(os.fsdecode(b"caf\xe9.md"))
    notes.write_text("The tests passed.\n")
    assert cli("convert", notes).refused("not UTF-8")


def test_a_newline_in_a_name_does_not_split_an_error(tree, cli):
    assert cli("convert", "no\nsuch").refused("no\\nsuch does not exist")
    assert cli("query", "systems", "--store", "no\nsuch").refused("does not exist")
    (tree / "a\nb.yaml").write_text(RECORD + "{")
    assert cli("convert", tree).err.count("\n") == 1


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", "loop.yaml"],
        ["check", "loop.yaml/inner"],
        ["check", TALLY, "--write-baseline", "loop.yaml"],
        ["check", TALLY, "--source", "loop.yaml"],
        ["convert", TALLY, "-o", "loop.yaml"],
        ["publish", "-o", "loop.yaml"],
        ["index", "loop.yaml", "--store", "store"],
        ["index", TALLY, "--store", "loop.yaml"],
        ["dump", "--store", "loop.yaml", "-o", "all.nq"],
    ],
)
def test_a_loop_of_links_is_named(cli, arguments):
    Path("loop.yaml").symlink_to("loop.yaml")
    ran = cli(*arguments)
    assert (ran.status, ran.err.count("\n"), "loop.yaml" in ran.err) == (2, 1, True)


@pytest.mark.parametrize(
    "content",
    [
        b"tool = 3 # evigraph",
        b"[[tool]]\nevigraph = 1",
        b"[tool]\nevigraph = 3",
        b"[tool.evigraph",
        b"[tool.evigraph] # \xff",
        b'[tool.evigraph]\nbaseline = "\\u0000"',
    ],
)
def test_malformed_settings_are_named(cli, content):
    Path("pyproject.toml").write_bytes(content)
    assert cli("check", TALLY).refused("pyproject.toml")
