"""The page of a rule."""

import textwrap

from evigraph_shapes import PAGES, Rule, catalogue

NEEDS = {
    "source": "the frozen source",
    "source list": "the list of sources",
    "records": "every report that declares records",
    "markdown": "Markdown, not page text",
    "manifest": "a manifest",
    "set": "the whole set",
    "register": "a register whose rows are whole",
}


def rule_page(rule: Rule) -> str:
    """A built-in rule has a page with examples. That of a plugin's rule is made on the spot."""
    if rule.name in catalogue():
        return (PAGES / f"{rule.name}.md").read_text(encoding="utf-8")
    return page_of(rule)


def page_of(rule: Rule, *more: str) -> str:
    facts = f"Severity: {rule.severity}. Group: {rule.group}."
    if rule.needs:
        facts += f" Needs {' and '.join(NEEDS.get(need, f'the {need}') for need in rule.needs)}."
    if rule.fix:
        facts += " Offers a replacement where the mend is mechanical."
    parts = [f"# {rule.name}", _wrapped(facts), "## What it reports", _wrapped(rule.summary)]
    return "\n\n".join([*parts, "## Why", _wrapped(rule.why), *more]) + "\n"


def _wrapped(text: str) -> str:
    return textwrap.fill(text, 100, break_on_hyphens=False)
