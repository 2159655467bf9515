"""Brings a store up to date with the reports under some paths."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from evigraph.checking import fingerprints
from evigraph.checking.judge import Judge
from evigraph.checking.run import Request, appoint_judge
from evigraph.common.settings import find_settings
from evigraph.common.workers import in_parallel
from evigraph.graph.export import (
    asserted_turtle,
    derived_turtle,
    vocabulary_graph,
)
from evigraph.graph.names import VOCABULARY_GRAPH, graph_names
from evigraph.graph.store import Graphs, Store, Writer
from evigraph.graph.store.entries import Entry, entries_of, verdict_node
from evigraph.graph.store.pruning import is_gone
from evigraph.profiles.interface import Target
from evigraph.reading.discovery import discover, holds_nothing, real_path
from evigraph.reading.intake import Intake
from evigraph.reading.targets import read
from evigraph.sources import Wanted
from evigraph_converters.errors import RequestError
from evigraph_converters.triples import turtle, walk


@dataclass
class Summary:
    added: int = 0
    replaced: int = 0
    unchanged: int = 0
    dropped: int = 0
    failures: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    """What was met and could not be read. The rest was indexed."""


@dataclass
class _Read:
    """One target as graphs, by bundle."""

    bundles: dict[str, Graphs] = field(default_factory=dict)
    wanted: list[Wanted] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    failure: str | None = None


def _place_of(target: Target) -> str:
    return str(real_path(target.path) / next(iter(target.only or [""])))


@dataclass
class _Reader:
    judge: Judge

    def digest(self, target: Target) -> str:
        options = fingerprints.of_options(self.judge)
        return fingerprints.digest([options, fingerprints.of_content(target)])

    def is_unchanged(self, target: Target, entry: Entry) -> bool:
        try:
            is_alike = entry.is_reusable and entry.digest == self.digest(target)
        except OSError:
            return False
        return is_alike and self.judge.still_holds(target, entry.outside)

    def read(self, target: Target) -> _Read:
        product = _Read()
        try:
            digest = self.digest(target)
            for bundle in read(target, only_what_is_named=True):
                outcome = self.judge.prepare_for_readers(bundle)
                verdict = verdict_node(bundle, outcome, _place_of(target), digest)
                texts = (asserted_turtle(bundle), derived_turtle(bundle), turtle(walk(verdict)))
                iri = bundle.root["id"]
                product.bundles[iri] = dict(zip(graph_names(iri), texts, strict=True))
                product.wanted += outcome.wanted
                product.unread += bundle.unread_parts()
        except RequestError as error:
            return _Read(failure=str(error))
        except OSError as error:
            return _Read(failure=f"cannot read {target.path}: {error.strerror}")
        return product


def index(
    store: Store,
    paths: Sequence[Path],
    sources: Sequence[str] = (),
    *,
    prune: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Summary:
    """What can be read is indexed, even if other paths fail. Nothing is pruned then."""
    reader = _Reader(appoint_judge(Request(paths, sources), find_settings()))
    intake = Intake(paths)
    if prune:
        # A folder that has been emptied is just what pruning is for.
        emptied = [holds_nothing(path) for path in paths]
        intake.failures = [one for one in intake.failures if one not in emptied]
    if intake.failures and not intake.targets:
        raise RequestError.of(intake.failures)
    targets = [one for target in intake.targets for one in _singly(target)]
    update = _Update(intake, {_place_of(target) for target in targets})
    with store.held():
        for entry in entries_of(store):
            update.known.setdefault(entry.place, []).append(entry)
        changed = [target for target in targets if not update.keep_if_unchanged(reader, target)]
        gone = update.gone(store) if prune else set()
        if changed or gone:
            with store.writer() as writer:
                writer.put({VOCABULARY_GRAPH: vocabulary_graph()})
                products = in_parallel(reader.read, changed)
                for done, target in enumerate(changed):
                    progress(done, len(changed))
                    update.take(writer, target, next(products))
                progress(len(changed), len(changed))
                update.finish(writer, gone)
    summary = update.summary
    summary.failures, summary.unread = intake.failures, intake.unread
    if not (summary.failures or summary.unread):
        summary.failures = reader.judge.sources.unmatched(update.wanted)
    return summary


def _singly(target: Target) -> list[Target]:
    return [replace(target, only=frozenset([name])) for name in sorted(target.only or ())] or [
        target
    ]


@dataclass
class _Update:
    intake: Intake
    places: set[str]
    """Where this run reads from."""
    summary: Summary = field(default_factory=Summary)
    known: dict[str, list[Entry]] = field(default_factory=dict)
    """What the store held before, by where it was read from."""
    current: dict[str, str] = field(default_factory=dict)
    """Where each bundle of this run was found."""
    displaced: set[str] = field(default_factory=set)
    wanted: list[Wanted] = field(default_factory=list)

    def keep_if_unchanged(self, reader: _Reader, target: Target) -> bool:
        place = _place_of(target)
        entries = self.known.get(place, [])
        if not entries or not all(reader.is_unchanged(target, entry) for entry in entries):
            return False
        self.current |= {entry.bundle: place for entry in entries}
        self.wanted += [one for entry in entries for one in entry.outside.wanted]
        self.summary.unchanged += len(entries)
        return True

    def take(self, writer: Writer, target: Target, product: _Read) -> None:
        place = _place_of(target)
        before = self.known.get(place, [])
        if product.failure:
            self.intake.note_failure(target, product.failure)
            return
        if twin := self._twin(place, product):
            self.intake.refuse_copy(twin, place)
            return
        stored = {entry.bundle: entry for entries in self.known.values() for entry in entries}
        replaced = [*before, *(stored[iri] for iri in product.bundles if iri in stored)]
        if product.unread and any(entry.is_whole for entry in replaced):
            self.intake.unread += [f"{one}; the store keeps what it had" for one in product.unread]
            return
        self.intake.unread += product.unread
        self.displaced |= {entry.bundle for entry in before}
        self.wanted += product.wanted
        for iri, graphs in product.bundles.items():
            writer.put(graphs)
            self.current[iri] = place
            is_new = iri not in stored and not before
            self.summary.added += is_new
            self.summary.replaced += not is_new

    def _twin(self, place: str, product: _Read) -> str | None:
        """Another place that holds one of these runs now. One that only used to is no twin."""
        for iri in product.bundles.keys() & self.current.keys():
            return self.current[iri]
        for other, entries in self.known.items():
            shared = {entry.bundle for entry in entries} & product.bundles.keys()
            if other != place and shared and shared & _bundles_at(Path(other)):
                return other
        return None

    def gone(self, store: Store) -> set[str]:
        """The bundles that are no longer where they were. Other people's, on a server, are left."""
        tops = [real_path(path) for path in self.intake.paths]
        gone = set()
        for place in self.known.keys() - self.places:
            is_searched = any(Path(place).is_relative_to(top) for top in tops)
            if is_searched or store.is_on_this_machine:
                entries = self.known[place]
                gone |= {one.bundle for one in entries if is_gone(one, is_searched=is_searched)}
        return gone

    def finish(self, writer: Writer, gone: set[str]) -> None:
        # What seems gone may have moved to where it could not be read.
        is_certain = not (self.intake.failures or self.intake.unread)
        pruned = gone - self.current.keys() if is_certain else set()
        self.summary.dropped = len(pruned)
        for iri in sorted(pruned | (self.displaced - self.current.keys())):
            writer.drop(graph_names(iri))


def _bundles_at(place: Path) -> set[str]:
    found = set()
    for target in discover([place]).targets:
        with suppress(RequestError):
            if _place_of(target) == str(place):
                found |= {one.root["id"] for one in read(target, only_what_is_named=True)}
    return found
