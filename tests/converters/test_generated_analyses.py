"""A generated analysis, written as Markdown, reads back as what was generated."""

import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from evigraph.reading.targets import read_one
from evigraph_converters.analysis.format import KINDS, ROLES
from evigraph_converters.analysis.ids import ANALYSTS
from evigraph_schema import VOCABULARIES
from tests.respellings import RESPELLINGS

WORD = st.from_regex(r"[a-z][a-z0-9]{0,5}", fullmatch=True)
IDS = st.builds(
    lambda prefix, kind, words: "-".join([prefix, kind, *words]),
    st.sampled_from(list(ANALYSTS)),
    st.sampled_from(list(KINDS)),
    st.lists(WORD, min_size=1, max_size=3),
)
LABELS = st.lists(st.text("abcdéж记🧠", min_size=1, max_size=8), min_size=1, max_size=5).map(
    " ".join
)
QUOTED = st.text("ab #>*_[]()<|`\\\"'é记", min_size=1, max_size=30).filter(str.strip)


@st.composite
def analyses(draw):
    ids = draw(st.lists(IDS, min_size=1, max_size=8, unique=True))
    some = st.lists(st.sampled_from(ids), max_size=3, unique=True)
    statuses = st.dictionaries(
        st.sampled_from(["implementation", "operation", "trigger design"]),
        st.sampled_from(list(VOCABULARIES["ConclusionStatus"].iris)),
    )
    return {
        record_id: {
            "label": draw(LABELS),
            "part_of": draw(some)[:1],
            "cites": draw(some),
            "superseded_by": draw(some),
            "statuses": draw(statuses),
            "quotations": [" ".join(text.split()) for text in draw(st.lists(QUOTED, max_size=2))],
        }
        for record_id in ids
    }


def cite(ids, joiner=", "):
    return joiner.join(f"[{one}]({ANALYSTS[one.split('-')[0]]}.md#{one.lower()})" for one in ids)


def declaration(record_id, record):
    return "\n\n".join(
        [
            f"#### {record_id}",
            f"Label: {record['label']}"
            + "".join(f"\nPart of: {cite([one])}" for one in record["part_of"]),
            f"It passes its work to {cite(record['cites']) or 'nothing'} here.",
            *(
                f"- {layer} conclusion status: {value}"
                for layer, value in record["statuses"].items()
            ),
            *(f"> {text}\n> --- `a.py`" for text in record["quotations"]),
        ]
    )


def members(records):
    bodies = {
        role: ["## Shared records"]
        + [declaration(*item) for item in records.items() if item[0].startswith(prefix + "-")]
        for prefix, role in ANALYSTS.items()
    }
    bodies["reconciliation"] = ["## Reconciliation"] + [
        f"Amendment: {cite([old])} is superseded by {cite(record['superseded_by'], ' and ')}. Same."
        for old, record in records.items()
        if record["superseded_by"]
    ]
    for role, body in bodies.items():
        front = f"---\ntype: {ROLES[role]['stated_type']}\n---\n"
        yield f"{role}.md", front + "\n\n".join(["# Title", *body]) + "\n"


@settings(max_examples=80)
@given(analyses(), st.sampled_from(list(RESPELLINGS)))
def test_it_reads_back_the_same(records, respelling):
    with tempfile.TemporaryDirectory() as folder:
        for name, text in members(records):
            Path(folder, name).write_bytes(RESPELLINGS[respelling](text).encode())
        bundle = read_one(Path(folder))

    def ids(record, slot):
        return [bundle.nodes[iri]["record_id"] for iri in record.get(slot, ())]

    found = {
        record["record_id"]: {
            "label": record["label"],
            "part_of": ids(record, "part_of"),
            "cites": sorted(ids(record, "cites")),
            "superseded_by": ids(record, "superseded_by"),
            "statuses": {
                one["status_layer"][0]: one["status"] for one in record.get("statuses", ())
            },
            "quotations": [one["text"] for one in record.get("quotations", ())],
        }
        for record in bundle.instances("Record")
    }
    assert found == {name: one | {"cites": sorted(one["cites"])} for name, one in records.items()}
