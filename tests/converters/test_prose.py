"""Drafting an evidence record from prose."""

import shlex

import pytest
import yaml

import evigraph
from tests.support import SHARED, needs_shared

COMMIT = "4b1d0c9" + "a1" * 16 + "f"
NOTES = f"""\
# What we did

Issues #7 and #9 led to [PR #8](https://github.com/o/r/pull/8), and **all
tests pass** at commit {COMMIT}.

- See https://example.org/talk.
- See https://example.org/talk.
- Nothing to see, but for `#123` and the colour #fff.

```
issue #99
```

We observed the effect in a causal experiment (o/r#12).
"""


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "our notes.md"
    path.write_bytes(NOTES.replace("\n", "\r\n").encode())
    return path


def test_references_become_sources_and_nothing_is_graded_up(notes, cli):
    draft = yaml.safe_load(cli("convert", notes, "--to", "yaml").out)
    assert [(one["medium"], one["identity"]) for one in draft["sources"]] == [
        ("document", "our notes.md"),
        ("pull request", "https://github.com/o/r/pull/8"),
        ("issue", "#7"),
        ("issue", "#9"),
        ("commit", COMMIT),
        ("URL", "https://example.org/talk"),
        ("issue or pull request", "o/r#12"),
    ]
    assert {tuple(one["layers"]) for one in draft["sources"]} == {("reported operation",)}
    assert [one["status"] for one in draft["claims"]] == ["claimed"] * 4


def test_the_hint_of_check_drafts_a_record_that_verifies(notes, cli, tmp_path):
    refusal = cli("check", notes)
    assert refusal.refused("prose")
    command = shlex.split(refusal.err.split("`")[1])
    (tmp_path / "draft.yaml").write_text(cli(*command[1:]).out)
    result = evigraph.check(tmp_path / "draft.yaml", sources=notes)
    assert (result.diagnostics, result.complete) == ([], False)
    assert result.checked["quotations_verified"] == 4

    notes.write_text(NOTES + "More.\n")
    ran = cli("check", tmp_path / "draft.yaml", "--source", notes)
    assert (ran.status, "not the pinned capture" in ran.err) == (2, True)


def test_prose_in_a_tree_is_counted_as_skipped(notes, notekeeper, cli):
    assert cli("check", notes.parent, "--format", "json").json["skipped"] == [str(notes)]
    assert "1 other file skipped" in cli("check", notes.parent).out


def test_prose_that_leans_on_nothing_is_not_drafted(tmp_path, cli):
    (tmp_path / "a.txt").write_text("All is well.\n")
    assert cli("convert", tmp_path / "a.txt").refused("nothing to draft")


@needs_shared
def test_the_case_study_drafts_and_verifies(tmp_path, cli):
    study = SHARED / "pages/tool-case-study.txt"
    assert cli("convert", study, "--to", "yaml", "-o", tmp_path / "d.yaml").status == 0
    draft = yaml.safe_load((tmp_path / "d.yaml").read_text())
    numbers = {1674, 1679, 1686, 1692, 1739, 1745, 1747, 1749}
    assert {one["identity"] for one in draft["sources"][1:]} == {f"#{one}" for one in numbers}
    result = evigraph.check(tmp_path / "d.yaml", sources=study)
    assert (result.diagnostics, result.complete) == ([], False)
    assert result.checked["quotations_verified"] == len(draft["claims"]) == 9


@pytest.mark.parametrize(
    ("text", "identities"),
    [
        (
            "https://x.org/o/r/-/issues/5 and https://x.org/o/r/-/merge_requests/5",
            ["https://x.org/o/r/-/issues/5", "https://x.org/o/r/-/merge_requests/5"],
        ),
        ("(See https://x.org/Baz_(qux).) <https://x.org/Baz_(qux)>", ["https://x.org/Baz_(qux)"]),
        ("修复了问题#55，见 https://x.org/a。然后继续。", ["https://x.org/a", "#55"]),  # noqa: RUF001
        (
            "PR 6, issue 7, GH-14, commit: abc1234, `90e77a2`",
            ["#6", "#7", "#14", "abc1234", "90e77a2"],
        ),
    ],
)
def test_references_as_people_write_them(text, identities, tmp_path, cli):
    (tmp_path / "a.md").write_bytes(f"# T\r\r{text}\r".encode())
    assert cli("convert", tmp_path / "a.md", "--to", "yaml", "-o", tmp_path / "a.yaml").status == 0
    draft = yaml.safe_load((tmp_path / "a.yaml").read_text())
    assert [one["identity"] for one in draft["sources"][1:]] == identities
    assert evigraph.check(tmp_path / "a.yaml", sources=tmp_path / "a.md").diagnostics == []
