"""Amendments and unresolved conflicts."""

import re
from typing import Literal, NamedTuple

from evigraph_converters.analysis.amendments import (
    AMENDMENT,
    Replacement,
    mentions,
    replacement_at,
    replacement_in_row,
    replacements_in_prose,
)
from evigraph_converters.analysis.labels import (
    COLON,
    SEMICOLON,
    STOP,
    Label,
    is_just,
    labels,
    paragraph_break,
    respelt,
)
from evigraph_converters.analysis.passages import read_passage, with_quotes
from evigraph_converters.analysis.phrases import add_phrase, note_near_miss
from evigraph_converters.analysis.prose import read_blocks, read_inline
from evigraph_converters.analysis.statuses import named_statuses
from evigraph_converters.analysis.values import DENIAL, is_denied
from evigraph_converters.bundle import Recorder, append_once
from evigraph_converters.text.blocks import Block
from evigraph_converters.text.document import flatten
from evigraph_schema import Node

Kind = Literal["Amendment", "Unresolved conflict"]

DISPUTE = "(?:conflict|disagreement)s?"
OPEN_CONFLICT = rf"(?:unresolved|open|remaining)(?: |-)(?:cross-report )?{DISPUTE}"
CONFLICT = f"{OPEN_CONFLICT}|{DISPUTE}|unresolved"
NOTHING = re.compile(rf"(?:none|no\s+(?:[\w-]+\s+){{0,2}}{DISPUTE})\b", re.IGNORECASE)
SETTLED = re.compile(r"\b(?:resolved|resolution|settled)\b", re.IGNORECASE)
END_OF_STATEMENT = re.compile(rf"[{STOP}{SEMICOLON}{COLON}—|]\s*|(?=\b(?:because|since)\b)")


class Opening(NamedTuple):
    """Where in a block an amendment or a conflict begins."""

    kind: Kind
    start: int
    label: Label | None
    """None under a heading or in a list whose label stands for all that it holds."""


class Reconciliation:
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder
        self._source = recorder.document.text
        self._section: str | None = None
        self._unlabelled: list[tuple[Node, Block, Replacement]] = []

    def read(self, heading: Block | None, blocks: list[Block], section: str | None) -> None:
        """Read the blocks between two headings."""
        self._section = section
        groups = [(group, self._labelled(group[0])) for group in with_quotes(blocks)]
        headed = _announced(heading.words()) if heading else None
        if headed != "Amendment" and any(openings for _, openings in groups):
            headed = None
        opened: Node | None = None
        listed: Kind | None = None
        takes_list = False
        for group, labelled in groups:
            block = group[0]
            if not block.level:
                listed = None
            openings = labelled or _implied(block, listed or headed)
            if openings:
                opened = self._read_openings(group, openings, opened)
                takes_list = opened["type"] == "Conflict" and (
                    block.text.endswith(":") or not mentions(block, openings[-1].start)
                )
                continue
            if announced := _announced(block.words()):
                opened, listed = None, announced
            if opened and takes_list and (block.level or "citations" not in opened):
                read_blocks(self._recorder, opened, group)
            else:
                takes_list = False
                passage = read_passage(self._recorder, group, section)
                self._continue(opened, passage, block, len(block.text))
            _name_statuses(opened, block.text)

    def note_unlabelled_amendments(self) -> None:
        """Prose may recall an amendment. One that it alone states has no effect."""
        amended = {one["superseded"] for one in self._recorder.file.get("supersessions", ())}
        for passage, block, stated in self._unlabelled:
            if stated.old.record_id not in amended:
                amended.add(stated.old.record_id)
                first, *_, last = stated.mentions
                add_phrase(self._recorder, passage, "stray amendment", block, first.start, last.end)

    def _continue(self, opened: Node | None, passage: Node, block: Block, end: int) -> None:
        if opened and opened["type"] == "Supersession":
            opened.setdefault("continued_in", []).append(passage["id"])
        stated = (one for one in replacements_in_prose(block) if one.old.start < end)
        self._unlabelled += [(passage, block, one) for one in stated]

    def _labelled(self, block: Block) -> list[Opening]:
        if block.kind != "paragraph":
            return []
        openings = [
            Opening("Amendment", label.start, label)
            for label in labels(AMENDMENT, block)
            if self._opens_amendment(label)
        ] + [
            Opening("Unresolved conflict", label.start, label)
            for label in labels(CONFLICT, block)
            if _opens_conflict(label)
        ]
        return sorted(openings, key=lambda opening: opening.start)

    def _opens_amendment(self, label: Label) -> bool:
        block = label.block
        if self._is_proper("Amendment", label):
            return True
        value = _value_start(label)
        if replacement_at(block, value, len(block.text)):
            return label.opens_clause
        names_record = bool(mentions(block, value)) and not NOTHING.match(block.text, value)
        is_one = label.name.lower() == "amendment"
        return names_record and is_one and bool(label.mark) and label.opens_sentence

    def _is_proper(self, kind: Kind, label: Label) -> bool:
        block = label.block
        written = self._source[block.extent[0] : block.extent[0] + len(kind) + 9]
        return not block.level and not label.start and flatten(written).startswith(f"{kind}:")

    def _read_openings(
        self, group: list[Block], openings: list[Opening], opened: Node | None
    ) -> Node:
        block = group[0]
        if lead := openings[0].start:
            passage = self._add("passages", "Passage", block, 0, lead)
            self._continue(opened, passage, block, lead)
            _name_statuses(opened, block.text[:lead])
        ends = [opening.start for opening in openings[1:]] + [len(block.text)]
        for opening, end in zip(openings, ends, strict=True):
            if opening.kind == "Amendment":
                statement = self._read_amendment(block, opening, end)
            else:
                statement = self._add("conflicts", "Conflict", block, opening.start, end)
                self._note_label(statement, block, opening)
            _name_statuses(statement, block.text[opening.start : end])
        read_blocks(self._recorder, statement, group[1:])
        return statement

    def _add(
        self, slot: str, class_name: str, block: Block, start: int, end: int, last: int = 0
    ) -> Node:
        """A statement for a stretch of a block. `last` is where its place ends, if sooner."""
        first, stop = block.locate(start, end)
        if end == len(block.text):
            stop = block.extent[1]
        extent = (first if start else block.extent[0], last or stop)
        statement = self._recorder.add(
            self._recorder.file, slot, class_name, extent, section=self._section
        )
        read_inline(self._recorder, statement, block, start, end)
        statement["text"] = block.words(start, end)
        return statement

    def _read_amendment(self, block: Block, opening: Opening, end: int) -> Node:
        value = _value_start(opening.label) if opening.label else 0
        stated = replacement_in_row(block) or replacement_at(block, value, end)
        if stated is None:
            slot, class_name = "malformed_amendments", "MalformedAmendment"
            return self._add(slot, class_name, block, opening.start, end)
        last = stated.mentions[-1]
        amendment = self._add(
            "supersessions", "Supersession", block, opening.start, end, last.extent[1]
        )
        amendment["superseded"] = stated.old.record_id
        amendment["successors"] = list(dict.fromkeys(one.record_id for one in stated.successors))
        for bare in (one for one in stated.mentions if not one.is_cited):
            self._recorder.add(
                amendment, "citations", "Citation", bare.extent, cited_id=bare.record_id
            )
        stop = END_OF_STATEMENT.search(block.masked, last.end, end)
        if stop and (rationale := block.words(stop.end(), end).strip("|—- ")):
            amendment["rationale"] = rationale
        if stated.is_proper and not (opening.label and opening.label.aside):
            self._note_label(amendment, block, opening)
        else:
            self._note_sentence(amendment, block, opening, stated)
        return amendment

    def _place_of_label(self, block: Block, opening: Opening) -> tuple[int, int]:
        if opening.label:
            return _with_full_stop(opening.label).written_at(self._source)
        return self._source.rfind("\n", 0, block.extent[0]) + 1, block.extent[0]

    def _note_label(self, statement: Node, block: Block, opening: Opening) -> None:
        label = opening.label
        if label and self._is_proper(opening.kind, label):
            return
        first, last = self._place_of_label(block, opening)
        words = f"({label.aside}) " if label and label.aside else ""
        if not label:
            # There is no label to point at, so the first word stands in.
            word = re.compile(r"[^\s\]]*(?:\]\([^)\n]*\))?").match(self._source, last)
            words = word[0] if word else ""
            last += len(words)
        self._note(statement, first, last, f"{opening.kind}: {words}")

    def _note_sentence(
        self, amendment: Node, block: Block, opening: Opening, stated: Replacement
    ) -> None:
        first = self._place_of_label(block, opening)[0]
        head, *_, last = stated.mentions
        aside = f" ({opening.label.aside})" if opening.label and opening.label.aside else ""
        is_mechanical = not block.table and "(" not in block.text[head.start : last.end]
        proper = f"Amendment: {stated.spelt_properly(self._source)}{aside}"
        self._note(amendment, first, last.extent[1], proper if is_mechanical else None)

    def _note(self, statement: Node, first: int, last: int, proper: str | None) -> None:
        if self._recorder.file["type"] == "Page":
            return
        while self._source[first - 1] == " ":
            first -= 1
        if proper:
            proper = paragraph_break(self._source, first) + proper
            proper = respelt(self._source[first:last], proper)
        note_near_miss(self._recorder, statement, (first, last), proper)


def _with_full_stop(label: Label) -> Label:
    """A label that is set as a run-in heading ends in a full stop."""
    stop = re.compile(r"\.\s+").match(label.block.masked, label.value)
    if label.mark or not stop:
        return label
    return Label(label.block, label.start, stop.end(), label.name, label.aside, ".", False)


def _value_start(label: Label) -> int:
    return _with_full_stop(label).value


def _opens_conflict(found: Label) -> bool:
    label = _with_full_stop(found)
    block, text = label.block, label.block.masked
    if not label.mark or NOTHING.match(text, label.value) or SETTLED.search(label.aside or ""):
        return False
    is_open = is_just(f"{OPEN_CONFLICT}|unresolved", label.name)
    if not label.start and is_just("unresolved conflict", label.name):
        return True
    # The same words occur in running prose, so any other spelling has to open a sentence.
    opens = label.opens_sentence and (not label.start or label.name[0].isupper())
    is_settled = any(
        not is_denied(text, one.start()) for one in SETTLED.finditer(text, label.value)
    )
    named = {one.record_id for one in mentions(block, label.value)}
    if is_just(OPEN_CONFLICT, label.name):
        return opens and bool(named)
    return opens and len(named) >= 2 and (is_open or not is_settled)


def _announced(words: str) -> Kind | None:
    """What a heading, or a label that stands alone, says is to follow."""
    if is_just(AMENDMENT, words):
        return "Amendment"
    return "Unresolved conflict" if is_just(OPEN_CONFLICT, words) else None


def _implied(block: Block, announced: Kind | None) -> list[Opening]:
    """The opening of a block that has its label from a heading, a list or a column."""
    is_item = block.kind == "paragraph" and (not block.level or (block.level == 1 and block.bullet))
    if replacement_in_row(block) or (
        is_item and announced == "Amendment" and replacement_at(block, 0, len(block.text))
    ):
        return [Opening("Amendment", 0, None)]
    if is_item and announced == "Unresolved conflict" and (named := mentions(block)):
        is_denial = DENIAL.search(block.masked, 0, named[0].start)
        if len(named) >= 2 and not is_denial and not SETTLED.search(block.masked):
            return [Opening(announced, 0, None)]
    return []


def _name_statuses(statement: Node | None, text: str) -> None:
    if statement and statement["type"] != "MalformedAmendment":
        for status in named_statuses(text):
            append_once(statement, "names_status", status)
