"""CommonMark, with tables, as blocks."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import pyromark

from evigraph_converters import limits
from evigraph_converters.errors import RequestError
from evigraph_converters.text.blocks import HIDDEN, Block, Inline, Kind, Table
from evigraph_converters.text.document import Document, ReadError
from evigraph_converters.text.quotes import QUOTE_LINE, quote_blocks
from evigraph_converters.text.yaml_tree import FRONT_MATTER

OPENING_TAG = re.compile(r"^( *(?:[-*+] +)?)<(?=/?[A-Za-z][\w-]*(?:[\s/>]|$))", re.MULTILINE)
TAG_STAND_IN = "\ue000"
PIPE = re.compile(r"(?<!\\)\|")
SEPARATOR_ROW = re.compile(r"[\s|:-]+")
NON_ASCII = re.compile(r"[^\x00-\x7f]")
PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)


def markdown_blocks(text: str, start: int = 0) -> list[Block]:
    """The blocks of `text[start:]`, in order."""
    if text.count("\n") > limits.LINES:
        raise ReadError("markdown", f"it is longer than {limits.LINES:,} lines", start)
    quote_lines = list(QUOTE_LINE.finditer(text, start))
    # The format ends a quote at its last `>` line, where CommonMark lets it run on lazily. So the
    # parser sees these lines empty, and they are read here as they are written.
    emptied = QUOTE_LINE.sub(lambda line: line[1] + " " * len(line[2]), text[start:])
    # Likewise a line that opens with a tag would hide its paragraph, which the format does not.
    reader = _Reader(text, OPENING_TAG.sub(rf"\1{TAG_STAND_IN}", emptied), start)
    fences = [block.extent for block in reader.blocks if block.kind == "code"]
    if fences:
        _refuse_open_fence(text, *fences[-1])
    outside = [line for line in quote_lines if not _inside(fences, line.end(1))]
    blocks = [part for block in reader.blocks for part in _split_loose_rows(block, text)]
    quotes = list(quote_blocks(outside))
    # An attribution that stands below its quote is no paragraph of its own.
    taken = [quote.extent for quote in quotes if quote.proper_mark]
    blocks = [block for block in blocks if not _inside(taken, block.extent[0])]
    return sorted([*blocks, *quotes], key=lambda block: block.extent[0])


def body_blocks(document: Document) -> list[Block]:
    """The blocks below any front matter, in a file that a request cannot do without."""
    front = FRONT_MATTER.match(document.text)
    try:
        return markdown_blocks(document.text, front.end() if front else 0)
    except ReadError as fault:
        raise RequestError(f"cannot read {document.path}: {fault}") from fault


def heading_slug(heading: str) -> str:
    """The fragment that GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _refuse_open_fence(text: str, start: int, end: int) -> None:
    is_closed = text[start:end].endswith(text[start] * 3) and "\n" in text[start:end]
    if not is_closed and re.search(r"\n#{2,4} ", text[start:end]):
        raise ReadError("markdown", "this code fence is never closed, and hides the rest", start)


def _inside(extents: list[tuple[int, int]], offset: int) -> bool:
    index = bisect_right(extents, (offset, offset)) - 1
    return index >= 0 and offset <= extents[index][1]


def _split_loose_rows(block: Block, source: str) -> Iterator[Block]:
    """Lines of pipes that the parser took for prose are rows that have lost their table."""
    if block.kind != "paragraph" or not re.search(r"^\|.*\|", block.masked, re.MULTILINE):
        yield block
        return
    table = Table([], is_detached=True)
    for part in re.finditer(r"^\|.*|(?:^(?!\|).+\n?)+", block.masked, re.MULTILINE):
        start, end = part.span()
        line = _slice(block, start, end)
        if not part[0].startswith("|"):
            yield line
        elif not SEPARATOR_ROW.fullmatch(part[0]):
            pipes = [
                pipe.start()
                for pipe in re.finditer(r"\|", line.masked)
                if source[line.locate(*pipe.span())[0] - 1] != "\\"
            ]
            ends = pipes[1:] if part[0].endswith("|") else [*pipes[1:], len(line.text)]
            line.cells = [(pipe + 1, end) for pipe, end in zip(pipes, ends, strict=False)]
            line.kind, line.table, line.cell_count = "row", table, len(line.cells)
            yield line


def _slice(block: Block, start: int, end: int) -> Block:
    def moved(inlines: list[Inline]) -> list[Inline]:
        inside = (inline for inline in inlines if start <= inline.start < end)
        return [one._replace(start=one.start - start, end=one.end - start) for one in inside]

    first, last = bisect_right(block.offsets, start) - 1, bisect_right(block.offsets, end)
    return replace(
        block,
        extent=block.locate(start, end),
        text=block.text[start:end],
        masked=block.masked[start:end],
        links=moved(block.links),
        codes=moved(block.codes),
        offsets=[offset - start for offset in block.offsets[first:last]],
        sources=block.sources[first:last],
    )


def _character_offsets(text: str, start: int) -> Callable[[int], int]:
    """A function from the parser's byte offsets in `text` to character offsets in the file."""
    ends, surplus = [0], [0]
    if not text.isascii():
        for wide in NON_ASCII.finditer(text):
            surplus.append(surplus[-1] + len(wide[0].encode()) - 1)
            ends.append(wide.end() + surplus[-1])
    return lambda offset: start + offset - surplus[bisect_right(ends, offset) - 1]


class _Reader:
    """Gathers the parser's events into flat blocks."""

    def __init__(self, source: str, parsed: str, start: int) -> None:
        self.blocks: list[Block] = []
        self._source = source
        self._at = _character_offsets(parsed, start)
        self._block: Block | None = None
        self._text: list[str] = []
        self._masked: list[str] = []
        self._length = 0
        self._lists: list[Any] = []
        self._item: tuple[int, int] | None = None
        self._table: Table | None = None
        self._starts: list[tuple[int, str]] = []
        for event, where in PARSER.events_with_range(parsed):
            self._take(event, where)
        self._close()

    def _take(self, event: Any, where: Any) -> None:
        if type(event) is str:
            if event != "Rule":
                self._write("\n", self._at(where["start"]), where)
            return
        ((kind, value),) = event.items()
        if kind == "Text":
            self._write(value, self._at(where["start"]), where)
        elif kind == "Code":
            self._code(value, where)
        elif kind == "Start" or kind == "End":
            tag, detail = (value, None) if type(value) is str else next(iter(value.items()))
            (self._start if kind == "Start" else self._end)(tag, detail, where)
        elif kind == "InlineHtml" and not value.startswith("<!--"):
            self._write(" " if value.startswith("<br") else value, self._at(where["start"]), where)

    def _extent(self, where: Any) -> tuple[int, int]:
        return self._at(where["start"]), self._at(where["end"])

    def _start(self, tag: str, detail: Any, where: Any) -> None:
        if tag in ("Link", "Image", "Emphasis", "Strong", "TableCell"):
            self._current(where)
            if tag == "TableCell" and self._length:
                self._write(" | ", self._at(where["start"]) - 1, where)
            self._starts.append((self._length, detail["dest_url"] if detail else ""))
            return
        self._close()
        if tag == "Paragraph":
            self._open("paragraph", where)
        elif tag == "Heading":
            self._open("heading", where).level = int(detail["level"][1])
        elif tag == "CodeBlock":
            # The format exempts only fenced code, so indented lines still count as text.
            self._open("paragraph" if detail == "Indented" else "code", where)
        elif tag == "List":
            self._enter_list(detail, where)
        elif tag == "Item":
            self._item = self._extent(where)
        elif tag == "Table":
            self._table = Table([])
        elif tag in ("TableHead", "TableRow"):
            self._open("row", where).table = self._table

    def _enter_list(self, first_number: Any, where: Any) -> None:
        self._lists.append(first_number)
        if len(self._lists) > limits.NESTING:
            reason = f"its lists are nested deeper than {limits.NESTING} levels"
            raise ReadError("markdown", reason, self._at(where["start"]))

    def _end(self, tag: str, _: Any, where: Any) -> None:
        if tag in ("Link", "Image", "Emphasis", "Strong", "TableCell"):
            start, destination = self._starts.pop()
            block = self._current(where)
            if tag in ("Link", "Image"):
                block.links.append(Inline(start, self._length, self._extent(where), destination))
            elif tag == "TableCell":
                block.cells.append((start, self._length))
            return
        if tag == "Item" and self._item:
            self._open("paragraph", where)
        row = self._block
        self._close()
        if tag == "List":
            self._lists.pop()
        elif row and row.table:
            self._finish_row(row, row.table, is_header=tag == "TableHead")

    def _finish_row(self, row: Block, table: Table, *, is_header: bool) -> None:
        written = self._source[slice(*row.extent)].strip()
        opens, closes = written.startswith("|"), bool(PIPE.search(written, len(written) - 1))
        row.cell_count = len(PIPE.findall(written)) + 1 - opens - closes
        if is_header:
            table.headers = [row.words(*cell) for cell in row.cells]
            table.has_outer_pipes = opens or closes
            table.is_header_closed = opens == closes
            self.blocks.pop()
        row.is_closed = table.is_header_closed and ((opens and closes) or not table.has_outer_pipes)

    def _open(self, kind: Kind, where: Any) -> Block:
        self._block = Block(kind, self._extent(where), len(self._lists))
        if self._item:
            self._block.bullet = "-" if self._lists[-1] is None else "1"
            self._item = None
        return self._block

    def _current(self, where: Any) -> Block:
        # The text of a tight list item comes without a paragraph around it.
        block = self._block or self._open("paragraph", where)
        if self._lists:
            block.extent = (block.extent[0], max(block.extent[1], self._at(where["end"])))
        return block

    def _write(self, text: str, source: int, where: Any, masked: str | None = None) -> None:
        block = self._current(where)
        block.offsets.append(self._length)
        block.sources.append(source)
        self._text.append(text)
        self._masked.append(masked or text)
        self._length += len(text)

    def _code(self, text: str, where: Any) -> None:
        start, end = extent = self._extent(where)
        self._current(where).codes.append(Inline(self._length, self._length + len(text), extent))
        found = self._source.find(text, start, end)
        self._write(text, start + 1 if found < 0 else found, where, HIDDEN * len(text))

    def _close(self) -> None:
        if block := self._block:
            block.text = "".join(self._text).replace(TAG_STAND_IN, "<")
            block.masked = "".join(self._masked)
            start, end = block.extent
            block.extent = (start, start + len(self._source[start:end].rstrip()))
            self.blocks.append(block)
        self._block, self._text, self._masked, self._length = None, [], [], 0
