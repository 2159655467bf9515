"""Folds the diagnostics that only repeat a mistake into the one that explains it.

Each shape is true alone, so one mistake can break several. What is folded here is what is left
after selection and the baseline: an echo of something that is not reported stands for itself.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from evigraph.common.results import Diagnostic, Echoed, Place
from evigraph_shapes import Rule

RANK = {"error": 0, "warning": 1, "info": 2}


def fold(
    diagnostics: Sequence[Diagnostic],
    rules: Mapping[str, Rule],
    is_listed: Callable[[Diagnostic], bool] = lambda _: True,
) -> list[Diagnostic]:
    """Move each echo into the `echoes` of a diagnostic that is as grave, and no less visible."""
    folding = _Folding(diagnostics, rules, is_listed)
    folding.fold_declared()
    folding.fold_yielding()
    echoes: defaultdict[int, list[Diagnostic]] = defaultdict(list)
    for number in sorted(folding.hosts):
        echoes[folding.root(number)].append(diagnostics[number])
    return [
        replace(one, echoes=tuple(echoes[number])) if number in echoes else one
        for number, one in enumerate(diagnostics)
        if number not in folding.hosts
    ]


def unfolded(diagnostics: Sequence[Diagnostic]) -> Iterator[Diagnostic]:
    for diagnostic in diagnostics:
        yield diagnostic
        yield from diagnostic.echoes


class _Folding:
    """Diagnostics go by their positions here, since two of them may be equal."""

    def __init__(
        self,
        diagnostics: Sequence[Diagnostic],
        rules: Mapping[str, Rule],
        is_listed: Callable[[Diagnostic], bool],
    ) -> None:
        self._all = diagnostics
        self._rules = rules
        self._ranks = [(RANK[one.severity], not is_listed(one)) for one in diagnostics]
        self.hosts: dict[int, int] = {}

    def root(self, number: int) -> int:
        while number in self.hosts:
            number = self.hosts[number]
        return number

    def fold_declared(self) -> None:
        reported: defaultdict[Echoed, list[int]] = defaultdict(list)
        for number, diagnostic in enumerate(self._all):
            for cause in diagnostic.causes:
                for value in {"", cause.value_name}:
                    reported[Echoed(diagnostic.rule, cause.offender, value)].append(number)
        for number, diagnostic in enumerate(self._all):
            hosts = [
                self._host(number, (other for one in cause.echoed for other in reported[one]))
                for cause in diagnostic.causes
            ]
            # One place that nothing else explains is a mistake of its own.
            if hosts and hosts[0] is not None and None not in hosts:
                self.hosts[number] = hosts[0]

    def fold_yielding(self) -> None:
        claimed: defaultdict[tuple[str, int, int], list[int]] = defaultdict(list)
        standing = (number for number in range(len(self._all)) if number not in self.hosts)
        for number in sorted(standing, key=self._turn):
            diagnostic = self._all[number]
            places = [start_of(one) for one in (diagnostic.place, *diagnostic.related)]
            if self._yields(diagnostic):
                host = self._host(number, (other for one in places for other in claimed[one]))
                if host is not None:
                    self.hosts[number] = host
                    continue
            else:
                places = places[: 1 + diagnostic.repeats]
            for place in places:
                claimed[place].append(number)

    def _turn(self, number: int) -> tuple[tuple[int, bool], bool, bool]:
        diagnostic = self._all[number]
        rule = self._rules.get(diagnostic.rule)
        return self._ranks[number], self._yields(diagnostic), bool(rule and rule.components)

    def _yields(self, diagnostic: Diagnostic) -> bool:
        rule = self._rules.get(diagnostic.rule)
        return bool(rule and rule.yields)

    def _host(self, echo: int, candidates: Iterator[int]) -> int | None:
        for other in candidates:
            is_another_rule = self._all[other].rule != self._all[echo].rule
            is_as_grave = self._ranks[other] <= self._ranks[echo]
            if is_another_rule and is_as_grave and self.root(other) != echo:
                return other
        return None


def places_of(diagnostic: Diagnostic) -> set[tuple[str, int, int]]:
    """Where the mistake itself shows."""
    return set(map(start_of, (diagnostic.place, *diagnostic.related[: diagnostic.repeats])))


def start_of(place: Place) -> tuple[str, int, int]:
    return place.path, place.line, place.column
