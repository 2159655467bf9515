"""A whole check: every target judged, and the outcomes gathered into one result."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from evigraph.checking.baseline import Baseline
from evigraph.checking.judge import Judge, Outcome, counted_classes
from evigraph.checking.selection import Selection, choose
from evigraph.common.files import as_argument
from evigraph.common.results import Diagnostic, NotChecked, Place, Result
from evigraph.common.settings import Settings, find_settings
from evigraph.common.workers import in_parallel
from evigraph.diagnostics.coverage import explain_gap
from evigraph.diagnostics.echoes import fold
from evigraph.engines import choose_engine
from evigraph.profiles import all_rules, installed
from evigraph.profiles.interface import Target
from evigraph.reading.discovery import discover
from evigraph.sources import SourceFinder
from evigraph_converters.privacy import without_credentials

UNREAD = "unreadable-file"
UNREAD_HELP = "Mend it, check it by its own name, or move it out of the folder that is checked."
PLUGIN_HELP = "Mend the plugin, or uninstall it. Its reports may be among the skipped files."


@dataclass(frozen=True)
class Request:
    """The arguments of a check. `evigraph.check` describes them."""

    paths: Sequence[Path]
    sources: Sequence[str] = ()
    at: str | None = None
    with_set: Path | None = None
    select: Sequence[str] = ()
    ignore: Sequence[str] = ()
    shapes: Sequence[Path] = ()
    baseline: Path | None = None
    use_baseline: bool = True
    engine: str | None = None
    info: bool = False
    config: Path | None = None
    cache: bool = True


def appoint_judge(request: Request, settings: Settings) -> Judge:
    own_shapes = None
    known = {name: rule for name, rule in all_rules().items() if rule.group != "revision"}
    if shape_files := [*(settings.folder / name for name in settings.shapes), *request.shapes]:
        from evigraph.engines.own_shapes import OwnShapes

        own_shapes = OwnShapes(shape_files)
        known |= own_shapes.rules
    selection = choose(known, request.select, request.ignore, settings)
    sources = SourceFinder(request.sources, replace(settings, at=request.at or settings.at))
    return Judge(selection, choose_engine(request.engine), sources, own_shapes)


def run_check(request: Request) -> Result:
    """Raise RequestError for a fault in the request. One in a path is among the failures."""
    settings = find_settings(request.config)
    judge = appoint_judge(request, settings)
    selection, sources = judge.selection, judge.sources
    baseline_file = request.baseline or (settings.baseline and settings.folder / settings.baseline)
    baseline = Baseline.read(baseline_file) if baseline_file and request.use_baseline else None
    found = discover(request.paths, request.with_set)
    outcomes = _outcomes(judge, found.targets, use_cache=request.cache)

    result = _gather(outcomes, selection, request)
    result.failures = found.failures + result.failures
    if not result.failures:
        result.failures = sources.unmatched([one for each in outcomes for one in each.wanted])
    result.skipped = [str(path) for path in found.skipped]
    result.skip_reasons = {str(path): reason for path, reason in found.skip_reasons.items()}
    result.failures = [without_credentials(failure) for failure in result.failures]
    result.not_checked += [
        NotChecked(UNREAD, 1, without_credentials(f"{path} was not read: {reason}"), UNREAD_HELP)
        for path, reason in found.unread
    ]
    if found.skipped:
        # Any of them may be a report that only the plugin knows.
        result.not_checked += [
            NotChecked(UNREAD, len(found.skipped), fault, PLUGIN_HELP)
            for fault in installed().faults
        ]

    def is_listed(one: Diagnostic) -> bool:
        return one.severity != "info" or request.info or one.rule in selection.asked_for

    if baseline and baseline_file:
        sifted = baseline.sift(result.diagnostics)
        result.baselined = len(fold(sifted.accepted, selection.rules))
        step = _upgrade_step(request, baseline_file)
        result.diagnostics = [
            replace(one, help=f"{one.help} {step}") if one in sifted.doubted else one
            for one in sifted.new
        ]
    folded = fold(result.diagnostics, selection.rules, is_listed)
    result.diagnostics = [one for one in folded if is_listed(one)]
    result.unlisted_info = len(folded) - len(result.diagnostics)
    return result


def _upgrade_step(request: Request, baseline_file: Path) -> str:
    options: dict[str, Sequence[object]] = {
        "source": request.sources,
        "at": [request.at],
        "with": [request.with_set],
        "select": request.select,
        "ignore": request.ignore,
        "shapes": request.shapes,
        "config": [request.config],
        "write-baseline": [baseline_file],
    }
    command = ["evigraph", "check", *map(as_argument, request.paths)]
    command += [f"--{name}={one}" for name, given in options.items() for one in given if one]
    command += ["--info"] if request.info else []
    return without_credentials(
        "The baseline is of version 1, and its entry is too loose to tell this fault from another. "
        f"If it is the one that you accepted, upgrade with `{shlex.join(command)}`, which replaces "
        "the baseline by what that check finds."
    )


def _outcomes(judge: Judge, targets: list[Target], *, use_cache: bool) -> list[Outcome]:
    if not use_cache:
        return list(in_parallel(judge.judge, targets))
    from evigraph.checking.cache import ResultCache

    cache = ResultCache(judge)
    known = {target: cache.recall(target) for target in targets}
    unknown = [target for target, outcome in known.items() if outcome is None]
    known |= zip(unknown, in_parallel(cache.judge_and_keep, unknown), strict=True)
    return [outcome for outcome in known.values() if outcome]


def _gather(outcomes: list[Outcome], selection: Selection, request: Request) -> Result:
    result = Result()
    checked: Counter[str] = Counter()
    judged: Counter[str] = Counter()
    unjudged: Counter[tuple[str, str]] = Counter()
    for outcome in outcomes:
        result.diagnostics += outcome.diagnostics
        result.failures += [outcome.failure] if outcome.failure else []
        checked.update(outcome.checked)
        judged.update(outcome.judged)
        unjudged.update(outcome.unjudged)
    result.diagnostics += _repetitions(outcomes, selection)
    result.checked = {name: checked[name] for name in [*counted_classes(), "quotations_verified"]}
    paths = [request.with_set] if request.with_set else request.paths
    result.not_checked = [
        NotChecked(rule, count, *explain_gap(gap, paths))
        for (rule, gap), count in sorted(unjudged.items())
    ]
    result.applied = {name: judged[name] for name in sorted(selection.rules) if judged[name]}
    pending = {entry.rule for entry in result.not_checked}
    result.inapplicable = sorted(set(selection.rules) - set(result.applied) - pending)
    return result


def _repetitions(outcomes: list[Outcome], selection: Selection) -> Iterator[Diagnostic]:
    """Rules that are no shapes, since a shape sees one bundle at a time."""
    first: dict[tuple[str, str], Place] = {}
    for name, identity, place in (sole for outcome in outcomes for sole in outcome.soles):
        rule, other = selection.rules.get(name), first.setdefault((name, identity), place)
        if rule and other is not place and selection.applies(rule, place.path):
            here = replace(place, message="")
            yield Diagnostic.of(rule, here, [other], identity=without_credentials(identity))
