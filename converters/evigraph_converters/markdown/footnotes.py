"""Takes footnotes out of the flow of a text, and gives each to the blocks that refer to it."""

from collections.abc import Iterator

from evigraph_converters import limits
from evigraph_converters.markdown.blocks import Block, Footnote
from evigraph_converters.text.document import ReadError


def without_footnotes(blocks: list[Block], footnotes: list[Footnote]) -> list[Block]:
    """The blocks outside all definitions. The others are moved into their footnotes."""
    flow: list[Block] = []
    waiting, enclosing = footnotes[::-1], []
    for block in blocks:
        start = block.extent[0]
        while waiting and waiting[-1].extent[0] <= start:
            enclosing.append(waiting.pop())
        while enclosing and enclosing[-1].extent[1] <= start:
            enclosing.pop()
        (enclosing[-1].blocks if enclosing else flow).append(block)

    # Of two definitions with one label, the first counts.
    defined = {note.label: note for note in reversed(footnotes)}
    repeated = 0
    for block in flow:
        for offset, label in block.note_marks:
            for note in _reached(label, defined):
                block.footnotes.append((offset, note))
                repeated += note.extent[1] - note.extent[0]
            if repeated > limits.FILE_BYTES:
                reason = f"its footnotes stand for more than {limits.FILE_BYTES:,} characters"
                raise ReadError("markdown", reason, block.extent[0])
    return flow


def _reached(label: str, defined: dict[str, Footnote]) -> Iterator[Footnote]:
    """A footnote, and those to which it refers in turn."""
    seen, pending = set(), [label]
    while pending:
        label = pending.pop()
        if label not in seen and (note := defined.get(label)):
            seen.add(label)
            pending += [further for block in note.blocks for _, further in block.note_marks]
            yield note
