"""What a formatter or a slip of the hand does to a construct hides it from no rule."""

import pytest

import evigraph
from evigraph.reading.targets import read_one
from evigraph_converters.markdown.parsing import markdown_blocks
from tests.respellings import rewrapped
from tests.support import NOTEKEEPER_SOURCE, apply_fix

URL = "https://github.com/a/b/blob/abc/x.py#L3"
NOTE = "[RT-OBJ-note](runtime.md#rt-obj-note)"
MODEL = "[RT-CMP-model](runtime.md#rt-cmp-model)"


def quoted(text):
    quotes = (one for one in markdown_blocks(text) if one.kind == "quote" and one.attribution)
    return [(" ".join(one.text.split()), one.attribution.text) for one in quotes]


def declare(copy, body):
    copy.replace("runtime.md", "### Routes", f"#### RT-OBJ-x\n\nLabel: X\n\n{body}\n\n### Routes")
    records = read_one(copy.folder).instances("Record")
    return next(one for one in records if one["record_id"] == "RT-OBJ-x")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("> a b --- `a.py`", [("a b", "`a.py`")]),
        ("> a\n> b ---\n> `a.py:3-4`", [("a b", "`a.py:3-4`")]),
        ("> a\n> \\---\n> `a.py`", [("a", "`a.py`")]),
        ("> a\n> ---\n> `a.py`", [("a", "`a.py`")]),
        ("> a --- `a.py` @\n> `abc`", [("a", "`a.py` @ `abc`")]),
        ("> a\n> --- `a.py`\n> @ `abc`", [("a", "`a.py` @ `abc`")]),
        ("> a --- `configure`", [("a", "`configure`")]),
        (f"- b\n\n  > a ---\n  > <{URL}>", [("a", f"<{URL}>")]),
        ("> a --- b --- `a.py`", [("a --- b", "`a.py`")]),
        ("> a --- `a.py` b ---\n> `b.py`", [("a", "`a.py`"), ("b", "`b.py`")]),
        ("> a\n> --- `a.py` b --- `b.py`", [("a", "`a.py`"), ("b", "`b.py`")]),
        ("> a --- `a.py`\n>\n> b --- `b.py`", [("a", "`a.py`"), ("b", "`b.py`")]),
        ("> a --- `a.py`\n> b\n> --- `b.py`", [("a --- `a.py` b", "`b.py`")]),
        ("> it is slow --- very slow", []),
        ("> it is slow --- `a.py` says why", []),
        ("> > a\n> > --- `a.py`", [("a", "`a.py`")]),
        ("> They say:\n>\n>> a\n>> — `a.py`\n>\n> Quite.", [("a", "`a.py`")]),
        ("> > a --- `a.py`", [("a", "`a.py`")]),
        ("> > a\n> > --- `a.py`\n> --- `b.md`", [("> a > --- `a.py`", "`b.md`")]),
        ("> *— Ada*", []),
    ],
)
def test_where_a_quotation_ends(text, expected):
    assert quoted(text) == expected


@pytest.mark.parametrize("width", [30, 10**6])
def test_a_rewrapped_quotation_is_still_verified(width, notekeeper):
    before = notekeeper.check(sources=NOTEKEEPER_SOURCE).checked
    result = notekeeper.rewrite(rewrapped(width)).check(sources=NOTEKEEPER_SOURCE)
    assert (result.checked, list(result.diagnostics)) == (before, [])
    notekeeper.replace("memory.md", "remember(note", "publish(note")
    assert notekeeper.rules(sources=NOTEKEEPER_SOURCE) == ["quotation-not-found"]


def test_a_formatter_may_have_escaped_a_quotation(notekeeper):
    (quotation,) = declare(notekeeper, r"> a\[0\] \<= '\\n' --- `a.py`")["quotations"]
    assert quotation["text"] == r"a\[0\] \<= '\\n'"
    assert quotation["unescaped_text"] == r"a[0] <= '\n'"


@pytest.mark.parametrize(
    "closing",
    [
        "> *— `notekeeper.py`*",
        "> _--- `notekeeper.py`_",
        "> **Source: `notekeeper.py`**",
        "> <cite>— notekeeper.py</cite>",
        "\n*— `notekeeper.py`*",
    ],
)
def test_an_emphasised_attribution_is_read_and_mended(closing, notekeeper):
    before = notekeeper.read("memory.md")
    notekeeper.replace("memory.md", "> --- `notekeeper.py`", closing)
    (diagnostic,) = notekeeper.check().diagnostics
    apply_fix(diagnostic.fix)
    assert notekeeper.read("memory.md") == before


def test_a_nested_quotation_is_checked_and_warned_of(notekeeper):
    declare(notekeeper, "> > erase()\n> > --- `notekeeper.py`")
    rules = notekeeper.rules(sources=NOTEKEEPER_SOURCE)
    assert sorted(rules) == ["nonstandard-spelling", "quotation-not-found"]


@pytest.mark.parametrize(
    ("words", "is_offered"),
    [
        *(
            (words, False)
            for words in [
                "it lacks any observed run",
                "lacking a causal experiment or an observed run",
                "missing: causal experiment, observed run",
                "not available: observed run",
                "we couldn't get an observed run",
                "anything but an observed run",
                "0 observed runs",
                "an observed run wasn't possible",
                "observed run could not be obtained",
                "observed run impossible without a key",
                "an observed run would settle it",
                "observed run: false",
                "observed run: 0",
                "observed run: T.B.D.",
                "~~observed run~~",
                "<del>observed run</del>",
            ]
        ),
        ("observed run: 0 errors in 12 turns", True),
        ("observed run: false alarms in the log", True),
        ("~~causal experiment~~ observed run", True),
        ("observed run: lacks timestamps", True),
        ("causal experiment missing, observed run", True),
    ],
)
def test_a_layer_that_is_lacked_is_not_offered(words, is_offered, notekeeper):
    notekeeper.replace("boundary.md", "doctrine/design", f"doctrine/design; {words}")
    source = read_one(notekeeper.folder).instances("RegisteredSource")[0]
    assert ("observed run" in source["layers"]) == is_offered


@pytest.mark.parametrize(
    ("text", "layers"),
    [
        ("- operation-conclusion-status: observed", ["operation"]),
        ("- operation_conclusion_status: observed", ["operation"]),
        ("- operation-status: observed", ["operation"]),
        ("- operation conclusion: observed", ["operation"]),
        ("- Conclusion (operation): observed", ["operation"]),
        ("- operation conclusion staus: observed", ["operation"]),
        ("- operation: observed; that is our conclusion", ["operation"]),
        ("Conclusion: observed behaviour would differ.", []),
        ("The conclusion states: nothing is kept.", []),
        ("It logs exit_status: 0.", []),
    ],
)
def test_other_labels_of_a_status(text, layers, notekeeper):
    found = declare(notekeeper, text).get("statuses", [])
    expected = [([layer], "observed") for layer in layers]
    assert [(one["status_layer"], one.get("status")) for one in found] == expected


@pytest.mark.parametrize(
    ("proper", "slip"),
    [
        ("Unresolved conflict:", "Unresolved conflcit:"),
        ("Unresolved conflict:", "Unresovled conflict:"),
        ("Unresolved conflict:", "Unresolved_conflit:"),
        ("Amendment:", "Ammendment:"),
    ],
)
def test_a_typing_slip_in_a_label_is_mended(proper, slip, notekeeper):
    before = notekeeper.read("reconciliation.md")
    (diagnostic,) = notekeeper.replace("reconciliation.md", proper, slip).check().diagnostics
    apply_fix(diagnostic.fix)
    assert notekeeper.read("reconciliation.md") == before


@pytest.mark.parametrize("answer", ["T.B.D.", "t.b.c", "To do", "N / A", "uninspected — T.B.A."])
def test_an_abbreviated_placeholder_is_no_answer(answer, notekeeper):
    notekeeper.replace("runtime.md", "a note in the reply is kept.", answer)
    assert "unexplained-non-answer" in notekeeper.rules()


@pytest.mark.parametrize(
    ("text", "built_on"),
    [
        ("{n} is distinct from this object.", []),
        ("{n} and {m} are separate objects.", []),
        ("It calls {m}; {n} differs.", ["model"]),
        ("It does not build on {n} or {m}.", []),
        ("It isn't based on {n}, but calls {m}.", ["model"]),
        ("The reply of {m} is different from run to run.", ["model"]),
        ("It builds on {n}.", ["note"]),
    ],
)
def test_a_contrast_on_either_side_of_a_citation(text, built_on, notekeeper):
    record = declare(notekeeper, text.format(n=NOTE, m=MODEL))
    assert [iri.rpartition("-")[2] for iri in record.get("builds_on", [])] == built_on


@pytest.mark.parametrize(
    ("force", "forces"),
    [
        ("anything but enforcing", []),
        ("all but enforcing", []),
        ("everything except ranking and enforcing", []),
        ("advisory, anything but enforcing", ["advisory"]),
        ("advisory but ranking too", ["advisory", "ranking"]),
    ],
)
def test_a_force_that_is_excepted(force, forces, notekeeper):
    notekeeper.replace("runtime.md", "Force:\nadvisory.", f"Force: {force}.")
    (path,) = (one for one in read_one(notekeeper.folder).nodes.values() if "stated_force" in one)
    assert path.get("forces", []) == forces


def test_the_check_of_a_member_shows_what_it_broke_in_others(notekeeper):
    notekeeper.append(
        "workflow.md", "\nSee [it](memory.md#gone), [MEM-OBJ-x](memory.md#mem-obj-x).\n"
    )
    broken = evigraph.check(notekeeper / "memory.md").diagnostics
    assert sorted(one.rule for one in broken) == ["dangling-citation", "unknown-heading"]
    assert not evigraph.check(notekeeper / "runtime.md").diagnostics
