"""From all that was found to what is reported."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from evigraph.checking.baseline import Baseline, Sifted
from evigraph.checking.selection import Selection
from evigraph.checking.silencing import Silences
from evigraph.common.results import Diagnostic
from evigraph.diagnostics.echoes import fold, places_of
from evigraph.profiles.interface import Target
from evigraph_shapes import Rule


class Sieved(NamedTuple):
    reported: list[Diagnostic]
    silenced: int
    baselined: int
    unlisted_info: int


@dataclass(frozen=True)
class Sieve:
    selection: Selection
    known: Mapping[str, Rule]
    """The rules that a comment may name, whether or not they are selected."""
    baseline: Baseline | None
    upgrade_step: str
    """What to say of a fault that an old baseline may or may not accept."""
    lists_info: bool

    def sift(self, targets: Iterable[Target], diagnostics: list[Diagnostic]) -> Sieved:
        rules = self.selection.rules
        silences = Silences(targets, self.known)
        left, silenced = silences.sift(diagnostics)
        left += silences.faults(self.selection)
        accepted: list[Diagnostic] = []
        if self.baseline:
            sifted = self.baseline.sift(left)
            if self.baseline.version == 1:
                _account_for_echoes(sifted, rules)
            accepted = sifted.accepted
            left = [
                replace(one, help=f"{one.help} {self.upgrade_step}")
                if one in sifted.doubted
                else one
                for one in sifted.new
            ]
        folded = fold(left, rules, self._is_listed)
        reported = [one for one in folded if self._is_listed(one)]
        return Sieved(
            reported,
            silenced=len(fold(silenced, rules)),
            baselined=len(fold(accepted, rules)),
            unlisted_info=len(folded) - len(reported),
        )

    def _is_listed(self, one: Diagnostic) -> bool:
        return one.severity != "info" or self.lists_info or one.rule in self.selection.asked_for


def _account_for_echoes(sifted: Sifted, rules: Mapping[str, Rule]) -> None:
    """Version 1 has no entry for what only repeated an accepted fault.

    In the same place, that is the same fault. Elsewhere it may have come since.
    """
    accepted = set(sifted.accepted)
    for host in fold([*sifted.accepted, *sifted.new], rules):
        for echo in host.echoes if replace(host, echoes=()) in accepted else ():
            if echo in accepted:
                continue
            if places_of(echo) <= places_of(host):
                sifted.new.remove(echo)
                sifted.accepted.append(echo)
            else:
                sifted.doubted.add(echo)
