"""`drift`, on the toy analysis pinned to a repository."""

import re

import pytest

from evigraph.drift.fates import Fate, Tracker
from evigraph.sources.git import open_commit
from tests.support import NOTEKEEPER, NOTEKEEPER_SOURCE, commit_files, git

CODE = NOTEKEEPER_SOURCE.read_text()
CAP = "    return matching[-MOST_RECALLED:]\n"


@pytest.fixture
def drift(notekeeper, tmp_path, cli):
    """Commit the files, and measure the drift up to that commit."""
    repository = tmp_path / "the source"
    commit = commit_files(repository, {"notekeeper.py": CODE, "other.py": "x = 1\n"})
    notekeeper.rewrite(
        lambda text: (
            text.replace("notekeeper-1", commit)
            .replace(" capture\n", " git\n")
            .replace("| capture |", "| git |")
        )
    )
    notekeeper.write(
        "boundary.md", re.sub("sha256: .*", "sha256: null", notekeeper.read("boundary.md"))
    )
    assert notekeeper.rules(sources=repository) == []

    def run(files, *options):
        commit_files(repository, files)
        git(repository, "tag", "--force", "--annotate", "-m", "A release", "v2")
        return cli(
            "drift",
            notekeeper,
            "--source",
            repository,
            "--to",
            "v2",
            *(options or ("--format", "json")),
        )

    return run


def states(report, kind="quotations"):
    return {one["record"]: one["state"] for one in report[kind] if one["record"]}


def test_a_change_elsewhere_exposes_nothing(drift):
    ran = drift({"other.py": "x = 2\n"})
    assert (ran.status, ran.json["changed_records"]) == (0, [])
    assert {one["state"] for one in ran.json["quotations"] + ran.json["anchors"]} == {"unchanged"}
    assert len(ran.json["quotations"]) == 5


def test_a_renamed_file_has_only_moved(drift):
    ran = drift({"notekeeper.py": None, "src/keeper.py": CODE})
    assert (ran.status, set(states(ran.json).values())) == (0, {"moved"})
    assert {one["new_source_path"] for one in ran.json["anchors"]} == {"src/keeper.py"}


def test_a_changed_line_exposes_its_record_and_what_rests_on_it(drift):
    ran = drift({"notekeeper.py": CODE.replace(CAP, "    return matching[:MOST_RECALLED]\n\n")})
    assert states(ran.json) == {
        "RT-OBJ-note": "unchanged",
        "EPI-RTE-note-lookup": "unchanged",
        "MEM-RTE-note-recall": "changed",
        "RT-RTE-answer-turn": "moved",
        "MEM-RTE-note-write": "moved",
    }
    # Two records cite the whole file, and so anything in it.
    assert (ran.status, ran.json["changed_records"]) == (
        1,
        ["MEM-OBJ-note-text", "MEM-RTE-note-recall", "RT-CMP-model"],
    )
    exposed = ran.json["exposed"]
    assert [one["name"] for one in exposed["records"]] == [
        "RT-RTE-answer-turn",
        "RT-BAP-recalled-notes",
    ]
    assert "read_back_direction: push" in [one["name"] for one in exposed["findings"]]
    assert "lineage: authored" not in [one["name"] for one in exposed["findings"]]
    assert {one["name"] for one in exposed["passages"]} == {"Limitations"}


def test_words_that_went_to_another_file_have_moved_and_deleted_ones_are_gone(drift):
    assert (
        states(drift({"notekeeper.py": CODE.replace(CAP, ""), "other.py": CAP}).json)[
            "MEM-RTE-note-recall"
        ]
        == "moved"
    )
    ran = drift({"notekeeper.py": None, "other.py": ""})
    assert {*states(ran.json).values(), *states(ran.json, "anchors").values()} == {"gone"}


def test_the_text_reports_exposure_and_no_falsehood(drift):
    ran = drift({"notekeeper.py": CODE.replace("[-MOST", "[:MOST")}, "--format", "text")
    assert "changed  notekeeper.py:25  quoted at " in ran.out
    assert "5 quotations: 4 unchanged, 0 moved, 1 changed, 0 gone" in ran.out
    assert ran.out.endswith("It does not show that any finding is false.\n")


def test_what_cannot_be_compared_is_refused(drift, notekeeper, cli, tmp_path, tally_source):
    source = tmp_path / "the source"
    assert cli("drift", notekeeper, "--source", source, "--to", "v9").refused("no revision `v9`")
    assert cli("drift", notekeeper, "--source", tally_source, "--to", "HEAD").refused(
        "lacks the pinned"
    )
    assert cli("drift", notekeeper, "--source", notekeeper, "--to", "HEAD").refused(
        "not a git repository"
    )
    assert cli("drift", NOTEKEEPER, "--source", source, "--to", "HEAD").refused("pins no commit")
    commit = commit_files(source, {"other.py": ""})
    for revision in ("HEAD", "HEAD~1", commit[:8], git(source, "branch", "--show-current")):
        assert cli("drift", notekeeper, "--source", source, "--to", revision).status == 0


def test_a_file_that_is_renamed_and_edited_is_followed(drift):
    report = drift({"notekeeper.py": None, "keeper.py": CODE + "# Edited.\n"}).json
    assert set(states(report, "anchors").values()) == {"changed"}
    assert set(states(report).values()) == {"moved"}


def test_a_namesake_is_not_the_file(drift):
    report = drift({"notekeeper.py": None, "docs/notekeeper.py": "unrelated\n"}).json
    assert set(states(report, "anchors").values()) == {"gone"}


def test_a_renamed_folder_has_moved(tmp_path):
    old = commit_files(tmp_path, {"lib/a.py": CODE})
    new = commit_files(tmp_path, {"lib/a.py": None, "src/core/a.py": CODE})
    tracker = Tracker(open_commit(tmp_path, old), open_commit(tmp_path, new))
    assert tracker.anchor({"source_path": "lib/"}) == Fate("moved", "lib/", new_path="src/core/")
