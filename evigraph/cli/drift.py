"""`evigraph drift`"""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator
from typing import Any

from evigraph.drift import Drift, Evidence, measure_drift
from evigraph.output import counted, inert
from evigraph.output.json_report import dump
from evigraph_schema import Node, is_a

STATES = ("unchanged", "moved", "changed", "gone")
MOST_CAUSES = 3


def run(options: Namespace) -> int:
    drift = measure_drift(options.set, options.source, options.to)
    if options.format == "json":
        sys.stdout.write(dump(_json(drift)))
    else:
        print("\n".join(map(inert, _text(drift))))
    return int(any(one.is_disturbed for one in drift.evidence))


def _place(drift: Drift, node: Node) -> dict[str, Any]:
    place = drift.facts.place(node)
    return {"path": place.path, "line": place.line}


def _category(node: Node) -> str:
    if is_a(node, "Record"):
        return "records"
    return "findings" if node["type"] == "Finding" else "passages"


def _name(drift: Drift, node: Node) -> str:
    template = "{record_id}" if is_a(node, "Record") else "{^findings/^units/axis}: {axis_value}"
    return (
        node.get("section", "")
        if _category(node) == "passages"
        else drift.facts.fill(template, {".": [node]})
    )


def _json(drift: Drift) -> dict[str, Any]:
    def described(one: Evidence) -> dict[str, Any]:
        fate = one.fate
        return _place(drift, one.node) | {
            "record": drift.facts.record_of(one.node),
            "state": fate.state,
            "source_path": fate.path,
            "source_line": fate.line,
            "new_source_path": fate.new_path,
            "new_source_line": fate.new_line,
            "now_reads": fate.detail,
        }

    return {
        "version": 1,
        "from": drift.old,
        "to": drift.new,
        "changed_records": [record["record_id"] for record in drift.changed_records],
        "exposed": {
            category: [
                {"name": _name(drift, node)} | _place(drift, node) | {"because": causes}
                for node, causes in drift.exposed
                if _category(node) == category
            ]
            for category in ("records", "findings", "passages")
        },
        "quotations": [described(one) for one in _of(drift, "Quotation")],
        "anchors": [described(one) for one in _of(drift, "SourceAnchor")],
        "not_checked": [_place(drift, node) for node in drift.untraceable],
    }


def _of(drift: Drift, class_name: str) -> list[Evidence]:
    return [one for one in drift.evidence if one.node["type"] == class_name]


def _where(drift: Drift, node: Node) -> str:
    return "{path}:{line}".format(**_place(drift, node))


def _text(drift: Drift) -> Iterator[str]:
    yield f"from {drift.old[:12]} to {drift.new[:12]}"
    quoting = {one.holder["id"] for one in _of(drift, "Quotation") if one.is_disturbed}
    sections = {
        "quotations": list(_quotation_lines(drift)),
        "cited paths": list(_path_lines(drift)),
        "records whose own evidence changed or went": [
            f"{record['record_id']} "
            f"({'a quotation' if record['id'] in quoting else 'a cited path'})"
            f"  {_where(drift, record)}"
            for record in drift.changed_records
        ],
    }
    titles = {
        "records": "other records",
        "findings": "profile findings",
        "passages": "the synthesis",
    }
    for node, causes in drift.exposed:
        through = ", ".join(causes[:MOST_CAUSES])
        if len(causes) > MOST_CAUSES:
            through += f" and {len(causes) - MOST_CAUSES} more"
        line = f"{_name(drift, node)}  {_where(drift, node)}  through {through}"
        sections.setdefault(f"worth another look: {titles[_category(node)]}", []).append(line)
    for title, lines in sections.items():
        yield from ("", title, *(f"  {line}" for line in lines)) if lines else ()
    yield ""
    for noun, class_name in (("quotation", "Quotation"), ("anchor", "SourceAnchor")):
        states: Counter[str] = Counter(one.fate.state for one in _of(drift, class_name))
        tally = ", ".join(f"{states[state]} {state}" for state in STATES)
        yield f"{counted(states.total(), noun)}: {tally}"
    if drift.untraceable:
        count = counted(len(drift.untraceable), "quotation")
        yield f"not checked: {count} not found at the pinned commit"
    if any(one.is_disturbed for one in drift.evidence):
        yield "This shows what is exposed. It does not show that any finding is false."


def _quotation_lines(drift: Drift) -> Iterator[str]:
    for one in _of(drift, "Quotation"):
        fate = one.fate
        if fate.state != "unchanged":
            now = f" -> {fate.new_path}:{fate.new_line}" if fate.state == "moved" else ""
            quoted_at = _where(drift, one.node)
            yield f"{fate.state:8} {fate.path}:{fate.line}{now}  quoted at {quoted_at}"
            if fate.detail:
                yield f"{'':8} nearest now: {fate.detail[:200]}"


def _path_lines(drift: Drift) -> Iterator[str]:
    fates = Counter(one.fate for one in _of(drift, "SourceAnchor") if one.fate.state != "unchanged")
    for fate, count in sorted(fates.items(), key=lambda item: item[0].path):
        now = f" -> {fate.new_path}" if fate.new_path not in (None, fate.path) else ""
        yield f"{fate.state:8} {fate.path}{now}  cited {counted(count, 'time')}"
