"""Block quotes and their attributions."""

import re

from evigraph_converters.analysis.anchors import BLOB_LINK, RANGES, blob_slots, repository_of
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block
from evigraph_schema import Node

VERSION = r"(?:\s*@\s*{0}(?P<revision>[^`\s]+){0})?"
PATH_ATTRIBUTION = re.compile(
    rf"`(?P<path>[^`]+?)(?::(?P<ranges>{RANGES}))?`{VERSION.format('`')}(?(revision).*)"
)
PAGE_ATTRIBUTION = re.compile(
    rf"(?!\w+://)(?P<path>[^`@]+?)(?::(?P<ranges>{RANGES}))?{VERSION.format('')}"
)
URL_ATTRIBUTION = re.compile(r"\[[^\]]*\]\((\w+://\S+)\)|<(\w+://\S+)>|(\w+://\S+)")


def read_quote(recorder: Recorder, statement: Node, block: Block) -> None:
    if block.attribution is None:
        kind = "unattributed quote"
        recorder.add(statement, "phrases", "Phrase", block.extent, phrase_kind=kind)
        return
    written = block.attribution.text
    is_page = recorder.file["type"] == "Page"
    quotation = recorder.add(
        statement,
        "quotations",
        "Quotation",
        block.extent,
        text=_quoted_lines(block) or None,
        attribution=written,
        **_attribution_slots(written, PAGE_ATTRIBUTION if is_page else PATH_ATTRIBUTION),
    )
    recorder.mark(quotation, "attribution", block.attribution.extent)


def _quoted_lines(block: Block) -> str:
    """Flattened, a line of code could fall into the comment on the line above it."""
    lines = (line.removeprefix(" ").rstrip() for line in block.text.split("\n"))
    return "\n".join(lines).strip("\n")


def _attribution_slots(written: str, path_form: re.Pattern[str]) -> Node:
    if path := path_form.fullmatch(written):
        ranges = re.findall(r"([0-9]{1,12})(?:-([0-9]{1,12}))?", path["ranges"] or "")
        if any(not 0 < int(first) <= int(last or first) for first, last in ranges):
            return {}
        return {
            "source_path": path["path"],
            "line_ranges": path["ranges"],
            "revision": path["revision"],
        }
    if url := URL_ATTRIBUTION.fullmatch(written):
        address = url[url.lastindex or 0]
        blob = BLOB_LINK.match(address)
        return blob_slots(blob) if blob else {"repository": repository_of(address)}
    return {}
