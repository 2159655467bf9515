"""Wording that a rule may want to point at."""

from evigraph_converters.bundle import Recorder
from evigraph_converters.markdown.blocks import Block, Body
from evigraph_converters.text.document import Extent, flatten
from evigraph_schema import Node


def add_phrase(
    recorder: Recorder, statement: Node, kind: str, block: Block, start: int, end: int
) -> None:
    extent, written = block.locate(start, end), block.words(start, end)
    recorder.add(statement, "phrases", "Phrase", extent, phrase_kind=kind, written=written)


def note_near_miss(recorder: Recorder, holder: Node, extent: Extent, proper: str | None) -> None:
    """Note a construct that is read as it is meant, though the format spells it otherwise.

    `proper` is the Markdown to put in place of `extent`, if the mend is mechanical.
    """
    recorder.add(
        holder,
        "phrases",
        "Phrase",
        extent,
        phrase_kind="near miss",
        written=flatten(recorder.document.text[slice(*extent)]),
        proper_spelling=proper,
    )


def note_markup(recorder: Recorder, kind: str, extent: Extent) -> None:
    written = recorder.document.text[slice(*extent)]
    recorder.add(recorder.file, "phrases", "Phrase", extent, phrase_kind=kind, written=written)


def read_enclosures(recorder: Recorder, body: Body) -> None:
    """Note the anchors of a file, and each comment or fence that hides the rest of it."""
    if body.anchor_names:
        recorder.file["anchor_names"] = sorted(set(body.anchor_names))
    for start in body.open_comments:
        note_markup(recorder, "open comment", (start, start + len("<!--")))
    for block in body.with_footnotes():
        if block.kind == "code" and not (block.is_closed or block.is_indented):
            start, end = block.extent
            opening = recorder.document.text[start:end].partition("\n")[0]
            note_markup(recorder, "open fence", (start, start + len(opening)))
