"""What a check of a repository reads, and what it leaves out."""

from pathlib import Path

import pytest
import yaml

import evigraph
from evigraph.common.settings import Settings
from evigraph.reading.changed import sort_out
from evigraph.reading.discovery import discover
from evigraph.reading.walking import EXCLUDED, IGNORED, IGNORED_REPORT
from tests.support import TALLY, Copy, commit_files, git

REPORT = "# Notes\n\nThe oven heats at `src/oven.py:1`.\n"
SURVEY = "# Survey\n\nRye keeps [1].\n\n## References\n\n[1] Rye: https://example.org/rye\n"


def lay(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def read(*paths, **settings):
    found = discover(map(Path, paths), settings=Settings(**settings))
    return sorted(target.path.as_posix() for target in found.targets)


def test_git_and_the_walk_ignore_the_same_files():
    git(".", "init")
    names = "a.md a.gen.md build/a.md docs/build docs/a.md docs/keep.md docs/deep/a.md x/a.md"
    names += " x/b.gen.md x/y/top.md top.md mine.md inner/a.gen.md"
    lay({name if "." in name else f"{name}/b.md": REPORT for name in names.split()})
    lay(
        {
            ".gitignore": "\ufeff*.gen.md\r\nbuild/\ndocs/*\n!docs/keep.md\n/top.md\n[\n",
            "x/.gitignore": "!b.gen.md\na.md\n",
            ".git/info/exclude": "mine.md\n",
        }
    )
    untracked = git(".", "ls-files", "--others", "--exclude-standard", "*.md").split()
    assert read(".") == untracked == ["a.md", "docs/keep.md", "x/b.gen.md", "x/y/top.md"]
    assert read("docs") == ["docs/keep.md"]
    git("inner", "init")
    assert "inner/a.gen.md" in read(".")


def test_what_is_left_out_is_mentioned_and_read_once_named():
    lay({".git/HEAD": "", ".gitignore": "out/\nold/\nlocal.md\n", "a.md": REPORT})
    lay(dict.fromkeys(["out/a.md", "local.md", "vendor/lib/a.md"], REPORT))
    Copy(TALLY, Path("old"))
    reasons = discover([Path()], settings=Settings(exclude=["vendor"])).skip_reasons
    assert {str(path): reason for path, reason in reasons.items()} == {
        "local.md": IGNORED_REPORT,
        "old": IGNORED_REPORT,
        "out": IGNORED,
        "vendor": EXCLUDED,
    }
    named = read("out", "local.md", "vendor/lib", exclude=["vendor/**"])
    assert named == ["local.md", "out/a.md", "vendor/lib/a.md"]


def test_notes_in_hidden_folders_are_read_but_not_another_checkout():
    lay(dict.fromkeys([".github/a.md", ".cursor/rules/a.mdc", ".agent/trees/one/a.md"], REPORT))
    lay({".agent/trees/one/.git": "gitdir: elsewhere\n", ".venv/a.md": REPORT})
    assert read(".") == [".cursor/rules/a.mdc", ".github/a.md"]
    assert discover([Path()]).unread == []


def test_named_prose_is_skipped_unless_it_is_all(cli):
    lay({"survey.md": SURVEY, "README.md": "# Bakery\n", "empty.md": "", "more/a.md": "Hello.\n"})
    ran = cli("check", "README.md", "survey.md", "empty.md", "more", "--format", "json")
    assert (ran.status, ran.json["skipped"]) == (0, ["README.md", "empty.md", "more/a.md"])
    assert cli("check", "README.md").refused("evigraph convert README.md")
    assert cli("check", "more").refused("holds no analysis and no report")
    assert evigraph.check().checked["reports"] == 1
    lay({"evigraph.toml": 'exclude = ["./survey.md"]'})
    assert cli("check").refused("survey.md was skipped (the settings exclude it)")


@pytest.mark.parametrize(
    ("options", "is_draft"),
    [("--to yaml", True), ("--to yaml --as report", False), ("--to json", False)],
)
def test_yaml_of_a_document_is_a_draft(cli, options, is_draft):
    lay({"survey.md": SURVEY})
    ran = cli("convert", "survey.md", *options.split())
    assert (yaml.safe_load(ran.out)["type"] == "EvidenceRecord") == is_draft
    assert (ran.status, "--as report" in ran.err) == (0, is_draft)


def test_a_changed_source_brings_the_reports_that_name_it_to_the_hook():
    reports = dict.fromkeys(["a.md", "old/a.md"], REPORT) | {"survey.md": SURVEY}
    commit_files(Path(), reports | {"src/oven.py": "heat()\n", "src/ven.py": ""})
    settings = Settings(exclude=["old"])
    assert sort_out([Path("src/oven.py")], settings).paths == [Path("a.md")]
    assert sort_out([Path("src/ven.py"), Path("old/a.md")], settings).paths == []
    git(".", "mv", "src/oven.py", "src/stove.py")
    assert sort_out([Path("src/stove.py")], settings).paths == [Path("a.md")]


def test_a_captured_document_is_evidence_and_no_report(cli):
    lay({"paper.md": SURVEY + "\nOats keep too [7].\n"})
    cli("convert", "paper.md", "--to", "yaml", "-o", "record.yaml")
    result = evigraph.check(select="citations")
    assert (result.skipped, result.diagnostics) == (["paper.md"], [])
    assert evigraph.check(".", "paper.md", select="citations").diagnostics


def test_a_changed_submodule_or_link_to_a_folder_does_not_stop_a_commit(cli):
    lay({"lib/.git": "gitdir: elsewhere\n", "lib/a.md": REPORT, "assets/a.png": ""})
    Path("static").symlink_to("assets")
    ran = cli("hook", "lib", "static")
    assert (ran.status, "passed over 2 files" in ran.err) == (0, True)


def test_a_link_does_not_lead_to_what_git_ignores(tmp_path, cli):
    root = tmp_path / "project"
    commit_files(root, {".gitignore": "private/\n", "a.py": "pass\n", "docs/a.md": "`a.py:1`\n"})
    (root / "private/more").mkdir(parents=True)
    for name in ("n.md", "more/n.md"):
        (root / "private" / name).write_text("The word is hunter2, at `a.py:99`.\n")
    (root / "docs/n.md").symlink_to("../private/n.md")
    (root / "docs/more").symlink_to("../private/more")
    assert "hunter2" not in cli("check", root).out
    assert "hunter2" in cli("check", root / "private").out
