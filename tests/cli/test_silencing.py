"""HTML comments that silence rules."""

import pytest

LINK = "See [the plan](plan.md)."
LEFT = ["broken-link"]
BOTH = ["broken-link", "malformed-silencing"]


@pytest.mark.parametrize(
    ("text", "rules", "silenced"),
    [
        (f"{LINK} <!-- evigraph-disable-line broken-link -->", [], 1),
        (f"<!--evigraph-disable-next-line uncited-claim, links -- to come-->\n\n{LINK}", [], 1),
        (f"{LINK}\n\n<!-- evigraph-disable-file broken-link -->", [], 1),
        (f"<!-- evigraph-disable-next-line broken-link -->\n\nNo link.\n\n{LINK}", LEFT, 0),
        (f"{LINK} <!-- evigraph-disable-line uncited-claim -->", LEFT, 0),
        (f"{LINK} Été `<!-- evigraph-disable-line broken-link -->`", LEFT, 0),
        (f"{LINK}\n\n```\n<!-- evigraph-disable-file links, nonsense -->\n```", LEFT, 0),
        (f"{LINK}\n\n> <!-- evigraph-disable-file broken-link -->", LEFT, 0),
        (f"{LINK} <!-- evigraph-disable-line broken-lnk -->", BOTH, 0),
        (f"{LINK} <!-- evigraph: ignore broken-link -->", BOTH, 0),
        (f"{LINK} <!-- evigraph-disable-line -->", BOTH, 0),
    ],
)
def test_what_a_comment_silences(tally, text, rules, silenced):
    tally.append("boundary.md", f"\n{text}\n")
    result = tally.check(select=BOTH)
    assert ([one.rule for one in result.diagnostics], result.silenced) == (rules, silenced)


def test_a_silenced_fault_is_counted_and_not_fixed(notekeeper, cli):
    notekeeper.replace("memory.md", "> --- `notekeeper.py`", "> — `notekeeper.py`")
    notekeeper.append("memory.md", "\n<!-- evigraph-disable-file nonstandard-spelling -->\n")
    assert ", 1 silenced; " in cli("check", "--fix", notekeeper).out
    assert "> — `notekeeper.py`" in notekeeper.read("memory.md")
