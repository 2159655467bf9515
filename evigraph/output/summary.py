"""The lines with which the text of a check ends."""

from collections.abc import Iterator

from evigraph.common.results import Result
from evigraph.common.words import counted, listed, words
from evigraph.output import inert
from evigraph.profiles import profiles

MOST_VERSIONS = 4


def closing_lines(result: Result) -> list[str]:
    return [*_versions(result), *_fixes(result), summary(result)]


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
    bundles = (item for profile in profiles() for item in profile.counted.items())
    read = [counted(checked[key], words(name)) for key, name in bundles if checked.get(key)]
    read.append(counted(checked["reports"], "report"))
    if checked["records"] or not checked.get("references"):
        read.append(counted(checked["records"], "record"))
    for noun in ("reference", "quotation"):
        if total := checked.get(f"{noun}s"):
            read.append(f"{checked[f'{noun}s_verified']:,} of {counted(total, noun)} verified")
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
