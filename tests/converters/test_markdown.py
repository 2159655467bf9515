"""What counts as record syntax, and what only looks like it."""

import pytest

from evigraph.reading.targets import read_one

TURN = "[RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)"
GHOST = "[RT-OBJ-ghost](runtime.md#rt-obj-ghost)"
ACCOUNT = "There is no loop and no tool."


def said(copy, class_name, *slots):
    nodes = read_one(copy.folder).instances(class_name)
    return [tuple(node.get(slot) for slot in slots) for node in nodes]


@pytest.mark.parametrize(
    "text",
    [
        f"```markdown\n#### RT-OBJ-ghost\nAmendment: {GHOST} is void. SRC-9\n> "
        f"x\n> --- `y.py`\n```",
        f"> #### RT-OBJ-ghost\n> Label: Ghost\n>\n> {GHOST} SRC-9 2026-13-45",
        f"Write `{GHOST}` or `Part of: x`, or `Unresolved conflict:` to mark one.",
        f"No report needs a paragraph of\nUnresolved conflict: since {TURN} is agreed.",
        f"Each of the two declarations has a line\nPart of: {TURN} and they agree on it.",
        "A bare RT-OBJ-ghost is only text, and so is RT-OBJ-ghost through RT-OBJ-other.",
        "<!-- SRC-9 -->",
        "The server listens on `localhost:8080`, `127.0.0.1:80` or `example.com:443`.",
        "Unresolved conflict: none.",
        "See [the paper](https://example.org/a.md#rt-obj-ghost) and "
        "[us](../note%20keeper/memory.md).",
    ],
)
def test_lookalikes_declare_and_cite_nothing(text, notekeeper):
    notekeeper.append("reconciliation.md", f"\n{text}\n")
    assert notekeeper.rules() == []
    assert len(said(notekeeper, "Conflict")) == 1
    assert said(notekeeper, "MentionedRecord") == []


def test_inline_code_does_not_hide_a_source_id(notekeeper):
    assert notekeeper.append("reconciliation.md", "\nSee `SRC-9`.\n").rules() == [
        "unregistered-source"
    ]


def test_a_line_after_a_quotation_is_not_part_of_it(notekeeper):
    notekeeper.replace(
        "memory.md", "> --- `notekeeper.py`\n", f"> --- `notekeeper.py`\nSee {GHOST}.\n"
    )
    assert notekeeper.rules() == ["dangling-citation"]


def test_quotations_in_one_run_and_in_a_list_item_are_kept_apart(notekeeper):
    quotes = (
        "- An item.\n  > one\n  >\n  > # 两个\n  > --- `a.py:1-2,5`\n  > three\n  > "
        "--- `b.py` @ `abc`\n"
    )
    notekeeper.append("reconciliation.md", f"\n{quotes}")
    assert said(notekeeper, "Quotation", "text", "source_path", "line_ranges", "revision")[-2:] == [
        ("one\n\n# 两个", "a.py", "1-2,5", None),
        ("three", "b.py", None, "abc"),
    ]


def test_columns_count_characters(notekeeper):
    notekeeper.append("reconciliation.md", f"\n记忆库 🧠 *and* \\* &amp; {GHOST}\n")
    (diagnostic,) = notekeeper.check().diagnostics
    assert (diagnostic.column, diagnostic.place.end_column) == (22, 22 + len(GHOST))


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        (
            "- Trigger implementation Conclusion Status: `wired`",
            [("wired", ["trigger implementation"])],
        ),
        ("- **Design conclusion status:** claimed, for now", [("claimed", ["design"])]),
        (
            "It runs. Design and operation conclusion status: claimed.",
            [("claimed", ["design", "operation"])],
        ),
        (
            "It runs; operation\nconclusion status:\ncausally\nsupported, once.",
            [("causally supported", ["operation"])],
        ),
        (
            "a conclusion status: wired\nb conclusion status: absent",
            [("wired", ["a"]), ("absent", ["b"])],
        ),
        (
            "a conclusion status: wired b conclusion status: absent",
            [("wired", ["a"]), ("absent", ["b"])],
        ),
        ("| x | y |\n|-|-|\n| z | conclusion status: afforded |", [("afforded", ["overall"])]),
        ("- conclusion status: wired in part", [("wired in part", ["overall"])]),
        ("It says `design conclusion status: observed` there.", []),
    ],
)
def test_statuses_are_found_wherever_they_stand(text, statuses, notekeeper):
    before = said(notekeeper, "Status", "status", "status_layer")
    notekeeper.replace("runtime.md", ACCOUNT, f"{ACCOUNT}\n\n{text}")
    assert said(notekeeper, "Status", "status", "status_layer") == statuses + before


@pytest.mark.parametrize(
    ("cell", "layers"),
    [
        ("implementation, doctrine/design", ["implementation", "doctrine/design"]),
        ("`implementation`: the code; `observed run`: logs", ["implementation", "observed run"]),
        ("implementation (code), observed run (logs)", ["implementation", "observed run"]),
        ("implementation; no observed run or causal experiment", ["implementation"]),
        ("implementation, but no observed run", ["implementation"]),
        ("implementation; observed run: none", ["implementation"]),
        ("doctrine/design: it describes the implementation", ["doctrine/design"]),
        ("code read as implementation; observed-run traces", ["implementation", "observed run"]),
        (
            "implementation (not executed) and doctrine/design",
            ["implementation", "doctrine/design"],
        ),
        (
            "Implementation: not run, only read; doctrine/design",
            ["implementation", "doctrine/design"],
        ),
        (
            "doctrine/design (`a.md`) / implementation (`a.py`)",
            ["doctrine/design", "implementation"],
        ),
        (
            "doctrine/design (README)<br>implementation (code)",
            ["doctrine/design", "implementation"],
        ),
        ("hearsay", None),
    ],
)
def test_evidence_layers_are_read_from_prose(cell, layers, notekeeper):
    notekeeper.replace("boundary.md", "implementation; doctrine/design", cell)
    assert said(notekeeper, "Source", "layers")[0] == (layers,)


@pytest.mark.parametrize(
    ("text", "anchors"),
    [
        ("SRC-1, `a.py`, `b/c.go` and `d/`.", [("a.py", True), ("b/c.go", True), ("d/", None)]),
        ("It writes `out.json` and calls `env.step` or `a/b`.", [("out.json", None)]),
        ("SRC-1, `src/*.py`; `python run.py`", [("src/*.py", None), ("python run.py", None)]),
        ("SRC-1, `train.py`, which is absent.", [("train.py", None)]),
        ("Evidence: `paper.html#S4`.", [("paper.html", True)]),
    ],
)
def test_only_plain_citations_of_files_are_held_to_exist(text, anchors, notekeeper):
    before = said(notekeeper, "SourceAnchor", "source_path", "plainly_cited")
    notekeeper.append("reconciliation.md", f"\n{text}\n")
    assert said(notekeeper, "SourceAnchor", "source_path", "plainly_cited") == before + anchors


def test_a_ledger_may_be_a_table(notekeeper):
    text = notekeeper.read("epistemic.md")
    block = text[text.index("Route ID:") : text.index("\n\n## System-claim")]
    names, values = zip(*(line.split(": ", 1) for line in block.split("\n")), strict=True)
    as_block = said(notekeeper, "LedgerEntry", "route_function", "architectural_status", "gap")
    rows = [" | ".join(cells) for cells in (names, ["---"] * len(names), values)]
    table = "\n".join(f"| {row} |" for row in rows)
    assert notekeeper.replace("epistemic.md", block, table).rules() == []
    assert (
        said(notekeeper, "LedgerEntry", "route_function", "architectural_status", "gap") == as_block
    )
    for broken in (f"\n| {rows[2]} |", f"| {rows[2]} | more |", f"| {rows[2]}"):
        notekeeper.write("epistemic.md", text.replace(block, f"{table}\n{broken}"))
        assert notekeeper.rules() == ["malformed-ledger-row"]


def test_a_ledger_may_say_that_no_route_was_found(notekeeper):
    text = notekeeper.read("epistemic.md")
    block = text[text.index("Route ID:") : text.index("\n\n## System-claim")]
    assert notekeeper.replace("epistemic.md", block, "no route found within boundary").rules() == []


def test_a_page_may_have_blockers_conflicts_and_wrapped_lines(tmp_path):
    page = tmp_path / "page.txt"
    page.write_text(
        "Home\n\nToy report verification\n\nType: agentic-system-analyses/types/"
        "agentic-system-verification.md\n\nVerification\n\nI settled the reported conflict on\n"
        "RT-RTE-answer-turn with SRC-1: a/b.py,c.py.\n\nBlockers\n\n"
        "• runtime: RT-CMP-model is misread.\n• memory: so "
        "is\nMEM-OBJ-note-text.\n\nLimits\n\nnone\n"
    )
    bundle = read_one(page)
    assert [(one["addressee"], len(one["cites"])) for one in bundle.instances("Blocker")] == [
        ("runtime", 1),
        ("memory", 1),
    ]
    assert [one["source_path"] for one in bundle.instances("SourceAnchor")] == ["a/b.py", "c.py"]
    assert bundle.instances("Passage")[0]["text"]
    assert {
        (one["record_kind"], one["analyst"]) for one in bundle.instances("MentionedRecord")
    } == {
        ("RTE", "runtime"),
        ("CMP", "runtime"),
        ("OBJ", "memory"),
    }


ROUTE_END = "- Evidence limits: no turn was run.\n"
STATUS_LINES = (
    "- implementation conclusion status: wired\n- operation conclusion status: uninspected\n"
)
LEDGER = "## Authority-route ledger\n"
LAYERS = "implementation; doctrine/design"
SPLIT = "(memory.md#mem-obj-note-text) and"
PLURAL = "Theory conclusion statuses: content afforded; criticism uninspected."


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (
            "boundary.md",
            LAYERS,
            "Implementation: `a.py`, `b.py`; doctrine/design: `a.md`; tests unexecuted",
        ),
        (
            "epistemic.md",
            LEDGER,
            f"{LEDGER}\nEach is keyed by its Route ID: the record. Architectural status: wiring.\n",
        ),
        (
            "epistemic.md",
            "Gap/limit: a",
            "Architectural status note: wiring.\nGap/limit: the Architectural status: a",
        ),
        ("epistemic.md", "Evidence: SRC-1\n", "\nA remark.\n\nEvidence: SRC-1\n"),
        (
            "runtime.md",
            STATUS_LINES,
            f"{STATUS_LINES}\n{PLURAL}\n\nConclusion statuses:\n\n- none\n",
        ),
        (
            "runtime.md",
            STATUS_LINES,
            f"{STATUS_LINES}\n1. Content conclusion status: afforded. It is so.\n",
        ),
        ("runtime.md", "### Claims", "#### API-based alternative\n\nNone.\n\n### Claims"),
        ("runtime.md", "strength: invariant", "strength: best-effort"),
        (
            "runtime.md",
            "## Annotations",
            "#### RT-BAP-fixed-prompt\nLabel: P\n\nThe model receives the prompt "
            "of SRC-1 as advisory text for one turn.\n\n## Annotations",
        ),
        ("reconciliation.md", SPLIT, "(memory.md#mem-obj-note-text) (the text) and"),
        (
            "reconciliation.md",
            "). Both describe the function `recall` of SRC-1",
            "), because both are `recall`",
        ),
        ("reconciliation.md", "Unresolved conflict: ", "Unresolved conflict: the cap.\n\n"),
        (
            "reconciliation.md",
            "Unresolved conflict:",
            "Unresolved conflict: no conflict on tags.\n\nUnresolved conflict:",
        ),
        ("synthesis.md", "affected sources and records", "Sources and records"),
    ],
)
def test_sound_variations_draw_nothing(name, old, new, notekeeper):
    before = said(notekeeper, "Supersession", "successors")
    assert notekeeper.replace(name, old, new).rules() == []
    assert said(notekeeper, "Supersession", "successors") == before


@pytest.mark.parametrize(
    ("name", "old", "new", "rule"),
    [
        (
            "runtime.md",
            STATUS_LINES,
            "\nIn short, design conclusion status: claimed.\n",
            "route-without-status",
        ),
        ("runtime.md", STATUS_LINES, "\nconclusion status: wired; observed\n", "unknown-status"),
        (
            "runtime.md",
            STATUS_LINES,
            "\na conclusion status: wired\nb conclusion status: wired or not\n",
            "unknown-status",
        ),
        (
            "runtime.md",
            ROUTE_END,
            ROUTE_END.replace("Evidence limits:", "**Evidence limits:**"),
            "nonstandard-spelling",
        ),
        ("runtime.md", "Label: A note\n", "**Label:** A note\n", "missing-label"),
        (
            "runtime.md",
            "symbolic tags.\n",
            "symbolic tags.\nPart of: RT-CMP-model\n",
            "malformed-part-of",
        ),
        ("runtime.md", "#### RT-CMP-model", "####RT-CMP-model", "misplaced-declaration"),
        ("runtime.md", ACCOUNT, f"\n\n<think>\nSee {GHOST}.", "dangling-citation"),
        ("runtime.md", ACCOUNT, "\n\n### As of 2026-02-30", "impossible-date"),
        ("runtime.md", ACCOUNT, "![A picture](../a.png)", "link-leaves-set"),
        ("epistemic.md", "\nRoute function", "\n- Route function", "malformed-ledger-row"),
        (
            "epistemic.md",
            "no content change",
            "truth-apt transformation: magic; no content change",
            "unclear-content-relation",
        ),
        ("boundary.md", LAYERS, "implementation, doctrine/design and hearsay", "unknown-layer"),
        ("boundary.md", "| notekeeper-1 |", "| notekeeper-10 |", "unregistered-frozen-source"),
        ("report-verification.md", "none\n", "none\n\n### More\n", "malformed-entry-list"),
        (
            "reconciliation.md",
            "Unresolved conflict:",
            f"**Amendment:** {TURN} is observed.\n\nUnresolved conflict:",
            "malformed-amendment",
        ),
        ("boundary.md", "## Source register", "## Sources", "missing-section"),
    ],
)
def test_faults_in_other_guises_draw_one_diagnostic(name, old, new, rule, notekeeper):
    assert notekeeper.replace(name, old, new).rules() == [rule]


@pytest.mark.parametrize("written", ["unwired", "unobserved", "inspected", "applicable"])
def test_a_fix_never_reverses_the_meaning(written, notekeeper):
    (diagnostic,) = notekeeper.replace("runtime.md", ": wired", f": {written}").check().diagnostics
    assert (diagnostic.rule, diagnostic.fix) == ("unknown-status", None)


def test_a_successor_without_a_link_is_still_judged(notekeeper):
    notekeeper.replace("reconciliation.md", "). Both describe", ") and RT-OBJ-ghost. Both describe")
    assert notekeeper.rules() == ["nonstandard-spelling", "supersession-drops-record"]
