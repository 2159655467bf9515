"""What stands under a heading of the fourth rank: declarations and annotations."""

import re
from functools import cache

from evigraph_converters.analysis.ids import ANALYSTS, RECORD_ID, spelt_out
from evigraph_converters.analysis.prose import read_blocks, read_inline
from evigraph_converters.analysis.statuses import any_of, named_statuses, read_absence_status
from evigraph_converters.bundle import Recorder
from evigraph_converters.text.blocks import Block, plain_block
from evigraph_converters.text.document import flatten
from evigraph_schema import KINDS, VOCABULARIES, Node, terms_of

RECORDS_SECTION = "Shared records"
QUESTION = re.compile(rf"({any_of(VOCABULARIES['RouteQuestion'].iris).pattern}):\s*")
NON_ANSWER = re.compile(r"(?:inapplicable|uninspected)\b(?!\s*—\s*\S)", re.IGNORECASE)
FORCE = any_of(VOCABULARIES["AuthorityForce"].iris)
ID_LIKE = re.compile(
    rf"(?:{'|'.join(ANALYSTS)})[-_][A-Z]{{2,4}}\b|(?i:(?:[a-z]{{2,4}}[-_])?(?:{'|'.join(KINDS)})[-_]\w)"
)
LABEL_END = re.compile(r"\sPart\s+of:|\n[\w /-]{1,60}:\s")
LONGEST_WRAPPED_LABEL = 120


def as_failed_heading(block: Block, following: Block | None) -> Block:
    """A paragraph of just an ID, above a label, is a heading that lacks its marks or a space."""
    first, _, rest = block.text.partition("\n")
    has_label = rest.startswith("Label:") or bool(following and following.text.startswith("Label:"))
    if block.kind == "paragraph" and has_label and RECORD_ID.fullmatch(first.lstrip("#")):
        return plain_block(
            "heading", first.lstrip("#"), block.locate(first.count("#"), len(first))[0], 6
        )
    return block


def read_heading_statement(
    recorder: Recorder, heading: Block, body: list[Block], section: str | None, under: str | None
) -> Node | None:
    """Read a declaration or an annotation. Return None if the heading opens neither."""
    title = heading.words()
    if title.startswith("On ") and (heading.level == 4 or (heading.level > 2 and heading.links)):
        return _read_annotation(recorder, heading, body, section)

    first_word = title.partition(" ")[0].rstrip(":")
    has_label = bool(body) and body[0].masked.startswith("Label:")
    is_in_place = heading.level == 4 and section == RECORDS_SECTION
    if is_in_place and RECORD_ID.fullmatch(first_word):
        return _read_record(recorder, first_word, heading, body, under)

    looks_like_id = bool(ID_LIKE.match(first_word))
    is_near = section == RECORDS_SECTION and heading.level > 2
    if not (is_near and (looks_like_id or has_label)) and not (looks_like_id and has_label):
        return None
    stray = recorder.add(
        recorder.file,
        "stray_declarations",
        "StrayDeclaration",
        heading.locate(0, len(heading.text)),
        heading=title,
        section=section,
        intended_id=re.sub(r"[\W_]+", "-", first_word.lower()),
        is_in_place=is_in_place,
    )
    read_blocks(recorder, stray, body)
    return stray


def _read_annotation(
    recorder: Recorder, heading: Block, body: list[Block], section: str | None
) -> Node:
    extent = heading.locate(0, len(heading.text))
    if heading.links:
        extent = (extent[0], max(extent[1], heading.links[-1].extent[1]))
    annotation = recorder.add(recorder.file, "annotations", "Annotation", extent, section=section)
    citations = read_inline(recorder, annotation, heading, 0, len(heading.text))
    annotation["citations_in_heading"] = len(citations)
    if len(citations) == 1:
        annotation["annotates"] = [citations[0]["cited_id"]]
    read_blocks(recorder, annotation, body)
    return annotation


def _read_record(
    recorder: Recorder, record_id: str, heading: Block, body: list[Block], under: str | None
) -> Node:
    slots = spelt_out(record_id)
    kind = KINDS[slots["record_kind"]]
    record = recorder.add(
        recorder.file,
        "records",
        kind["record_class"],
        heading.locate(0, len(heading.text)),
        **slots,
        heading=heading.words(),
        label=_label(body[0]) if body and _is_plain(recorder, body[0]) else None,
        section=RECORDS_SECTION,
        filed_under=under,
    )
    read_blocks(recorder, record, body)
    text = record.get("text", "")
    # The label names the thing, and does not describe it.
    content = text.removeprefix(f"Label: {record.get('label')}")
    if topics := _topics(kind.get("owes", []), content):
        record["addresses"] = topics
    if record["type"] == "Route":
        _read_route_fields(recorder, record, body)
    elif record["type"] == "EvidencedAbsence":
        record["names_status"] = named_statuses(content)
        for block in body:
            read_absence_status(recorder, record, block)
    elif record["type"] == "AuthorityPath":
        record["forces"] = sorted({force.lower() for force in FORCE.findall(content)})
    return record


def _is_plain(recorder: Recorder, block: Block) -> bool:
    """In emphasis, the name of a field is hidden from the publisher's tools."""
    return not recorder.document.text.startswith(("*", "_"), block.extent[0])


def _topics(owed: list[str], content: str) -> list[str]:
    """A record that spells out two of four topics by name is held to all their names."""
    named = [topic for topic in owed if re.search(rf"\b{topic}s?\b", content, re.IGNORECASE)]
    if len(owed) > len(named) >= 2:
        return named + ["force"] * ("force" not in named and bool(FORCE.search(content)))
    return [topic for topic in owed if topic in named or _cue(topic).search(content)]


@cache
def _cue(topic: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{terms_of('Topic')[topic]['cue']})", re.IGNORECASE)


def _label(block: Block) -> str | None:
    if block.kind != "paragraph" or block.level or not block.masked.startswith("Label:"):
        return None
    end = LABEL_END.search(block.masked)
    label = block.text[len("Label:") : end.start() if end else None]
    # Further lines are either the rest of a wrapped label, or prose that follows it.
    if len(label) > LONGEST_WRAPPED_LABEL or re.search(r"\n.*\.(?:\s|$)", label, re.DOTALL):
        label = label.partition("\n")[0]
    return flatten(label) or None


def _read_route_fields(recorder: Recorder, route: Node, body: list[Block]) -> None:
    for block in body:
        is_plain_bullet = (block.level, block.bullet) == (1, "-") and _is_plain(recorder, block)
        if is_plain_bullet and (asked := QUESTION.match(block.masked)):
            answer = block.words(asked.end())
            # A code span that opens a longer answer is a name, not a refusal to answer.
            opening = block.masked if " " in answer else block.text
            field = recorder.add(
                route,
                "route_fields",
                "RouteField",
                block.extent,
                question=flatten(asked[1]),
                text=answer or None,
                is_bare_non_answer=bool(NON_ANSWER.match(opening, asked.end())) or None,
            )
            recorder.mark(
                field, "text", (block.locate(asked.end(), asked.end())[0], block.extent[1])
            )
