"""Conclusion statuses and guarantee strengths, wherever they stand in a block."""

import re
from collections.abc import Iterable

from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block
from evigraph_converters.text.document import flatten
from evigraph_schema import VOCABULARIES, Node


def any_of(values: Iterable[str]) -> re.Pattern[str]:
    """Matches any of the values as whole words, in any case and wrapped anywhere."""
    longest_first = sorted(values, key=len, reverse=True)
    options = (r"\s+".join(map(re.escape, value.split())) for value in longest_first)
    return re.compile(rf"\b(?:{'|'.join(options)})(?![\w-])", re.IGNORECASE)


STATUS_WORD = any_of(VOCABULARIES["ConclusionStatus"].iris)
STRENGTH_WORD = any_of(
    spelling
    for value in VOCABULARIES["GuaranteeStrength"].iris
    for spelling in (value, value.replace(" ", "-"))
)
STATUS_LABEL = re.compile(r"conclusion\s+status(?P<plural>es)?:\s*", re.IGNORECASE)
BARE_STATUS_LABEL = re.compile(r"status:\s*", re.IGNORECASE)
STRENGTH_LABEL = re.compile(r"guarantee\s+strength:\s*", re.IGNORECASE)
LAYER_WORDS = re.compile(r"(?:[^\W_][\w-]*\s+){0,12}$")
UP_TO_PUNCTUATION = re.compile(r"[^.;,|(]{0,60}")
NEXT_STATUS = re.compile(r"\s*\.|[\s;]+(?:[\w-]+\s+){0,12}?conclusion\s+status:", re.IGNORECASE)


def named_statuses(text: str) -> list[str]:
    return sorted({flatten(word).lower() for word in STATUS_WORD.findall(text)})


def read_statuses(recorder: Recorder, statement: Node, block: Block, start: int, end: int) -> None:
    for label in STATUS_LABEL.finditer(block.masked, start, end):
        # The plural mostly introduces a list, or a sentence of its own making.
        if not label["plural"] or STATUS_WORD.match(block.text, label.end()):
            start = _read_status(recorder, statement, block, label, start, end)


def read_absence_status(recorder: Recorder, record: Node, block: Block) -> None:
    """An evidenced absence may give its status without the word `conclusion`."""
    label = BARE_STATUS_LABEL.match(block.masked)
    if label and STATUS_WORD.match(block.text, label.end()):
        _add_leading(recorder, record, block, label.end(), len(block.text), ["overall"])


def _read_status(
    recorder: Recorder, statement: Node, block: Block, label: re.Match[str], start: int, end: int
) -> int:
    """Record one status, and return where its value ends."""
    text, value_start = block.text, label.end()
    known = STATUS_WORD.match(text, value_start, end)
    line_end = _line_end(text, known.end() if known else value_start, end)
    rest = text[value_start:line_end].rstrip(" .")
    is_exact = bool(known and known[0] == rest)

    words = LAYER_WORDS.search(block.masked, max(start, label.start() - 200), label.start())
    layer_start = words.start() if words else label.start()
    line_start = text.rfind("\n", 0, label.start()) + 1
    # Status lines without bullets run together into one paragraph.
    follows_status = start > 0 and line_start == start + 1
    has_own_line = layer_start <= line_start and (
        follows_status or (is_exact and text[line_end - 1] != ".")
    )
    if has_own_line and (layer_start > 0 or line_start == 0):
        layer_start = line_start
    layers = _layers(text[layer_start : label.start()])

    opens_block = layer_start == 0 and block.kind == "paragraph"
    is_plain = (
        block.level <= 1
        and block.bullet != "1"
        and not label["plural"]
        and recorder.document.text[block.extent[0]] not in "*_["
    )
    runs_on = bool(known and NEXT_STATUS.match(text, known.end(), end)) and not block.bullet
    is_field = (opens_block or has_own_line) and is_plain and (is_exact or not runs_on)
    if not is_field or recorder.file["type"] == "Page":
        stop = _add_leading(recorder, statement, block, value_start, end, layers)
        if opens_block or has_own_line or recorder.file["type"] == "Page":
            statement["statuses"][-1]["opens_line"] = True
        return stop
    recorder.add(
        statement,
        "statuses",
        "Status",
        block.locate(value_start, value_start + len(rest)),
        status=flatten(rest),
        written=flatten(rest),
        status_layer=layers,
        is_field=True,
        opens_line=True,
    )
    return line_end


def _add_leading(
    recorder: Recorder, statement: Node, block: Block, start: int, end: int, layers: list[str]
) -> int:
    value, stop = _leading(STATUS_WORD, block, start, end)
    recorder.add(
        statement,
        "statuses",
        "Status",
        block.locate(start, stop),
        status=value,
        written=block.words(start, stop),
        status_layer=layers,
        is_field=False,
    )
    return stop


def read_guarantees(
    recorder: Recorder, statement: Node, block: Block, start: int, end: int
) -> None:
    for label in STRENGTH_LABEL.finditer(block.masked, start, end):
        value, stop = _leading(STRENGTH_WORD, block, label.end(), end)
        recorder.add(
            statement,
            "guarantees",
            "Guarantee",
            block.locate(label.end(), stop),
            guarantee_strength=value,
            written=block.words(label.end(), stop),
        )


def _leading(values: re.Pattern[str], block: Block, start: int, end: int) -> tuple[str | None, int]:
    """The controlled value that running text begins with, if any, and where the value ends."""
    if known := values.match(block.text, start, end):
        return flatten(known[0].replace("-", " ")).lower(), known.end()
    clause = UP_TO_PUNCTUATION.match(block.text, start, end)
    return None, start + len(clause[0].rstrip() if clause else "")


def _line_end(text: str, start: int, end: int) -> int:
    newline = text.find("\n", start, end)
    return end if newline < 0 else newline


def _layers(words: str) -> list[str]:
    """`Implementation and operation` is two layers. A status without layer words is overall."""
    names = (name.strip() for name in re.split(r"\band\b", flatten(words).lower()))
    return list(dict.fromkeys(filter(None, names))) or ["overall"]
