"""Diagnostics as a compiler writes them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from evigraph.common.results import Diagnostic, Fix, Place, Result
from evigraph.common.words import counted, listed
from evigraph.output import inert, width
from evigraph.output.summary import closing_lines

COLOURS = {"error": "1;31", "warning": "1;33", "info": "1;36", "frame": "1;34", "strong": "1"}
MOST_IN_FULL = 10
MOST_PLACES = 6
MOST_RULES_NAMED = 4


class TextWriter:
    def __init__(self, *, colour: bool) -> None:
        self._colour = colour

    def _paint(self, style: str, text: str) -> str:
        return f"\x1b[{COLOURS[style]}m{text}\x1b[0m" if self._colour else text

    def write(self, result: Result) -> str:
        by_rule: defaultdict[str, list[Diagnostic]] = defaultdict(list)
        for one in result.diagnostics:
            by_rule[one.rule].append(one)
        crowded = {rule: group for rule, group in by_rule.items() if len(group) > MOST_IN_FULL}
        # The rarer faults come last, where they are still on the screen.
        lines = [line for group in crowded.values() for line in self._in_brief(group)]
        for one in result.diagnostics:
            lines += () if one.rule in crowded else (*self.diagnostic(one), "")
        lines += self._not_checked(result)
        lines += self._files_by_reason("note", result.notes)
        lines += self._files_by_reason("skipped", result.skip_reasons)
        return "\n".join([*lines, *closing_lines(result)]) + "\n"

    def diagnostic(self, diagnostic: Diagnostic) -> Iterator[str]:
        severity = diagnostic.severity
        heading = self._paint(severity, f"{severity}[{inert(diagnostic.rule)}]")
        yield heading + self._paint("strong", f": {inert(diagnostic.message)}")
        shown = diagnostic.related[:MOST_PLACES]
        margin = " " * len(str(max(place.line for place in (diagnostic.place, *shown))))
        yield from self._place(diagnostic.place, margin, "-->", "^", severity)
        for place in shown:
            yield from self._place(place, margin, ":::", "-", "frame")
        equals = f"{margin} {self._paint('frame', '=')}"
        if more := len(diagnostic.related) - len(shown):
            yield f"{equals} and {counted(more, 'more place')}"
        if echoed := sorted({inert(echo.rule) for echo in diagnostic.echoes}):
            yield f"{equals} {self._paint('strong', 'also breaks')}: {listed(echoed)}"
        yield f"{equals} {self._paint('strong', 'help')}: {inert(diagnostic.help)}"
        if diagnostic.fix:
            yield f"{equals} {self._fix(diagnostic.fix)}"

    def _in_brief(self, group: list[Diagnostic]) -> Iterator[str]:
        """Many diagnostics of one rule: the first in full, and of the others what they add."""
        first, *others = group
        yield from (*self.diagnostic(first), "")
        for (severity, path), run in groupby(others, lambda one: (one.severity, one.path)):
            in_file = list(run)
            heading = self._paint(severity, f"{severity}[{inert(first.rule)}]")
            yield heading + self._paint("strong", f": {len(in_file):,} more in {inert(path)}")
            for one in in_file:
                yield from self._briefly(one, first.help)
            yield ""

    def _briefly(self, diagnostic: Diagnostic, known_help: str) -> Iterator[str]:
        where = self._paint("frame", f"{diagnostic.line}:{diagnostic.column}")
        fix = f" ({self._fix(diagnostic.fix)})" if diagnostic.fix else ""
        yield f"  {where} {inert(diagnostic.message)}{fix}"
        if repeats := diagnostic.related[: diagnostic.repeats]:
            places = [f"{inert(place.path)}:{place.line}" for place in repeats]
            yield f"      also at {listed(places)}"
        if diagnostic.help != known_help and not (diagnostic.fix and diagnostic.fix.is_safe):
            yield f"      {inert(diagnostic.help)}"

    def _fix(self, fix: Fix) -> str:
        label = "fix" if fix.is_safe else "unsafe fix"
        return f"{self._paint('strong', label)}: {inert(fix.description)}"

    def _place(self, place: Place, margin: str, arrow: str, mark: str, style: str) -> Iterator[str]:
        where = f"{inert(place.path)}:{place.line}:{place.column}"
        pointer = f"{margin}{self._paint('frame', arrow)} {where}"
        # A place that is a whole file has no line worth showing.
        if (place.line, place.column, place.end_column) == (1, 1, 1) or not place.excerpt:
            yield f"{pointer}: {inert(place.message)}" if place.message else pointer
            return
        yield pointer
        lead = "…" if place.excerpt_column > 1 else ""
        excerpt = inert(place.excerpt)
        start = place.column - place.excerpt_column
        end = place.end_column - place.excerpt_column if place.end_line == place.line else None
        underline = mark * max(1, width(excerpt[start:end]))
        bar = self._paint("frame", "|")
        yield f"{self._paint('frame', str(place.line).rjust(len(margin)))} {bar} {lead}{excerpt}"
        note = self._paint(style, f"{underline} {inert(place.message)}".rstrip())
        yield f"{margin} {bar} {' ' * width(lead + excerpt[:start])}{note}"

    def _not_checked(self, result: Result) -> Iterator[str]:
        by_reason = sorted(result.not_checked, key=lambda entry: (entry.reason, -entry.count))
        for (reason, advice), group in groupby(by_reason, lambda one: (one.reason, one.help)):
            names = [f"{entry.rule} ({entry.count:,})" for entry in group]
            if len(names) > MOST_RULES_NAMED + 1:
                names[MOST_RULES_NAMED:] = [counted(len(names) - MOST_RULES_NAMED, "more rule")]
            yield f"{self._paint('info', 'not checked')}: {listed(names)}, because {inert(reason)}"
            yield f"  {self._paint('frame', '=')} {self._paint('strong', 'help')}: {inert(advice)}"
            yield ""

    def _files_by_reason(self, label: str, reasons: dict[str, str]) -> Iterator[str]:
        by_reason: defaultdict[str, list[str]] = defaultdict(list)
        for path, reason in reasons.items():
            by_reason[reason].append(path)
        for reason, (first, *others) in by_reason.items():
            files = f"{first} and {counted(len(others), 'other file')}" if others else first
            yield f"{self._paint('info', label)}: {inert(files)} ({inert(reason)})"
