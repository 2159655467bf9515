"""The Blockers and Limits of a verification."""

import re

from evigraph_converters.analysis.passages import read_passage
from evigraph_converters.analysis.phrases import add_phrase
from evigraph_converters.analysis.prose import read_blocks
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block
from evigraph_schema import ROLES, VOCABULARIES, Node

ENTRY_SECTIONS = {"Blockers": ("blockers", "Blocker"), "Limits": ("limits", "Limit")}
ADDRESSEE = re.compile(r"([a-z-]+):(?:\s+|$)")
# An axis with a plain word for a name, such as lineage, cannot be told from prose.
AXIS = re.compile("|".join(axis for axis in VOCABULARIES["Axis"].iris if "_" in axis))
NONE = re.compile(r"none\W*", re.IGNORECASE)


def read_entries(recorder: Recorder, blocks: list[Block], section: str) -> None:
    slot, class_name = ENTRY_SECTIONS[section]
    if [(block.level, block.text) for block in blocks] == [(0, "none")]:
        return
    # Copying a page may lose its bullets altogether.
    by_paragraph = recorder.file["type"] == "Page" and not any(block.bullet for block in blocks)
    entry: Node | None = None
    for block in blocks:
        opens = block.kind == "paragraph" and (by_paragraph or (block.bullet and block.level == 1))
        if opens and block.text and not NONE.fullmatch(block.text):
            entry = recorder.add(recorder.file, slot, class_name, block.extent, section=section)
            read_blocks(recorder, entry, [block])
            if class_name == "Blocker":
                _read_addressee(entry, block)
            elif axes := AXIS.findall(block.text):
                entry["names_axis"] = sorted(set(axes))
            if block.bullet == "1":
                add_phrase(recorder, entry, "stray text", block, 0, len(block.text))
        elif entry and not opens and (block.level or block.kind == "quote"):
            read_blocks(recorder, entry, [block])
        else:
            passage = read_passage(recorder, [block], section)
            add_phrase(recorder, passage, "stray text", block, 0, len(block.text))


def _read_addressee(blocker: Node, block: Block) -> None:
    found = ADDRESSEE.match(block.text)
    if found and found[1] in ROLES:
        blocker["addressee"] = found[1]
        if finding := block.words(found.end()):
            blocker["addressee_text"] = finding
