"""`evigraph show`"""

import shutil
import sys
from argparse import Namespace
from collections.abc import Iterator

from evigraph.diagnostics.facts import Facts, words
from evigraph.dossier import Entry, dossier
from evigraph.engines.reasoning import DERIVED_SLOTS, add_derived, derive_with_sparql
from evigraph.export import read_bundles
from evigraph.output.lines import inert_line
from evigraph_converters.errors import RequestError
from evigraph_converters.intake import Intake
from evigraph_converters.spelling import suggestion
from evigraph_converters.text.document import flatten
from evigraph_schema import Node

QUOTED = ">"


def run(options: Namespace) -> int:
    known: set[str] = set()
    lines: list[str] = []
    intake = Intake([options.path])
    for bundle in read_bundles([options.path], options.source, whole_sets=True, intake=intake):
        for record in bundle.instances("Referent"):
            known.add(name := record.get("record_id", ""))
            if name.lower() == options.record.lower():
                add_derived(bundle, derive_with_sparql(bundle, DERIVED_SLOTS))
                lines += [*_described(Facts(bundle), record), ""]
    if not lines:
        hint = suggestion(options.record, known)
        among = " in what could be read" if intake.unread else ""
        absence = f"{options.path} has no record `{options.record}`{among}{hint}"
        raise RequestError.of([*intake.unread, absence])
    most = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    for line in map(inert_line, lines[:-1]):
        is_whole = len(line) <= most or line.lstrip().startswith(QUOTED)
        print(line if is_whole else line[: most - 1] + "…")
    intake.require_all()
    return 0


def _described(facts: Facts, record: Node) -> Iterator[str]:
    label = record.get("label") or flatten(record.get("text", ""))[:100]
    yield f"{record['record_id']}: {label}" if label else record["record_id"]
    place = facts.place(record)
    if record["type"] == "MentionedRecord":
        yield f"named, but not declared, in {facts.bundle.where}"
    else:
        yield f"{words(record['type'])}, declared at {place.path}:{place.line}"
    for heading, entries in dossier(facts, record).items():
        yield from ("", heading)
        yield from (line for entry in entries for line in _entry(facts, entry, "  "))


def _entry(facts: Facts, entry: Entry, indent: str) -> Iterator[str]:
    place = facts.place(entry.node)
    where = f"{facts.name(facts.node(entry.node.get('in_file', '')) or '')}:{place.line}"
    is_own_file = "in_file" in entry.node and not facts.bundle.is_converted
    yield f"{indent}{where if is_own_file else f'{place.path}:{place.line}':30} {entry.text}"
    for line in entry.quoted.split("\n") if entry.quoted else ():
        yield f"{indent}    {QUOTED} {line}".rstrip()
    for detail in entry.details:
        yield from _entry(facts, detail, indent + "  ")
