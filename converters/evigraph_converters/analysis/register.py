"""The boundary's source register."""

import re

from evigraph_converters.analysis.anchors import repository_of
from evigraph_converters.analysis.passages import read_passage, with_quotes
from evigraph_converters.analysis.prose import add_phrase, read_blocks, read_inline
from evigraph_converters.analysis.tables import columns_of
from evigraph_converters.bundle import Recorder, append_once
from evigraph_converters.text.blocks import Block
from evigraph_schema import VOCABULARIES, Node

SOURCE = "RegisteredSource"
SOURCE_LIKE = re.compile(r"SRC\W?\w*", re.IGNORECASE)
NEGATION = re.compile(r"\b(?:no|not|none|nor|neither|never|without)\b", re.IGNORECASE)
DENIED_AFTER = re.compile(
    r"(?:\s+(?:layers?|evidence))?\W*(?:is |was |are )?(?:none|not|absent|unavailable)\b",
    re.IGNORECASE,
)
LONGEST_LAYER_NAME = 3


def _spellings(layer: str) -> re.Pattern[str]:
    """`observed run` is also `observed-run`, and `doctrine/design` either of its halves."""
    options = (re.sub(" ", r"[\\s-]", half) + "s?" for half in layer.split("/"))
    return re.compile(rf"\b(?:{'|'.join(options)})\b", re.IGNORECASE)


LAYERS = {layer: _spellings(layer) for layer in VOCABULARIES["EvidenceLayer"].iris}


def read_register(recorder: Recorder, blocks: list[Block], section: str) -> None:
    for group in with_quotes(blocks):
        row = group[0]
        if row.cells and SOURCE_LIKE.fullmatch(row.words(*row.cells[0])):
            read_blocks(recorder, _read_source(recorder, row, section), group[1:])
        else:
            read_passage(recorder, group, section)


def _read_source(recorder: Recorder, row: Block, section: str) -> Node:
    columns = columns_of(SOURCE)
    source = recorder.add(
        recorder.file,
        "sources",
        SOURCE,
        row.locate(*row.cells[0]),
        section=section,
        source_id=row.words(*row.cells[0]),
        cell_count=row.cell_count,
        column_count=len(columns),
    )
    read_inline(recorder, source, row, row.cells[0][1], len(row.text))
    if not row.cell_count == len(row.cells) == len(columns):
        return source
    for column, (start, end) in zip(columns[1:], row.cells[1:], strict=True):
        codes = [code for code in row.codes if start <= code.start < end]
        if column.slot == "identity" and codes:
            start, end = codes[0].start, codes[0].end
        if value := row.words(start, end):
            source[column.slot] = value
        else:
            append_once(source, "unfilled", column.name)
        recorder.mark(source, column.slot, row.locate(start, end))
        if column.slot == "layers_text":
            _read_layers(recorder, source, row, start, end)
    if "identity" in source:
        source["repository"] = repository_of(source["identity"])
    return source


def _read_layers(recorder: Recorder, source: Node, row: Block, start: int, end: int) -> None:
    """Find the layers that a cell offers. It may also describe them, and deny others."""
    unknown = []
    for clause in re.compile(r"(?:\([^)]*\)|[^;.])+").finditer(row.text, start, end):
        # What follows a colon or a bracket describes a layer, if one was named before it.
        head = re.split(r"[:(]", clause[0])[0]
        offered = _offered(clause[0], len(head)) or _offered(clause[0], len(clause[0]))
        offered += _listed_later(clause[0])
        for layer in offered:
            append_once(source, "layers", layer)
        is_name = 0 < len(head.split()) <= LONGEST_LAYER_NAME and not NEGATION.search(clause[0])
        if is_name and not any(layer.search(clause[0]) for layer in LAYERS.values()):
            indent = len(head) - len(head.lstrip())
            unknown.append((clause.start() + indent, clause.start() + len(head.rstrip())))
    if "layers" in source:
        for extent in unknown:
            add_phrase(recorder, source, "unknown layer", row, *extent)


def _offered(clause: str, end: int) -> list[str]:
    denial = NEGATION.search(clause, 0, end)
    end = denial.start() if denial else end
    return [
        layer
        for layer, spelling in LAYERS.items()
        if (found := spelling.search(clause, 0, end))
        and not DENIED_AFTER.match(clause, found.end())
    ]


def _listed_later(clause: str) -> list[str]:
    """The later layers of a list such as `implementation (code), observed run (logs)`."""
    items = re.split(r",|\band\b|\bplus\b", re.sub(r"\([^)]*\)", "", clause))
    if denial := next((index for index, item in enumerate(items) if NEGATION.search(item)), None):
        items = items[:denial]
    return [
        layer
        for item in items[1:]
        for layer, spelling in LAYERS.items()
        if spelling.match(item.strip()) and not NEGATION.search(items[0])
    ]
