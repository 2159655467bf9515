"""The result as a W3C SHACL validation report, in Turtle."""

import json

from evigraph.common.results import Cause, Diagnostic, Result
from evigraph.output import inert
from evigraph_converters.triples import IRI
from evigraph_schema import EG
from evigraph_shapes import META, RULE, SEVERITIES, SH

SEVERITY_IRIS = {severity: iri for iri, severity in SEVERITIES.items()}


def shacl_report(result: Result) -> str:
    results = [
        _result(diagnostic, cause)
        for diagnostic in result.diagnostics
        for cause in diagnostic.causes or [_without_shape(diagnostic)]
    ]
    statements = [
        "[] a sh:ValidationReport",
        f"sh:conforms {json.dumps(not results)}",
        f"meta:complete {json.dumps(result.complete)}",
        *(f"sh:result [\n        {one} ]" for one in results),
    ]
    prefixes = {"eg": EG, "meta": META, "sh": SH}
    header = "".join(f"@prefix {prefix}: <{iri}> .\n" for prefix, iri in prefixes.items())
    return header + "\n" + " ;\n    ".join(statements) + " .\n"


def _without_shape(diagnostic: Diagnostic) -> Cause:
    """A comparison of two analyses has no shape behind it, so its rule stands in."""
    return Cause(RULE + diagnostic.rule, "", META + "ComparisonComponent")


def _result(diagnostic: Diagnostic, cause: Cause) -> str:
    statements = [
        "a sh:ValidationResult",
        f"sh:resultSeverity <{SEVERITY_IRIS[diagnostic.severity]}>",
        f"sh:sourceShape {_resource(cause.shape)}",
        f"sh:sourceConstraintComponent <{cause.component}>",
        f"sh:focusNode {_resource(cause.focus)}",
        f"sh:resultMessage {_literal(diagnostic.message)}",
        f"meta:file {_literal(diagnostic.path)}",
        f"meta:line {diagnostic.line}",
        f"meta:column {diagnostic.column}",
    ]
    if cause.path:
        statements.append(f"sh:resultPath <{cause.path}>")
    if cause.value is not None:
        value = _resource(cause.value) if cause.value_is_iri else _literal(cause.value)
        statements.append(f"sh:value {value}")
    return " ;\n        ".join(statements)


def _resource(iri: str) -> str:
    return f"<{iri}>" if IRI.fullmatch(iri) else "[]"


def _literal(text: str) -> str:
    return json.dumps(inert(text), ensure_ascii=False)
