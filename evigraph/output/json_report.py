"""The result as JSON."""

import json
from dataclasses import asdict
from typing import Any

from evigraph.common.results import Diagnostic, Place, Result
from evigraph.output.patch import unified_diff
from evigraph_shapes import SEVERITIES


def json_report(result: Result) -> str:
    return dump(
        {
            "version": 1,
            "complete": result.complete,
            "checked": result.checked,
            "counts": {severity: result.count(severity) for severity in SEVERITIES.values()}
            | {
                "baselined": result.baselined,
                "silenced": result.silenced,
                "fixable": result.fixable,
                "unsafely_fixable": result.unsafely_fixable,
                "fixed": 0 if result.is_preview else result.fixed,
            },
            "versions": result.versions,
            "changes": [
                {"path": one.path, "written": not result.is_preview, "diff": unified_diff([one])}
                for one in result.changes
            ],
            "diagnostics": [diagnostic_json(diagnostic) for diagnostic in result.diagnostics],
            "not_checked": [asdict(entry) for entry in result.not_checked],
            "applied": result.applied,
            "inapplicable": result.inapplicable,
            "skipped": result.skipped,
            "skip_reasons": result.skip_reasons,
            "notes": result.notes,
            "failures": result.failures,
        }
    )


def dump(data: Any) -> str:
    # Escaping all but ASCII keeps the control characters of a report inert in a terminal.
    return json.dumps(data, indent=2) + "\n"


def diagnostic_json(diagnostic: Diagnostic) -> dict[str, Any]:
    fix = diagnostic.fix
    return {
        "rule": diagnostic.rule,
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "help": diagnostic.help,
        **_place(diagnostic.place),
        "record": diagnostic.record,
        "related": [_place(place) | {"message": place.message} for place in diagnostic.related],
        "fix": fix
        and {
            "description": fix.description,
            "safe": fix.is_safe,
            "edits": [_place(edit.place) | {"replacement": edit.replacement} for edit in fix.edits],
        },
        "echoes": [diagnostic_json(echo) for echo in diagnostic.echoes],
    }


def _place(place: Place) -> dict[str, Any]:
    names = ("path", "line", "column", "end_line", "end_column")
    return {name: getattr(place, name) for name in names}
