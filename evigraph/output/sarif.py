"""The result as SARIF 2.1.0, for code scanning."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from evigraph.common.results import Diagnostic, Fix, Place, Result
from evigraph.output.json_report import dump
from evigraph.profiles import all_rules
from evigraph.version import __version__

LEVELS = {"error": "error", "warning": "warning", "info": "note"}


def sarif_report(result: Result) -> str:
    names = sorted({diagnostic.rule for diagnostic in result.diagnostics})
    notices = [("error", failure) for failure in result.failures] + [
        ("note", f"{entry.rule} was not checked ({entry.count}), because {entry.reason}.")
        for entry in result.not_checked
    ]
    invocation = {
        "executionSuccessful": not result.failures,
        "toolExecutionNotifications": [
            {"level": level, "message": _message(text)} for level, text in notices
        ],
    }
    driver = {"name": "evigraph", "version": __version__, "rules": [_rule(name) for name in names]}
    run = {
        "tool": {"driver": driver},
        "columnKind": "unicodeCodePoints",
        "invocations": [invocation],
        "results": [_result(one, names.index(one.rule)) for one in result.diagnostics],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return dump({"$schema": schema, "version": "2.1.0", "runs": [run]})


def _rule(name: str) -> dict[str, Any]:
    rule = all_rules().get(name)
    if rule is None:
        return {"id": name}
    return {
        "id": name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": rule.why},
        "help": {"text": f"Run `evigraph explain {name}` for an example."},
        "defaultConfiguration": {"level": LEVELS[rule.severity]},
    }


def _result(diagnostic: Diagnostic, rule_index: int) -> dict[str, Any]:
    return {
        "ruleId": diagnostic.rule,
        "ruleIndex": rule_index,
        "level": LEVELS[diagnostic.severity],
        "message": _message(f"{diagnostic.message}\nhelp: {diagnostic.help}"),
        "locations": [_location(diagnostic.place)],
        "relatedLocations": [
            {"id": number, "message": _message(place.message)} | _location(place)
            for number, place in enumerate(diagnostic.related, 1)
        ],
        "fixes": [_fix(diagnostic.fix)] if diagnostic.fix else [],
    }


def _fix(fix: Fix) -> dict[str, Any]:
    by_file: dict[str, list[dict[str, Any]]] = {}
    for edit in fix.edits:
        by_file.setdefault(edit.place.path, []).append(
            {"deletedRegion": _region(edit.place), "insertedContent": {"text": edit.replacement}}
        )
    changes = [
        {"artifactLocation": _artifact(path), "replacements": replacements}
        for path, replacements in by_file.items()
    ]
    return {
        "description": _message(fix.description),
        "artifactChanges": changes,
        "properties": {"safe": fix.is_safe},
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF, brackets make links and braces make placeholders. A report's must do neither."""
    return {"text": re.sub(r"[{}]", r"\g<0>\g<0>", re.sub(r"[\[\]\\]", r"\\\g<0>", text))}


def _location(place: Place) -> dict[str, Any]:
    return {
        "physicalLocation": {"artifactLocation": _artifact(place.path), "region": _region(place)}
    }


def _artifact(written: str) -> dict[str, str]:
    path = Path(written)
    if path.is_absolute() and path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    relative = quote(path.as_posix(), errors="surrogateescape")
    return {"uri": path.as_uri() if path.is_absolute() else relative}


def _region(place: Place) -> dict[str, int]:
    return {
        "startLine": place.line,
        "startColumn": place.column,
        "endLine": place.end_line,
        "endColumn": place.end_column,
    }
