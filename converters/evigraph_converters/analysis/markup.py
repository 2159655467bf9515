"""What a member's Markdown holds apart from its statements. It is read after them."""

import re

from evigraph_converters.analysis.ids import RECORD_SHAPED, SOURCE_ID
from evigraph_converters.analysis.prose import read_blocks
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block, Body
from evigraph_converters.text.document import Extent

# A record in a link's label or fragment, or in a heading.
LINKED_RECORD = re.compile(
    rf"\[`?{RECORD_SHAPED.pattern}`?\][(\[]|#+ ?{RECORD_SHAPED.pattern}", re.IGNORECASE
)
RECORD_SYNTAX = re.compile(
    rf"{LINKED_RECORD.pattern}|{SOURCE_ID.pattern}|conclusion status:"
    r"|^\s*(?:Amendment|Unresolved conflict|Part of):",
    re.IGNORECASE | re.MULTILINE,
)


def read_markup(recorder: Recorder, blocks: list[Block]) -> None:
    if not isinstance(blocks, Body):
        return  # A saved page has no markup.
    if blocks.anchor_names:
        recorder.file["anchor_names"] = sorted(set(blocks.anchor_names))
    for start in blocks.open_comments:
        _note(recorder, "open comment", (start, start + len("<!--")))
    for note in blocks.footnotes:
        # Its faults are reported, though it is evidence for no statement.
        if note.blocks and not note.read_by:
            passage = recorder.add(recorder.file, "passages", "Passage", note.blocks[0].extent)
            read_blocks(recorder, passage, note.blocks)
    for block in blocks.with_footnotes():
        if block.is_indented:
            _read_indented(recorder, block)
        elif block.kind == "code" and not block.is_closed:
            start, end = block.extent
            opening = recorder.document.text[start:end].partition("\n")[0]
            _note(recorder, "open fence", (start, start + len(opening)))


def _read_indented(recorder: Recorder, block: Block) -> None:
    is_example = block.kind == "code"
    if unread := (RECORD_SYNTAX if is_example else LINKED_RECORD).search(block.text):
        kind = "indented example" if is_example else "indented syntax"
        _note(recorder, kind, block.locate(*unread.span()))


def _note(recorder: Recorder, kind: str, extent: Extent) -> None:
    written = recorder.document.text[slice(*extent)]
    recorder.add(recorder.file, "phrases", "Phrase", extent, phrase_kind=kind, written=written)
