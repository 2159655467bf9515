"""Amendments and unresolved conflicts."""

import re

from evigraph_converters.analysis.ids import RECORD_SHAPED
from evigraph_converters.analysis.passages import read_passage, with_quotes
from evigraph_converters.analysis.phrases import add_phrase
from evigraph_converters.analysis.prose import (
    JOINER,
    citation_run,
    cited_id,
    read_blocks,
)
from evigraph_converters.analysis.statuses import named_statuses
from evigraph_converters.bundle import Recorder, append_once
from evigraph_converters.text.blocks import Block
from evigraph_schema import Node

AMENDMENT = re.compile(r"Amendment:\s*")
CONFLICT = re.compile(r"Unresolved\s+conflict:")
NO_CONFLICT = re.compile(
    r"Unresolved\s+conflict:\s*(?:none|no\s+(?:\w+\s+)?(?:conflict|disagreement)s?)\b",
    re.IGNORECASE,
)
SUPERSEDED_BY = re.compile(r"\s+is\s+superseded\s+by\s+")
SENTENCE_END = re.compile(r"[.!?;:—]\s*|(?=\b(?:because|since)\b)")
BARE_SUCCESSOR = re.compile(rf"{JOINER.pattern}{RECORD_SHAPED.pattern}\s*(?:[.,]|$)")


def read_reconciliation(recorder: Recorder, blocks: list[Block], section: str | None) -> None:
    """Read the blocks between two headings."""
    opened: Node | None = None
    takes_list = False
    for group in with_quotes(blocks):
        block = group[0]
        opens = block.kind == "paragraph" and not block.level
        # Emphasis hides an amendment from the publisher's tools, and so from the overview's index.
        if opens and recorder.document.text.startswith("Amendment:", block.extent[0]):
            opened, takes_list = _read_amendment(recorder, group, section), False
        elif CONFLICT.match(block.masked) and not NO_CONFLICT.match(block.masked):
            opened = recorder.add(
                recorder.file, "conflicts", "Conflict", block.extent, section=section
            )
            read_blocks(recorder, opened, group)
            takes_list = block.text.endswith(":") or "citations" not in opened
        elif opened and takes_list and (block.level or "citations" not in opened):
            read_blocks(recorder, opened, group)
        else:
            takes_list = False
            passage = read_passage(recorder, group, section)
            _note_stray_amendments(recorder, passage, block, 0)
            if opened and opened["type"] == "Supersession":
                opened.setdefault("continued_in", []).append(passage["id"])
        if opened and opened["type"] != "MalformedAmendment":
            for status in named_statuses(block.text):
                append_once(opened, "names_status", status)


def _read_amendment(recorder: Recorder, group: list[Block], section: str | None) -> Node:
    block = group[0]
    label = AMENDMENT.match(block.masked)
    stated = _supersession(block, label.end()) if label else None
    if stated is None:
        amendment = recorder.add(
            recorder.file,
            "malformed_amendments",
            "MalformedAmendment",
            block.extent,
            section=section,
        )
    else:
        old, successors, end = stated
        sentence_end = SENTENCE_END.search(block.masked, end)
        last_link = [link for link in block.links if link.end == end][-1]
        amendment = recorder.add(
            recorder.file,
            "supersessions",
            "Supersession",
            (block.extent[0], last_link.extent[1]),
            section=section,
            superseded=old,
            successors=successors,
            rationale=(block.words(sentence_end.end()) or None) if sentence_end else None,
        )
    read_blocks(recorder, amendment, group)
    _note_stray_amendments(recorder, amendment, block, 1)
    return amendment


def _supersession(block: Block, start: int) -> tuple[str | None, list[str | None], int] | None:
    """The old ID, the new ones and the end of the last, if a supersession is stated at `start`."""
    old = next(citation_run(block, start), None)
    verb = SUPERSEDED_BY.match(block.masked, old.end) if old else None
    successors = list(citation_run(block, verb.end())) if verb else []
    if not old or not successors or BARE_SUCCESSOR.match(block.text, successors[-1].end):
        return None
    new_ids = dict.fromkeys(cited_id(block, link) for link in successors)
    return cited_id(block, old), list(new_ids), successors[-1].end


def _note_stray_amendments(recorder: Recorder, statement: Node, block: Block, start: int) -> None:
    for label in AMENDMENT.finditer(block.masked, start):
        if cited := next(citation_run(block, label.end()), None):
            add_phrase(recorder, statement, "stray amendment", block, label.start(), cited.end)
