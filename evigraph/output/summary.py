"""The lines with which the text of a check ends."""

from collections import Counter
from collections.abc import Iterator

from evigraph.common.results import Result
from evigraph.common.words import counted, listed, words
from evigraph.output import inert
from evigraph.profiles import profiles

MOST_UNTALLIED = 10
MOST_VERSIONS = 4


def closing_lines(result: Result) -> list[str]:
    return [*_tally(result), *_versions(result), *_fixes(result), summary(result)]


def _tally(result: Result) -> Iterator[str]:
    if len(result.diagnostics) > MOST_UNTALLIED:
        rules = Counter(one.rule for one in result.diagnostics).most_common()
        yield f"by rule: {inert(listed([f'{count:,} {rule}' for rule, count in rules]))}"


def _versions(result: Result) -> Iterator[str]:
    ranked = sorted(result.versions.items(), key=lambda item: (-item[1], item[0]))
    named = [f"{version} for {counted(count, 'report')}" for version, count in ranked]
    if len(named) > MOST_VERSIONS + 1:
        others = len(named) - MOST_VERSIONS
        named[MOST_VERSIONS:] = [f"{others} other versions (--format json lists them)"]
    if named:
        yield f"judged at: {inert(listed(named))}"


def _fixes(result: Result) -> Iterator[str]:
    mended = f"{counted(result.fixed, 'fault')} in {counted(len(result.changes), 'file')}"
    if result.is_preview:
        yield f"would fix: {mended}; nothing was written" if result.changes else "nothing to fix"
        return
    if result.changes:
        yield f"fixed: {mended}"
    offers = [f"{result.fixable:,} with --fix"] if result.fixable else []
    if unsafe := result.unsafely_fixable:
        offers.append(f"{unsafe:,}{' more' if offers else ''} with --fix --unsafe-fixes")
    if offers:
        yield f"fixable: {', and '.join(offers)} (--diff shows the changes first)"


def summary(result: Result) -> str:
    """The last line. It says `passed` only if everything was checked and nothing was found."""
    checked = result.checked
    classes = {key: name for profile in profiles() for key, name in profile.counted.items()}
    verifiable = {"references": "reference", "quotations": "quotation"}
    read = [
        counted(checked[key], words(name))
        for key, name in classes.items()
        if checked.get(key) and key not in verifiable
    ]
    read.append(counted(checked["reports"], "report"))
    if checked["records"] or not checked.get("references"):
        read.append(counted(checked["records"], "record"))
    for key, noun in verifiable.items():
        if total := checked.get(key):
            read.append(f"{checked[f'{key}_verified']:,} of {counted(total, noun)} verified")
    if untied := checked.get("excerpts_untied"):
        read.append(f"{counted(untied, 'code block')} tied to no file")
    errors, warnings = result.count("error"), result.count("warning")
    found = [counted(errors, "error"), counted(warnings, "warning")]
    if info := result.count("info"):
        found.append(f"{info:,} info" + (" (--info lists them)" if result.unlisted_info else ""))
    if result.baselined:
        found.append(f"{result.baselined:,} in the baseline")
    if result.silenced:
        found.append(f"{result.silenced:,} silenced")
    gaps = []
    if rules := {entry.rule for entry in result.not_checked}:
        gaps.append(f"{counted(len(rules), 'rule')} not checked")
    if result.failures:
        gaps.append(f"{counted(len(result.failures), 'part')} of the request not carried out")
    if result.skipped:
        gaps.append(f"{counted(len(result.skipped), 'other file')} skipped")
    parts = (", ".join(part) for part in (found, read, gaps) if part)
    return f"{_verdict(result)}: {'; '.join(parts)}"


def _verdict(result: Result) -> str:
    if result.count("error"):
        return "failed"
    if not result.complete:
        return "incomplete"
    if not result.applied:
        return "inapplicable, as no selected rule had anything to look at"
    return "passed with warnings" if result.count("warning") else "passed"
