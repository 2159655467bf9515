"""`evigraph diff`"""

from pathlib import Path

import pytest

from tests.respellings import RESPELLINGS
from tests.support import NOTEKEEPER, TALLY, Copy

BLOCKERS = "Blockers\n\n- runtime: the cap is left out.\n- memory: the label is vague."
RAISED = ("runtime.md", "design conclusion status: claimed", "design conclusion status: afforded")


def rules(ran):
    return [one["rule"] for one in ran.json["diagnostics"]]


def test_it_lists_what_changed(notekeeper, cli):
    notekeeper.replace("memory.md", "status: wired", "status: afforded")
    notekeeper.replace(
        "runtime.md", "### Routes", "#### RT-OBJ-prompt\nLabel: Prompt\n\n### Routes"
    )
    notekeeper.replace("reconciliation.md", "Amendment: [EPI", "Compare [EPI")
    notekeeper.append("report-verification.md", "- Coverage is thin.\n")
    ran = cli("diff", NOTEKEEPER, notekeeper)
    assert (ran.status, ran.out.splitlines()) == (
        0,
        [
            "added    RT-OBJ-prompt",
            "changed  MEM-RTE-note-write: text",
            "lowered  MEM-RTE-note-write, implementation: wired -> afforded",
            "gained   limit report-verification.md: Coverage is thin.",
            "lost     supersession EPI-RTE-note-lookup by MEM-RTE-note-recall",
            "",
            "one run: 5 differences in records, statuses, supersessions and limits; 0 errors",
        ],
    )


def test_a_respelling_is_no_difference(notekeeper, cli):
    notekeeper.rewrite(RESPELLINGS["narrow lines"]).rewrite(RESPELLINGS["CRLF"])
    assert cli("diff", NOTEKEEPER, notekeeper).out.startswith("one run: 0 differences")


def test_a_status_may_rise_with_new_evidence(notekeeper, cli):
    assert cli("diff", NOTEKEEPER, notekeeper.replace(*RAISED)).status == 1
    notekeeper.replace("runtime.md", "that no note is lost.", "it, and `notekeeper.py` keeps them.")
    assert cli("diff", NOTEKEEPER, notekeeper).status == 0


def test_renaming_a_layer_is_no_rise_but_hiding_one_in_it_is(notekeeper, cli):
    notekeeper.replace("runtime.md", "- design conclusion", "- doctrine conclusion")
    assert cli("diff", NOTEKEEPER, notekeeper).status == 0
    notekeeper.replace("runtime.md", "status: claimed", "status: wired")
    assert cli("diff", NOTEKEEPER, notekeeper).status == 1


def test_another_run_may_drop_records_and_raise_statuses(notekeeper, cli):
    notekeeper.replace(*RAISED).rewrite(lambda text: text.replace("7d30-01", "7d30-02"))
    for other in (notekeeper, TALLY):
        ran = cli("diff", NOTEKEEPER, other)
        assert (ran.status, "different runs" in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("argument", "replies", "expected"),
    [
        ("answers.md", "- corrected: done.\n- declined: it is\n  clear.\n", []),
        ("answers.md", "- declined: no.\n- corrected: done.\n", ["correction-without-change"]),
        ("answers.md", "- corrected: done.\n", ["reply-count"]),
        ("runtime-answers.md", "# Answers\n\n- corrected: done.\n", []),
        ("memory=answers.md", "- corrected: done.\n", ["correction-without-change"]),
        ("memory=answers.md", "- declined:\n", ["malformed-reply"]),
    ],
)
def test_replies_are_held_against_blockers(argument, replies, expected, notekeeper, cli, tmp_path):
    old = Copy(NOTEKEEPER, tmp_path / "old").replace(
        "report-verification.md", "Blockers\n\nnone", BLOCKERS
    )
    notekeeper.replace("runtime.md", "every note that matches", "a recent note that matches")
    notekeeper.write("memory.md", RESPELLINGS["narrow lines"](notekeeper.read("memory.md")))
    Path(argument.rpartition("=")[2]).write_text(replies)
    assert (
        rules(cli("diff", old, notekeeper, "--answers", argument, "--format", "json")) == expected
    )


def test_what_cannot_be_compared_is_refused(notekeeper, cli, tmp_path):
    assert cli("diff", NOTEKEEPER, tmp_path / "nowhere").refused("does not exist")
    assert cli("diff", NOTEKEEPER, NOTEKEEPER / "runtime.md").refused("not of one kind")
    assert cli("diff", NOTEKEEPER, TALLY, "--answers", "a.md").refused("run IDs differ")
    assert cli("diff", NOTEKEEPER, notekeeper.write("memory.md", b"\xff")).refused("cannot be read")


@pytest.mark.parametrize(
    "hollow",
    ["[RT-CLM-never-forgets](#rt-clm-never-forgets)", "[RT-OBJ-ghost](#rt-obj-ghost)", "SRC-9"],
)
def test_what_resolves_to_nothing_new_is_no_evidence(hollow, notekeeper, cli):
    notekeeper.replace(*RAISED).replace("runtime.md", "no note is lost.", f"it: {hollow}.")
    notekeeper.replace("boundary.md", "implementation;", "implementation; reported operation;")
    assert cli("diff", NOTEKEEPER, notekeeper).status == 1
