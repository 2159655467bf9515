"""Each spelling of a reference gives its path and lines, and look-alikes give nothing."""

from pathlib import Path

import pytest

from evigraph_converters.code_report.recognition import is_code_report
from evigraph_converters.code_report.reports import read_text_as_report

SHA = "4be1c07" * 5 + "9d2aa"
BLOB = f"https://github.com/Acme/shop/blob/{SHA}"


def read(text):
    return read_text_as_report(Path("notes.md"), text)


def cited(text):
    found = read(text).instances("CodeReference")
    return [":".join(filter(None, [one["source_path"], one.get("line_ranges")])) for one in found]


WITH_LINES = {
    "See `src/cart.py:12`.": "src/cart.py:12",
    "See src/cart.py:12-34, which totals.": "src/cart.py:12-34",
    "**src/cart.py:12\u201334**": "src/cart.py:12-34",
    "_src/cart.py:12_": "src/cart.py:12",
    "`cart.py:12, 20-22`": "cart.py:12,20-22",
    "cart.py:12, 3 times over": "cart.py:12",
    "`mod.rs:4/8/15`": "mod.rs:4,8,15",
    "`src/cart.py:L12-L14`": "src/cart.py:12-14",
    "`src/cart.py#L12`": "src/cart.py:12",
    "`src/cart.ts:12:5`": "src/cart.ts:12",
    "`src/cart.py:~90+`": "src/cart.py:90",
    "`src/cart.py`:12": "src/cart.py:12",
    "`src/cart.py:12 total()`": "src/cart.py:12",
    "`src/cart.py` lines 12-34": "src/cart.py:12-34",
    "`src/cart.py` (lines 12 to 14, 20)": "src/cart.py:12-14,20",
    "`src/cart.py` [L12-L14]": "src/cart.py:12-14",
    '"src/cart.py" (line\u00a012)': "src/cart.py:12",
    "in cart.py, line 12.": "cart.py:12",
    "`src/cart.py`\n(line 12)": "src/cart.py:12",
    "Lines 3-5 of `src/cart.py` do.": "src/cart.py:3-5",
    "- **File:** `src/cart.py`\n- **Lines:** 3-5": "src/cart.py:3-5",
    "| File | Line |\n|---|---|\n| `cart.py` | 7 |": "cart.py:7",
    "| What | Where |\n|---|---|\n| Total | cart.py:7 |": "cart.py:7",
    "| cart.py:7 |\n|---|\n| x |": "cart.py:7",
    "### Totals (cart.py:7)": "cart.py:7",
    "> Mind `src/cart.py:7`.": "src/cart.py:7",
    "1. One\n\n   > Mind\n   > `src/cart.py:7`.": "src/cart.py:7",
    "1. One\n\n    Then `src/cart.py:7`.": "src/cart.py:7",
    "<details><summary>src/cart.py:7</summary></details>": "src/cart.py:7",
    "!!! note\n\n    See `src/cart.py:7`.": "src/cart.py:7",
    '???+ tip "More"\n    One.\n\n    === "Tab"\n\n        See src/cart.py:7.': "src/cart.py:7",
    '<pre>\nAt <a href="cart.py#L2">x</a>\n</pre>': "cart.py:2",
    "A `<pre>` is made in cart.py:2, up to `</pre>`.": "cart.py:2",
    "`@shop/cart.ts:7`": "@shop/cart.ts:7",
    "`src/cart.py:4:1-6:5`": "src/cart.py:4-6",
    "<code>src/cart.py:7</code>": "src/cart.py:7",
    "See pkg/__init__.py:3.": "pkg/__init__.py:3",
    "See pkg/my\\_cart.py:3.": "pkg/my_cart.py:3",
    "`src\\shop\\Cart.cs:3`": "src/shop/Cart.cs:3",
    "`app/(shop)/[id]/page.tsx:3`": "app/(shop)/[id]/page.tsx:3",
    "`docs/User guide.md:3`": "docs/User guide.md:3",
    "`.../shop/cart.py:3`": ".../shop/cart.py:3",
    "`/home/ann/shop/cart.py:3`": "/home/ann/shop/cart.py:3",
    "`Makefile:3`": "Makefile:3",
    "`bin/deploy:3`": "bin/deploy:3",
    "\u89c1src/cart.py:3\u4e2d": "src/cart.py:3",
    "[x](../src/cart.py#L12-L34)": "../src/cart.py:12-34",
    "[src/cart.py:12-34](../src/cart.py)": "../src/cart.py:12-34",
    "[line 12](../src/cart.py)": "../src/cart.py:12",
    "[x](src/cart.py:12)": "src/cart.py:12",
    "[x][c]\n\n[c]: ../cart.py#L2": "../cart.py:2",
    '<a href="../cart.py#L2">x</a>': "../cart.py:2",
    "[x](file://src/my%20cart.py#L1-L9)": "src/my cart.py:1-9",
    "[x](file://src/my cart.py#L1-L9)": "src/my cart.py:1-9",
    "[configure:3]()": "configure:3",
    "[my cart.mq5:3](../my%20cart.mq5)": "../my cart.mq5:3",
    "[pkg/__init__.py:1-9]()": "pkg/__init__.py:1-9",
    "So.\u3010F:pkg/__init__.py\u2020L1-L9\u3011": "pkg/__init__.py:1-9",
    f"[x]({BLOB}/src/cart.py#L4C2-L9C7)": "src/cart.py:4-9",
    f"({BLOB}/./README.md?plain=1#L4).": "README.md:4",
    f"<{BLOB}/src/cart.py#L4>": "src/cart.py:4",
    f"https://gitlab.com/a/b/c/-/blob/{SHA}/cart.py#L4-9": "cart.py:4-9",
    f"https://bitbucket.org/a/b/src/{SHA}/cart.py#lines-4:9": "cart.py:4-9",
    "---\nevidence:\n  - src/cart.py:4\n---\nText.": "src/cart.py:4",
    "```md\n```sh\nls\n```\n```\n\nSee `cart.py:4`.\n\n```\nx\n```": "cart.py:4",
}
NONE = [
    "It listens on example.org:8080, db.internal:5432, localhost:3000 and `10.0.0.1:80`.",
    "From 10:30 to 11:45:10, in version 1.2.3:4, at a ratio of 16:9.",
    "Run `postgres:16`, `grafana/loki:3`, `ghcr.io/acme/shop:2` or Node.js:18.",
    "It sends `shop.http.requests:1|c` and sets `self.rs:2`.",
    "It is at https://example.org/app/main.js:12 and `http://host/a.py:3`.",
    "It says so.\u3010a1b2c3\u2020L1-L9\u3011\u30104:0\u2020source\u3011",
    "Write references as `path/to/file.py:12` or `<folder>/cart.py:3`.",
    "It prints `error: no total in src/cart.py:12 while saving`.",
    "```\nTraceback at src/cart.py:12\n```",
    "Output:\n\n    src/cart.py:12: warning",
    "<pre>\n$ lint\n\nsrc/cart.py:12: warning\n</pre>",
    "<pre><code>src/cart.py:12</code></pre>",
    "!!! note\n\n    Output:\n\n        src/cart.py:12: warning",
    "<!-- src/cart.py:12 -->",
    "`cart.py` (120 lines), and `till.py` (Lines: 80).",
    "| File | Lines |\n|---|---|\n| `cart.py` | 120 |",
    "[a guide](guide.html#L2-cache), ![x](src/cart.py#L3) and [y](https://example.org/a.py#L3)",
]


@pytest.mark.parametrize(("text", "expected"), WITH_LINES.items())
def test_a_spelling_is_read_and_makes_a_code_report(text, expected):
    assert cited(text) == [expected]
    assert is_code_report(Path("notes.md"), f"{text}\n")


@pytest.mark.parametrize("text", NONE)
def test_a_look_alike_is_no_reference(text):
    assert cited(text) == []
    assert not is_code_report(Path("notes.md"), text)


def test_mere_paths_are_references_but_make_no_code_report():
    text = "`src/cart.py`, `cart.py`, `src/`, `src/*.py`, `~/.shop/a.json` and [it](../till.py)."
    assert cited(text) == ["src/cart.py", "../till.py"]
    assert not is_code_report(Path("notes.md"), text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("`a.py:1`, `5` and then `:9-11`", ["a.py:1", "a.py:5", "a.py:9-11"]),
        ("`a.py:1` serves on `:8080`", ["a.py:1"]),
        ("`a.py` has `total` (lines 4-6)", ["a.py:4-6"]),
        ("`a.py` and `b.py` have `total` (lines 4-6)", []),
        (
            "## `a.py`\n\n- Line 4: adds\n- `save` (line 9)\n- So (line 2)\n\n## Next\n\n(line 3)",
            ["a.py:4", "a.py:9"],
        ),
        ("## `a.py`\n\nIt calls `b.py`.\n\nThen `save` (line 9).", []),
    ],
)
def test_lines_alone_belong_to_the_one_file_before_them(text, expected):
    assert cited(text) == expected


def test_the_spans_are_the_very_characters_of_label_and_target():
    bundle = read(f"\u00e9\n\n> [`cart.py:4\u20136`]({BLOB}/src/cart.py#L4-L7)")
    (reference,) = bundle.instances("CodeReference")
    written = {}
    for slot in ("label_path", "label_lines", "source_path", "line_ranges"):
        document, span = bundle.locate(reference, slot)
        written[slot] = document.lines[span.line - 1][span.column - 1 : span.end_column - 1]
    assert list(written.values()) == ["cart.py", "4\u20136", "src/cart.py", "L4-L7"]
    assert (reference["label_lines"], reference["line_ranges"]) == ("4-6", "4-7")
    assert (reference["repository"], reference["revision"]) == ("https://github.com/acme/shop", SHA)


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("[x](a.py#L1)", "is_relative"),
        ("[x](file://a.py#L1)", "is_from_root"),
        ("[x](https://github.com/a/b/blob/main/a.py#L1)", "is_branch_link"),
        ("We will create `src/a.py`.", "is_said_absent"),
        ("It was in `src/a.py:4` (deleted).", "is_said_absent"),
        ("Settings are in `.shop/settings.json`.", "is_said_absent"),
        ("It creates a cart in `src/a.py:4`.", None),
    ],
)
def test_what_a_spelling_says_of_its_path(text, flag):
    (reference,) = read(text).instances("CodeReference")
    assert [slot for slot in reference if slot[:3] == "is_" and slot != "is_link"] == (
        [flag] if flag else []
    )


def test_a_plan_may_name_files_that_are_not_there_yet():
    bundle = read_text_as_report(Path("plans/cart.md"), "`src/new.py` calls `src/cart.py:4`.")
    assert ["is_said_absent" in one for one in bundle.instances("CodeReference")] == [True, False]


CODE = "```python\ntotal = 0\n```"


@pytest.mark.parametrize(
    ("text", "source", "flags"),
    [
        (f"It starts at `a.py:4`:\n\n{CODE}", "4", ""),
        (f"### Start (`a.py:4`)\n{CODE}", "4", ""),
        ("- In `a.py:4`:\n  ```python\n  total = 0\n  ```", "4", ""),
        ("```python\n# src/a.py:4-5\ntotal = 0\n```", "4-5", ""),
        ("```python\n# Start (a.py, lines 4-5)\ntotal = 0\n```", "4-5", ""),
        ("```4:5:src/a.py\ntotal = 0\n```", "4-5", ""),
        ("> total = 0\n> --- `a.py:4`", "4", ""),
        (f"> total = 0\n>\n> \u2014 [a.py]({BLOB}/a.py)", None, ""),
        ("It says in `a.py:4`:\n\n> total = 0", "4", "is_tentative"),
        (f"**File:** `src/a.py`\n\n{CODE}", None, "is_tentative"),
        ('```python title="src/a.py"\ntotal = 0\n```', None, "is_tentative"),
        (f"Change `a.py:4` to:\n\n{CODE}", "4", "is_proposed"),
        (f"## Suggested fix\n\n### Cart\n\n`a.py:4`:\n\n{CODE}", "4", "is_proposed"),
        (f"## Suggested fix\n\nCurrent code, `a.py:4`:\n\n{CODE}", "4", ""),
        (f"# Fix the cart\n\n`a.py:4`:\n\n{CODE}", "4", ""),
    ],
)
def test_an_excerpt_is_tied_to_its_reference(text, source, flags):
    bundle = read(text)
    (excerpt,) = bundle.instances("Excerpt")
    assert excerpt["text"] == "total = 0"
    assert bundle.nodes[excerpt["excerpt_of"]].get("line_ranges") == source
    assert " ".join(slot for slot in excerpt if slot.startswith("is_")) == flags
    assert is_code_report(Path("notes.md"), text)


@pytest.mark.parametrize(
    ("text", "untied"),
    [
        (f"It starts at `a.py:4`. A caller looks so:\n\n{CODE}", 1),
        (f"`a.py:4`\n\nThen:\n\n{CODE}", 1),
        (f"Callers of `src/a.py` write:\n\n{CODE}", 1),
        ("`a.py:4`:\n\n```json\n{}\n```", 1),
        ("`a.py:4`:\n\n```\ncart \u2192 till\n```", 1),
        ("```python\n# See a.py:4\ntotal = 0\n```", 1),
        ("`a.py:4`:\n\n```mermaid\ngraph TD\n```", 0),
        ("`a.py:4`:\n\n```sh\npython a.py\n```", 0),
    ],
)
def test_other_fences_are_no_excerpts(text, untied):
    bundle = read(text)
    assert bundle.instances("Excerpt") == []
    assert bundle.root["reports"][0]["untied_fences"] == untied


def test_one_fence_may_show_several_files():
    excerpts = read("```js\n// a.js:1\none()\n\n// b.js:2\ntwo()\n```").instances("Excerpt")
    assert [(one["source_path"], one["text"]) for one in excerpts] == [
        ("a.js", "one()"),
        ("b.js", "two()"),
    ]
