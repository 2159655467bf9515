"""Valid input, damaged at random, gives a verdict or a refusal, and never a crash.

`FUZZ_EXAMPLES=20000 pytest tests/hard/test_fuzz.py` makes a long run with a new seed.
"""

import os
import re
import tempfile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from rdflib import Graph

import evigraph
from evigraph.export import export, read_bundles
from tests.support import EXAMPLES, NOTEKEEPER, Copy

LONG_RUN = int(os.environ.get("FUZZ_EXAMPLES", 0))
fuzzed = settings(max_examples=LONG_RUN or 25, derandomize=not LONG_RUN, phases=[Phase.generate])

PIECES = [
    *"\n\r\t\0\x1b\x85\u2028\ufeff|`>#-:,\"'\\[]{}()<*&!?%@~",
    *["\n\n", "\n---\n", "\n#### ", "\n## ", "\n> ", "\n> --- ", "```", "<!--", ": ", "\n- ", "  "],
    *["null", "[]", "{}", "true", "0", "-1", "1e999", "9" * 5000, "2026-13-45", "!!binary ", "²"],
    *["SRC-1", "SRC-0", "RT-OBJ-1", "Part of: ", "Amendment: ", "../", "http://[", "\\ud800"],
]
NEW_TEXT = st.sampled_from(PIECES) | st.text(max_size=6) | st.integers(0, 10**6)
EDITS = st.lists(
    st.tuples(st.integers(0, 10**6), st.sampled_from([0, 1, 1, 1, 3, 12, 60]), NEW_TEXT),
    min_size=1,
    max_size=6,
)


def damaged(text, edits):
    """Each edit replaces some tokens by new text or, given a number, by a line from elsewhere."""
    tokens, lines = re.findall(r"[\w-]+|\W", text), text.splitlines(keepends=True)
    for position, count, new in edits:
        # Hypothesis favours small numbers, which would keep the edits near the top.
        start = position * 7919 % len(tokens)
        tokens[start : start + count] = [lines[new % len(lines)] if isinstance(new, int) else new]
    return "".join(tokens).encode()


def survives(path):
    try:
        for diagnostic in evigraph.check(path, cache=False, info=True).diagnostics:
            assert diagnostic.line >= 1
            assert diagnostic.message
    except evigraph.RequestError as error:
        assert str(error)
    try:
        turtle = converted(path, "turtle")
    except evigraph.RequestError as error:
        return bool(str(error))
    return len(Graph().parse(data=turtle)) > 0


def converted(path, form):
    return "".join(export(read_bundles([path], []), form, infer=False))


@fuzzed
@given(st.sampled_from(sorted(path.name for path in NOTEKEEPER.iterdir())), EDITS)
def test_a_damaged_set(name, edits):
    with tempfile.TemporaryDirectory() as folder:
        copy = Copy(NOTEKEEPER, Path(folder, "set"))
        (copy / name).write_bytes(damaged(copy.read(name), edits))
        assert survives(copy.folder)


@pytest.fixture(scope="module")
def lone_files():
    record = EXAMPLES / "evidence-record/record.yaml"
    runtime = (NOTEKEEPER / "runtime.md").read_text()
    return {
        "record.yaml": record.read_text(),
        "minimal.ttl": (EXAMPLES / "rdf/minimal.ttl").read_text(),
        "runtime.md": runtime,
        "prose.md": runtime.split("---\n", 2)[2],
        "converted.yaml": converted(NOTEKEEPER / "synthesis.md", "yaml"),
        **{f"converted.{form}": converted(record, form) for form in ("json", "jsonld", "trig")},
    }


@fuzzed
@given(st.data(), EDITS)
def test_a_damaged_file(lone_files, data, edits):
    name = data.draw(st.sampled_from(list(lone_files)))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(damaged(lone_files[name], edits))
        assert survives(Path(folder, name))
