"""A reference is marked for a fix whole, or not at all."""

import pytest

from tests.code_reading.test_spellings import read


def marked(text, slot="line_ranges"):
    bundle, found = read(text), []
    for one in bundle.instances("CodeReference"):
        document, span = bundle.locate(one, slot)
        written = document.text[document.offset(*span[:2]) : document.offset(*span[2:])]
        found.append(written if (one["id"], slot) in bundle.slot_spans else None)
    return found


@pytest.mark.parametrize(
    ("text", "lines", "written"),
    [
        ("`cart.py:2 to 5`", "2-5", "2 to 5"),
        ("See cart.py:2 through 5.", "2-5", "2 through 5"),
        ("`cart.py:2, 5 and 9`", "2,5,9", "2, 5 and 9"),
        ("cart.py:2, 5, and 9.", "2,5,9", "2, 5, and 9"),
        ("`cart.py:2`-`5`", "2-5", "2`-`5"),
        ("`cart.py:2` to `:5`", "2-5", "2` to `:5"),
        ("`cart.py:2:1-5:8`", "2-5", "2:1-5"),
        ("`cart.py:2:1-8`", "2", "2"),
        ("`cart.py:2` and `3d/till.py`", "2", "2"),
        ("`cart.py:2-5` \u2014 4 handlers", "2-5", "2-5"),
        ("cart.py:2 to 5 adds up.", "2", None),
        ("cart.py:2, 5 and 9 add up.", "2,5", None),
        ("`cart.py:2 or 5`", "2", None),
        ("`cart.py:2`-5", "2", None),
        ("`cart.py:2` (adds), 5 (saves)", "2", None),
        ("`cart.py` line 2 and line 5", "2", None),
    ],
)
def test_a_range_or_list_is_marked_whole_or_not_at_all(text, lines, written):
    assert read(text).instances("CodeReference")[0]["line_ranges"] == lines
    assert marked(text)[0] == written


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('It printed "no total at cart.py:2", see `cart.py:5`.', [None, "5"]),
        ("She said \u201csee `cart.py:2`\u201d.", [None]),
        ('See "cart.py:2".', ["2"]),
        ("It's in cart.py:2, as are the users' totals.", ["2"]),
        ("> Ann wrote: see cart.py:2", [None]),
        ("Ann wrote:\n\n> See cart.py:2\n\nAnd cart.py:5", [None, "5"]),
        ("> total = 0\n> --- `cart.py:2` or 5", [None]),
        ("## `cart.py`\n\nSee `:2`-`:5`.", ["2`-`:5"]),
        ("> Mind cart.py:2", ["2"]),
        ("## On cart.py:2\n\n## On cart.py:5\n\n[up](#on-cartpy2)", [None, "5"]),
        ("At commit 4be1c07 it stood in `cart.py:2`. See `cart.py:5`.", [None, "5"]),
        ("In v1.2 it was `cart.py:2`, and now it is `cart.py:5`.", [None, "5"]),
        ("See `cart.py:2` (as of `4be1c07`).", [None]),
        ("See `cart.py:5` (was `cart.py:2`).", ["5", None]),
        ("In `v2/api.py:1` it calls `cart.py:5`.", ["1", "5"]),
    ],
)
def test_quoted_words_history_and_link_targets_are_not_marked(text, expected):
    assert marked(text) == expected


@pytest.mark.parametrize(
    ("link", "label", "target"),
    [
        ("[`add_4`, line 4](cart.py#L4)", "4", "L4"),
        ("[add (4-6)](cart.py#L4-L6)", "4-6", "L4-L6"),
        ("[add:4](cart.py#L4)", "4", "L4"),
        ("[add L4](cart.py#L4)", "L4", "L4"),
        ('[add](cart.py#L4 "cart.py:4")', "4", "L4"),
        ("[step 2 of add_4](cart.py#L4)", None, "L4"),
        ("`cart.py:4-6` (lines 4 to 6)", "4 to 6", "4-6"),
        ("[cart.py:4](cart.py#L4), line 4", None, None),
        ("[step 4](cart.py#L4)", None, None),
        ('[cart.py:4](cart.py#L4 "line 4")', None, None),
    ],
)
def test_label_and_target_are_marked_together(link, label, target):
    assert (marked(link, "label_lines"), marked(link)) == ([label], [target])
