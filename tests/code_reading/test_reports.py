"""Pins, dates, numbered citations, names, and files that are damaged or of another kind."""

from pathlib import Path

import pytest

import evigraph
from evigraph.profiles import profile_named
from evigraph.reading.recognition import recognise
from evigraph_converters.code_report.reports import read_text_as_report
from tests.support import commit_files, git

CITING = "It totals in `src/cart.py:2`.\n"
LIST = "\n\n## References\n\n[1] Carts, 2020\n[2] Tills, 2021\n"


def report(text, name="notes.md"):
    return read_text_as_report(Path("/", name), text).root["reports"][0]


@pytest.mark.parametrize(
    ("text", "commit"),
    [
        ("---\ngit_commit: 4be1c07\n---\n", "4be1c07"),
        ("---\ntopic: carts: all of them\ncommit: '4BE1C07' # then\n---\n", "4be1c07"),
        ("---\ngit_commit: 1234567\n---\n", "1234567"),
        ('+++\ncommit = "4be1c07"\n+++\n', "4be1c07"),
        ("---\ngit_commit: 4be1c07\n\n# Never closed\n", "4be1c07"),
        ("---\ngit_commit: TBD\n---\n", "TBD"),
        ("---\ngit_commit: TBD\n---\n**Git Commit**: 4be1c07\n", "4be1c07"),
        ("# A\n\n**Reviewed commit:** [4be1c07](https://example.org)\n", "4be1c07"),
        ("# A\n\n- **Planned at**: commit `4be1c07`, 2026-01-02\n", "4be1c07"),
        ("# A\n\n| Commit | `main` @ `4be1c07` |\n|---|---|\n", "4be1c07"),
        ("# A\n\nAudited at commit `4be1c07`.\n", "4be1c07"),
        ("```\nls\n```\n" + "A\n\n" * 20 + "Planned at: 4be1c07\n", "4be1c07"),
        ("A\n\n" * 20 + "Commit: 4be1c07\n", None),
        ("# A\n\nThe leak came with commit 4be1c07.\n", None),
        ("# A\n\nLine numbers were last refreshed against `4be1c07`.\n", None),
        ("# A\n\nCommit: 4be1c07\n\nCommit: 9d2aa41\n", None),
        ("# A\n\nCommit: always sign\n\nRevision: 20260102\n", None),
        ("---\ncommit: true\n---\n```\ncommit: 4be1c07\n```\n", None),
    ],
)
def test_the_pin(text, commit):
    assert report(text).get("stated_commit") == commit


@pytest.mark.parametrize(
    ("name", "text", "day"),
    [
        ("2026-03-01-carts.md", "", "2026-03-01"),
        ("audit_20260301.md", "", "2026-03-01"),
        ("260301-carts.md", "", "2026-03-01"),
        ("2026-03-01-carts/plan.md", "", "2026-03-01"),
        ("notes.md", "---\ndate: 2026-03-01T10:00:00Z\n---\n", "2026-03-01"),
        ("notes.md", "---\ndate: March 1, 2026\n---\n", "2026-03-01"),
        ("notes.md", "---\nlast_updated: 2026-03-01\n---\n", None),
        ("ticket-2026-13-45.md", "", None),
    ],
)
def test_the_date(name, text, day):
    assert report(text, name).get("date") == day


def test_a_qoder_wiki_is_pinned_by_its_metadata(tmp_path):
    page = tmp_path / "en/content/Core/Cart.md"
    page.parent.mkdir(parents=True)
    page.write_text(CITING)
    (tmp_path / "en/meta").mkdir()
    (tmp_path / "en/meta/repowiki-metadata.json").write_text('{"a": {"last_commit_id": "4be1c07"}}')
    (read,) = profile_named("code_report").read(page).root["reports"]
    assert read["stated_commit"] == "4be1c07"
    assert (page.parent / read["pin_file"]).exists()


@pytest.mark.parametrize(
    ("text", "cited", "entries"),
    [
        ("So [1], [2, 7] and [3\u20134]." + LIST, "1 2 7 3 4", "1 2"),
        ("So [1][5] and \\[6\\]." + LIST, "1 5 6", "1 2"),
        ("So [9]." + LIST, "9", "1 2"),
        ("So [1]. `a[3]`, a[3], m[i][4], [0, 1], the range [1, 9], $x [5]$." + LIST, "1", "1 2"),
        (
            "So [1].\n\n- [ ] a\n- [x] b\n\n```\n[7]\n```\n\n[8](https://example.org)" + LIST,
            "1",
            "1 2",
        ),
        ("It grew[1] and fell[7]. Then rows[9] is read." + LIST, "1 7", "1 2"),
        ("So [2], [3].\n\n**Sources**\n\n1. Carts\n1. Tills\n", "2 3", "1 2"),
        ("So [2], [4].\n\n## Works cited\n\n1\\. Carts, vol. 7. 2\\. Tills", "2 4", "1 2"),
        ("So [2].\n\nSources:\n[1] Carts [2] Tills", "2", "1 2"),
        ("So [1], [2].\n\n[1]: https://example.org\n", "1 2", "1"),
        ("So [1] and\n[2] wraps." + LIST, "1 2", "1 2"),
        ("So[^1][^B] and[^3], not [^a-z].\n\n[^1]: A\n[^b]: B\n[^c]: C\n", "^1 ^b ^3", "^1 ^b ^c"),
        ("So[^1][^3].\n\n## Sources\n\n1. Carts\n", "1 3", "1"),
        ("So [1], [2] and [^3], with no list.", "", ""),
        ("Press [3].\n\n## Steps\n\n1. Open\n2. Close\n", "", ""),
        ("A [guide][1], and [3] more.\n\n[1]: https://example.org\n", "", ""),
        ("So [1], [3]." + LIST + "\n## 14\n\n[3]Locks", "1 3", "1 2 3"),
        ("So [1], [5], [40]." + LIST + "[40] Locks\n", "", ""),
        ("So [1], [11-19].\n\nSources:\n\n1. Disk\n2. Network\n", "", ""),
        ("Nothing is cited." + LIST, "", ""),
    ],
)
def test_numbered_citations(text, cited, entries):
    read = report(text)
    slots = ("numbered_citations", "reference_entries")
    labels = [" ".join(one["entry_label"] for one in read.get(slot, ())) for slot in slots]
    assert labels == [cited, entries]


def test_names_last_and_differ(tmp_path):
    def iri(path):
        return profile_named("code_report").read(tmp_path / path).root["id"]

    commit_files(tmp_path / "one/shop", {"a/n.md": CITING, "b/n.md": CITING})
    commit_files(tmp_path / "two/shop", {"a/n.md": CITING})
    git(tmp_path, "clone", "-q", "one/shop", "copy")
    (tmp_path / "copy/a/n.md").write_text("Edited. " + CITING)
    assert iri("one/shop/a/n.md") == iri("copy/a/n.md")
    assert len({iri("one/shop/a/n.md"), iri("one/shop/b/n.md"), iri("two/shop/a/n.md")}) == 3
    git(tmp_path / "copy", "remote", "set-url", "origin", "https://ann:pw@github.com/Acme/shop.git")
    git(tmp_path / "two/shop", "remote", "add", "origin", "git@github.com:acme/shop")
    assert iri("copy/a/n.md") == iri("two/shop/a/n.md")
    assert iri("copy/a/n.md") == "urn:evigraph:code~github.com%2Facme%2Fshop~a%2Fn.md"


def test_damaged_files_neither_stop_a_tree_nor_vanish(tmp_path):
    dangling = "So [3]." + LIST
    (tmp_path / "latin.md").write_bytes(f"Caf\u00e9. {CITING}".encode("latin-1"))
    (tmp_path / "wide.md").write_bytes(CITING.encode("utf-16"))
    (tmp_path / "front.mdx").write_text(f"---\ntitle: [a: b\n---\n{dangling}")
    (tmp_path / "open.md").write_text(f"{CITING}\nThen:\n\n```\ncode\n\n## Hidden\n")
    (tmp_path / "plain.md").write_text("Run `postgres://ann:secret@db/shop`.\n\n> A note.\n")
    result = evigraph.check([tmp_path], cache=False)
    assert {(Path(one.path).name, one.rule) for one in result.diagnostics} == {
        ("latin.md", "not-utf8"),
        ("wide.md", "not-utf8"),
        ("front.mdx", "citation-without-entry"),
        ("open.md", "unclosed-fence"),
    }


@pytest.mark.parametrize(
    ("stated", "body", "profile"),
    [
        ("../types/agent-memory-system-review.md", CITING, "code_report"),
        ("../types/agent-memory-system-review.md", "No code is cited.", "analysis"),
        (
            "agentic-system-analyses/types/agentic-system-reconciliation-report.md",
            CITING,
            "analysis",
        ),
    ],
)
def test_only_an_older_form_is_taken_from_the_analyses(stated, body, profile, tmp_path):
    (tmp_path / "review.md").write_text(f"---\ntype: {stated}\n---\n# Shop\n\n{body}")
    nature = recognise(tmp_path / "review.md")
    assert nature.profile == profile
    assert ("older form" in nature.reason) == (profile == "code_report")


@pytest.mark.parametrize(
    ("line", "day"), [("**Date**: 2026-03-01", "2026-03-01"), ("Last updated: 2026-03-01", None)]
)
def test_a_line_near_the_top_may_give_the_date(line, day):
    assert report(f"# Review\n\n{line}\n\n{CITING}", "review.md").get("date") == day
