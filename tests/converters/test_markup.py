"""Footnotes, HTML, code, attributions, paths and comparisons, as the graph records them."""

import pytest

from evigraph.reading.targets import read_one
from evigraph_converters.markdown.anchors import _anchors, evidence_lead
from evigraph_converters.markdown.parsing import markdown_blocks
from evigraph_converters.markdown.slugs import heading_fragments
from evigraph_converters.text.document import ReadError
from evigraph_converters.text.yaml_tree import parse_yaml
from tests.support import apply_fix

NOTE = "[RT-OBJ-note](runtime.md#rt-obj-note)"
MODEL = "[RT-CMP-model](runtime.md#rt-cmp-model)"
BLOB = "https://github.com/a/b/blob/abc/x.py"


@pytest.fixture
def declare(notekeeper):
    """Read the analysis with one more record, and give that record and the whole bundle."""

    def read(body):
        record = f"#### RT-OBJ-extra\n\nLabel: Extra\n\n{body}\n\n### Routes"
        bundle = read_one(notekeeper.replace("runtime.md", "### Routes", record).folder)
        records = bundle.instances("Record")
        return next(one for one in records if one["record_id"] == "RT-OBJ-extra"), bundle

    return read


def values(node, slot, inner):
    return [child.get(inner) for child in node.get(slot, ())]


def names(record, slot):
    return [iri.rpartition("/")[2] for iri in record.get(slot, ())]


def phrase_kinds(bundle):
    return [phrase["phrase_kind"] for phrase in bundle.instances("Phrase")]


@pytest.mark.parametrize(
    "text",
    [
        f"It is so.[^a]\n\n[^A]: SRC-1, {MODEL}",
        f"It is so,[^a] and so.[^a]\n\n[^a]: SRC-1[^b]\n\n[^b]: {MODEL}[^a]",
        f"| a | b |\n|-|-|\n| x[^a] | y |\n\n[^a]: SRC-1\n\n    {MODEL}",
        f"<!-- SRC-8 --> SRC-1 <!-- SRC-9 --> {MODEL}",
        f"<!-- 记\n\nSRC-9\n> x\n> --- `a.py` --><!-- b --> SRC-1 {MODEL}",
        f"- <!-- a --> SRC-1\n  {MODEL}",
        f"<details><summary>SRC-1</summary>\n{MODEL}\n</details>",
        f"<details>\n    <summary>More</summary>\n    SRC-1 {MODEL}\n</details>",
        "SRC&#45;1, <A title=\"SRC-9\" HREF='#rt-cmp-model'><code>RT-CMP-model</code></A>",
        '<ul>\n<li>SRC-1</li>\n<li><a\nhref="#rt-cmp-model">RT-CMP-model</a></li>\n</ul>',
        f"<?note SRC-1 {MODEL}",
        f"Evidence:\n\n    SRC-1\n\n{MODEL}",
    ],
)
def test_evidence_is_read_wherever_a_reader_sees_it(text, declare):
    record, bundle = declare(text)
    assert values(record, "source_references", "source_id") == ["SRC-1"]
    assert names(record, "builds_on") == ["RT-CMP-model"]
    assert "quotations" not in record
    assert phrase_kinds(bundle) == []


def test_a_footnote_holds_quotations_and_adds_to_the_text(declare):
    record, _ = declare("So.[^a]\n\n[^a]: Because.\n\n    > x = 1\n    > --- `a.py`")
    assert record["text"] == "Label: Extra So. Because."
    assert values(record, "quotations", "text") == ["x = 1"]


def test_an_unused_footnote_is_checked_but_is_no_evidence(declare):
    record, bundle = declare("[^a]: SRC-9")
    assert "source_references" not in record
    assert "SRC-9" in [one["source_id"] for one in bundle.instances("SourceReference")]


def test_footnotes_cannot_multiply_without_bound():
    with pytest.raises(ReadError, match="footnotes stand for"):
        markdown_blocks("a[^n]\n\n" * 3000 + "[^n]: " + "word " * 200)


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ('<a id="x"></a>\n\nnone <!-- c -->', [("paragraph", "none")]),
        ("<h3>Title</h3>\nText", [("heading", "Title"), ("paragraph", "Text")]),
        ("| a |\n|-|\n| b |\n</details>", [("row", "b")]),
        (
            "Use <think> or <summary> `a\n<b> c`",
            [("paragraph", "Use <think> or <summary> a <b> c")],
        ),
        ("It says:\n\n    > x\n    > --- `a.py`", [("paragraph", "It says:"), ("quote", " x")]),
        ("-\n- <!-- c -->\n- a", [("paragraph", ""), ("paragraph", ""), ("paragraph", "a")]),
    ],
)
def test_markup_leaves_no_text_behind(text, blocks):
    assert [(one.kind, one.text) for one in markdown_blocks(text)] == blocks


@pytest.mark.parametrize(
    ("text", "is_closed"),
    [
        ("```\n```", True),
        ("```\nx\n   `````  \n", True),
        ("- ~~~\n  > x\n\n  ~~~", True),
        ("```\n<div>\n```", True),
        ("```", False),
        ("````\nx\n```", False),
        ("```\nx\n~~~", False),
        ("```\nx ```\n", False),
        ("```\nx\n    ```\n\n", False),
        ("```\nx\n``` y", False),
        ("```\nx\n> ```", False),
        ("- ```\n  x\n\ntext", False),
    ],
)
def test_a_fence_closes_as_in_commonmark(text, is_closed):
    assert [one.is_closed for one in markdown_blocks(text) if one.kind == "code"] == [is_closed]


@pytest.mark.parametrize(
    ("closing", "slots", "proper"),
    [
        ("> --- SRC-1, `a.py` @ `abc` (the loop)", ("a.py", None, "abc"), []),
        (f"> --- [x [y]]({BLOB}#L3-L4).", ("x.py", "3-4", "abc"), []),
        (f"> --- see {BLOB}, top", ("x.py", None, "abc"), []),
        (f"> --- `{BLOB}`", ("x.py", None, "abc"), []),
        ("> — `a.py`", ("a.py", None, None), ["--- `a.py`"]),
        ("> –`a.py:3`\n>", ("a.py", "3", None), ["--- `a.py:3`"]),
        ("> -- a.py", ("a.py", None, None), ["--- `a.py`"]),
        ("> - `a.py`", ("a.py", None, None), ["--- `a.py`"]),
        ("> Source: `a.py`", ("a.py", None, None), ["--- `a.py`"]),
        (f"> — {BLOB}", ("x.py", None, "abc"), [f"--- {BLOB}"]),
        ("--- `a.py`", ("a.py", None, None), ["> --- `a.py`"]),
        ("\n— `a.py`", ("a.py", None, None), ["> --- `a.py`"]),
        ("> --- `a.py`, lines 3–4.", ("a.py", "3-4", None), ["`a.py:3-4`"]),
        ("> --- b/a.py @ abc", ("b/a.py", None, "abc"), ["`b/a.py` @ `abc`"]),
        ("> --- `a.py` (the loop)", ("a.py", None, None), [None]),
        ("> --- `a.py` or `b.py`", (None, None, None), []),
    ],
)
def test_an_attribution_is_read_as_meant(closing, slots, proper, declare):
    record, _ = declare(f"> x = 1\n{closing}")
    (quotation,) = record["quotations"]
    assert tuple(map(quotation.get, ("source_path", "line_ranges", "revision"))) == slots
    assert (quotation["text"], record["text"]) == ("x = 1", "Label: Extra")
    assert values(record, "phrases", "proper_spelling") == proper


@pytest.mark.parametrize(
    "line", ["-- see schema.sql", "--config=a.yaml", "— Ada", "- a\n> - `b.py`", "a --- b"]
)
def test_quoted_dashes_are_no_attribution(line):
    assert [one.attribution for one in markdown_blocks(f"> x\n> {line}")] == [None]


def test_only_hyphens_close_a_quotation_that_has_them():
    (quote,) = markdown_blocks("> x\n> -- `a.sql`\n> y\n> --- `b.sql`")
    assert quote.attribution.text == "`b.sql`"
    assert len(markdown_blocks("> x\n> — `a.sql`\n> y\n> — `b.sql`")) == 2


@pytest.mark.parametrize(
    "form", ["**Part of:** {}", "**Part of**: {}", "*Part of: {}*", "part-of: {}", "Part of {}"]
)
def test_a_container_is_read_as_meant(form, declare):
    record, _ = declare(form.format(NOTE))
    assert names(record, "part_of") == ["RT-OBJ-note"]
    assert values(record, "phrases", "proper_spelling") == [f"Part of: {NOTE}"]
    assert values(record, "containments", "is_indented") == [None]


def test_the_proper_spellings_can_be_applied(notekeeper):
    before = notekeeper.read("memory.md")
    notekeeper.replace("memory.md", "> --- `notekeeper.py`", "\n— notekeeper.py")
    (diagnostic,) = notekeeper.check().diagnostics
    apply_fix(diagnostic.fix)
    assert notekeeper.read("memory.md") == before


@pytest.mark.parametrize(
    ("text", "built_on", "compared"),
    [
        ("Distinct from {n}.", [], ["note"]),
        ("**Distinct from:** {n} and {m}.", [], ["note", "model"]),
        ("Distinct from:\n\n- {n}\n\nIt feeds {m}.", ["model"], ["note"]),
        ("- Identity comparison: {n} is stored; {m} is not.", [], ["note", "model"]),
        ("It is distinct from {n}, and calls {m}.", ["model"], ["note"]),
        ("Closest supplied record: {n}. See {m}.", ["model"], ["note"]),
        ("Unlike {n} (a file) or {m}, it is kept.", [], ["note", "model"]),
        ("It is fed by {m}, not a duplicate of {n}.", ["model"], ["note"]),
        ("No supplied counterpart; {n} is its input.", [], ["note"]),
        ("Distinct from {n}; evidence: {m}.", ["model"], ["note"]),
        ("Two distinct calls reach {m}, whose reply is compared with {n}.", ["model", "note"], []),
        ("The nearest match goes to {m}. Part of {n} is sent.", ["model", "note"], []),
    ],
)
def test_a_record_does_not_build_on_what_it_is_compared_with(text, built_on, compared, declare):
    record, _ = declare(text.format(n=NOTE, m=MODEL))
    for slot, expected in (
        ("builds_on", built_on),
        ("cites", built_on),
        ("compared_with", compared),
    ):
        assert [name.rpartition("-")[2] for name in names(record, slot)] == expected


def test_headings_get_the_fragments_of_github():
    headings = ["A", "A-1", "A", "हिन्दी में", "🚀 Go!", "x² & y_z", "记忆、库"]
    assert heading_fragments(headings) == ["a", "a-1", "a-2", "हिन्दी-में", "-go", "x--y_z", "记忆库"]


def test_links_are_followed_to_headings_and_anchors(declare):
    _, bundle = declare(
        '<a name="Here"></a><span id=there></span> `<a id="code">` <me@example.org>\n\n'
        "[a](#here) [b](#there) [c](#TOP) [d](runtime.md?plain=1#routes) [e](#code) [f](#)"
    )
    links = [one for one in bundle.instances("Link") if one["in_file"].endswith("runtime.md")]
    assert [one.get("heading_found") for one in links] == [True, True, True, True, False, None]


def test_a_link_to_a_missing_member_is_recorded_as_broken(notekeeper):
    (notekeeper / "workflow.md").unlink()
    links = read_one(notekeeper.folder).instances("Link")
    assert [one["link_file"] for one in links if not one["target_found"]] == ["workflow.md"]


@pytest.mark.parametrize(
    ("code", "is_path"),
    [
        *((one, True) for one in ("Dockerfile.dev", ".env.example", ".env", ".npmrc", "src/agent")),
        *((one, True) for one in ("text/reader.py", "packages/core-v2", "a/run-2.log", "a.vb:3-4")),
        *(
            (one, False)
            for one in ("text/html", "application/vnd.api+json", "self.lock", "Node.js")
        ),
        *(
            (one, False)
            for one in ("acme/embed-small", "hub/acme/Coder2.5-7B", "db.prod:5432-5440")
        ),
    ],
)
def test_paths_are_told_from_their_lookalikes(code, is_path):
    (block,) = markdown_blocks(f"Evidence: `{code}`.")
    assert bool(list(_anchors(block, 0, len(block.text), evidence_lead("SRC-1")))) == is_path


def test_a_number_in_the_form_of_a_date_is_no_date(declare):
    _, bundle = declare("Build 2024-13-45, part 4410-55-01 and 2024-13-45.2 are of 2026-02-30.")
    assert [one["written"] for one in bundle.instances("Phrase")] == ["2026-02-30"]


def test_a_list_of_mappings_is_merged_with_the_first_winning():
    tree, repeated = parse_yaml("a: &a {x: a, y: a}\nb: &b {y: b, z: b}\nc: {<<: [*a, *b], x: c}")
    merged = {key: value.data for key, value in tree.data["c"].data.items()}
    assert (merged, repeated) == ({"x": "c", "y": "a", "z": "b"}, [])


@pytest.mark.parametrize("is_pinned", [True, False])
def test_a_link_to_a_missing_member_echoes_that_fault(is_pinned, notekeeper):
    notekeeper.append("reconciliation.md", "\nSee [more](more.md).\n")
    (notekeeper / "workflow.md").unlink()
    cause = "pin-without-file" if is_pinned else "missing-member"
    if not is_pinned:
        notekeeper.repin()
    assert sorted(notekeeper.rules()) == ["broken-link", cause]
    assert notekeeper.rules(select=["broken-link"]) == ["broken-link"] * 2


def test_a_link_to_a_missing_section_echoes_that_fault(notekeeper):
    notekeeper.replace("boundary.md", "## Boundary and evidence\n", "")
    both = ["missing-section", "unknown-heading"]
    assert notekeeper.rules(select=both) == ["missing-section"]
    assert set(notekeeper.rules(select=["unknown-heading"])) == {"unknown-heading"}
    notekeeper.append("reconciliation.md", "\nSee [more](boundary.md#more).\n")
    assert notekeeper.rules(select=both) == both


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("[RT-CMP-model][nowhere]", ["failed citation"]),
        ("[`RT-CMP-model`](runtime.md#rt-cmp-model and", ["failed citation"]),
        (f"`{MODEL}`, \\{MODEL} and [RT-CMP-model] (the model)", []),
        (f"It is so.\n\n    {MODEL}", ["indented syntax"]),
        (f"Like this:\n\n    Part of: {MODEL}", ["indented example"]),
        ("Like this:\n\n    a[0](b)", []),
    ],
)
def test_a_citation_that_is_not_read_is_noted(text, kinds, declare):
    record, bundle = declare(text)
    assert "citations" not in record
    assert phrase_kinds(bundle) == kinds


def test_the_header_of_a_table_is_checked(declare):
    _, bundle = declare("| SRC-9 |\n|-|\n| a |")
    assert "SRC-9" in [one["source_id"] for one in bundle.instances("SourceReference")]
