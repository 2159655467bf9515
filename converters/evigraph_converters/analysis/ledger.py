"""The authority-route ledger, which is a table or blocks of `Key: value` lines."""

import re
from collections.abc import Iterator

from evigraph_converters.analysis.passages import read_passage, with_quotes
from evigraph_converters.analysis.prose import citation_run, read_blocks, read_inline
from evigraph_converters.analysis.tables import (
    Column,
    column_named,
    columns_of,
    is_row_of,
    note_unfilled,
    read_cell,
    read_row,
)
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block
from evigraph_converters.text.document import flatten
from evigraph_schema import Node

ENTRY = "LedgerEntry"
DEFINING_SLOTS = [column.slot for column in columns_of(ENTRY)[:3]]
VOID = "no route found within boundary"
# A key opens a line. In a re-wrapped paragraph it is known by its one capital instead.
KEY = re.compile(
    r"^([A-Za-z][A-Za-z /,-]{2,60}):\s*"
    r"|(?<!\S)([A-Z][a-z]+(?:[\s/-](?:[a-z]+|IDs?)){0,7}):\s*",
    re.MULTILINE,
)


def read_ledger(recorder: Recorder, blocks: list[Block], section: str) -> None:
    entries: list[Node] = []
    is_open = False
    for group in with_quotes(blocks):
        block = group[0]
        keys = list(_keys(block)) if block.kind == "paragraph" else []
        # Prose may stand between an entry's fields, so a field that opens a block resumes it.
        continues = (is_open and block.level) or (entries and keys and keys[0][1] == 0)
        opens = any(column.slot in DEFINING_SLOTS for column, _, _ in keys)
        if is_row_of(block, ENTRY):
            read_blocks(recorder, read_row(recorder, block, section, ENTRY), group[1:])
        elif is_open := bool(continues or opens):
            _read_fields(recorder, block, keys, entries, section)
            read_blocks(recorder, entries[-1], group[1:])
        else:
            read_passage(recorder, group, section)
            if block.words().lower().removesuffix(".") == VOID:
                recorder.file["ledger_is_void"] = True
    for entry in entries:
        note_unfilled(entry)


def _keys(block: Block) -> Iterator[tuple[Column, int, int]]:
    """Each known key of a paragraph, with where it starts and where its value does."""
    position, previous = 0, None
    while key := KEY.search(block.masked, position):
        column = column_named(ENTRY, flatten(key[1] or key[2]))
        # The line may open with the end of a wrapped value, so look on inside an unknown key.
        position = key.end() if column else key.start() + 1
        if column and (
            key[1] or _follows_on(column, previous, cites=any(citation_run(block, key.end())))
        ):
            previous = column
            yield column, key.start(), key.end()


def _follows_on(column: Column, previous: Column | None, *, cites: bool) -> bool:
    """Prose uses these words too, so in mid-line a key needs the place that an entry gives it."""
    if previous is None or column.slot not in DEFINING_SLOTS:
        return previous is not None
    return cites if column.slot == "route" else previous.slot in DEFINING_SLOTS


def _read_fields(
    recorder: Recorder,
    block: Block,
    keys: list[tuple[Column, int, int]],
    entries: list[Node],
    section: str,
) -> None:
    entry = entries[-1] if entries else None
    if not keys:
        read_inline(recorder, entries[-1], block, 0, len(block.text))
        return
    ends = [start for _, start, _ in keys[1:]] + [len(block.text)]
    for (column, start, value_start), end in zip(keys, ends, strict=True):
        lacks_its_id = start == 0 and column.slot == "route_function" and "gap" in (entry or {})
        if entry is None or column.slot == "route" or lacks_its_id:
            line_end = block.text.find("\n", start, end)
            first = block.locate(start, start)[0]
            last = recorder.document.text.find("\n", first) if line_end >= 0 else block.extent[1]
            entry = recorder.add(recorder.file, "rows", ENTRY, (first, last), section=section)
            entries.append(entry)
        if block.bullet and column.slot in DEFINING_SLOTS:
            entry["row_defect"] = "is written as a list item"
        if start and start == keys[0][1]:
            read_inline(recorder, entry, block, 0, start)
        if column.slot in DEFINING_SLOTS[1:]:
            # A field that the format does not name may follow a controlled value.
            other = re.compile(r"\n[A-Z][^:\n]{0,60}:").search(block.masked, value_start, end)
            if other:
                read_inline(recorder, entry, block, other.start(), end)
                end = other.start()
        read_cell(recorder, entry, column, block, value_start, end)
