"""The commands beside `check`, on a repository whose report has a reference in each state."""

import pytest

from tests.support import commit_files

CART = "def total(items):\n    prices = [item.price for item in items]\n    return sum(prices)\n"
TILL = "def ring(cart):\n    return cart.total()\n"
NOTES = """# Shop <notes>

## Paying

It adds up at `cart.py:3`, and <script>rings</script> at `src/till.py:2`:

```python
return cart.total()
```

Refunds are at `src/till.py:40`, and locks in `vendor/db/pool.py:7`.
"""


@pytest.fixture(scope="module")
def shop(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shop")
    files = {"src/cart.py": CART, "src/till.py": TILL, "docs/notes.md": NOTES}
    commit_files(folder, files | {"src/notes.md": "See [it](till.py#L1).\n"})
    commit_files(folder, {"src/cart.py": f"import decimal\nimport os\n{CART}"})
    return folder


def test_the_named_queries(shop, cli, rows, tmp_path):
    assert cli("index", shop, "--store", tmp_path).status == 0
    assert rows("report-health", "--store", tmp_path) == [
        ("docs/notes.md", "4", "1", "1", "1", "1", "1", "1"),
        ("src/notes.md", "1", "1", "0", "0", "0", "0", "0"),
    ]
    assert rows("reports-citing", "--param", "path=src/till.py", "--store", tmp_path) == [
        ("docs/notes.md", "5", "src/till.py", "2", "Paying"),
        ("docs/notes.md", "11", "src/till.py", "40", "Paying"),
        ("src/notes.md", "1", "till.py", "1", None),
    ]
    assert cli("query", "reports-citing", "--param", "path=no.py", "--store", tmp_path).status == 2


def test_show_gives_what_is_said_of_a_file(shop, cli):
    ran = cli("show", "src/cart.py", shop)
    assert ran.out.startswith(f"{shop}/docs/notes.md:5  src/cart.py:3: moved to 5 (at the work")
    assert "It adds up at cart.py:3" in ran.out
    assert "src/cart.py" in cli("show", "src/carts.py", shop).err


def test_the_page_lists_references_with_their_state(shop, cli, tmp_path):
    assert cli("publish", shop / "docs", "-o", tmp_path).status == 0
    (page,) = (path.read_text() for path in tmp_path.glob("analyses/*.html"))
    for said in ("moved to 5", "no such lines", "not checked", "return cart.total()", "1 of 4 ref"):
        assert said in page
    assert "<script>rings" not in page
    assert str(shop) not in page


@pytest.mark.parametrize("form", ["ttl", "json"])
def test_a_report_comes_back_from_its_export(form, shop, cli, tmp_path):
    report, export = shop / "docs/notes.md", tmp_path / f"notes.{form}"
    assert (
        cli("convert", report, "--to", {"ttl": "turtle"}.get(form, form), "-o", export).status == 0
    )
    assert str(shop.parent) not in export.read_text()
    assert "0 differences" in cli("diff", report, export).out


def test_diff_names_the_passage_whose_reference_changed(shop, cli, tmp_path):
    (tmp_path / "notes.md").write_text(NOTES.replace("cart.py:3", "cart.py:5"))
    changed = [
        line
        for line in cli("diff", shop / "docs/notes.md", tmp_path / "notes.md").out.splitlines()
        if line.startswith(("changed", "added", "removed"))
    ]
    assert len(changed) == 1
    assert "It adds up at" in changed[0]
