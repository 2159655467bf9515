"""A quotation is still found after a formatter or an export has rewritten signs in it."""

import pytest

from evigraph.sources.observe import observe
from evigraph.sources.snapshot import Capture
from evigraph_converters.bundle import Bundle
from evigraph_converters.credentials import without_credentials
from evigraph_schema import Node

CODE = 'if rows[0] <= 3:\n    connect("https://ada:hunter2secret@example.org/db")\n'


@pytest.mark.parametrize(
    ("slots", "occurrences"),
    [
        ({"text": r"if rows\[0\] \<= 3:", "unescaped_text": "if rows[0] <= 3:"}, 1),
        ({"text": r"if rows\[1\] \<= 3:", "unescaped_text": "if rows[1] <= 3:"}, 0),
        ({"text": without_credentials(CODE)}, 1),
        ({"text": without_credentials(CODE).replace("/db", "/other")}, 0),
    ],
)
def test_the_other_reading_is_looked_up(slots, occurrences, tmp_path):
    (tmp_path / "a.py").write_text(CODE)
    quotation = Node(id="q", type="Quotation", source_path="a.py", **slots)
    bundle = Bundle(Node(id="p", type="Passage", quotations=[quotation]), "report")
    frozen = Node(id="f", type="FrozenSource", pin_kind="capture")
    observe(bundle, frozen, Capture(tmp_path / "a.py"))
    assert quotation["occurrences_in_file"] == occurrences
