"""Reads an audit. It records what is written, faults included, and leaves judging to the rules."""

import re
from pathlib import Path

from evigraph.extending import Block, Bundle, MarkdownReport, Node, StatementReader, labelled
from security_audit.schema.generated import terms

FINDING_ID = re.compile(r"\bSEC-[0-9]+\b")
HEADING = re.compile(rf"(?P<id>{FINDING_ID.pattern})\W*(?P<label>.*)")


def read_audit(path: Path) -> Bundle:
    report = MarkdownReport(path, terms.Audit)
    report.pin_commit("repository", "commit")
    recorder, reader = report.recorder, StatementReader(report.recorder, FINDING_ID)
    for heading, blocks in report.sections(level=2):
        if heading and (named := HEADING.match(heading.words())):
            finding = recorder.add(report.node, "records", terms.Vulnerability, heading.extent)
            finding |= {"record_id": named["id"], "label": named["label"]}
            reader.read_blocks(finding, blocks)
            _read_fields(report, finding, blocks)
        elif blocks:
            passage = recorder.add(report.node, "passages", "Passage", blocks[0].extent)
            reader.read_blocks(passage, blocks)
    return report.finish()


def _read_fields(report: MarkdownReport, finding: Node, blocks: list[Block]) -> None:
    for value, extent in labelled(blocks, "Score"):
        report.give(finding, terms.SCORE, value, extent)
    for value, extent in labelled(blocks, "Triage"):
        report.give(finding, terms.TRIAGE, value, extent)
    for value, extent in labelled(blocks, "Supersedes"):
        for old in FINDING_ID.findall(value):
            report.recorder.add(
                report.node,
                "supersessions",
                "Supersession",
                extent,
                superseded=old,
                successors=[finding["record_id"]],
                rationale=FINDING_ID.sub("", value).strip(" ,.") or None,
            )
