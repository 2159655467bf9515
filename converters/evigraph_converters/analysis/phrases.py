"""Wording that a rule may want to point at."""

from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block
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
