"""What a record refers to outside its log, such as code. Other profiles know how to read that."""

import posixpath
from collections.abc import Callable, Sequence

from evigraph_converters.bundle import Recorder
from evigraph_converters.markdown.blocks import Block
from evigraph_schema import Node

ReferenceReader = Callable[[Recorder, Node, Sequence[Block]], None]


def record_references(
    recorder: Recorder, statement: Node, blocks: Sequence[Block], readers: Sequence[ReferenceReader]
) -> None:
    """The statement must hold its citations already."""
    for read in readers:
        read(recorder, statement, blocks)
    anchors = statement.pop("anchors", [])
    for anchor in anchors:
        if _only_names_a_record(anchor, statement):
            del recorder.bundle.nodes[anchor["id"]]
        else:
            statement.setdefault("anchors", []).append(anchor)


def _only_names_a_record(anchor: Node, statement: Node) -> bool:
    """Such a link is judged as a citation, which may lead to the page that a site makes of it."""
    name = posixpath.basename(anchor["source_path"])
    quoted = (one.get("source_path", "") for one in statement.get("quotations", ()))
    if "line_ranges" in anchor or name in map(posixpath.basename, quoted):
        return False
    start, end = (anchor["line"], anchor["column"]), (anchor["end_line"], anchor["end_column"])
    return any(
        start <= (one["line"], one["column"]) < end for one in statement.get("citations", ())
    )
