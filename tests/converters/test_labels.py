"""Labelled constructs: near misses are read as meant, and prose and denials are not."""

import textwrap

import pytest

from evigraph.reading.discovery import discover
from evigraph.reading.targets import read
from tests.support import CORPUS, REAL_SETS, Copy, apply_fix, needs_shared

LOOKUP = "[EPI-RTE-note-lookup](epistemic.md#epi-rte-note-lookup)"
RECALL = "[MEM-RTE-note-recall](memory.md#mem-rte-note-recall)"
TURN = "[RT-RTE-answer-turn](runtime.md#rt-rte-answer-turn)"
TAGS = "[MEM-OBJ-note-tags](memory.md#mem-obj-note-tags)"
TEXT = "[MEM-OBJ-note-text](memory.md#mem-obj-note-text)"
AMENDMENT = f"Amendment: {LOOKUP} is superseded by\n{RECALL}."
STATED = f"{LOOKUP} is superseded by {RECALL}"
SPELLING = "nonstandard-spelling"
NO_LOOP = "There is no loop and no tool."
READ_BACK = "- Later read-back: a note in the reply is kept."
SEARCH = "Searched all of SRC-1 for `input`, `confirm` and `approve`, and found none."
PATH = f"Consumer: the model. Channel: the prompt of {TURN.replace('runtime.md', '')}. Force:\nadvisory. Horizon: one turn."  # noqa: E501
NOTE = "An entry of the stored JSON list, with a natural-language text and symbolic tags."


def nodes(copy, class_name):
    (bundle,) = (one for target in discover([copy.folder]).targets for one in read(target))
    return bundle.instances(class_name)


def record(copy, record_id):
    return next(one for one in nodes(copy, "Record") if one["record_id"] == record_id)


def mend(copy):
    """Apply the fixes for near misses, last first."""
    found = [one for one in copy.check().diagnostics if one.rule == SPELLING]
    for diagnostic in reversed(found):
        apply_fix(diagnostic.fix)
    return copy.repin()


@pytest.mark.parametrize(
    "written",
    [
        f"**Amendment:** {STATED}.",
        f"__Amendment__: {STATED}.",
        f"**Amendment.** {STATED}.",
        f"AMENDMENT — {STATED}.",
        f"amendment: {STATED}.",
        f"Amendment #3: {STATED}.",
        f"Amendment A1 (lookup): {STATED}.",
        f"Supersession: {STATED}.",
        f"1. Amendment: {STATED}.",
        f"Two routes overlap. Amendment: {STATED}.",
        f"Two routes overlap.\nAmendment: {STATED}.",
        f"### Amendment 1\n\n{STATED}.",
        f"Amendments:\n\n* {STATED}.",
        f"Amendment: {LOOKUP} was replaced by {RECALL}.",
        f"Amendment: {RECALL} supersedes {LOOKUP}.",
        f"Amendment: {LOOKUP} → {RECALL}.",
        "Amendment: `EPI-RTE-note-lookup` is superseded by MEM-RTE-note-recall.",
    ],
)
def test_a_misspelt_amendment_takes_effect_and_is_mended(written, notekeeper):
    notekeeper.replace("reconciliation.md", AMENDMENT, written)
    assert record(notekeeper, "EPI-RTE-note-lookup")["superseded_by"] == [
        record(notekeeper, "MEM-RTE-note-recall")["id"]
    ]
    assert notekeeper.rules() == [SPELLING]
    assert mend(notekeeper).rules() == []
    assert f"\n\nAmendment: {STATED}" in notekeeper.read("reconciliation.md")


def test_a_fix_keeps_the_topic_of_an_amendment(notekeeper):
    notekeeper.replace("reconciliation.md", AMENDMENT, f"Amendment (one lookup): {STATED}.")
    assert f"{STATED} (one lookup). Both" in mend(notekeeper).read("reconciliation.md")


def test_no_fix_leaves_half_of_an_emphasis(notekeeper):
    notekeeper.replace("reconciliation.md", AMENDMENT, f"**Amendment: {STATED}.**")
    assert [(one.rule, one.fix) for one in notekeeper.check().diagnostics] == [(SPELLING, None)]


def test_an_amendment_in_a_heading_takes_effect(notekeeper):
    notekeeper.replace("reconciliation.md", AMENDMENT, f"### Amendment: {STATED}\n\n")
    assert notekeeper.rules() == [SPELLING]


def test_a_table_of_amendments_takes_effect(notekeeper):
    table = (
        f"| Old | Replaced by | Why |\n|---|---|---|\n| {LOOKUP} | {RECALL} | One function |\n\n"
    )
    notekeeper.replace("reconciliation.md", AMENDMENT, table)
    assert notekeeper.rules() == [SPELLING]
    assert nodes(notekeeper, "Supersession")[0]["rationale"] == "One function"


@pytest.mark.parametrize(
    ("name", "text", "rules"),
    [
        ("reconciliation.md", f"So {TEXT} supersedes {TAGS}.", ["ineffective-amendment"]),
        ("memory.md", f"Amendment: {TAGS} is superseded by {TEXT}.", ["ineffective-amendment"]),
        ("reconciliation.md", f"Amendment 4: {TAGS} is a set.", ["malformed-amendment"]),
        ("reconciliation.md", f"Amendment to {TAGS}: it is a set.", ["ineffective-amendment"]),
        ("reconciliation.md", f"Superseded: {TAGS} by {TEXT}.", ["ineffective-amendment"]),
        ("reconciliation.md", f"Superseded: {LOOKUP}, as said.", []),
        ("reconciliation.md", f"As said, {STATED}.", []),
        ("reconciliation.md", f"We asked whether {TEXT} supersedes {TAGS}.", []),
        ("reconciliation.md", f"At each write {TEXT} replaces {TAGS}.", []),
        ("reconciliation.md", "Amendments: none beyond these.", []),
        ("reconciliation.md", f"`Amendment:` would be wrong for {TAGS}.", []),
        ("reconciliation.md", f"We need no\nUnresolved conflict: {TAGS} and {TEXT} agree.", []),
        ("reconciliation.md", f"Conflict: {TAGS} against {TEXT}. It is resolved by SRC-1.", []),
        ("reconciliation.md", f"### Open conflicts\n\nNone divides {TAGS} from {TEXT}.", []),
    ],
)
def test_what_only_looks_like_an_amendment_or_a_conflict(name, text, rules, notekeeper):
    assert notekeeper.append(name, f"\n{text}\n").rules() == rules


@pytest.mark.parametrize(
    "label",
    [
        "Unresolved Conflict: ",
        "**Unresolved conflict 2** — ",
        "- Unresolved conflict: ",
        "Open disagreement (the cap): ",
        "Conflict: ",
        "Little is left. Unresolved conflict: ",
        "Unresolved conflicts:\n\n- ",
        "### Unresolved conflicts\n\n",
        "### Unresolved conflict 1: the cap\n\n",
        "Unresolved conflict on the cap: ",
    ],
)
def test_a_misspelt_conflict_is_a_conflict_and_is_mended(label, notekeeper):
    notekeeper.replace("reconciliation.md", "Unresolved conflict: ", label)
    (conflict,) = nodes(notekeeper, "Conflict")
    assert len(conflict["cites"]) == 2
    assert notekeeper.rules() == [SPELLING]
    assert mend(notekeeper).rules() == []
    assert len(nodes(notekeeper, "Conflict")) == 1


@pytest.mark.parametrize("none", ["None", "none.", "- none", "*none*", "`none`", "N/A", "—"])
def test_other_ways_to_say_that_nothing_blocks(none, notekeeper):
    before = notekeeper.read("report-verification.md")
    notekeeper.replace("report-verification.md", "## Blockers\n\nnone", f"## Blockers\n\n{none}")
    assert notekeeper.rules() == [SPELLING]
    assert mend(notekeeper).read("report-verification.md") == before


@pytest.mark.parametrize("entry", ["1. runtime: ", "- **Runtime:** ", "- runtime.md — "])
def test_a_misspelt_blocker_blocks(entry, notekeeper):
    blockers = f"## Blockers\n\n{entry}the cap is left out."
    notekeeper.replace("report-verification.md", "## Blockers\n\nnone", blockers)
    assert sorted(notekeeper.rules()) == [SPELLING, "open-blocker"]
    assert "\n- runtime: the cap is left out.\n" in mend(notekeeper).read("report-verification.md")


@pytest.mark.parametrize(
    "label", ["- **Later read-back:** ", "- later readback: ", "- Later Read-Back — "]
)
def test_a_misspelt_question_is_answered(label, notekeeper):
    before = notekeeper.read("runtime.md")
    notekeeper.replace("runtime.md", "- Later read-back: ", label)
    assert notekeeper.rules() == [SPELLING]
    assert mend(notekeeper).read("runtime.md") == before


@pytest.mark.parametrize(
    ("answer", "is_refused"),
    [
        *((one, True) for one in ["TBD", "todo.", "n/a", "Not applicable.", "–", "?", "…", "NA"]),
        ("uninspected — TBD", True),
        ("Inapplicable because nothing is kept.", True),
        ("none.", False),
        ("Inapplicable notes are skipped.", False),
        ("TODO comments are read back.", False),
    ],
)
def test_a_placeholder_is_no_answer(answer, is_refused, notekeeper):
    notekeeper.replace("runtime.md", READ_BACK, f"- Later read-back: {answer}")
    assert set(notekeeper.rules()) - {SPELLING} == (
        {"unexplained-non-answer"} if is_refused else set()
    )


def test_another_word_for_a_non_answer_is_mended(notekeeper):
    notekeeper.replace("runtime.md", READ_BACK, "- Later read-back: N/A: nothing is kept.")
    assert notekeeper.rules() == [SPELLING]
    assert "read-back: inapplicable — nothing is kept." in mend(notekeeper).read("runtime.md")


@pytest.mark.parametrize(
    ("text", "statuses"),
    [
        ("- Operation status: Observed", [("operation", "observed")]),
        ("- **Status (design)**: claimed", [("design", "claimed")]),
        ("- operation conclusion status — observed", [("operation", "observed")]),
        ("- operation: observed", [("operation", "observed")]),
        ("Its design conclusion status is claimed.", [("design", "claimed")]),
        ("It has a conclusion status `wired`.", [("overall", "wired")]),
        (
            "Statuses:\n\n- trigger: wired\n- audit: absent",
            [("trigger", "wired"), ("audit", "absent")],
        ),
        (
            "Conclusion statuses: design claimed, operation uninspected.",
            [("design", "claimed"), ("operation", "uninspected")],
        ),
        (
            "| Part | Design conclusion status |\n|---|---|\n| a | claimed |",
            [("design", "claimed")],
        ),
        ("| Part | Status |\n|---|---|\n| a | wired |\n| b | new |", [("overall", "wired")]),
        ("| Layer | Status |\n|---|---|\n| design | claimed |", [("design", "claimed")]),
        ("We cannot give operation conclusion status: observed.", []),
        ("A trace would make the operation status observed.", []),
        ("If the operation conclusion status is observed, a trace is due.", []),
        ("The operation conclusion status is not observed.", []),
        ("A job ends with exit status: 0, and its status is claimed by a worker.", []),
        ("It is new. Conclusion status: observed is not warranted.", [("overall", None)]),
    ],
)
def test_statuses(text, statuses, notekeeper):
    notekeeper.replace("runtime.md", NOTE, f"{NOTE}\n\n{text}")
    found = record(notekeeper, "RT-OBJ-note").get("statuses", [])
    assert [(*one["status_layer"], one.get("status")) for one in found] == statuses
    assert all(one["written"] for one in found)


@pytest.mark.parametrize(
    ("text", "strengths"),
    [
        ("Guarantee strength **protocol**.", ["protocol"]),
        ("Owner: the caller. Strength: best-effort.", ["best effort"]),
        ("The guarantee strength is `policy`.", ["policy"]),
        ("| Rule | Strength |\n|---|---|\n| a | Policy; see above |", ["policy"]),
        ("| Rule | Guarantee strength |\n|---|---|\n| a | firm |\n| b | see record |", [None]),
        ("Guarantee strength: not an invariant.", [None]),
        ("This guarantee is the caller's. Strength: firm.", [None]),
        ("Strength: it is small. Weakness: it forgets.", []),
        ("We do not claim guarantee strength: invariant.", []),
        ("The two rules vary in guarantee strength: one always holds.", []),
    ],
)
def test_guarantees(text, strengths, notekeeper):
    notekeeper.replace("runtime.md", NOTE, f"{NOTE}\n\n{text}")
    found = record(notekeeper, "RT-OBJ-note").get("guarantees", [])
    assert [one.get("guarantee_strength") for one in found] == strengths


@pytest.mark.parametrize(
    ("force", "forces"),
    [
        ("binding, not just advisory", []),
        ("neither ranking nor enforcing", []),
        ("not advisory, ranking or permissive", []),
        ("more than advisory", []),
        ("non-enforcing", []),
        ("it picks the ranking to show", []),
        ("advisory or enforcing", []),
        ("enforcing: no", []),
        ("not advisory but enforcing", ["enforcing"]),
        ("enforcing, never advisory", ["enforcing"]),
        ("advisory for the model; ranking for the lookup", ["advisory", "ranking"]),
    ],
)
def test_a_force_counts_only_where_it_is_plainly_stated(force, forces, notekeeper):
    notekeeper.replace("runtime.md", "Force:\nadvisory.", f"Force: {force}.")
    path = record(notekeeper, "RT-BAP-recalled-notes")
    assert (path.get("forces", []), path["stated_force"]) == (forces, force)


@pytest.mark.parametrize(
    "text",
    [
        "Consumer: the model. Channel: its prompt. Force: advisory. Horizon: one turn.",
        "Consumer: the model; channel: its prompt; force: advisory; horizon: one turn.",
        "- **Consumer**: the model\n- Channel — its prompt\n- Force: advisory\n- Horizon: one turn",
        "Consumer: the model\nChannel: its\nprompt\nForce: advisory\nHorizon: one turn",
        "| Consumer | Channel | Force | Horizon |\n|-|-|-|-|\n| the model | its prompt | advisory | one turn |",  # noqa: E501
    ],
)
def test_the_words_of_an_authority_path(text, notekeeper):
    path = record(notekeeper.replace("runtime.md", PATH, text), "RT-BAP-recalled-notes")
    stated = [path[slot] for slot in ("consumer", "channel", "stated_force", "horizon")]
    assert stated == ["the model", "its prompt", "advisory", "one turn"]


def test_the_words_on_form_and_storage(notekeeper):
    text = "Representational form: symbolic, e.g. tags. Substrate: `notes.json`. Lineage: authored."
    note = record(notekeeper.replace("runtime.md", NOTE, text), "RT-OBJ-note")
    assert (note["stated_form"], note["stated_storage"]) == ("symbolic, e.g. tags", "notes.json")


@pytest.mark.parametrize(
    ("cell", "is_offered"),
    [
        *(
            (one, False)
            for one in [
                "observed run: N/A",
                "observed run — none",
                "observed run (unavailable)",
                "observed run: not performed",
                "observed run: —",
                "observed run?",
                "no observed run: the logs are private",
                "reported operation rather than observed run",
            ]
        ),
        ("observed run (not repeated)", True),
        ("reported operation: a post<br>observed run", True),
        ("observed run (missing its last page)", True),
        ("no experiment; observed-run", True),
    ],
)
def test_a_denied_layer_is_not_offered(cell, is_offered, notekeeper):
    notekeeper.replace("boundary.md", "doctrine/design", f"doctrine/design; {cell}")
    source = nodes(notekeeper, "RegisteredSource")[0]
    assert ("observed run" in source["layers"]) == is_offered
    assert source["layers_text"].endswith(cell.split("<br>")[-1])


def test_a_denied_content_relation_is_not_recorded(notekeeper):
    words = "no content change, and so not entailed derivation"
    (entry,) = nodes(notekeeper.replace("epistemic.md", "no content change", words), "LedgerEntry")
    assert (entry["content_relation"], entry["relation_text"]) == (["no content change"], words)


@pytest.mark.parametrize(
    ("text", "is_search"),
    [
        ("Alle Dateien von SRC-1 wurden auf `confirm` geprüft.", True),
        ("在 SRC-1 中查找「approve」。没有结果。", True),
        ("Ámbito: todo SRC-1. Consulta: aprobación.", True),
        ("A grep of SRC-1 finds no approval.", True),
        ("We did not search SRC-1.", False),
        ("Searched: none. Evidence: SRC-1.", False),
        ("It is `absent` from `notekeeper.py` (SRC-1).", False),
    ],
)
def test_a_search_is_known_by_its_parts(text, is_search, notekeeper):
    rules = notekeeper.replace("runtime.md", SEARCH, text).rules()
    assert rules == ([] if is_search else ["absence-without-search"])


@pytest.mark.parametrize(
    ("name", "old", "new", "rules"),
    [
        ("runtime.md", "- Status: absent", "It is not absent.", ["absence-without-status"]),
        ("synthesis.md", "| A recorded run |", "| -- |", ["incomplete-row"]),
        ("runtime.md", READ_BACK, f"{READ_BACK}\n- Architectural status: implemented", []),
        ("runtime.md", READ_BACK, f"{READ_BACK}\n- Architectural status: afforded", ["status-word-in-ledger"]),  # noqa: E501
        ("runtime.md", "### Claims", "- RT-OBJ-reply — the answer\n\n### Claims", ["misplaced-declaration"]),  # noqa: E501
        ("runtime.md", "### Claims", "- RT-OBJ-note: see above\n\n### Claims", []),
        ("epistemic.md", "Mismatch marker: none", "Mismatch marker: —", []),
        ("epistemic.md", "Mismatch marker: none", "Mismatch marker: TBD", ["incomplete-row"]),
        ("runtime.md", NO_LOOP, f"{NO_LOOP}\n\n#### On errors\n\nThey pass.", []),
        ("runtime.md", "## Annotations\n\nnone", f"## Annotations\n\n**On {TURN}**\n\nShort.", ["self-annotation"]),  # noqa: E501
    ],
)  # fmt: skip
def test_other_near_misses(name, old, new, rules, notekeeper):
    assert notekeeper.replace(name, old, new).rules() == rules


def ledger(copy):
    place = {"line", "column", "end_line", "end_column"}
    return [
        {slot: value for slot, value in entry.items() if slot not in place and type(value) is str}
        | {slot: entry.get(slot) for slot in ("route_function", "architectural_status", "unfilled")}
        for entry in nodes(copy, "LedgerEntry")
    ]


def rewrapped(text, width):
    """The ledger's paragraphs as a formatter fills them."""
    options = {"break_long_words": False, "break_on_hyphens": False}
    return "\n\n".join(
        textwrap.fill(part, width, **options) if part.startswith("Route ID:") else part
        for part in text.split("\n\n")
    )


def assert_ledger_survives_wrapping(copy, widths):
    text, expected = copy.read("epistemic.md"), ledger(copy)
    assert expected
    for width in widths:
        assert ledger(copy.write("epistemic.md", rewrapped(text, width))) == expected, width


def test_a_ledger_block_reads_alike_at_any_width(notekeeper):
    notekeeper.replace("epistemic.md", "makes the note available", "channel, force: see the route")
    notekeeper.replace("epistemic.md", "Mismatch marker: none", "Mismatch marker: Claims overreach")
    notekeeper.replace("epistemic.md", "status: implemented", "status: implemented\nRemark: brief")
    assert_ledger_survives_wrapping(notekeeper, [*range(20, 100, 3), 10_000])


@needs_shared
@pytest.mark.parametrize("name", REAL_SETS)
def test_a_real_ledger_reads_alike_when_wrapped(name, tmp_path):
    assert_ledger_survives_wrapping(Copy(CORPUS / name, tmp_path / name), [60, 80, 10_000])
