"""What any statement can hold: citations, links, source IDs, anchors, quotations and statuses."""

import datetime
import posixpath
import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from evigraph_converters.analysis.anchors import anchors
from evigraph_converters.analysis.ids import RECORD_SHAPED, SOURCE_ID, canonical_id
from evigraph_converters.analysis.labelled import read_labelled
from evigraph_converters.analysis.phrases import add_phrase
from evigraph_converters.analysis.quotations import read_quote
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block, Inline
from evigraph_schema import Node

NOT_LOCAL = re.compile(r"[A-Za-z][\w+.-]*:|/")
RANGE_TAIL = re.compile(
    r"(?:\s+through\s+|\s*[-–—]\s*)SRC-[0-9]+|[-–—][0-9]+\b|\s+through\s+[0-9]+"
)
DATE = re.compile(r"(?<![\w/.-])[0-9]{4}-[0-9]{2}-[0-9]{2}(?![\w/-])")
PART_OF = re.compile(r"Part\s+of:\s*")
JOINER = re.compile(r"(?:\s*\([^()]{0,80}\))?\s*(?:[,;]\s*(?:and\s+)?|and\s+)")


def read_blocks(recorder: Recorder, statement: Node, blocks: Iterable[Block]) -> None:
    """Give whole blocks to a statement, as its text and as its evidence."""
    texts = [statement["text"]] if "text" in statement else []
    for block in blocks:
        if block.kind == "quote":
            read_quote(recorder, statement, block)
        elif block.kind != "code":
            texts.append(block.words())
            read_inline(recorder, statement, block, 0, len(block.text))
    if text := " ".join(filter(None, texts)):
        statement["text"] = text


def read_inline(
    recorder: Recorder, statement: Node, block: Block, start: int, end: int
) -> list[Node]:
    """Give a stretch of a block to a statement, and return the citations in it."""
    cited: dict[Inline, Node] = {}
    for link in block.links:
        if start <= link.start < end and (citation := _read_link(recorder, statement, block, link)):
            cited[link] = citation
    if block.codes or block.links or "/blob/" in block.masked:
        for extent, slots in anchors(block, start, end):
            recorder.add(statement, "anchors", "SourceAnchor", extent, **slots)
    _read_source_ids(recorder, statement, block, start, end)
    if "-" in block.masked:
        _read_dates(recorder, statement, block, start, end)
    read_labelled(recorder, statement, block, start, end)
    if block.kind == "paragraph" and "of:" in block.masked:
        _read_containments(recorder, statement, block, cited, start, end)
    return list(cited.values())


def cited_id(block: Block, link: Inline) -> str | None:
    """The ID that a link cites, or None if it is no citation."""
    destination = link.destination or ""
    if NOT_LOCAL.match(destination):
        return None
    for name in (block.words(link.start, link.end), destination.partition("#")[2]):
        if RECORD_SHAPED.fullmatch(name):
            return canonical_id(name)
    return None


def citation_run(block: Block, start: int) -> Iterator[Inline]:
    """The citations from `start` on, for as long as only commas or `and` join them."""
    end = None
    for link in block.links:
        if link.start >= start:
            joined = JOINER.fullmatch(block.text, end, link.start) if end else link.start == start
            if not joined or not cited_id(block, link):
                return
            yield link
            end = link.end


def split_destination(recorder: Recorder, destination: str) -> tuple[str, str | None]:
    """The file, relative to the bundle's folder, and the fragment of a local link."""
    file, _, fragment = destination.partition("#")
    name = posixpath.normpath(unquote(file)) if file else recorder.file["path"]
    if name.startswith("../"):
        name = name.removeprefix(f"../{recorder.document.path.resolve().parent.name}/")
    return name, unquote(fragment) or None


def _read_link(recorder: Recorder, statement: Node, block: Block, link: Inline) -> Node | None:
    record_id = cited_id(block, link)
    if link.destination is None:
        return recorder.add(statement, "citations", "Citation", link.extent, cited_id=record_id)
    if NOT_LOCAL.match(link.destination):
        return None
    file, fragment = split_destination(recorder, link.destination)
    if record_id:
        return recorder.add(
            statement,
            "citations",
            "Citation",
            link.extent,
            cited_id=record_id,
            link_label=block.words(link.start, link.end),
            link_file=file,
            fragment=fragment,
        )
    recorder.add(
        statement,
        "links",
        "Link",
        link.extent,
        destination=link.destination,
        link_file=file,
        fragment=fragment,
        leaves_folder=file.split("/")[0] == ".." or None,
    )
    return None


def _read_source_ids(
    recorder: Recorder, statement: Node, block: Block, start: int, end: int
) -> None:
    while found := SOURCE_ID.search(block.text, start, end):
        extent = block.locate(*found.span())
        recorder.add(statement, "source_references", "SourceReference", extent, source_id=found[0])
        start = found.end()
        if tail := RANGE_TAIL.match(block.text, start, end):
            start = tail.end()
            add_phrase(recorder, statement, "source range", block, found.start(), start)


def _read_dates(recorder: Recorder, statement: Node, block: Block, start: int, end: int) -> None:
    for date in DATE.finditer(block.masked, start, end):
        try:
            datetime.date.fromisoformat(date[0])
        except ValueError:
            add_phrase(recorder, statement, "impossible date", block, *date.span())


def _read_containments(
    recorder: Recorder,
    statement: Node,
    block: Block,
    cited: dict[Inline, Node],
    start: int,
    end: int,
) -> None:
    for label in PART_OF.finditer(block.masked, start, end):
        run = [link for link in citation_run(block, label.end()) if link in cited]
        is_page = recorder.file["type"] == "Page"
        if not _is_containment(block, label, run) or (is_page and not run):
            continue
        first, last = block.locate(*label.span())
        source = recorder.document.text
        starts_line = not block.masked[: label.start()].rpartition("\n")[2]
        indent = source[source.rfind("\n", 0, first) + 1 : first].strip("*_")
        recorder.add(
            statement,
            "containments",
            "Containment",
            (first, run[-1].extent[1] if run else last),
            container=list(dict.fromkeys(cited[link]["cited_id"] for link in run)) or None,
            is_indented=bool(starts_line and indent) or None,
        )


def _is_containment(block: Block, label: re.Match[str], run: list[Inline]) -> bool:
    """Tell the field from the same words in running prose, however the lines are wrapped."""
    before = block.masked[: label.start()]
    starts_line = before[-1:] in ("", "\n")
    if before.startswith("Label:"):
        return starts_line or bool(run)
    ends_line = bool(run) and block.text[run[-1].end :].lstrip(". ")[:1] in ("", "\n")
    names_record = label.end() == len(block.text) or RECORD_SHAPED.match(block.text, label.end())
    return not before or (
        starts_line and (ends_line or (before[-2:-1] == "." and bool(names_record)))
    )
