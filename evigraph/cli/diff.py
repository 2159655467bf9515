"""`evigraph diff`"""

import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

from evigraph.cli.terminal import wants_colour
from evigraph.diagnostics.facts import Facts
from evigraph.output import counted, inert
from evigraph.output.json_report import diagnostic_json, dump
from evigraph.output.text import TextWriter
from evigraph.revisions.changes import Comparison, compare
from evigraph.revisions.replies import check_replies
from evigraph_converters.errors import RequestError
from evigraph_converters.reading import read_one

LONGEST_ENTRY = 140


def run(options: Namespace) -> int:
    old, new = _read(options.old), _read(options.new)
    if old.bundle.root["type"] != new.bundle.root["type"]:
        raise RequestError(f"{options.old} and {options.new} are not of one kind")
    comparison = compare(old, new)
    if options.answers and not comparison.same_run:
        raise RequestError("--answers needs two versions of one run, and the run IDs differ")
    for answers in options.answers:
        comparison.diagnostics += check_replies(answers, old, new)
    if options.format == "json":
        diagnostics = [diagnostic_json(one) for one in comparison.diagnostics]
        sys.stdout.write(dump({"version": 1} | asdict(comparison) | {"diagnostics": diagnostics}))
    else:
        print("\n".join(_text(comparison)))
    return int(bool(comparison.diagnostics))


def _read(path: Path) -> Facts:
    facts = Facts(read_one(path))
    # Every record of an unread member would seem to have been added or dropped.
    for report in facts.bundle.instances("AnalysisReport"):
        if not report.get("is_read") or "read_faults" in report:
            raise RequestError(f"{path}: {report['path']} cannot be read; `check` says why")
    return facts


def _text(comparison: Comparison) -> Iterator[str]:
    lines = [
        *(f"added    {record}" for record in comparison.added),
        *(f"dropped  {record}" for record in comparison.dropped),
        *(f"changed  {record}: {', '.join(how)}" for record, how in comparison.changed.items()),
        *(
            f"{one.direction:8} {one.record}, {one.layer}: "
            f"{one.old or 'none'} -> {one.new or 'none'}"
            for one in comparison.statuses
        ),
        *(
            f"{verb:8} {name.removesuffix('s')} {entry[:LONGEST_ENTRY]}"
            for verb, lists in (("gained", comparison.gained), ("lost", comparison.lost))
            for name, entries in lists.items()
            for entry in entries
        ),
    ]
    yield from map(inert, [*lines, ""] if lines else [])
    writer = TextWriter(colour=wants_colour())
    for diagnostic in comparison.diagnostics:
        yield from (*writer.diagnostic(diagnostic), "")
    found = f"{counted(len(lines), 'difference')} in records, statuses, supersessions and limits"
    if comparison.same_run:
        yield f"one run: {found}; {counted(len(comparison.diagnostics), 'error')}"
    else:
        yield f"different runs: {found}; the rules for corrections do not apply"
