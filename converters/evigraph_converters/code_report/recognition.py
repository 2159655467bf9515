"""Tells a code report from other prose. Every Markdown file of a tree comes through here."""

import re
from pathlib import Path

SUFFIXES = (".md", ".markdown", ".mdx", ".mdc")
# Each begins with a fixed character, which the search skips to.
HINTS = [
    re.compile(pattern)
    for pattern in (
        r":(?<=[A-Za-z`*)\]]:)~?L?[0-9]|:(?<=[a-z][0-9]:)[0-9]|:(?<=[0-9]:)[0-9]+:[\w./]",
        r"L(?<![A-Za-z]L)[0-9]",
        r"ine(?<=[Ll]ine)(?:s|\(s\))?(?:[*_:\s]+[~`]?[0-9]|(?: \S+)?[* ]*\|)",
        r"/(?:blob|blame|raw|tree|src|commit|[\w.-]+(?=/[0-9a-f]{40}/))/[0-9a-fA-F]{7,64}/",
        r"\[(?:\^|[0-9]{1,3}\\?\]:? *\S|[0-9]{1,3}[-\u2013,;])",
        r"\n[ \t]*>[ \t]*(?:--|[\u2012-\u2015]|[*_]*[Ss]ource)|\n(?:--|[\u2012-\u2015]) ?[`\[]",
        r"```(?:[^\n]*/|[^\n]*\n\s*(?://|#|--|/\*|<!--|[FP])[^\n]*\w/[\w./-]+\.\w)",
        r"/[\w.-]+\.\w+[`*_):.]*\s*\n\s*(?:```|~~~)",
        r"[\u2020\uff1a\u884c](?:L|[0-9]|(?<=[0-9 ].))|eilen? [0-9]|#lines-|(?:ignes?|neas?"
        r"|nhas?) [0-9]",
    )
]
NOT_PROSE = re.compile(r"(`{3,}|~{3,})(?s:.*?)(?:\1|\Z)|<!--(?s:.*?)(?:-->|\Z)")
CERTAIN = re.compile(
    r"(?m)^(?! {4}|\t)[^`\n]*(?:`[^`\n]*`[^`\n]*)*?"
    r"(?:`(?!path/|some/|your)(?:src|lib|app|tests?|packages|crates|internal|scripts)/[\w/-]+"
    r"\.(?:py|tsx?|js|rs|go|exs?|java|cs|c|cpp|rb):[0-9]{1,6}(?:-[0-9]{1,6})?`"
    r"|\]\((?:file://|https://github\.com/)[\w./-]+#L[0-9]{1,6}(?:-L[0-9]{1,6})?\))"
)


def is_code_report(path: Path, text: str) -> bool:
    """True for text with a line reference, a permalink, an attributed excerpt or citations."""
    if not any(hint.search(text) for hint in HINTS):
        return False
    if CERTAIN.search(NOT_PROSE.sub("", text)):
        return True
    from evigraph_converters.code_report.reports import read_text_as_report

    bundle = read_text_as_report(path, text)
    (report,) = bundle.root["reports"]
    return (
        "numbered_citations" in report
        or "read_faults" in report
        or any(
            "line_ranges" in one or ("revision" in one and "is_branch_link" not in one)
            for one in bundle.instances("CodeReference")
        )
        or any("is_proposed" not in one for one in bundle.instances("Excerpt"))
    )
