"""What a member's Markdown says apart from its statements."""

from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block


def read_markup(recorder: Recorder, blocks: list[Block]) -> None:
    for start, end in (block.extent for block in blocks if block.kind == "code"):
        opening, _, rest = recorder.document.text[start:end].partition("\n")
        if not rest.endswith(opening[:3]):
            extent = (start, start + len(opening))
            slots = {"phrase_kind": "open fence", "written": opening}
            recorder.add(recorder.file, "phrases", "Phrase", extent, **slots)
